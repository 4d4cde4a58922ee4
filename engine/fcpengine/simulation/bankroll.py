"""What a way of playing does to a bankroll."""

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cycle.tally import Tally
from fcpengine.intervals import Z_95, wilson
from fcpengine.simulation.dealing import Batch, batches
from fcpengine.simulation.player import Stakes
from fcpengine.steps import Progress, Steps, in_parallel

PERCENTILES = (2.5, 25, 50, 75, 97.5)
_PATHS = 2000
_POINTS = 200
_STREAM = 2
_NOTHING = 1e-9  # antes


@dataclass(frozen=True)
class Outlook:
    hourly_win: float
    hourly_error: float  # the standard error of that average
    hourly_deviation: float  # of one hour's result
    ruin: float  # the chance of losing the whole bankroll within the hours
    ruin_low: float  # its interval, for the doubt in the edge as well as the luck of the paths
    ruin_high: float
    ruin_ever: float  # an upper bound, and a close one, for play without end
    hours: Floats
    fan: Floats  # [percentile, hour]: the bankroll, with that doubt too
    paths: Floats  # a few single histories


class _Paths(NamedTuple):
    money: Floats  # [path, mark]
    ruined: Ints  # how many: at the simulated edge, and at the top and the foot of its interval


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
    paths = np.concatenate([part.money for part in parts])
    ruin, least, most = (np.sum([part.ruined for part in parts], axis=0) / _PATHS).tolist()
    # The chance of each pay-out is known only as well as the rounds tell it.
    sampled = wilson(ruin, 1 / (1 / _PATHS + 1 / tally.rounds))
    per_hour = stakes.ante * stakes.hands_per_hour
    return Outlook(
        hourly_win=tally.edge * per_hour,
        hourly_error=tally.standard_error * per_hour,
        hourly_deviation=tally.standard_deviation * stakes.ante * math.sqrt(stakes.hands_per_hour),
        ruin=ruin,
        ruin_low=max(0.0, ruin - math.hypot(ruin - least, ruin - sampled.low)),
        ruin_high=min(1.0, ruin + math.hypot(most - ruin, sampled.high - ruin)),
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


def _paths(tally: Tally, stakes: Stakes, marks: Ints, batch: Batch) -> _Paths:
    pays, chances = tally.distribution()
    results = batch.rng.choice(pays, (batch.size, stakes.hands + 1), p=chances)
    results[:, 0] = 0
    antes = stakes.bankroll / stakes.ante + results.cumsum(axis=1)
    doubt = tally.standard_error * np.arange(stakes.hands + 1)

    def moved(errors: Floats | float) -> Floats:
        """Were the edge that many standard errors higher. Money moves in whole antes."""
        return np.asarray(antes + np.round(errors * doubt))

    ruined = [(moved(errors).min(axis=1) <= _NOTHING).sum() for errors in (0, Z_95, -Z_95)]
    possible = moved(batch.rng.standard_normal((batch.size, 1)))
    alive = np.logical_and.accumulate(possible > _NOTHING, axis=1)
    return _Paths(stakes.ante * np.where(alive, possible, 0.0)[:, marks], np.array(ruined))
