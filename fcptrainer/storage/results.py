"""What each trainee has done in surveillance training."""

import uuid
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from fcptrainer.storage.database import Database, StaleError
from fcptrainer.storage.trainees import (
    OWNED,
    Trainee,
    row_id,
    stored_trainees,
)

LESSON, WATCH, DEALER = KINDS = "lesson", "watch", "dealer"


class Result(NamedTuple):
    """A row of `results`; the schema explains the columns."""

    uid: str
    at: str
    kind: str
    subject: str
    present: bool
    called: bool
    hands: int


class Attempt(NamedTuple):
    """A row of `attempts`."""

    uid: str
    at: str
    exam: str
    answers: str = "[]"
    seconds: float = 0.0
    scores: str = ""
    interruptions: int = 0


class Record(NamedTuple):
    trainee: Trainee
    results: list[Result]
    attempts: list[Attempt]


_TABLES = {Result: "results", Attempt: "attempts"}


def stamp() -> tuple[str, str]:
    """A new uid, and the time."""
    return uuid.uuid4().hex, datetime.now(UTC).isoformat(timespec="milliseconds")


def new_result(
    kind: str, subject: str, present: bool = True, called: bool = True, hands: int = 0
) -> Result:
    return Result(*stamp(), kind, subject, present, called, hands)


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
    """Carry an attempt on, if it still stands as it was `read`. A marked one never changes."""
    places = [f"{name} = ?" for name in Attempt._fields]
    with db.transaction() as connection:
        changed = connection.execute(
            f"UPDATE attempts SET {', '.join(places)} WHERE scores = '' AND {' AND '.join(places)}",
            (*attempt, *read),
        )
        if not changed.rowcount:
            raise StaleError


def record_of(db: Database, trainee: Trainee) -> Record:
    """Oldest first. Attempts go by their place in the table, which no wrong clock can change."""
    with db.connected() as connection:
        results, attempts = (
            connection.execute(
                f"SELECT {', '.join(row._fields)} FROM {_TABLES[row]} WHERE {OWNED} "
                f"ORDER BY {order}",
                {"uid": trainee.uid},
            ).fetchall()
            for row, order in ((Result, "at, rowid"), (Attempt, "rowid"))
        )
    return Record(trainee, list(map(Result._make, results)), list(map(Attempt._make, attempts)))


def all_records(db: Database) -> list[Record]:
    return [record_of(db, trainee) for trainee in stored_trainees(db)]


def unfinished_attempts(db: Database) -> list[tuple[Trainee, Attempt]]:
    columns = ", ".join(f"attempts.{name}" for name in Attempt._fields)
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT trainees.uid, name, {columns} FROM attempts "
            "JOIN trainees ON trainees.id = trainee WHERE scores = '' ORDER BY attempts.rowid"
        )
        return [(Trainee(*row[:2]), Attempt(*row[2:])) for row in rows]
