"""Every set of a few cards or ranks, numbered."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK


class Sets(NamedTuple):
    rows: Ints  # each in rising order
    numbers: Ints  # a row, used as an index, finds its own number

    def number_of(self, rows: Ints) -> Ints:
        return np.asarray(self.numbers[tuple(np.moveaxis(rows, -1, 0))])


@cache
def of_cards(size: int) -> Sets:
    return _numbered(np.array(list(combinations(DECK, size))))


@cache
def of_ranks(size: int) -> Sets:
    return _numbered(np.array(list(combinations_with_replacement(range(13), size))))


def _numbered(rows: Ints) -> Sets:
    numbers = np.zeros((rows.max() + 1,) * rows.shape[1], np.int64)
    numbers[tuple(rows.T)] = np.arange(len(rows))
    return Sets(np.asfortranarray(rows), numbers)
