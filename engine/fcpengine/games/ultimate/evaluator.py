"""The strength of five to seven cards, in plain numpy. Its tables are filled from `HANDS`."""

from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import RANKS, SUITS
from fcpengine.counting.lookups import rank_strengths, suit_table
from fcpengine.counting.multisets import NONE, Multisets, Shorts
from fcpengine.counting.rank_sets import best_flush, suit_fields
from fcpengine.games.ultimate.rules import BOARD, CARDS, HANDS
from fcpengine.once import once

ALL_RANKS = np.arange(len(RANKS))


class Tables(NamedTuple):
    ranks: Multisets
    unsuited: list[Shorts]  # by the number of cards: each set's strength, flushes aside
    with_two: Shorts  # [rank, rank, a board's ranks]: the same, for those seven
    flushes: Shorts  # by a mask of the ranks in one suit; 0 for fewer than five


@once
def tables() -> Tables:
    ranks, unsuited = rank_strengths(BOARD + CARDS, HANDS.size, HANDS.strength_of_ranks)
    with_two = unsuited[7][ranks.children[6][:, ranks.children[5][:, :NONE]]]
    return Tables(ranks, unsuited, with_two, suit_table(HANDS.size, HANDS.strength_of_ranks))


def strengths(hands: Ints) -> Ints:
    """Of each row of five to seven cards."""
    own, cards = tables(), hands.T
    best = own.unsuited[len(cards)][own.ranks.numbers(cards >> 2)]
    flush = best_flush(own.flushes, suit_fields(cards).sum(axis=0))
    return np.maximum(best, flush, dtype=np.int64)


def on_boards(hands: Ints, boards: Ints) -> Shorts:
    """[board, hand], for rows of two cards and of five. One that shares a card is nonsense."""
    own, in_suit = tables(), boards[:, :, None] & 3 == np.arange(len(SUITS))
    suit = in_suit.sum(axis=1).argmax(axis=1)  # no other can make a flush
    shared = ((boards & 3 == suit[:, None]) << (boards >> 2)).sum(axis=1).astype(np.int16)
    held = [((hands & 3 == each) << (hands >> 2)).sum(axis=1) for each in range(len(SUITS))]
    flushes = own.flushes.take(shared[:, None] | np.array(held, np.int16)[suit])
    unsuited = own.with_two[:, :, own.ranks.numbers(boards.T >> 2)][
        hands[:, 0] >> 2, hands[:, 1] >> 2
    ]
    return np.asarray(np.maximum(unsuited.T, flushes))
