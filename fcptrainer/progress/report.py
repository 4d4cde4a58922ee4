"""One trainee's record, summed up."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.intervals import Rate
from fcpengine.steps import Steps
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.common.terms.dealers import brief_label
from fcptrainer.common.terms.sources import NATURAL
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.readiness.results import Result, results_of
from fcptrainer.practice.costly_rows import CostlyRow, costliest_rows
from fcptrainer.practice.mastery import LATEST_HANDS, Level, mastery_of
from fcptrainer.practice.totals import Totals, Yardstick, yardstick
from fcptrainer.progress.days import Period, local_days, periods
from fcptrainer.progress.naming import places_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import latest_mistakes
from fcptrainer.storage.measures import Conditions, Measures, measures_of
from fcptrainer.storage.trainees import Trainee

ALL_HANDS, DRILLS = "All hands", "Drills, reviews and tests"
FEWEST_FOR_CHARTS = 60  # hands
_SHORTEST_RUN = 20  # hands to a point, on the first day
_MOST_POINTS = 40


class Point(NamedTuple):
    """Some hands, on a chart. Periods are a step apart, so a stray date takes no more room."""

    x: int  # the period's place; or the hands so far
    totals: Totals
    seconds: float  # the median
    day: date | None = None  # the first that was played in the period


@dataclass(frozen=True)
class Summary:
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
    def has_charts(self) -> bool:
        return self.totals.hands >= FEWEST_FOR_CHARTS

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
    overall: Summary | None  # None with no hands
    summaries: list[
        Summary
    ]  # each viewing's natural deals, the latest played first; then the drills
    tests: tuple[Result, ...] = ()  # the last under each viewing, the latest first

    @property
    def with_edges(self) -> list[Summary]:
        return [summary for summary in self.summaries if summary.viewing]


def report_on(db: Database, trainee: Trainee, game: str = DEFAULT_GAME.key) -> Steps[Report]:
    if (found := (yield from measures_of(db, trainee, game))) is None:
        return Report(None, [])
    conditions, measures = found
    yardsticks = np.array([_yardstick(game, each) for each in conditions])
    days = local_days(measures.times)
    summaries = []
    for viewing, own in _by_viewing(game, conditions, measures):
        label = brief_label(viewing) if viewing else DRILLS
        summaries.append(_summary(label, viewing, measures.only(own), days[own], yardsticks))
    overall = _summary(ALL_HANDS, None, measures, days, yardsticks)
    last = {each.conditions.viewing: each for each in results_of(db, trainee, GAMES[game])}
    tests = tuple(sorted(last.values(), key=lambda each: each.at, reverse=True))
    return Report(overall, summaries, tests)


def _by_viewing(
    game: str, conditions: list[Conditions], measures: Measures
) -> list[tuple[Viewing | None, Ints]]:
    """Each viewing's places in `measures`, in the report's order. The drills come under None."""
    members: defaultdict[Viewing | None, list[int]] = defaultdict(list)
    for place, each in enumerate(conditions):
        members[Viewing.parse(each.viewing, game) if each.drill == NATURAL else None].append(place)
    found = [
        (viewing, np.flatnonzero(np.isin(measures.conditions, places)))
        for viewing, places in members.items()
    ]
    return sorted(found, key=lambda each: (each[0] is None, -each[1][-1]))


def _summary(
    label: str, viewing: Viewing | None, measures: Measures, days: Ints, yardsticks: Floats
) -> Summary:
    """Its points go by the calendar; on the first day, by runs of hands, once there are enough."""

    def point(x: int, places: Ints, day: date | None = None) -> Point:
        own = measures.only(places)
        return Point(x, _totals(own, yardsticks), _median(own.seconds), day)

    points, period = [], None
    if days.min() < days.max():
        period, parts = periods(days, _MOST_POINTS)
        points = [
            point(x, places, date.fromordinal(days[places].min()))
            for x, places in enumerate(parts, 1)
        ]
    elif len(days) >= FEWEST_FOR_CHARTS:
        runs = np.array_split(np.arange(len(days)), min(_MOST_POINTS, len(days) // _SHORTEST_RUN))
        points = [point(int(places[-1]) + 1, places) for places in runs]
    parts_summed = [each.totals for each in points] or [_totals(measures, yardsticks)]
    totals = sum(parts_summed, Totals())
    return Summary(label, viewing, totals, _median(measures.seconds), points, period)


def _totals(own: Measures, yardsticks: Floats) -> Totals:
    """`yardsticks` has a row for each of the conditions."""
    return Totals.of(
        own.right,
        own.obvious,
        own.cost,
        own.chosen,
        yardsticks.take(own.conditions, axis=0),
        own.helped,
        own.misread,
        own.timed_out,
    )


def _median(values: Floats) -> float:
    """Several times quicker than numpy's, which partitions in three places."""
    middle = len(values) // 2
    parted = np.partition(values, middle)
    return float(
        parted[middle] if len(values) % 2 else (parted[:middle].max() + parted[middle]) / 2
    )


def _yardstick(game: str, conditions: Conditions) -> Yardstick:
    viewing = Viewing.parse(conditions.viewing, game)
    return yardstick(viewing, viewing.game.bonus.parse(conditions.bonus))


def costly_rows_of(db: Database, trainee: Trainee, game: str, standard: str) -> list[CostlyRow]:
    """Among the latest hands, and not in a row since mastered: old mistakes are forgotten."""
    hands = latest_mistakes(db, trainee, game, LATEST_HANDS)
    costly_rows = costliest_rows(
        zip(places_of(hands, standard), (hand.cost for hand in hands), strict=True)
    )
    cards = {costly.place.card for costly in costly_rows if isinstance(costly.place, CardRow)}
    rows = (each for card in cards for each in mastery_of(db, trainee, card).rows)
    mastered = {each.row for each in rows if each.level is Level.MASTERED}
    return [costly for costly in costly_rows if costly.place not in mastered]
