"""How far a trainee has got with the course and the drills of one game."""

from typing import NamedTuple

from fcpengine.games import Game
from fcptrainer.staff.calls import Calls
from fcptrainer.storage.results import CHART, DEALER, LEAK, LESSON, WATCH, Record, Result

TABLE = "table"  # the subject of a call on a whole table


class LessonTried(NamedTuple):
    passed_at: str  # when it first was; "" if it never has been
    wrong_tries: int


def lessons_tried(record: Record, game: Game) -> dict[str, LessonTried]:
    tried: dict[str, LessonTried] = {}
    for each in record.results_in(game, LESSON):
        at, wrong = tried.get(each.subject, LessonTried("", 0))
        tried[each.subject] = LessonTried(
            at or (each.at if each.is_right else ""), wrong + (not each.is_right)
        )
    return tried


def drills_of(record: Record, game: Game) -> dict[str, Calls]:
    watched = record.results_in(game, WATCH)
    calls = {
        "See the leak": record.results_in(game, LEAK),
        "Watch one player": [each for each in watched if each.subject != TABLE],
        "Watch a table": [each for each in watched if each.subject == TABLE],
        "Check the dealer": record.results_in(game, DEALER),
    }
    return {name: Calls.of(each) for name, each in calls.items()}


def last_chart(record: Record, game: Game) -> Result | None:
    return next(reversed(record.results_in(game, CHART)), None)


def rounds_an_hour(chart: Result) -> float:
    return 3600 * chart.hands / max(chart.seconds, 1)
