"""Counting over every way to finish a board, without dealing each one.

A board that makes no flush matters only by its ranks, and there are just 6,175 multisets of five.
So count those, weighted, as if there were no flushes; then, for each suit, correct the boards that
hold enough of it. No board can do so for two suits.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import SUITS, Cards, mask_of
from fcpengine.counting.rank_sets import BITS, as_grid, rank_sets, walk
from fcpengine.holdem.evaluator import evaluator
from fcpengine.holdem.hands import CATEGORIES, HANDS

POT = 2520  # divides evenly among up to ten players


class Counts(NamedTuple):
    wins: Ints
    ties: Ints
    shares: Ints  # in parts of POT
    categories: Ints  # of the first hand


def count_boards(hands: Sequence[Cards], gone: Cards, coming: int) -> Counts:
    """Each of `hands` includes the board so far; `gone` is every card that cannot come."""
    found = zip(*(_award(*each) for each in _endings(hands, gone, coming)), strict=True)
    return Counts._make(np.sum(parts, axis=0).astype(np.int64) for parts in found)


def _endings(
    hands: Sequence[Cards], gone: Cards, coming: int
) -> Iterator[tuple[NDArray[np.int16], Ints]]:
    """[player, board] strengths, and each board's ways to come. A negative number takes it back."""
    ev, cards = evaluator(), np.array(hands, np.int64)
    held, live = as_grid(np.array(list(map(mask_of, hands)))), as_grid(~np.array([mask_of(gone)]))
    add, left, sets = partial(walk, ev.next_state), live.sum(axis=2), rank_sets(coming)
    states = add(np.zeros(len(hands), np.int64), cards.T >> 2)[:, None]
    yield ev.by_state[add(states, sets.ranks)], sets.ways(left)[0].astype(np.int64)
    for suit in range(len(SUITS)):
        own, free = held[..., suit], live[..., suit]
        for suited in range(max(HANDS.size - own.sum(axis=1).max(), 0), coming + 1):
            drawn, others = rank_sets(suited, alike=False), rank_sets(coming - suited)
            possible = np.flatnonzero(drawn.ways(free))
            ways = np.tile(others.ways(left - free)[0].astype(np.int64), len(possible))
            plain = ev.by_state[add(add(states, drawn.ranks[:, possible])[..., None], others.ranks)]
            flush = ev.by_suit[(own @ BITS)[:, None] | drawn.masks[possible]]
            if len(ways):
                yield plain.reshape(len(hands), -1), -ways
                yield np.maximum(plain, flush[..., None]).reshape(len(hands), -1), ways


def _award(strengths: NDArray[np.int16], ways: Ints) -> Counts:
    is_best = strengths == strengths.max(axis=0)
    winners = is_best.sum(axis=0)
    alone = ways * (winners == 1)
    categories = np.bincount(evaluator().categories[strengths[0]], ways, len(CATEGORIES))
    shares = is_best @ (ways * (POT // winners))
    return Counts(is_best @ alone, is_best @ (ways - alone), shares, categories)
