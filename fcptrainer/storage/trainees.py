"""The people whose play is recorded."""

import sqlite3
import uuid
from typing import NamedTuple

from fcptrainer.storage.database import Database

FIRST_NAME = "Trainee 1"


class Trainee(NamedTuple):
    uid: str
    name: str


def all_trainees(db: Database) -> list[Trainee]:
    """In the order they were added. New records begin with one."""
    with db.transaction() as connection:
        row_id(connection, None)
        rows = connection.execute("SELECT uid, name FROM trainees ORDER BY id")
        return [Trainee(*row) for row in rows]


def row_id(connection: sqlite3.Connection, trainee: Trainee | None) -> int:
    """The trainee's key, or the first trainee's for None.

    Someone who is missing is added, so that a deletion in another window loses no new hands.
    """
    if trainee is None:
        first = connection.execute("SELECT uid, name FROM trainees ORDER BY id").fetchone()
        trainee = Trainee(*first) if first else Trainee(uuid.uuid4().hex, FIRST_NAME)
    connection.execute("INSERT OR IGNORE INTO trainees (uid, name) VALUES (?, ?)", trainee)
    found = connection.execute("SELECT id FROM trainees WHERE uid = ?", [trainee.uid])
    return int(found.fetchone()[0])
