"""Is it worth it? What an edge comes to in money and in time."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fcpengine import limits
from fcpengine.arrays import Floats
from fcpengine.cycle import Tally
from fcpengine.intervals import Rate
from fcpengine.simulation.appraisal import Appraisal, appraise
from fcpengine.simulation.bankroll import largest_where, pay_outs, ruin_exponent
from fcpengine.simulation.player import Player, Stakes
from fcpengine.steps import Steps

USUAL_RISK = 0.05


@dataclass(frozen=True)
class Prospects:
    """Each range is what the two ends of the edge's interval give. Those figures that need an
    edge are None without one, and an end at which there is none is infinite, or for an ante 0."""

    stakes: Stakes
    risk: float
    edge: Rate
    tally: Tally  # the pay-outs, in proportion
    hourly_win: Rate
    hourly_deviation: float
    bankroll_needed: Rate | None  # for that risk of ever being ruined, at the ante
    kelly_ante: Rate | None  # for the bankroll
    n0: Rate | None  # hands until the expected win equals one standard deviation


def prospects_of(player: Player, stakes: Stakes, risk: float, seed: int) -> Steps[Prospects]:
    limits.RISK.check(round(100 * risk, 12))
    return worked_out((yield from appraise(player, seed)), stakes, risk)


def worked_out(appraisal: Appraisal, stakes: Stakes, risk: float) -> Prospects:
    edge, tally = appraisal
    per_hour, deviation = stakes.ante * stakes.hands_per_hour, tally.standard_deviation

    def across(figure: Callable[[float], float], without: float) -> Rate | None:
        value, *ends = (figure(each) if each > 0 else without for each in edge)
        return Rate(value, min(ends), max(ends)) if edge.value > 0 else None

    def bankroll(each: float) -> float:
        return stakes.ante * math.log(1 / risk) / ruin_exponent(*pay_outs(tally, each))

    return Prospects(
        stakes,
        risk,
        edge,
        tally,
        hourly_win=Rate(*(each * per_hour for each in edge)),
        hourly_deviation=deviation * stakes.ante * math.sqrt(stakes.hands_per_hour),
        bankroll_needed=across(bankroll, math.inf),
        kelly_ante=across(lambda each: stakes.bankroll * _kelly(*pay_outs(tally, each)), 0),
        n0=across(lambda each: (deviation / each) ** 2, math.inf),
    )


def _kelly(pays: Floats, chances: Floats) -> float:
    """The share of the bankroll, as an ante, at which its logarithm is expected to grow fastest."""
    most = 1 / max(-pays.min(), 1) * (1 - 1e-9)
    return largest_where(lambda share: chances @ (pays / (1 + share * pays)) > 0, most)
