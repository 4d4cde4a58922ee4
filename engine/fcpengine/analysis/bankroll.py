"""What a way of playing does to a bankroll."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from fcpengine.analysis.dealing import Batch, batches
from fcpengine.analysis.player import Stakes
from fcpengine.analysis.tally import Tally
from fcpengine.arrays import Floats, Ints
from fcpengine.steps import Progress, Steps, in_parallel

PERCENTILES = (5, 25, 50, 75, 95)
_PATHS = 2000
_POINTS = 200
_STREAM = 2


@dataclass(frozen=True)
class Outlook:
    hourly_win: float
    hourly_error: float  # the standard error of that average
    hourly_deviation: float  # of one hour's result
    ruin: float  # the chance of losing the whole bankroll within the hours
    ruin_error: float
    ruin_ever: float  # an upper bound, and a close one, for play without end
    hours: Floats
    fan: Floats  # [percentile, hour]: the bankroll
    paths: Floats  # a few single histories


def outlook(tally: Tally, stakes: Stakes, seed: int) -> Steps[Outlook]:
    """Paths are drawn hand by hand from the tally's real pay-outs, and stop when ruined."""
    marks = np.linspace(0, stakes.hands, min(_POINTS, stakes.hands) + 1).round().astype(np.int64)
    size = max(1, min(_PATHS // 10, 1_000_000 // stakes.hands))
    parts = []
    for part in in_parallel(
        partial(_paths, tally, stakes, marks), batches(seed, _PATHS, size, _STREAM)
    ):
        parts.append(part)
        yield Progress(min(1, len(parts) * size / _PATHS))
    paths = np.concatenate(parts)
    ruin, per_hour = float((paths[:, -1] <= 0).mean()), stakes.ante * stakes.hands_per_hour
    return Outlook(
        hourly_win=tally.edge * per_hour,
        hourly_error=tally.standard_error * per_hour,
        hourly_deviation=tally.standard_deviation * stakes.ante * math.sqrt(stakes.hands_per_hour),
        ruin=ruin,
        ruin_error=math.sqrt(max(ruin * (1 - ruin), 1 / _PATHS) / _PATHS),
        ruin_ever=ruin_ever(tally, stakes.bankroll / stakes.ante),
        hours=marks / stakes.hands_per_hour,
        fan=np.percentile(paths, PERCENTILES, axis=0),
        paths=paths[:3],
    )


def ruin_ever(tally: Tally, antes: float) -> float:
    """Lundberg's bound: exp(-r × bankroll), where r > 0 makes the mean of exp(-r × pay-out) 1."""
    pays, chances = tally.distribution()
    if tally.edge <= 0:
        return 1.0
    low, high = 0.0, 50.0
    for _ in range(80):
        middle = (low + high) / 2
        low, high = (middle, high) if chances @ np.expm1(-middle * pays) < 0 else (low, middle)
    return math.exp(-low * antes)


def _paths(tally: Tally, stakes: Stakes, marks: Ints, batch: Batch) -> Floats:
    pays, chances = tally.distribution()
    results = batch.rng.choice(pays, (batch.size, stakes.hands + 1), p=chances)
    results[:, 0] = 0
    money = stakes.bankroll + stakes.ante * results.cumsum(axis=1)
    alive = np.logical_and.accumulate(money > 1e-9 * stakes.ante, axis=1)
    return np.asarray(np.where(alive, money, 0.0)[:, marks])
