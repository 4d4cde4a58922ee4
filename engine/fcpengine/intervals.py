"""Every interval in the product is a 95% one."""

import math
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)  # standard errors to either side


class Rate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(rate: float, trials: float) -> Rate:
    """Wilson's score interval, which stays honest when the event has hardly been seen."""
    pull = Z_95**2 / trials
    middle = (rate + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull)
    return Rate(rate, max(0.0, middle - half) if rate else 0.0, min(1.0, middle + half))
