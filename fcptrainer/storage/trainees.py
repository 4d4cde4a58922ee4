"""The people whose play is recorded."""

import sqlite3
import unicodedata
import uuid
from typing import NamedTuple

from fcpengine.errors import InputError, quoted
from fcptrainer.common.names import plain
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import as_text

FIRST_NAME = "Trainee 1"  # stored, and known on other computers as a name that nobody chose
MAX_NAME, MAX_NUMBER = 60, 30
OWNED = "trainee = (SELECT id FROM trainees WHERE uid = :uid)"  # a condition, for other tables


class Trainee(NamedTuple):
    uid: str
    name: str
    number: str = ""  # an employee or license number


_TRAINEES = f"SELECT {as_text(Trainee._fields)} FROM trainees ORDER BY id"


def all_trainees(db: Database) -> list[Trainee]:
    """In the order they were added. New records begin with one."""
    if not (found := stored_trainees(db)):
        with db.transaction() as connection:
            row_id(connection, None)
    return found or stored_trainees(db)


def stored_trainees(db: Database) -> list[Trainee]:
    with db.connected() as connection:
        rows = connection.execute(_TRAINEES)
        return [Trainee(*row) for row in rows]


def uid_of(db: Database, trainee: Trainee | None) -> str:
    """The first trainee's for None. It writes nothing."""
    return next((each.uid for each in ([trainee] if trainee else stored_trainees(db))), "")


def row_id(connection: sqlite3.Connection, trainee: Trainee | None) -> int:
    """The trainee's key, or the first trainee's for None.

    Someone who is missing is added, so that a deletion in another window loses no new hands.
    """
    if trainee is None:
        first = connection.execute(_TRAINEES).fetchone()
        trainee = Trainee(*first) if first else Trainee(uuid.uuid4().hex, FIRST_NAME)
    connection.execute(
        "INSERT OR IGNORE INTO trainees (uid, name, number) VALUES (?, ?, ?)", trainee
    )
    found = connection.execute("SELECT id FROM trainees WHERE uid = ?", [trainee.uid])
    return int(found.fetchone()[0])


def clean_name(text: str, most: int = MAX_NAME) -> str:
    name = clean_text(text, most)
    if not any(map(str.isprintable, name.replace(" ", ""))):
        raise InputError("a name is needed")
    return name


def clean_text(text: str, most: int = MAX_NAME) -> str:
    """On one line. It may be empty."""
    cleaned = " ".join(unicodedata.normalize("NFC", plain(text)).split())
    if len(cleaned) > most:
        raise InputError(f"use at most {most} characters")
    return cleaned


def clean_number(text: str) -> str:
    return clean_text(text, MAX_NUMBER)


def save_trainee(db: Database, name: str, uid: str | None = None, number: str = "") -> Trainee:
    """Add a trainee or, given a uid, replace one's name and number."""
    trainee = Trainee(uid or uuid.uuid4().hex, clean_name(name), clean_number(number))
    with db.transaction() as connection:
        for other in all_trainees(db):
            if other.uid != uid and other.name.casefold() == trainee.name.casefold():
                raise InputError(f"there is already a trainee named {quoted(other.name, MAX_NAME)}")
        key = row_id(connection, trainee)
        connection.execute(
            "UPDATE trainees SET name = ?, number = ? WHERE id = ?",
            (trainee.name, trainee.number, key),
        )
    return trainee


def delete_trainee(db: Database, trainee: Trainee) -> None:
    """With all of their records."""
    db.erase("trainees", trainee.uid)
