"""One trainee's record, summed up."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.intervals import Rate
from fcpengine.steps import Progress, Steps
from fcptrainer.common.terms.sources import NATURAL
from fcptrainer.common.terms.viewing import Viewing, brief_label
from fcptrainer.learn.readiness.results import Result, results_of
from fcptrainer.practice.totals import Totals, Yardstick, yardstick
from fcptrainer.progress.days import Period, local_days, periods
from fcptrainer.storage.database import Database
from fcptrainer.storage.groups import Conditions, Groups
from fcptrainer.storage.totals import blocks_of, one_by_one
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
    overall: Strand | None  # None with no hands
    strands: list[Strand]  # each viewing's natural deals, the latest played first; then the drills
    tests: tuple[Result, ...] = ()  # the last under each viewing, the latest first

    @property
    def with_edges(self) -> list[Strand]:
        return [strand for strand in self.strands if strand.viewing]


def report_on(db: Database, trainee: Trainee, game: str = DEFAULT_GAME.key) -> Steps[Report]:
    with db.snapshot():
        blocks = []
        for block in blocks_of(db, trainee, game):
            blocks.append(block)
            yield Progress(0)
        if not (groups := Groups.joined(blocks)).conditions:
            return Report(None, [])
        strand = partial(_strand, game, partial(one_by_one, db, trainee, game))
        strands = [
            strand(brief_label(viewing) if viewing else DRILLS, viewing, own)
            for viewing, own in _by_viewing(game, groups)
        ]
        overall = strand(ALL_HANDS, None, groups)
    last = {each.conditions.viewing: each for each in results_of(db, trainee, GAMES[game])}
    tests = tuple(sorted(last.values(), key=lambda each: each.at, reverse=True))
    return Report(overall, strands, tests)


def _by_viewing(game: str, groups: Groups) -> list[tuple[Viewing | None, Groups]]:
    """In the report's order. The drills come under None."""
    members: defaultdict[Viewing | None, list[Conditions]] = defaultdict(list)
    for each in groups.conditions:
        members[Viewing.parse(each.viewing, game) if each.drill == NATURAL else None].append(each)
    found = [(viewing, groups.under(conditions)) for viewing, conditions in members.items()]
    return sorted(found, key=lambda each: (each[0] is None, -each[1].last_ids.max()))


def _strand(
    game: str,
    split: Callable[[Groups], Groups],
    label: str,
    viewing: Viewing | None,
    groups: Groups,
) -> Strand:
    """Its points go by the calendar; on the first day, by runs of hands, once there are enough."""
    days = local_days(groups.times)
    points, period = [], None
    if days.min() < days.max():
        period, places = periods(days, _MOST_POINTS)
        points = [
            Point(x, *_summed(game, groups.only(rows)), date.fromordinal(days[rows].min()))
            for x, rows in enumerate(places, 1)
        ]
    elif (count := len(groups.seconds)) >= FEWEST_FOR_CHARTS:
        hands, runs = split(groups), min(_MOST_POINTS, count // _SHORTEST_RUN)
        points = [
            Point(int(rows[-1]) + 1, *_summed(game, hands.only(rows)))
            for rows in np.array_split(np.arange(count), runs)
        ]
    return Strand(label, viewing, *_summed(game, groups), points, period)


def _summed(game: str, groups: Groups) -> tuple[Totals, float]:
    """With the median seconds."""
    yardsticks = [_yardstick(game, each) for each in groups.conditions]
    totals = Totals.of_groups(groups.sums_by_conditions(), yardsticks)
    return totals, _median(groups.seconds)


def _median(values: Floats) -> float:
    """Several times quicker than numpy's, which partitions in three places."""
    middle = len(values) // 2
    parted = np.partition(values, middle)
    return float(
        parted[middle] if len(values) % 2 else (parted[:middle].max() + parted[middle]) / 2
    )


@lru_cache(maxsize=1000)
def _yardstick(game: str, conditions: Conditions) -> Yardstick:
    viewing = Viewing.parse(conditions.viewing, game)
    return yardstick(viewing, viewing.game.bonus.parse(conditions.bonus))
