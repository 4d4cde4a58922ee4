"""Is it worth it? What an edge comes to in money and in time, after tips and expenses."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.intervals import Rate
from fcpengine.simulation.appraisal import Appraisal
from fcpengine.simulation.bankroll import largest_where, pay_outs, ruin_exponent
from fcpengine.simulation.stakes import Stakes

USUAL_RISK = 0.05


@dataclass(frozen=True)
class Prospects:
    """Each range is what the two ends of the edge's interval give. Those figures that need a
    profit are None without one, and an end at which there is none is infinite, or for an ante 0."""

    stakes: Stakes
    risk: float
    edge: Rate  # before costs
    take_home: Rate  # per hour
    hourly_deviation: float
    least_ante: float | None  # that covers the costs, even if the table does not allow it
    bankroll_needed: Rate | None  # for that risk of ever being ruined, at the ante
    kelly_ante: Rate | None  # for the bankroll, and no more than the table allows
    n0: Rate | None  # hands until the expected profit equals one standard deviation


def prospects_of(appraisal: Appraisal, stakes: Stakes, risk: float) -> Prospects:
    """`risk` is the chance of ever being ruined that he allows, within `limits.RISK`."""
    edge, tally = appraisal
    kept, deviation = stakes.after_costs(edge), tally.standard_deviation

    def bankroll(each: float) -> float:
        return stakes.ante * math.log(1 / risk) / ruin_exponent(*pay_outs(tally, each))

    def kelly(each: float) -> float:
        return _kelly_ante(stakes, *pay_outs(tally, each))

    covering = stakes.hourly_costs / stakes.hands_per_hour
    return Prospects(
        stakes,
        risk,
        edge,
        take_home=Rate(*(each * stakes.hourly_antes for each in kept)),
        hourly_deviation=deviation * stakes.ante * math.sqrt(stakes.hands_per_hour),
        least_ante=covering / edge.value if edge.value > 0 else None,
        bankroll_needed=_across(kept, bankroll, math.inf),
        kelly_ante=_across(edge, kelly, 0),
        n0=_across(kept, lambda each: (deviation / each) ** 2, math.inf),
    )


def _across(edge: Rate, figure: Callable[[float], float], without: float) -> Rate | None:
    """The figure at the edge and at its ends. `without` stands in where there is no profit."""
    value, *ends = (figure(each) if each > 0 else without for each in edge)
    return None if value == without else Rate(value, min(ends), max(ends))


def _kelly_ante(stakes: Stakes, pays: Floats, chances: Floats) -> float:
    """The ante at which the bankroll's logarithm is expected to grow fastest; 0 if none grows it.

    A hand's costs are the same at any ante, so they only come off the money that he bets from.
    """
    left = stakes.bankroll - stakes.hourly_costs / stakes.hands_per_hour
    if left <= 0:
        return 0
    most = 1 / max(-pays.min(), 1) * (1 - 1e-9)
    share = largest_where(lambda share: chances @ (pays / (1 + share * pays)) > 0, most)
    ante = min(share * left, stakes.table_max)
    growth = chances @ np.log1p(ante / left * pays) + math.log(left / stakes.bankroll)
    return float(ante) if growth > 0 else 0
