"""Surveillance cases: a record of play, kept as it was typed, mistakes and all."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fcptrainer.storage.database import Database


class Entry(NamedTuple):
    player: str = ""
    hand: str = ""
    player_cards: str = ""
    up_card: str = ""
    hole_cards: str = ""
    action: str = ""
    ante: str = ""
    dealer: str = ""
    time: str = ""
    note: str = ""
    skipped: bool = False


FIELDS = Entry._fields[:-1]
Entries = dict[int, Entry]  # by row number, which for a file is the file's own


class Case(NamedTuple):
    uid: str
    title: str
    dealt_order: bool = False
    gaps_unrelated: bool = False
    one_in: int = 1000
    hands_per_hour: float = 40


def all_cases(db: Database) -> list[Case]:
    """Newest first."""
    with db.connected() as connection:
        rows = connection.execute(f"SELECT {', '.join(Case._fields)} FROM cases ORDER BY id DESC")
        return [Case(*row) for row in rows]


def save_case(
    db: Database, case: Case, entries: Mapping[int, Entry], removed: Iterable[int] = ()
) -> None:
    """Write the case's settings and these of its rows."""
    changes = ", ".join(f"{name} = excluded.{name}" for name in Case._fields[1:])
    with db.transaction() as connection:
        connection.execute(
            f"INSERT INTO cases ({', '.join(Case._fields)}) VALUES (?, ?, ?, ?, ?, ?) "
            f"ON CONFLICT (uid) DO UPDATE SET {changes}",
            case,
        )
        (key,) = connection.execute("SELECT id FROM cases WHERE uid = ?", [case.uid]).fetchone()
        connection.executemany(
            f"INSERT OR REPLACE INTO case_rows (case_id, number, {', '.join(Entry._fields)}) "
            f"VALUES (?, ?{', ?' * len(Entry._fields)})",
            ((key, number, *entry) for number, entry in entries.items()),
        )
        statement = "DELETE FROM case_rows WHERE case_id = ? AND number = ?"
        connection.executemany(statement, ((key, number) for number in removed))


def entries_of(db: Database, case: Case) -> Entries:
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT number, {', '.join(Entry._fields)} FROM case_rows "
            "WHERE case_id = (SELECT id FROM cases WHERE uid = ?) ORDER BY number",
            [case.uid],
        )
        return {number: Entry(*cells) for number, *cells in rows}


def delete_case(db: Database, case: Case) -> None:
    with db.transaction() as connection:
        connection.execute("DELETE FROM cases WHERE uid = ?", [case.uid])
