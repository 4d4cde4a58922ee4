"""A few hands at a time, in plain numpy: nothing to compile, and no large table.

The dealer's hidden cards are dealt as ranks alone, each set of ranks with the number of ways to
hold it. The few that make a flush are then dealt with their suit, and moved up to their strength.
"""

from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import RANKS, SUITS, mask_of, masks_of
from fcpengine.counting.rank_sets import BITS, as_grid, best_flush, rank_sets, suit_fields, walk
from fcpengine.errors import InputError
from fcpengine.games.four_card.lookups import evaluator
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS
from fcpengine.streets import Seen

_Shorts = NDArray[np.int16]
_Endings = Iterator[tuple[_Shorts, _Shorts]]  # strengths, each with its hands; a row comes first
_AT_ONCE = 200_000  # sets of ranks
_DIGITS = (len(SUITS) + 1) ** np.arange(len(RANKS))


def strengths(hands: Ints) -> Ints:
    """Of each row of four to six cards."""
    tables = evaluator()
    plain = tables.by_state[walk(tables.next_state, np.zeros(len(hands), np.int64), hands.T >> 2)]
    flush = best_flush(tables.by_suit, suit_fields(hands).sum(axis=1))
    return np.maximum(plain, flush, dtype=np.int64)


def count_at_most(seen: Seen, limit: int) -> tuple[int, int]:
    """How many of the dealer's possible hands reach at most `limit`, and how many there are."""
    counts = _counts(seen)
    return int(counts[limit]), int(counts[-1])


def count_rows_at_most(known: Ints, blocked: Ints, limits: Ints) -> Ints:
    """Rows that are alike in all that a term depends on are counted once for it."""
    if not len(limits):
        return limits
    held, gone = masks_of(known), masks_of(blocked)
    grids, counts = (as_grid(held), as_grid(~(held | gone))), np.zeros(len(limits), np.int64)
    hidden = DEALER_CARDS - known.shape[1]
    by_ranks = [each.sum(axis=2) @ _DIGITS for each in grids]
    for suit, suited, rows in _terms(grids[0], hidden):
        in_suit = [each[rows, :, suit] @ BITS for each in grids if suited is not None]
        first, alike = _distinct([limits[rows], *(each[rows] for each in by_ranks), *in_suit])
        found = np.zeros(len(first), np.int64)
        for part in _in_steps(len(first), hidden):
            own = rows[first[part]]
            for strength, ways in _endings(grids[0][own], grids[1][own], hidden, suit, suited):
                found[part] += (ways * (strength <= limits[own, None].astype(np.int16))).sum(axis=1)
        counts[rows] += found[alike]
    return counts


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
    held, live = as_grid(known), as_grid(~(known | blocked))
    for suit, suited, rows in _terms(held, hidden):
        for own in (rows[part] for part in _in_steps(len(rows), hidden)):
            for strength, ways in _endings(held[own], live[own], hidden, suit, suited):
                weighed = weights[own, None] * ways
                counts += np.bincount(strength.ravel(), weighed.ravel(), len(counts))
    return counts.cumsum().astype(np.int64)


def _terms(held: Ints, hidden: int) -> Iterator[tuple[int, int | None, Ints]]:
    """First all the hands, by their ranks. Then each suit and number of hidden cards in it that
    make a flush. Each comes with the rows that it applies to."""
    yield 0, None, np.arange(len(held))
    for suit, count in enumerate(held.sum(axis=1).T):
        for suited in range(hidden + 1):
            if len(rows := np.flatnonzero(count + suited >= HANDS.size)):
                yield suit, suited, rows


def _endings(held: Ints, live: Ints, hidden: int, suit: int, suited: int | None) -> _Endings:
    """Of one term. A negative number takes hands back."""
    tables, left = evaluator(), live.sum(axis=2)
    add = partial(walk, tables.next_state)
    state = add(np.zeros(len(held), np.int64), np.nonzero(held)[1].reshape(len(held), -1).T)
    if suited is None:
        sets = rank_sets(hidden)
        yield tables.by_state.take(add(state[:, None], sets.ranks)), sets.ways(left)
        return
    own, free = held[..., suit], live[..., suit]
    drawn, others = rank_sets(suited, alike=False), rank_sets(hidden - suited)
    ways = drawn.ways(free)[..., None] * others.ways(left - free)[:, None]
    plain = tables.by_state.take(add(add(state[:, None], drawn.ranks)[..., None], others.ranks))
    flush = tables.by_suit.take((own @ BITS)[:, None] | drawn.masks)
    ways = ways.reshape(len(held), -1)
    yield plain.reshape(ways.shape), -ways
    yield np.maximum(plain, flush[..., None]).reshape(ways.shape), ways


def _in_steps(rows: int, hidden: int) -> Iterator[slice]:
    step = _AT_ONCE // len(rank_sets(hidden).orders)
    return (slice(start, start + step) for start in range(0, rows, step))


def _distinct(columns: list[Ints]) -> tuple[Ints, Ints]:
    """One row of each kind, and each row's kind."""
    order = np.lexsort(columns)
    is_new = np.r_[True, np.diff(np.array(columns)[:, order]).any(axis=0)]
    kinds = np.empty_like(order)
    kinds[order] = is_new.cumsum() - 1
    return order[is_new], kinds
