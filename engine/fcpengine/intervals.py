"""Every interval in the product is a 95% one. docs/method-intervals.md gives their coverage."""

import math
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)  # standard errors to either side
FEWEST_HANDS = 30  # for an edge to be worth showing
_SWING = 5  # antes, from a fold to a raise of 3 that wins


class Rate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(rate: float, trials: float) -> Rate:
    """Wilson's score interval. Half an event more each way keeps it honest for a rare one."""
    pull = Z_95**2 / trials

    def end(side: int) -> float:
        seen = rate + side / (2 * trials)
        if not 0 < seen < 1:
            return float(side > 0)
        half = Z_95 * math.sqrt(seen * (1 - seen) / trials + pull / (4 * trials))
        return (seen + pull / 2 + side * half) / (1 + pull)

    return Rate(rate, end(-1), end(1))


def edge_error(variance: float, hands: int, bonus_variance: float) -> float:
    """The standard error of a mean result, given the variance that was seen in it.

    A sample that missed the rare good hands looks both poor and steady. So its variance counts as
    at least that of the Ante Bonus, which is known, and as if one more hand had swung in full.
    """
    return math.sqrt((max(variance, bonus_variance) + _SWING**2 / hands) / hands)


def mean_of_rare(total: float, squares: float, count: int, unseen: float) -> Rate:
    """The mean of amounts that are mostly nothing and never negative, by a gamma interval.

    The high end allows for one more amount, of size `unseen`, so it is never nothing.
    """
    variance = max(squares - total**2 / count, 0)
    return Rate(*(each / count for each in gamma_interval(total, variance, unseen)))


def gamma_interval(total: float, variance: float, unseen: float) -> Rate:
    """Of a weighted count of rare events. The high end allows for one more, of weight `unseen`."""
    high = _gamma_quantile(total + unseen, variance + unseen**2, Z_95)
    return Rate(total, _gamma_quantile(total, variance, -Z_95), high)


def _gamma_quantile(mean: float, variance: float, z: float) -> float:
    """Wilson and Hilferty's: the cube root of a gamma variable is very nearly normal."""
    if not mean:
        return 0.0
    spread = math.sqrt(variance) / (3 * mean)
    return mean * max(1 - spread**2 + z * spread, 0) ** 3
