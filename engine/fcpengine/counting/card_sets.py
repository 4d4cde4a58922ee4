"""Numbering the sets of cards of one size, and grouping those that differ only in suit names."""

from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.jit import inlined, kernel, lowest_card
from fcpengine.once import once

CHOOSE = np.array([[comb(n, k) for k in range(8)] for n in range(53)], np.int64)
_RENAMINGS = np.array(list(permutations(range(4))), np.int64)
_CLUBS = int("1" * 13, 16)


class SuitClasses(NamedTuple):
    """Renaming suits changes no count, so one set can stand for its whole class."""

    of_set: NDArray[np.int32]  # [set_index] -> class
    masks: Ints  # [class] -> one set in it
    weights: Ints  # [class] -> how many sets are in it


@inlined
def set_index(cards: int) -> int:
    """The place of a mask among all masks of as many cards, in increasing order."""
    index = taken = 0
    while cards:
        taken += 1
        index += CHOOSE[lowest_card(cards), taken]
        cards &= cards - 1
    return index


@once
def all_sets(size: int) -> Ints:
    """Every mask of `size` cards, in the order of `set_index`."""
    if size == 0:
        return np.zeros(1, np.int64)
    smaller = all_sets(size - 1)
    return np.concatenate([smaller[: comb(top, size - 1)] | 1 << top for top in range(52)])


@once
def suit_classes(size: int) -> SuitClasses:
    sets = all_sets(size)
    of_set, masks = np.full(len(sets), -1, np.int32), np.empty(len(sets), np.int64)
    count = _classify(sets, of_set, masks)
    return SuitClasses(of_set, masks[:count].copy(), np.bincount(of_set).astype(np.int64))


@kernel
def _classify(sets: Ints, of_set: NDArray[np.int32], masks: Ints) -> int:
    count = 0
    for index in range(len(sets)):
        if of_set[index] < 0:
            masks[count] = sets[index]
            for renaming in range(len(_RENAMINGS)):
                renamed = 0
                for suit in range(4):
                    renamed |= (sets[index] >> suit & _CLUBS) << _RENAMINGS[renaming, suit]
                of_set[set_index(renamed)] = count
            count += 1
    return count
