"""Dealing cards as ranks alone: each set of ranks once, with the number of ways to hold it."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, RANKS, SUITS

BITS = 1 << np.arange(len(RANKS))


class RankSets(NamedTuple):
    ranks: Ints  # [place, set], in rising order
    earlier: NDArray[np.int16]  # [place, set] -> cards of the same rank before it
    orders: NDArray[np.int16]  # [set] -> in how many orders the same cards could come

    def ways(self, left: Ints) -> NDArray[np.int16]:
        """[row, set], from the cards that each row has left of each rank."""
        ways, supply = np.ones((len(left), len(self.orders)), np.int16), left.astype(np.int16)
        for ranks, earlier in zip(self.ranks, self.earlier, strict=True):
            ways *= supply.take(ranks, axis=1) - earlier
        return ways // self.orders if self.earlier.any() else ways

    @property
    def masks(self) -> Ints:
        """A bit for each rank."""
        return np.asarray(BITS[self.ranks].sum(axis=0))


@cache
def rank_sets(size: int, alike: bool = True) -> RankSets:
    """Unless `alike`, no rank comes twice, as in one suit."""
    choose = combinations_with_replacement if alike else combinations
    ranks = np.array(list(choose(range(len(RANKS)), size)), np.int64).T.copy()
    earlier = np.zeros(ranks.shape, np.int16)
    for place in range(1, size):
        earlier[place] = (earlier[place - 1] + 1) * (ranks[place] == ranks[place - 1])
    return RankSets(ranks, earlier, (earlier + 1).prod(axis=0, dtype=np.int16))


def as_grid(masks: Ints) -> Ints:
    """[row, rank, suit] -> 1 for each card in the mask."""
    return np.reshape(masks[:, None] >> np.array(DECK) & 1, (len(masks), len(RANKS), len(SUITS)))


def walk(next_state: NDArray[Any], states: Ints, ranks: Ints) -> Ints:
    """Add each row of `ranks` in turn. A fifth card of a rank leads to some wrong state, but there
    is no way to hold it."""
    for rank in ranks:
        states = next_state.take(np.multiply(states, len(RANKS), dtype=np.int64) + rank)
    return states


def suit_fields(cards: Ints) -> Ints:
    """For each card, its bit among four 16-bit fields, one for each suit."""
    return np.asarray(1 << 16 * (cards & 3) + (cards >> 2))


def best_flush(by_suit: NDArray[np.int16], fields: Ints) -> NDArray[np.int16]:
    """No hand is long enough in two suits."""
    suits = by_suit.take(np.ascontiguousarray(fields)[..., None].view(np.uint16))
    return suits[..., 0] | suits[..., 1] | suits[..., 2] | suits[..., 3]
