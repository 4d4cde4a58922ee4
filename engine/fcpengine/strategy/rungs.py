"""How far a hand is from a line of a strategy card, in the steps that a person would count."""

from functools import cache
from itertools import count

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.hands import HandOrder


def rungs_from(hands: HandOrder, line: int) -> Ints:
    """By strength: 0 for hands that just make the line, 1 for the next up, -1 for a near miss.

    A rung is as fine as the line is: pairs go by their rank, and beside A-Q high, high cards go by
    their first two.
    """
    if line == len(hands.values):
        return np.asarray(_rungs(hands, 0, 1) - _rungs(hands, 0, 1)[-1] - 1)
    category, ranks = hands.values[line]
    named = next(n for n in count(1) if hands.first_strength(category, *ranks[:n]) == line)
    rungs = _rungs(hands, category, named)
    return np.asarray(rungs - rungs[line])


@cache
def _rungs(hands: HandOrder, category: int, named: int) -> Ints:
    keys = [(kind, ranks[: named if kind == category else 1]) for kind, ranks in hands.values]
    return np.cumsum([key != before for key, before in zip(keys, [None, *keys], strict=False)])
