"""W(S, t): how many six-card hands contain the cards S and have a strength of at most t.

It is stored for one S of each suit class, up to four cards; with five or six it is quicker to work
it out than to fetch it from memory. Each size of S is a sum over the next size up, in which a hand
is met once for each card that it adds to S.
"""

from functools import partial, reduce
from operator import iadd
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.counting.card_sets import all_sets, suit_classes
from fcpengine.counting.growing import add_card, worth
from fcpengine.games.four_card.evaluator import hold
from fcpengine.games.four_card.lookups import Evaluator, evaluator
from fcpengine.games.four_card.rules import HANDS
from fcpengine.jit import kernel
from fcpengine.once import once
from fcpengine.steps import in_parallel

_AT_ONCE = 256  # columns or rows, for one thread


class Tables(NamedTuple):
    """All that one decision reads lies in one 40 kB row t, so work in order of t stays in cache."""

    small_class: NDArray[np.int32]  # [size to 3, place among all sets] -> column of `small`
    small: NDArray[np.int32]  # [t, column]
    four_class: NDArray[np.int16]  # [place among all sets] -> column of `fours`
    fours: NDArray[np.int16]  # [t, column]


@once
def tables() -> Tables:
    """About 100 MB, built in a fraction of a second; not worth keeping on disk."""
    strengths = len(HANDS.values)
    classes = [suit_classes(size) for size in range(5)]
    fours = np.zeros((strengths, len(classes[4].masks)), np.int16)
    count = partial(_count_by_strength, evaluator(), classes[4].masks, fours)
    list(in_parallel(count, range(0, fours.shape[1], _AT_ONCE)))
    for t in range(1, strengths):
        fours[t] += fours[t - 1]

    starts = np.cumsum([0] + [len(classes[size].masks) for size in range(4)])
    small = np.empty((strengths, starts[-1]), np.int32)
    small_class = np.zeros((4, len(all_sets(3))), np.int32)
    add_up = partial(_add_up, fours, _children(3).astype(np.uint16), small, starts[3])
    list(in_parallel(add_up, range(0, strengths, _AT_ONCE)))
    for size in (2, 1, 0):
        above = np.ascontiguousarray(small[:, starts[size + 1] : starts[size + 2]].T)
        sums = reduce(iadd, (above[column] for column in _children(size).T))
        small[:, starts[size] : starts[size + 1]] = sums.T // (6 - size)
    for size in range(4):
        small_class[size, : len(all_sets(size))] = starts[size] + classes[size].of(all_sets(size))
    return Tables(small_class, small, classes[4].of(all_sets(4)).astype(np.int16), fours)


def _children(size: int) -> Ints:
    """For each class of `size` cards, the class reached by adding each other card."""
    masks = suit_classes(size).masks[:, None]
    grown = masks | np.int64(1) << np.arange(52)
    return suit_classes(size + 1).of(grown[grown != masks].reshape(len(masks), -1))


@kernel
def _count_by_strength(ev: Evaluator, masks: Ints, out: NDArray[np.int16], first: int) -> None:
    for row in range(first, min(first + _AT_ONCE, len(masks))):
        state, suits = hold(ev, masks[row])
        for fifth in range(52):
            if not masks[row] >> fifth & 1:
                state_5, suits_5 = add_card(ev, state, suits, fifth)
                for sixth in range(fifth):
                    if not masks[row] >> sixth & 1:
                        state_6, suits_6 = add_card(ev, state_5, suits_5, sixth)
                        out[worth(ev, state_6, suits_6), row] += 1


@kernel
def _add_up(
    above: NDArray[np.int16],
    children: NDArray[np.uint16],
    out: NDArray[np.int32],
    first_column: int,
    first_row: int,
) -> None:
    for t in range(first_row, min(first_row + _AT_ONCE, len(out))):
        row = above[t]
        for parent in range(len(children)):
            count = 0
            for child in range(children.shape[1]):
                count += row[children[parent, child]]
            out[t, first_column + parent] = count // 3  # the cards that a hand adds to three
