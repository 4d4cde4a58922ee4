"""The two tables behind an evaluator, for any game in which the best few of some cards play."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from fcpengine.cards import RANKS, SUITS
from fcpengine.counting.multisets import NONE, Multisets, Shorts

Strength = Callable[[tuple[int, ...], bool], int]  # of exactly the cards that play, and if suited
SUPPLY = np.full(len(RANKS), len(SUITS), np.int16)  # cards of each rank


def rank_strengths(most: int, playing: int, strength: Strength) -> tuple[Multisets, list[Shorts]]:
    """Every set of up to `most` ranks. Then, by size, the strength of the best `playing` of each,
    flushes aside; it is 0 for too few."""
    sets = Multisets.of(SUPPLY, most)
    values = [np.zeros(counts.shape[1] + 1, np.int16) for counts in sets.counts]
    counts = sets.counts[playing].T
    hands = np.repeat(np.indices(counts.shape)[1], counts.ravel()).reshape(-1, playing)
    values[playing][:NONE] = [strength(tuple(ranks), False) for ranks in hands.tolist()]
    for size in range(playing, most):  # a set is as good as the best of those with a card less
        best = values[size + 1]
        for children in sets.children[size]:
            best[children] = np.maximum(best[children], values[size])
        best[NONE] = 0
    return sets, values


def rank_machine(
    most: int, playing: int, strength: Strength
) -> tuple[NDArray[np.int32], Shorts, Shorts]:
    """`rank_strengths` as a state machine, with a state for each set of any size. Returns the next
    state and the cards left, both as [state, rank], and each state's strength."""
    sets, values = rank_strengths(most, playing, strength)
    starts = np.cumsum([counts.shape[1] for counts in sets.counts[:most]])
    moves = [
        np.where(children == NONE, 0, start + children)[:, :NONE]
        for start, children in zip(starts, sets.children, strict=True)
    ]
    left = SUPPLY - np.hstack(sets.counts[:most]).T.copy()
    by_state = np.concatenate([each[:NONE] for each in values])
    return np.hstack(moves).T.astype(np.int32, "C"), left, by_state


def suit_table(playing: int, strength: Strength) -> NDArray[np.int16]:
    """The strength of the ranks held in one suit, as a 13-bit index; 0 if they are too few."""
    table = np.zeros(1 << 13, np.int16)
    for ranks in combinations(range(13), playing):
        table[sum(1 << rank for rank in ranks)] = strength(ranks, True)
    for rank in range(13):  # a longer suit is worth the best of its parts
        halves = table.reshape(-1, 2, 1 << rank)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return table
