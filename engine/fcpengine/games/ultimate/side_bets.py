"""Trips."""

from functools import cache
from math import comb

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import SUITS
from fcpengine.games.ultimate.evaluator import ALL_RANKS, tables
from fcpengine.games.ultimate.rules import BOARD, CARDS, Category
from fcpengine.side_bets import FIVE_CARD_FLOORS, SideBet, count_lines

_PAID = [category for category in reversed(Category) if category >= Category.TRIPS]


def ways_by_strength() -> Ints:
    """Of seven cards. Each set of ranks counts as unsuited, and then its flushes are moved."""
    own, size = tables(), BOARD + CARDS
    counts, unsuited = own.ranks.counts[size], own.unsuited[size][:-1]
    choose = np.array([[comb(n, k) for k in range(len(SUITS) + 1)] for n in range(len(SUITS) + 1)])
    ways = np.zeros(int(own.flushes.max()) + 1, np.int64)
    np.add.at(ways, unsuited, choose[len(SUITS)][counts].prod(axis=0))
    masks = np.arange(len(own.flushes))
    for suited in range(5, size + 1):
        flushes = masks[np.bitwise_count(masks) == suited]
        ranks = np.nonzero(flushes[:, None] >> ALL_RANKS & 1)[1].reshape(-1, suited)
        others = own.ranks.counts[size - suited]
        sets = own.ranks.numbers(ranks.T)[:, None]
        more = np.repeat(np.tile(ALL_RANKS, others.shape[1]), others.T.ravel())
        for place, rank in enumerate(more.reshape(others.shape[1], -1).T, suited):
            sets = own.ranks.children[place][rank, sets]
        each = np.broadcast_to(len(SUITS) * choose[len(SUITS) - 1][others].prod(axis=0), sets.shape)
        np.subtract.at(ways, unsuited[sets], each)
        np.add.at(ways, np.maximum(unsuited[sets], own.flushes[flushes, None]), each)
    return ways


@cache
def _count_trips() -> list[int]:
    ways = ways_by_strength()
    return count_lines(FIVE_CARD_FLOORS, np.arange(len(ways)), ways)


TRIPS = SideBet(
    "trips",
    "Trips",
    "Pays on the best five of the player’s cards and the board, even after a fold.",
    [category.label for category in _PAID],
    ("50-40-30-8-7-4-3", "50-40-30-9-7-4-3", "50-40-30-8-6-5-3", "50-40-20-7-6-5-3"),
    _count_trips,
    FIVE_CARD_FLOORS,
)
