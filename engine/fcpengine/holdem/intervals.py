"""An interval for a rate, which stays honest when the event has hardly been seen."""

import math
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(rate: float, trials: float) -> Rate:
    """Wilson's 95% score interval."""
    pull = _Z**2 / trials
    middle = (rate + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull)
    return Rate(rate, max(0.0, middle - half) if rate else 0.0, min(1.0, middle + half))
