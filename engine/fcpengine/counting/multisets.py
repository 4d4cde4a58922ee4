"""Sets of cards that are told apart only by type, numbered so that adding a card is a look-up."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Flags, Ints

Shorts = NDArray[np.int16]
NONE = -1  # for a set that is not listed. A table of values ends with a place for it


class Multisets(NamedTuple):
    """Each list goes by the number of cards."""

    counts: list[Shorts]  # [type, set]
    children: list[Ints]  # [type, set]: with one more card of that type; the last set is `NONE`

    @classmethod
    def of(
        cls, supply: Shorts, most: int, is_wanted: Callable[[Shorts, int], Flags] | None = None
    ) -> "Multisets":
        """`is_wanted` takes the counts of sets of a size, and gives [type, set]: whether to list
        that set with one more of that type."""
        digits = np.cumprod([1, *(supply[:-1] + 1)])
        counts, children = [np.zeros((len(supply), 1), np.int16)], []
        for size in range(most):
            allowed = counts[size] < supply[:, None]
            types, sets = np.nonzero(
                allowed & is_wanted(counts[size], size) if is_wanted else allowed
            )
            keys = (digits @ counts[size])[sets] + digits[types]
            _, first, numbers = np.unique(keys, return_index=True, return_inverse=True)
            children.append(np.full((len(supply), allowed.shape[1] + 1), NONE))
            children[size][types, sets] = numbers
            counts.append(np.ascontiguousarray(counts[size][:, sets[first]]))
            counts[-1][types[first], np.arange(len(first))] += 1
        return cls(counts, children)

    def numbers(self, types: Iterable[Ints]) -> Ints:
        """Of many sets, given card by card."""
        sets = np.zeros(1, np.int64)
        for children, one_card in zip(self.children, types, strict=False):
            sets = children.take(one_card * children.shape[1] + sets)  # every row ends in `NONE`
        return sets
