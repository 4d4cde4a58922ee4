"""What each trainee has done in surveillance training."""

import hashlib
import json
import uuid
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from fcpengine.errors import check_range
from fcpengine.games import DEFAULT_GAME, Game, game_named
from fcptrainer.storage.database import Database, StaleError
from fcptrainer.storage.screening import check_time, screened
from fcptrainer.storage.trainees import Trainee, clean_name, row_id, stored_trainees

KINDS = "lesson", "watch", "dealer", "leak", "chart", "time"
LESSON, WATCH, DEALER, LEAK, CHART, TIME = KINDS
GUESS, WRONG_PERSON = FAULTS = "guess", "wrong person"
_CHECK = "check"  # beside the sections, in an attempt's scores


class Result(NamedTuple):
    """A row of `results`: a try at a lesson's question, a call in a drill, or a charted table.

    One of kind `TIME` is a stretch of training. Its subject is the attempt's uid, if in an exam.
    """

    uid: str
    at: str
    kind: str
    subject: str  # which lesson, player or error
    present: bool  # there was something to catch
    called: bool  # the trainee said so; of a lesson, he was right
    hands: int  # watched before the call, or charted
    game: str = DEFAULT_GAME.key
    fault: str = ""  # why a call is not right, though it agrees with `present`
    accuracy: float = 0.0  # a chart's
    seconds: float = 0.0  # that a chart took, or a stretch of training
    timed: bool = False  # made by a release that keeps stretches of training

    @property
    def is_right(self) -> bool:
        return self.present == self.called and not self.fault


class Score(NamedTuple):
    """For one section of an exam."""

    right: int
    asked: int


class Void(NamedTuple):
    """A manager's ruling that an attempt does not count."""

    at: str
    reason: str


class Attempt(NamedTuple):
    """A row of `attempts`. Its JSON stays as text, which `advance_attempt` must match exactly."""

    uid: str
    at: str
    exam: str
    answers: str = "[]"
    seconds: float = 0.0
    scores: str = ""
    interruptions: int = 0
    claimed: str = ""  # the scores that it came with, if its answers earn others
    voided: str = ""

    @property
    def answers_given(self) -> list[str]:
        answers = json.loads(self.answers)
        if not isinstance(answers, list):
            raise TypeError(answers)
        return answers

    @property
    def is_marked(self) -> bool:
        return bool(self.scores)

    @property
    def is_checked(self) -> bool:
        """Whether `with_scores` gave it these scores, for this exam and these answers.

        Otherwise they are only a claim: an earlier release stored them, or they have been edited.
        """
        return self.is_marked and self == self.with_scores(self.section_scores)

    @property
    def is_under_way(self) -> bool:
        return not (self.scores or self.voided)

    @property
    def section_scores(self) -> dict[str, Score]:
        stored = json.loads(self.scores or "{}")
        return {name: Score(*pair) for name, pair in stored.items() if name != _CHECK}

    @property
    def void(self) -> Void | None:
        return Void(**json.loads(self.voided)) if self.voided else None

    def with_answer(self, answer: str) -> "Attempt":
        return self._replace(answers=json.dumps([*self.answers_given, answer]))

    def with_scores(self, scores: dict[str, Score]) -> "Attempt":
        """Only for scores that its answers have just been found to earn."""
        marked = json.dumps([self.exam, self.answers, scores])
        check = hashlib.sha256(marked.encode()).hexdigest()[:16]
        return self._replace(scores=json.dumps({**scores, _CHECK: check}))

    def unchecked(self) -> "Attempt":
        """As it travels between computers, each of which marks it for itself."""
        return self._replace(scores=json.dumps(self.section_scores)) if self.is_marked else self

    def with_void(self, reason: str) -> "Attempt":
        return self._replace(voided=json.dumps(Void(stamp()[1], reason)._asdict()))


class Record(NamedTuple):
    trainee: Trainee
    results: list[Result]
    attempts: list[Attempt]

    def results_in(self, game: Game, kind: str) -> list[Result]:
        return [each for each in self.results if (each.game, each.kind) == (game.key, kind)]


Row = TypeVar("Row", Result, Attempt)
Fits = Callable[[Attempt], None]  # raises if an attempt does not fit its exam, which is a file
_TABLES = {Result: "results", Attempt: "attempts"}
_NOUNS = {Result: "result", Attempt: "exam attempt"}


def _any_exam(_: Attempt) -> None:
    pass


def stamp() -> tuple[str, str]:
    """A new uid, and the time."""
    return uuid.uuid4().hex, datetime.now(UTC).isoformat(timespec="milliseconds")


def new_result(
    kind: str,
    subject: str,
    present: bool = True,
    called: bool = True,
    hands: int = 0,
    game: Game = DEFAULT_GAME,
) -> Result:
    return Result(*stamp(), kind, subject, present, called, hands, game.key, timed=True)


def save(db: Database, trainee: Trainee | None, rows: Iterable[Result | Attempt]) -> int:
    """Add those that are new, and say how many they were."""
    with db.transaction() as connection:
        owner, before = row_id(connection, trainee), connection.total_changes
        for row in rows:
            connection.execute(
                f"INSERT INTO {_TABLES[type(row)]} (trainee, {', '.join(row._fields)}) "
                f"VALUES (?{', ?' * len(row)}) ON CONFLICT (uid) DO NOTHING",
                (owner, *row),
            )
        return connection.total_changes - before


def advance_attempt(db: Database, read: Attempt, attempt: Attempt) -> None:
    """Carry an attempt on, if it is unmarked and still stands as it was `read`."""
    places = [f"{name} = ?" for name in Attempt._fields]
    with db.transaction() as connection:
        changed = connection.execute(
            f"UPDATE attempts SET {', '.join(places)} WHERE scores = '' AND {' AND '.join(places)}",
            (*attempt, *read),
        )
        if not changed.rowcount:
            raise StaleError


def store_checked_scores(db: Database, read: Attempt, checked: Attempt) -> None:
    """Nothing is written if its answers or its scores are no longer as they were `read`."""
    with db.transaction() as connection:
        connection.execute(
            "UPDATE attempts SET scores = ?, claimed = ? "
            "WHERE uid = ? AND answers = ? AND scores = ?",
            (checked.scores, checked.claimed, read.uid, read.answers, read.scores),
        )


def store_void(db: Database, attempt: Attempt) -> int:
    """The first void stands for good. Returns 1 if this is it, and otherwise 0."""
    with db.transaction() as connection:
        return connection.execute(
            "UPDATE attempts SET voided = ? WHERE uid = ? AND exam = ? AND voided = ''",
            (attempt.voided, attempt.uid, attempt.exam),
        ).rowcount


def record_of(db: Database, trainee: Trainee, fits: Fits = _any_exam) -> Record:
    return _records(db, [trainee], fits)[0]


def all_records(db: Database, fits: Fits = _any_exam) -> list[Record]:
    return _records(db, stored_trainees(db), fits)


def _records(db: Database, trainees: list[Trainee], fits: Fits) -> list[Record]:
    """Oldest first. Attempts go by their place in the table, which no wrong clock can change.

    Each table is read once, since neither has an index by trainee.
    """

    def check_both(attempt: Attempt) -> None:
        check_attempt(attempt)
        fits(attempt)

    def read(shape: type[Row], check: Callable[[Row], None], order: str) -> list[list[Row]]:
        wanted = ", ".join(str(owner) for owner in owners if owner is not None)
        rows = connection.execute(
            f"SELECT trainee, rowid, {', '.join(shape._fields)} FROM {_TABLES[shape]} "
            f"WHERE trainee IN ({wanted}) ORDER BY trainee, {order}"
        )
        found = {}
        for owner, own in groupby(rows, itemgetter(0)):
            sound = screened(db, _NOUNS[shape], shape, check, (row[1:] for row in own))
            found[owner] = [row for _, row in sound]
        return [found.get(owner, []) for owner in owners]

    with db.connected() as connection:
        ids = dict(connection.execute("SELECT uid, id FROM trainees"))
        owners = [ids.get(each.uid) for each in trainees]
        results = read(Result, check_result, "at, rowid")
        return list(map(Record, trainees, results, read(Attempt, check_both, "rowid")))


def unfinished_attempt(db: Database, fits: Fits) -> tuple[Trainee, Attempt] | None:
    with db.connected() as connection:
        rows = connection.execute(
            "SELECT uid FROM trainees WHERE id IN "
            "(SELECT trainee FROM attempts WHERE scores = '' AND voided = '')"
        )
        sitting = {uid for (uid,) in rows}
    records = (record_of(db, each, fits) for each in stored_trainees(db) if each.uid in sitting)
    return next(((r.trainee, a) for r in records for a in r.attempts if a.is_under_way), None)


def check_result(result: Result) -> None:
    check_time(result.at)
    check_range("the hands watched", result.hands, 0, 10_000)
    check_range("a chart’s accuracy", result.accuracy, 0, 1)
    check_range("the seconds taken", result.seconds, 0, 1e9)
    KINDS.index(result.kind)
    ("", *FAULTS).index(result.fault)
    game_named(result.game)


def check_attempt(attempt: Attempt) -> None:
    check_time(attempt.at)
    check_range("interruptions", attempt.interruptions, 0, 10**6)
    if void := attempt.void:
        check_time(void.at)
        if clean_name(void.reason) != void.reason:
            raise ValueError(void.reason)
