"""The sets of cards of one size, and the classes of those that differ only in suit names."""

from math import comb
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.once import once

_CLUBS = int("1" * 13, 16)
_SORTING_FOUR = (0, 1), (2, 3), (0, 2), (1, 3), (1, 2)  # the pairs to compare, in turn


class SuitClasses(NamedTuple):
    """Renaming suits changes no count, so one set can stand for its whole class."""

    masks: Ints  # [class] -> the least mask in it, in rising order
    weights: Ints  # [class] -> how many sets are in it

    def of(self, masks: Ints) -> Ints:
        return np.asarray(self.masks.searchsorted(least_alike(masks)))


@once
def all_sets(size: int) -> Ints:
    """Every mask of `size` cards, in rising order."""
    if size == 0:
        return np.zeros(1, np.int64)
    smaller = all_sets(size - 1)
    return np.concatenate([smaller[: comb(top, size - 1)] | 1 << top for top in range(52)])


@once
def suit_classes(size: int) -> SuitClasses:
    return SuitClasses(*np.unique(least_alike(all_sets(size)), return_counts=True))


def least_alike(masks: Ints) -> Ints:
    """The least mask that each can be made by renaming its suits."""
    suits = [masks >> suit & _CLUBS for suit in range(4)]
    for one, other in _SORTING_FOUR:
        pair = suits[one], suits[other]
        suits[one], suits[other] = np.maximum(*pair), np.minimum(*pair)
    return suits[0] | suits[1] << 1 | suits[2] << 2 | suits[3] << 3


def cards_in(masks: Ints) -> Ints:
    """A row for each mask, lowest card first. They must be of one size."""
    held = np.unpackbits(masks.view(np.uint8).reshape(-1, 8), axis=1, bitorder="little")
    return np.nonzero(held)[1].reshape(len(masks), -1)
