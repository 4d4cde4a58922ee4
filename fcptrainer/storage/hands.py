"""The record of graded hands."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee, row_id


class HandRecord(NamedTuple):
    """A row of `hands`; the schema explains the columns."""

    played_at: str
    player: str
    dealer: str
    seen: str
    dead: str
    known: int
    viewing: str
    bonus: str
    action: str
    best: str
    wins: int
    total: int
    ev_fold: float
    ev_raise_1: float
    ev_raise_3: float
    correct: bool
    cost: float
    net: int
    seconds: float
    timed_out: bool
    drill: str
    standard: str
    obvious: bool
    kind: str


NATURAL = "natural"
COLUMNS = ", ".join(HandRecord._fields)


def add_hands(db: Database, trainee: Trainee | None, records: Iterable[HandRecord]) -> None:
    marks = ", ".join("?" * len(HandRecord._fields))
    with db.transaction() as connection:
        owner = row_id(connection, trainee)
        connection.executemany(
            f"INSERT INTO hands (trainee, {COLUMNS}) VALUES (?, {marks})",
            ((owner, *record) for record in records),
        )


def all_hands(db: Database, trainee: Trainee | None = None) -> Iterator[tuple[str, HandRecord]]:
    """Everyone's hands, or one trainee's, each with the trainee's name and in the order played."""
    with db.connected() as connection:
        for name, *row in connection.execute(
            f"SELECT name, {COLUMNS} FROM hands JOIN trainees ON trainees.id = trainee "
            "WHERE :uid IS NULL OR uid = :uid ORDER BY hands.id",
            {"uid": trainee and trainee.uid},
        ):
            yield name, HandRecord(*row)
