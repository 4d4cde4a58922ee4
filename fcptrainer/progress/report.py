"""One trainee's record, summed up."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import DEFAULT_GAME
from fcpengine.intervals import FEWEST_HANDS, Rate
from fcpengine.steps import Progress, Steps
from fcptrainer.practice.totals import Totals, Yardstick, yardstick
from fcptrainer.progress.days import Period, local_days, periods
from fcptrainer.storage import history
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import Conditions, Measures
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.kinds import Kind
from fcptrainer.terms.sources import NATURAL
from fcptrainer.terms.viewing import Viewing

_MOST_POINTS, _FEWEST_DAYS = 40, 3


class Point(NamedTuple):
    """Some hands, on a chart. Periods are a step apart, so a stray date takes no more room."""

    x: int  # the period's place; or the hands so far
    totals: Totals
    seconds: float  # the median
    day: date | None = None  # the first that was played in the period


@dataclass(frozen=True)
class Strand:
    """The hands played under one viewing: either its natural deals, or its drills."""

    viewing: Viewing
    natural: bool
    totals: Totals
    seconds: float  # the median
    points: list[Point]
    period: Period | None  # what a point sums up; None for a run of hands

    @property
    def label(self) -> str:
        return self.viewing.label + ("" if self.natural else ": drills")

    @property
    def edge(self) -> Rate | None:
        """The chosen hands of a drill say nothing of an edge."""
        return self.totals.edge if self.natural else None

    @property
    def edges(self) -> dict[int, Rate]:
        """By x. A point with too few hands for an edge passes them on to the next."""
        edges, pooled = {}, Totals()
        for point in self.points if self.natural else ():
            pooled += point.totals
            if rate := pooled.edge:
                edges[point.x], pooled = rate, Totals()
        return edges


class CostlyKind(NamedTuple):
    kind: Kind
    mistakes: int
    cost: float


class Report(NamedTuple):
    strands: list[Strand]  # the most recently played first
    costly: list[CostlyKind]  # the costliest first


class _Hands(NamedTuple):
    """A hand to a row, in stored order."""

    measures: Measures
    yardsticks: Floats

    def only(self, rows: Ints) -> "_Hands":
        return _Hands(Measures(*(column[rows] for column in self.measures)), self.yardsticks[rows])

    def summed(self) -> tuple[Totals, float]:
        """With the median seconds."""
        own = self.measures
        totals = Totals.of(own.correct, own.obvious, own.cost, own.chosen, self.yardsticks)
        return totals, float(np.median(own.seconds))


def report_on(db: Database, trainee: Trainee, game: str = DEFAULT_GAME.key) -> Steps[Report]:
    """One pass over the hands, so the time grows in step with them."""
    conditions: defaultdict[Conditions, int] = defaultdict(count().__next__)
    codes, runs = list[Ints](), list[Measures]()
    for run in history.measures(db, trainee, game):
        codes.append(np.array([conditions[each] for each in run.conditions])[run.places])
        runs.append(run.measures)
        yield Progress(0)
    if not runs:
        return Report([], [])
    measures = Measures(*map(np.concatenate, zip(*runs, strict=True)))
    strands = _strands(game, conditions, np.concatenate(codes), measures)
    return Report(strands, list(map(CostlyKind._make, history.costliest(db, trainee, game))))


def _strands(
    game: str, conditions: dict[Conditions, int], codes: Ints, measures: Measures
) -> list[Strand]:
    members: dict[tuple[Viewing, bool], list[int]] = {}
    yardsticks = np.zeros((len(conditions), len(Yardstick._fields)))
    for each, code in conditions.items():
        viewing = Viewing.parse(each.viewing, game)
        yardsticks[code] = yardstick(viewing, viewing.game.bonus.parse(each.bonus))
        members.setdefault((viewing, each.drill == NATURAL), []).append(code)
    everything = _Hands(measures, yardsticks[codes])
    rows = {key: np.flatnonzero(np.isin(codes, its_codes)) for key, its_codes in members.items()}
    strands = []
    for key in sorted(rows, key=lambda key: -rows[key][-1]):
        hands = everything.only(rows[key])
        strands.append(Strand(*key, *hands.summed(), *_over_time(hands)))
    return strands


def _over_time(hands: _Hands) -> tuple[list[Point], Period | None]:
    """By the calendar once there are a few days to show; until then, by runs of hands."""
    days = local_days(hands.measures.played_at)
    period, groups = periods(days, _MOST_POINTS)
    if len(np.unique(days)) >= _FEWEST_DAYS:
        return [
            Point(place, *hands.only(rows).summed(), date.fromordinal(days[rows].min()))
            for place, rows in enumerate(groups, 1)
        ], period
    points = min(_MOST_POINTS, max(min(len(days), 2), len(days) // FEWEST_HANDS))
    runs = np.array_split(np.arange(len(days)), points)
    return [Point(int(rows[-1]) + 1, *hands.only(rows).summed()) for rows in runs], None
