"""What each trainee has done in surveillance training."""

import uuid
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import (
    FIRST_NAME,
    OWNED,
    Trainee,
    all_trainees,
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


def stamp() -> tuple[str, str]:
    """A new uid, and the time."""
    return uuid.uuid4().hex, datetime.now(UTC).isoformat(timespec="milliseconds")


def new_result(
    kind: str, subject: str, present: bool = True, called: bool = True, hands: int = 0
) -> Result:
    return Result(*stamp(), kind, subject, present, called, hands)


def save(db: Database, trainee: Trainee | None, rows: Iterable[Result | Attempt]) -> int:
    """Returns how many were new. A result, or an attempt once it is marked, never changes."""
    with db.transaction() as connection:
        owner, before = row_id(connection, trainee), connection.total_changes
        for row in rows:
            table, clash = "results", "NOTHING"
            if isinstance(row, Attempt):
                table = "attempts"
                clash = (
                    "UPDATE SET answers = excluded.answers, seconds = excluded.seconds, "
                    "scores = excluded.scores, interruptions = excluded.interruptions "
                    "WHERE scores = ''"
                )
            connection.execute(
                f"INSERT INTO {table} (trainee, {', '.join(row._fields)}) "
                f"VALUES (?{', ?' * len(row)}) ON CONFLICT (uid) DO {clash}",
                (owner, *row),
            )
        return connection.total_changes - before


def record_of(db: Database, trainee: Trainee) -> Record:
    """Oldest first."""
    with db.connected() as connection:
        results, attempts = (
            connection.execute(
                f"SELECT {', '.join(fields)} FROM {table} WHERE {OWNED} ORDER BY at, rowid",
                {"uid": trainee.uid},
            ).fetchall()
            for table, fields in (("results", Result._fields), ("attempts", Attempt._fields))
        )
    return Record(trainee, list(map(Result._make, results)), list(map(Attempt._make, attempts)))


def all_records(db: Database) -> list[Record]:
    return [record_of(db, trainee) for trainee in stored_trainees(db)]


def unfinished_attempts(db: Database) -> list[tuple[Trainee, Attempt]]:
    columns = ", ".join(f"attempts.{name}" for name in Attempt._fields)
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT trainees.uid, name, {columns} FROM attempts "
            "JOIN trainees ON trainees.id = trainee WHERE scores = '' ORDER BY at"
        )
        return [(Trainee(*row[:2]), Attempt(*row[2:])) for row in rows]


def merge(db: Database, records: list[Record]) -> int:
    """Add another computer's results, each once however often it is brought in.

    Trainees are matched by uid, then by name, except for the name that every computer starts with.
    """
    added = 0
    with db.transaction():
        for trainee, results, attempts in records:
            here = all_trainees(db)
            by_name = {each.name.casefold(): each for each in here}
            match = next((each for each in here if each.uid == trainee.uid), None)
            if match is None and trainee.name != FIRST_NAME:
                match = by_name.get(trainee.name.casefold())
            if match is None and trainee.name.casefold() in by_name:
                match = trainee._replace(name=f"{trainee.name} ({trainee.uid[:4]})")
            added += save(db, match or trainee, [*results, *attempts])
    return added
