"""What the coach keeps beside the hands: steps of the path, and the results of its tests."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import check_time, screened
from fcptrainer.storage.trainees import OWNED, Trainee, row_id, uid_of

PATH, READING, READINESS = "path", "reading", "readiness"


class Milestone(NamedTuple):
    """A row of `milestones`; the schema explains the columns."""

    game: str
    at: str
    kind: str
    subject: str
    detail: str

    @property
    def details(self) -> Any:
        return json.loads(self.detail)


_COLUMNS = ", ".join(Milestone._fields)


def new_milestone(game: str, kind: str, subject: str, details: object = None) -> Milestone:
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    return Milestone(game, now, kind, subject, json.dumps(details))


def save_milestone(db: Database, trainee: Trainee | None, milestone: Milestone) -> None:
    with db.transaction() as connection:
        connection.execute(
            f"INSERT INTO milestones (trainee, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)",
            (row_id(connection, trainee), *milestone),
        )


def milestones_of(
    db: Database,
    trainee: Trainee | None,
    game: str,
    kind: str,
    check: Callable[[Milestone], object] = lambda _: None,
) -> list[Milestone]:
    """In stored order. `check` raises if one's subject or details cannot be read."""

    def check_all(milestone: Milestone) -> None:
        check_time(milestone.at)
        check(milestone)

    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {_COLUMNS} FROM milestones WHERE {OWNED} AND game = :game "
            "AND kind = :kind ORDER BY id",
            {"uid": uid_of(db, trainee), "game": game, "kind": kind},
        )
        return [row for _, row in screened(db, "lesson result", Milestone, check_all, rows)]
