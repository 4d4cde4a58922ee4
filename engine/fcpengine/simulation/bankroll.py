"""What a way of playing does to a bankroll."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cycle.tally import Tally
from fcpengine.intervals import Z_95, Rate, wilson
from fcpengine.simulation.dealing import Batch, batches
from fcpengine.simulation.stakes import Stakes
from fcpengine.simulation.worth import Worth
from fcpengine.steps import Progress, Steps, in_parallel

PERCENTILES = (2.5, 25, 75, 97.5)
_PATHS = 2000
_POINTS = 200
_STREAM = 2
_NOTHING = 1e-9  # antes


@dataclass(frozen=True)
class Outlook:
    ruin: float  # the chance of losing the whole bankroll within the hours
    ruin_low: float  # its interval, for the doubt in the edge as well as the luck of the paths
    ruin_high: float
    ruin_ever: float  # an upper bound, and a close one, for play without end
    hours: Floats
    fan: Floats  # [percentile, hour]: the bankroll, with that doubt too
    median: Floats  # this and the paths take the edge as true, as `ruin` does
    paths: Floats  # a few single histories


class _Paths(NamedTuple):
    money: Floats  # [path, mark]
    possible: Floats  # the same, were each path's edge drawn from the interval
    ruined: Ints  # how many: at the simulated edge, and at the top and bottom of its interval


def outlook(tally: Tally, stakes: Stakes, seed: int, edge: Rate | None = None) -> Steps[Outlook]:
    """Paths are drawn hand by hand from the tally's real payouts, and stop when ruined.

    They keep to `edge`, where that is known more closely than the tally tells it, and pay their
    tips and expenses as they go.
    """
    edge = stakes.after_costs(edge or Worth(tally.edge, tally.standard_error).interval)
    marks = np.linspace(0, stakes.hands, min(_POINTS, stakes.hands) + 1).round().astype(np.int64)
    size = max(1, min(_PATHS // 10, 1_000_000 // stakes.hands))
    parts = []
    for part in in_parallel(
        partial(_paths, tally, edge, stakes, marks), batches(seed, _PATHS, size, _STREAM)
    ):
        parts.append(part)
        yield Progress(min(1, len(parts) * size / _PATHS))
    paths = np.concatenate([part.money for part in parts])
    possible = np.concatenate([part.possible for part in parts])
    ruin, least, most = (np.sum([part.ruined for part in parts], axis=0) / _PATHS).tolist()
    # The chance of each payout is known only as well as the rounds tell it.
    sampled = wilson(ruin, 1 / (1 / _PATHS + 1 / tally.rounds))
    return Outlook(
        ruin=ruin,
        ruin_low=max(0.0, ruin - math.hypot(ruin - least, ruin - sampled.low)),
        ruin_high=min(1.0, ruin + math.hypot(most - ruin, sampled.high - ruin)),
        ruin_ever=ruin_ever(tally, stakes.bankroll / stakes.ante, edge.value),
        hours=marks / stakes.hands_per_hour,
        fan=np.percentile(possible, PERCENTILES, axis=0),
        median=np.median(paths, axis=0),
        paths=paths[:3],
    )


def ruin_ever(tally: Tally, antes: float, edge: float | None = None) -> float:
    """Lundberg's bound."""
    edge = tally.edge if edge is None else edge
    return math.exp(-ruin_exponent(*pay_outs(tally, edge)) * antes) if edge > 0 else 1.0


def pay_outs(tally: Tally, edge: float) -> tuple[Floats, Floats]:
    """The tally's, all moved alike so that they average `edge`, and the chance of each."""
    pays, chances = tally.distribution()
    return np.asarray(pays + (edge - tally.edge)), chances


def ruin_exponent(pays: Floats, chances: Floats) -> float:
    """The r > 0 that makes the mean of exp(-r × payout) 1. Ruin has chance exp(-r × bankroll)."""
    most = min(50.0, 700 / max(-pays.min(), 1))  # which keeps exp() finite
    return largest_where(lambda r: chances @ np.expm1(-r * pays) < 0, most)


def largest_where(holds: Callable[[float], object], most: float) -> float:
    """By bisection, for what holds from 0 up to some point and no further."""
    low, high = 0.0, most
    for _ in range(80):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low


def _paths(tally: Tally, edge: Rate, stakes: Stakes, marks: Ints, batch: Batch) -> _Paths:
    pays, chances = tally.distribution()
    results = batch.rng.choice(pays, (batch.size, stakes.hands + 1), p=chances)
    results[:, 0] = 0
    antes = stakes.bankroll / stakes.ante + results.cumsum(axis=1)
    hands = np.arange(stakes.hands + 1)

    def moved(errors: Floats | float) -> Floats:
        """Were the edge that many standard errors higher. Money moves in whole antes."""
        margin = np.where(errors > 0, edge.high - edge.value, edge.value - edge.low)
        drift = edge.value - tally.edge + errors * margin / Z_95
        return np.asarray(antes + np.round(drift * hands))

    def until_ruin(paths: Floats) -> tuple[Floats, Ints]:
        """The money at each mark, and the hand that ruins him: past the last, if none does."""
        lasted = np.logical_and.accumulate(paths > _NOTHING, axis=1).sum(axis=1, keepdims=True)
        return stakes.ante * np.where(marks < lasted, paths[:, marks], 0.0), lasted

    money, lasted = until_ruin(moved(0))
    possible, _ = until_ruin(moved(batch.rng.standard_normal((batch.size, 1))))
    at_ends = [(moved(errors).min(axis=1) <= _NOTHING).sum() for errors in (Z_95, -Z_95)]
    ruined = np.array([(lasted <= stakes.hands).sum(), *at_ends])
    return _Paths(money, possible, ruined)
