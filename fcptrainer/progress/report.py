"""One trainee's record, summed up."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.intervals import Rate
from fcpengine.steps import Steps
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.common.terms.sources import NATURAL
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.readiness.results import Result, results_of
from fcptrainer.practice.costly_rows import CostlyRow, costliest_rows
from fcptrainer.practice.marks import MOST_MARKS, AnswerMark
from fcptrainer.practice.mastery import LATEST_HANDS, Level, masteries_of
from fcptrainer.practice.totals import Totals, Yardstick, yardstick
from fcptrainer.practice.trend import Trend, stops
from fcptrainer.progress.naming import places_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import latest_mistakes
from fcptrainer.storage.measures import Conditions, Measures, measures_of
from fcptrainer.storage.trainees import Trainee


@dataclass(frozen=True)
class Summary:
    """Hands that are summed up together."""

    viewing: Viewing | None  # given if they are its natural deals, and so have an edge
    trend: Trend
    marks: list[AnswerMark]  # of the latest decisions
    seconds: float  # the median

    @property
    def totals(self) -> Totals:
        return self.trend[-1]

    @property
    def edge(self) -> Rate | None:
        return self.totals.edge if self.viewing else None


class Report(NamedTuple):
    overall: Summary | None  # None with no hands
    summaries: list[Summary]  # each viewing's natural deals, the latest first; then the drills
    tests: tuple[Result, ...] = ()  # the last under each viewing, the latest first

    @property
    def with_edges(self) -> list[Summary]:
        return [summary for summary in self.summaries if summary.viewing]


def report_on(db: Database, trainee: Trainee, game: str = DEFAULT_GAME.key) -> Steps[Report]:
    if (found := (yield from measures_of(db, trainee, game))) is None:
        return Report(None, [])
    conditions, measures = found
    yardsticks = np.array([_yardstick(game, each) for each in conditions])
    summaries = [
        _summary(viewing, measures.only(own), yardsticks)
        for viewing, own in _by_viewing(game, conditions, measures)
    ]
    overall = _summary(None, measures, yardsticks)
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


def _summary(viewing: Viewing | None, measures: Measures, yardsticks: Floats) -> Summary:
    def between(start: int, end: int) -> Totals:
        """Of those hands."""
        return _totals(measures.only(slice(starts[start], starts[end])), yardsticks)

    seconds = measures.seconds
    starts = np.append(np.flatnonzero(measures.first), len(seconds))
    hands = len(starts) - 1
    trend = list(accumulate((between(*ends) for ends in pairwise(stops(hands))), initial=Totals()))
    last = measures.only(slice(-MOST_MARKS, None))
    told = last.right, last.cost, last.helped, last.misread, last.timed_out
    marks = list(map(_mark, *(column.tolist() for column in told)))
    return Summary(viewing, trend, marks, float(np.median(seconds)))


@lru_cache(maxsize=MOST_MARKS)
def _mark(right: bool, cost: float, helped: bool, misread: bool, timed_out: bool) -> AnswerMark:
    """Most answers are alike in all that a mark depends on."""
    unused = Yardstick(0, 0, 0, 0)
    return AnswerMark.of(Totals.of(right, False, cost, 0, unused, helped, misread, timed_out))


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
        own.won,
        own.first,
    )


def _yardstick(game: str, conditions: Conditions) -> Yardstick:
    viewing = Viewing.parse(conditions.viewing, game)
    return yardstick(viewing, viewing.game.bonus.parse(conditions.bonus))


def costly_rows_of(
    db: Database, trainee: Trainee, game: str, standard: str, his_cards: Collection[CardId] = ()
) -> list[CostlyRow]:
    """Among the latest hands, and not in a row since mastered: old mistakes are forgotten.

    Only those on `his_cards`, as long as there are any.
    """
    hands = latest_mistakes(db, trainee, game, LATEST_HANDS)
    costly_rows = costliest_rows(
        zip(places_of(hands, standard), (hand.cost for hand in hands), strict=True)
    )

    def unmastered(on_his_cards: bool) -> list[CostlyRow]:
        found = [costly for costly in costly_rows if costly.is_on(his_cards) == on_his_cards]
        cards = {costly.place.card for costly in found if isinstance(costly.place, CardRow)}
        rows = (each for known in masteries_of(db, trainee, cards).values() for each in known.rows)
        mastered = {each.row for each in rows if each.level is Level.MASTERED}
        return [costly for costly in found if costly.place not in mastered]

    return unmastered(on_his_cards=True) or unmastered(on_his_cards=False)
