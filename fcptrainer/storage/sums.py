"""What each hand adds to a trainee's totals. `practice.totals.Totals` explains the names."""

import numpy as np
from numpy.typing import ArrayLike

from fcpengine.arrays import Floats
from fcptrainer.common.terms.verdicts import TOSS_UP

COUNTS = "hands", "helped", "misreads", "time_outs", "right", "toss_ups", "hard", "hard_right"
SUMS = *COUNTS, "cost", "cost_squared", "chosen", "chosen_squared"


def sums_of(
    right: ArrayLike,
    obvious: ArrayLike,
    cost: ArrayLike,
    chosen: ArrayLike,
    helped: ArrayLike,
    misread: ArrayLike,
    timed_out: ArrayLike,
) -> Floats:
    """A row for each hand, and a column for each of `SUMS`."""
    unaided = np.logical_not(helped)
    misread = unaided & np.logical_and(misread, np.logical_not(right))
    right = np.logical_and(unaided, right)
    cost, chosen = np.where(unaided, cost, 0), np.where(unaided, chosen, 0)
    hard = unaided & np.logical_not(np.logical_or(obvious, misread))
    columns: dict[str, ArrayLike] = {
        "hands": 1,
        "helped": helped,
        "misreads": misread,
        "time_outs": np.logical_and(unaided, timed_out),
        "right": right,
        "toss_ups": right & (cost > 0) & (cost <= TOSS_UP),
        "hard": hard,
        "hard_right": hard & right,
        "cost": cost,
        "cost_squared": np.square(cost),
        "chosen": chosen,
        "chosen_squared": np.square(chosen),
    }
    sums = np.empty((np.size(right), len(SUMS)))
    for place, name in enumerate(SUMS):
        sums[:, place] = columns[name]
    return sums
