"""Three Card Poker's counting. The game is small enough to need no compiled code.

One situation is dealt out from a cube of every hand's strength. Arrays of them go by inclusion and
exclusion, over tables that are summed from the cube.
"""

from functools import partial, reduce
from itertools import combinations, combinations_with_replacement
from math import comb, factorial
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, Cards, masks_of
from fcpengine.counting.card_sets import least_alike
from fcpengine.cycle.run import best_play
from fcpengine.cycle.tally import Tally
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.games.three_card.rules import CARDS, HANDS
from fcpengine.once import once
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.streets import Seen

_NO_HAND = len(HANDS.values)  # above every strength: a card is there twice
_DECISIONS_PER_STEP = 50_000


@once
def _cube() -> NDArray[np.int16]:
    """[card, card, card] -> strength."""
    by_ranks = np.zeros((2, 13, 13, 13), np.int16)
    for ranks in combinations_with_replacement(range(13), CARDS):
        for suited in range(1 + (len(set(ranks)) == CARDS)):
            by_ranks[suited, *ranks] = HANDS.strength_of_ranks(ranks, bool(suited))
    low, middle, high = np.sort(np.indices((len(DECK),) * CARDS, np.int8), axis=0)
    flush = (low & 3 == middle & 3) & (middle & 3 == high & 3)
    cube = by_ranks[flush.astype(np.int8), low >> 2, middle >> 2, high >> 2]
    return np.where((low == middle) | (middle == high), np.int16(_NO_HAND), cube)


@once
def _containing() -> list[NDArray[Any]]:
    """By how many cards are given, 0 to 2: [card, ..., t] -> hands that hold them and reach at
    most t. A hand is met once for each card that it adds."""
    pairs = np.zeros((len(DECK), len(DECK), _NO_HAND + 1), np.int8)
    np.add.at(pairs, (*np.indices(_cube().shape)[:2], _cube()), 1)
    pairs = pairs[..., :_NO_HAND].cumsum(axis=2, dtype=np.int8)
    singles = pairs.sum(axis=1, dtype=np.int16) // 2
    return [singles.sum(axis=0) // 3, singles, pairs]


def strength(cards: Cards) -> int:
    return int(_cube()[cards])


def strengths(hands: Ints) -> Ints:
    return np.asarray(_cube().take(_place(list(hands.T))), np.int64)


def count_at_most(seen: Seen, limit: int) -> tuple[int, int]:
    gone = {*seen.player, *seen.dead, *seen.dealer}
    places = [[card] for card in seen.dealer]
    places += [[card for card in read.cards if card not in gone] for read in seen.partial]
    hidden = CARDS - len(places)
    places += [[card for card in DECK if card not in gone]] * hidden
    hands = _cube()[np.ix_(*places)]
    if not (total := np.count_nonzero(hands < _NO_HAND)):
        rarest = min(seen.partial, key=lambda read: len(set(read.cards) - gone))
        raise InputError(f'"{rarest.text}" is impossible: no such card is left in the deck')
    orders = factorial(hidden)  # in which the same hidden cards were dealt
    return int(np.count_nonzero(hands <= limit)) // orders, int(total) // orders


def count_rows_at_most(known: Ints, blocked: Ints, limits: Ints) -> Ints:
    held, barred = list(np.ascontiguousarray(known.T)), list(np.ascontiguousarray(blocked.T))
    count = np.zeros(len(limits), np.int64)
    for extra in range(CARDS - len(held) + 1):
        for cards in combinations(barred, extra):
            place, size = _place([*held, *cards]), len(held) + extra
            if size == CARDS:
                hands = _cube().take(place) <= limits
            else:
                hands = _containing()[size].take(place * _NO_HAND + limits)
            (np.subtract if extra % 2 else np.add)(count, hands, out=count)
    return count


def warm_up(rows: float, known: int) -> None:
    """There is nothing to load."""


def effort(known: int, blocked: int) -> int:
    return 10 * sum(comb(blocked, extra) for extra in range(CARDS - known + 1))


@once
def hand_classes() -> tuple[Ints, Ints]:
    hands = card_rows(CARDS)
    _, first, sizes = np.unique(least_alike(masks_of(hands)), return_index=True, return_counts=True)
    return hands[first], sizes


def cycle_counts(game: Game, known: int) -> Steps[Ints]:
    (hands, weights), seen = hand_classes(), card_rows(known)
    total = comb(len(DECK) - CARDS - known, CARDS - known)

    def decide(chosen: Ints) -> Tally:
        place, column = np.nonzero(masks_of(hands[chosen])[:, None] & masks_of(seen) == 0)
        players = hands[chosen[place]]
        mine, at_most = strengths(players), partial(count_rows_at_most, seen[column], players)
        return best_play(game, mine, game.count(mine, at_most, total), weights[chosen[place]])

    steps, tallies = 1 + len(hands) * len(seen) // _DECISIONS_PER_STEP, []
    for tally in in_parallel(decide, np.array_split(np.arange(len(hands)), steps)):
        tallies.append(tally)
        yield Progress(len(tallies) / steps)
    return reduce(add, tallies).counts


def card_rows(size: int) -> Ints:
    """Every set of that many cards."""
    return np.array(list(combinations(DECK, size)), np.int64)


def _place(columns: list[Ints]) -> Ints | int:
    """In a flattened table with an axis for each card."""
    return reduce(lambda place, cards: place * len(DECK) + cards, columns) if columns else 0
