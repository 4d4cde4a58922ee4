"""The two tables behind an evaluator, for any game in which the best few of some cards play."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints

Strength = Callable[[tuple[int, ...], bool], int]  # of exactly the cards that play, and if suited


def rank_machine(
    most: int, playing: int, strength: Strength
) -> tuple[NDArray[np.int32], Ints, NDArray[np.int16]]:
    """One state for each multiset of up to `most` ranks: the next state and the cards left, by
    rank, and the strength of the best `playing` of them."""
    digit = 5 ** np.arange(13, dtype=np.int64)  # a multiset is its 13 counts, in base 5
    keys, values = np.zeros(1, np.int64), [np.zeros(1, np.int16)]
    moves, left, states = [], [], 1
    for size in range(1, most + 1):
        left.append(4 - keys[:, None] // digit % 5)
        possible = left[-1] > 0
        keys, reached = np.unique((keys[:, None] + digit)[possible], return_inverse=True)
        move = np.zeros(possible.shape, np.int32)
        move[possible] = states + reached
        value = np.zeros(len(keys), np.int16)
        if size == playing:
            for state, counts in enumerate(keys[:, None] // digit % 5):
                ranks = tuple(np.repeat(np.arange(13), counts).tolist())
                value[state] = strength(ranks, False)
        else:  # the best of the hands that are one card shorter
            np.maximum.at(value, reached, values[-1][np.nonzero(possible)[0]])
        moves.append(move)
        values.append(value)
        states += len(keys)
    return np.concatenate(moves), np.concatenate(left), np.concatenate(values)


def suit_table(playing: int, strength: Strength) -> NDArray[np.int16]:
    """The strength of the ranks held in one suit, as a 13-bit index; 0 if they are too few."""
    table = np.zeros(1 << 13, np.int16)
    for ranks in combinations(range(13), playing):
        table[sum(1 << rank for rank in ranks)] = strength(ranks, True)
    for rank in range(13):  # a longer suit is worth the best of its parts
        halves = table.reshape(-1, 2, 1 << rank)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return table
