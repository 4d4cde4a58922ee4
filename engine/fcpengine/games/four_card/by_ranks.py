"""A few hands at a time, in plain numpy: nothing to compile, and no large table.

The dealer's hidden cards are dealt as ranks alone, each set of ranks with the number of ways to
hold it. The few that make a flush are then dealt with their suit, and moved up to their strength.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, RANKS, SUITS, mask_of
from fcpengine.errors import InputError
from fcpengine.games.four_card.lookups import evaluator
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS
from fcpengine.streets import Seen

_BITS = 1 << np.arange(len(RANKS))
_Endings = tuple[NDArray[np.int16], Ints]
_AT_ONCE = 200_000  # sets of ranks


class _RankSets(NamedTuple):
    ranks: Ints  # [place, set], in rising order
    earlier: Ints  # [place, set] -> cards of the same rank before it
    orders: Ints  # [set] -> in how many orders the same cards could come


def strengths(hands: Ints) -> Ints:
    """Of each row of four to six cards."""
    tables, ranks = evaluator(), hands >> 2
    best = tables.by_state[_walk(np.zeros(len(hands), np.int64), ranks.T)]
    fields = (1 << 16 * (hands & 3) + ranks).sum(axis=1)
    for suit in range(len(SUITS)):
        best = np.maximum(best, tables.by_suit[fields >> 16 * suit & 0x1FFF])
    return best.astype(np.int64)


def count_at_most(seen: Seen, limit: int) -> tuple[int, int]:
    """How many of the dealer's possible hands reach at most `limit`, and how many there are."""
    counts = _counts(seen)
    return int(counts[limit]), int(counts[-1])


def count_rows_at_most(known: Ints, blocked: Ints, limits: Ints) -> Ints:
    rows = zip(known.tolist(), blocked.tolist(), limits.tolist(), strict=True)
    one = np.ones(1, np.int64)
    counts = (_at_most(one * mask_of(own), one, mask_of(gone))[limit] for own, gone, limit in rows)
    return np.fromiter(counts, np.int64, len(limits))


def assignments(seen: Seen, blocked: int) -> tuple[Ints, Ints]:
    """The sets of known cards that fit the partial reads, and in how many ways each does.

    Every assignment of distinct cards to the partly seen positions is equally likely.
    """
    known = np.array([mask_of(seen.dealer)], np.int64)
    for read in seen.partial:
        cards = np.int64(1) << np.array(read.cards)
        known = (known[:, None] | cards)[(known[:, None] | blocked) & cards == 0]
        if not len(known):
            raise InputError(f'"{read.text}" is impossible: no such card is left in the deck')
    return np.unique(known, return_counts=True)


@lru_cache(maxsize=16)
def _counts(seen: Seen) -> Ints:
    """A reason asks about one situation at many limits."""
    blocked = mask_of(seen.player + seen.dead)
    return _at_most(*assignments(seen, blocked), blocked)


def _at_most(known: Ints, weights: Ints, blocked: int) -> Ints:
    """By strength, summed over sets of known cards of one size."""
    hidden, counts = DEALER_CARDS - int(known[0]).bit_count(), np.zeros(len(HANDS.values))
    step = _AT_ONCE // len(_rank_sets(hidden).orders)
    for rows in (slice(at, at + step) for at in range(0, len(known), step)):
        for strength, ways in _endings(known[rows], weights[rows], blocked, hidden):
            counts += np.bincount(strength.ravel(), ways.ravel(), len(counts))
    return counts.cumsum().astype(np.int64)


def _endings(known: Ints, weights: Ints, blocked: int, hidden: int) -> Iterator[_Endings]:
    """Strengths, each with its number of hands. A negative number takes hands back."""
    tables, (held, live) = evaluator(), map(_as_grid, (known, ~(known | blocked)))
    own_ranks = np.nonzero(held)[1].reshape(len(known), -1)
    state = _walk(np.zeros(len(known), np.int64), own_ranks.T)
    left, sets = live.sum(axis=2), _rank_sets(hidden)
    yield tables.by_state[_walk(state[:, None], sets.ranks)], weights[:, None] * _ways(left, sets)

    in_suit = held.sum(axis=1)
    for suit in range(len(SUITS)):
        for suited in range(max(HANDS.size - in_suit[:, suit].max(), 0), hidden + 1):
            rows = in_suit[:, suit] + suited >= HANDS.size
            own, free = held[rows, :, suit], live[rows, :, suit]
            drawn, others = _rank_sets(suited, alike=False), _rank_sets(hidden - suited)
            ways = (weights[rows, None] * _ways(free, drawn))[..., None]
            ways = ways * _ways(left[rows] - free, others)[:, None]
            states = _walk(_walk(state[rows, None], drawn.ranks)[..., None], others.ranks)
            flush = tables.by_suit[(own @ _BITS)[:, None] | _BITS[drawn.ranks].sum(axis=0)]
            yield (plain := tables.by_state[states]), -ways
            yield np.maximum(plain, flush[..., None]), ways


def _as_grid(masks: Ints) -> Ints:
    """[row, rank, suit] -> 1 for each card in the mask."""
    return np.reshape(masks[:, None] >> np.array(DECK) & 1, (len(masks), len(RANKS), len(SUITS)))


def _walk(states: Ints, ranks: Ints) -> Ints:
    """A fifth card of a rank leads to some wrong state, but there is no way to hold it."""
    next_state = evaluator().next_state
    for rank in ranks:
        states = next_state.take(len(RANKS) * states.astype(np.int64) + rank)
    return states


def _ways(left: Ints, sets: _RankSets) -> Ints:
    """[row, set], from the cards that each row has left of each rank."""
    return np.asarray((left[:, sets.ranks] - sets.earlier).prod(axis=1) // sets.orders)


@cache
def _rank_sets(size: int, alike: bool = True) -> _RankSets:
    choose = combinations_with_replacement if alike else combinations
    ranks = np.array(list(choose(range(len(RANKS)), size)), np.int64).T
    earlier = np.zeros_like(ranks)
    for place in range(1, size):
        earlier[place] = (earlier[place - 1] + 1) * (ranks[place] == ranks[place - 1])
    return _RankSets(ranks, earlier, (earlier + 1).prod(axis=0))
