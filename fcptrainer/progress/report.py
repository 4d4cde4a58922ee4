"""One trainee's record, summed up."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.intervals import Rate
from fcpengine.steps import Progress, Steps
from fcptrainer.coach.readiness.results import Result, results_of
from fcptrainer.practice.totals import Totals, Yardstick, yardstick
from fcptrainer.progress.days import Period, local_days, periods
from fcptrainer.storage import history
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import Conditions, Measures
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.sources import NATURAL
from fcptrainer.terms.viewing import Viewing, brief_label

ALL_HANDS, DRILLS = "All hands", "Drills, reviews and tests"
FEWEST_FOR_CHARTS = 20  # hands, on the first day
_MOST_POINTS = 40


class Point(NamedTuple):
    """Some hands, on a chart. Periods are a step apart, so a stray date takes no more room."""

    x: int  # the period's place; or the hands so far
    totals: Totals
    seconds: float  # the median
    day: date | None = None  # the first that was played in the period


@dataclass(frozen=True)
class Strand:
    """Hands that are summed up together."""

    label: str
    viewing: Viewing | None  # given if they are its natural deals, and so have an edge
    totals: Totals
    seconds: float  # the median
    points: list[Point]  # none, or at least two
    period: Period | None  # what a point sums up; None for a run of hands

    @property
    def edge(self) -> Rate | None:
        return self.totals.edge if self.viewing else None

    @property
    def edges(self) -> dict[int, Rate]:
        """By x. A point with too few hands for an edge passes them on to the next."""
        edges, pooled = {}, Totals()
        for point in self.points if self.viewing else ():
            pooled += point.totals
            if rate := pooled.edge:
                edges[point.x], pooled = rate, Totals()
        return edges


class Report(NamedTuple):
    overall: Strand | None  # None with no hands
    strands: list[Strand]  # each viewing's natural deals, the latest played first; then the drills
    tests: tuple[Result, ...] = ()  # the last under each viewing, the latest first

    @property
    def with_edges(self) -> list[Strand]:
        return [strand for strand in self.strands if strand.viewing]


class _Hands(NamedTuple):
    """In stored order."""

    measures: Measures
    codes: Ints  # for each hand, its row of the yardsticks
    yardsticks: Floats
    days: Ints

    def only(self, rows: Ints) -> "_Hands":
        measures = Measures(*(column[rows] for column in self.measures))
        return _Hands(measures, self.codes[rows], self.yardsticks, self.days[rows])

    def summed(self) -> tuple[Totals, float]:
        """With the median seconds."""
        own, known = self.measures, self.yardsticks[self.codes]
        right, obvious, helped, misread = own.unpacked_flags()
        totals = Totals.of(right, obvious, own.cost, own.chosen, known, helped, misread)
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
        return Report(None, [])
    measures = Measures(*map(np.concatenate, zip(*runs, strict=True)))
    last = {each.conditions.viewing: each for each in results_of(db, trainee, GAMES[game])}
    tests = tuple(sorted(last.values(), key=lambda each: each.at, reverse=True))
    return _strands(game, conditions, np.concatenate(codes), measures)._replace(tests=tests)


def _strands(
    game: str, conditions: dict[Conditions, int], codes: Ints, measures: Measures
) -> Report:
    members: dict[Viewing | None, list[int]] = {}
    yardsticks = np.zeros((len(conditions), len(Yardstick._fields)))
    for each, code in conditions.items():
        viewing = Viewing.parse(each.viewing, game)
        yardsticks[code] = yardstick(viewing, viewing.game.bonus.parse(each.bonus))
        members.setdefault(viewing if each.drill == NATURAL else None, []).append(code)
    everything = _Hands(measures, codes, yardsticks, local_days(measures.played_at))
    rows = {key: np.flatnonzero(np.isin(codes, its_codes)) for key, its_codes in members.items()}
    strands = [
        _strand(brief_label(key) if key else DRILLS, key, everything.only(rows[key]))
        for key in sorted(rows, key=lambda key: (key is None, -rows[key][-1]))
    ]
    return Report(_strand(ALL_HANDS, None, everything), strands)


def _strand(label: str, viewing: Viewing | None, hands: _Hands) -> Strand:
    return Strand(label, viewing, *hands.summed(), *_over_time(hands))


def _over_time(hands: _Hands) -> tuple[list[Point], Period | None]:
    """By the calendar; on the first day, by runs of hands, once there are enough for two."""
    days = hands.days
    if days.min() < days.max():
        period, groups = periods(days, _MOST_POINTS)
        return [
            Point(place, *hands.only(rows).summed(), date.fromordinal(days[rows].min()))
            for place, rows in enumerate(groups, 1)
        ], period
    if len(days) < FEWEST_FOR_CHARTS:
        return [], None
    points = min(_MOST_POINTS, max(2, len(days) // FEWEST_FOR_CHARTS))
    runs = np.array_split(np.arange(len(days)), points)
    return [Point(int(rows[-1]) + 1, *hands.only(rows).summed()) for rows in runs], None
