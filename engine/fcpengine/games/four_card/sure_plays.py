"""The best play from a hand's strength alone, wherever its own cards cannot change that.

For the usual exposures, a shipped table has each raise's *band* against each class of known cards:
no weaker hand makes that raise, and every stronger one does.
"""

import json
from math import comb

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, masks_of
from fcpengine.counting.card_sets import all_sets, suit_classes
from fcpengine.game import Game
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS, PLAYER_CARDS
from fcpengine.once import once
from fcpengine.rules import Counts
from fcpengine.shipped import shipped
from fcpengine.steps import finish, in_parallel

BANDS = "bands"
_EXPOSURES = 2, 3


def sure_plays(game: Game, strengths: Ints, seen: Ints) -> Ints:
    bound = _by_bands if seen.shape[1] in _EXPOSURES else _by_a_rough_count
    least, most = bound(game, strengths, seen)
    return np.where(least == most, least, -1)


def _by_bands(game: Game, strengths: Ints, seen: Ints) -> tuple[Ints, Ints]:
    known, own = seen.shape[1], strengths.astype(np.int16)
    places = np.ravel_multi_index(tuple(seen.T), (len(DECK),) * known)
    may_1, must_1, may_3, must_3 = _bands(game.key, known).take(places, axis=0).T
    has_bonus = game.bonuses(strengths) > 0  # so it is never folded
    least = np.add((own >= must_1) | has_bonus, own >= must_3, dtype=np.int64)
    return least, np.add((own >= may_1) | has_bonus, own >= may_3, dtype=np.int64)


def _by_a_rough_count(game: Game, strengths: Ints, seen: Ints) -> tuple[Ints, Ints]:
    """Counting as if the dealer could hold the player's cards too is far quicker. That adds few
    hands, of which all may be wins, or none."""
    hidden, left = DEALER_CARDS - seen.shape[1], len(DECK) - seen.shape[1]
    total, bonuses = comb(left - PLAYER_CARDS, hidden), game.bonuses(strengths)
    most = game.counter().count_rows_at_most(seen, seen[:, :0], strengths)
    fewest = most - (comb(left, hidden) - total)
    ends = Counts(total, fewest), Counts(total, most)
    return game.best_plays(ends[0], bonuses), game.best_plays(ends[1], bonuses)


@once
def _bands(key: str, known: int) -> NDArray[np.int16]:
    """For the cards in any order. A row in which one is there twice means nothing."""
    cards = np.indices((len(DECK),) * known).reshape(known, -1).T
    bands = np.array(shipped(key, BANDS)[str(known)], np.int16).reshape(-1, 4)
    return bands.take(suit_classes(known).of(masks_of(cards)), axis=0, mode="clip")


def bands_text(game: Game) -> str:
    """The shipped table. It takes a few minutes."""
    table = {}
    for known in _EXPOSURES:
        found = in_parallel(lambda mask: band_ends(game, mask), suit_classes(known).masks.tolist())
        table[known] = [end for ends in found for end in ends]
    return json.dumps(table, separators=(",", ":")).replace("],", "],\n") + "\n"


def band_ends(game: Game, known: int) -> list[int]:
    """Against a mask of cards: the first strength that may raise 1, the first from which all do,
    and the same for 3."""
    from fcpengine.games.four_card import sweep  # it loads numba

    sums = finish(sweep.sums_by_strength(game, sweep.Block(np.array([known]), 1)))
    possible = _strengths(game)[all_sets(PLAYER_CARDS) & known == 0]
    hands, ends = np.bincount(possible, minlength=len(HANDS.values)), []
    for raising in (sums[:, 0], sums[:, 2]):
        others = np.flatnonzero(raising < hands)
        ends += [int(np.argmax(np.append(raising, 1) > 0)), int(others.max(initial=-1)) + 1]
    return ends


@once
def _strengths(game: Game) -> Ints:
    from fcpengine.games.four_card.queries import strengths_of_masks

    return strengths_of_masks(all_sets(PLAYER_CARDS))
