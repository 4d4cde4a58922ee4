"""Surveillance cases: a record of play, kept as it was typed, mistakes and all."""

import operator
import sqlite3
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from fcpengine import limits
from fcpengine.games import DEFAULT_GAME, GAMES
from fcptrainer.storage.database import Database, StaleError
from fcptrainer.storage.screening import as_text, passes


class Entry(NamedTuple):
    """One seat of one round."""

    player: str = ""
    hand: str = ""  # the round's number
    player_cards: str = ""
    up_card: str = ""
    hole_cards: str = ""  # or all the dealer's cards, or the name of his hand
    action: str = ""
    ante: str = ""
    dealer: str = ""
    time: str = ""  # with the date, if there is one
    result: str = ""  # won or lost
    net: str = ""
    side_bet: str = ""
    second_side_bet: str = ""
    note: str = ""
    skipped: bool = False

    @property
    def is_blank(self) -> bool:
        return not any(self[:-1])


FIELDS = Entry._fields[:-1]
Entries = dict[int, Entry]  # by row number, which for a file is the file's own


class Case(NamedTuple):
    uid: str
    title: str
    dealt_order: bool = False
    gaps_unrelated: bool = False
    one_in: int = 1000
    hands_per_hour: float = 40
    game: str = DEFAULT_GAME.key
    called_after: int = 0  # the first rounds, whose result is why there is a review
    table_name: str = ""
    date: str = ""
    operator: str = ""
    number: str = ""
    narrative: str = ""


DETAILS = ("table_name", "date", "operator", "number", "narrative")  # for the report
_TEXTS = ("uid", "title", *DETAILS)
_SETTINGS: dict[str, Callable[[Any], object]] = {  # each with its check
    "dealt_order": (False, True).index,
    "gaps_unrelated": (False, True).index,
    "one_in": limits.ONE_IN.check,
    "hands_per_hour": limits.HANDS_AN_HOUR.check,
    "game": GAMES.__getitem__,
    "called_after": lambda rounds: limits.CALLED_AFTER.check(operator.index(rounds)),
}
_CASES = f"SELECT id, {as_text(_TEXTS)}, {', '.join(_SETTINGS)} FROM cases"
_CASE_ID = "(SELECT id FROM cases WHERE uid = ?)"
_ROWS = (
    f"SELECT CAST(number AS INTEGER), {as_text(FIELDS)}, skipped = 1 FROM case_rows "
    f"WHERE case_id = {_CASE_ID}"
)
_PUT_ROWS = (
    f"INSERT OR REPLACE INTO case_rows (case_id, number, {', '.join(Entry._fields)}) VALUES "
)
_DELETE_ROW = "DELETE FROM case_rows WHERE case_id = ? AND number = ?"
_ROWS_AT_ONCE = 50  # an old SQLite takes only 999 values


def all_cases(db: Database) -> list[Case]:
    """Newest first."""
    with db.connected() as connection:
        return [_mended(db, row) for row in connection.execute(f"{_CASES} ORDER BY id DESC")]


def entries_of(db: Database, case: Case) -> Entries:
    with db.connected() as connection:
        rows = connection.execute(f"{_ROWS} ORDER BY number", [case.uid])
        return {number: Entry(*cells) for number, *cells in rows}


def add_case(db: Database, case: Case, entries: Entries) -> None:
    with db.transaction() as connection:
        marks = ", ".join("?" * len(case))
        connection.execute(f"INSERT INTO cases ({', '.join(Case._fields)}) VALUES ({marks})", case)
        _write_rows(connection, case, entries)


def change_case(db: Database, read: Case, changes: Mapping[str, object]) -> None:
    """Write just these settings, if each is still as it was `read`."""
    with db.transaction() as connection:
        stored = _stored(db, connection, read)
        for name, value in changes.items():
            if getattr(stored, name) not in (getattr(read, name), value):
                raise StaleError
            connection.execute(f"UPDATE cases SET {name} = ? WHERE uid = ?", (value, read.uid))


def change_rows(db: Database, case: Case, read: Entries, changes: Entries) -> None:
    """Write just these rows, if each is still as it was `read`, or still absent."""
    with db.transaction() as connection:
        _stored(db, connection, case)
        for number in changes:
            row = connection.execute(f"{_ROWS} AND number = ?", (case.uid, number)).fetchone()
            if (row and Entry(*row[1:])) != read.get(number):
                raise StaleError
        _write_rows(connection, case, changes)


def with_changes(entries: Entries, changes: Entries) -> Entries:
    """In order of number. A row that is changed to a blank goes."""
    merged = entries | changes
    if (numbers := sorted(merged)) != list(merged):
        merged = {number: merged[number] for number in numbers}
    for number, entry in changes.items():
        if entry.is_blank:
            del merged[number]
    return merged


def _stored(db: Database, connection: sqlite3.Connection, case: Case) -> Case:
    if (row := connection.execute(f"{_CASES} WHERE uid = ?", [case.uid]).fetchone()) is None:
        raise StaleError
    return _mended(db, row)


def _mended(db: Database, row: tuple[Any, ...]) -> Case:
    """A damaged setting takes its default, which confirms nothing."""
    key, *values = row
    sound = {
        name: value
        for name, value in zip((*_TEXTS, *_SETTINGS), values, strict=True)
        if name in _TEXTS or passes(_SETTINGS[name], value)
    }
    if len(sound) < len(values):
        db.damaged["case setting"].add(key)
    return Case(**sound)


def _write_rows(connection: sqlite3.Connection, case: Case, entries: Entries) -> None:
    """Many to a statement, since each statement waits its turn behind any busy thread."""
    (key,) = connection.execute(f"SELECT {_CASE_ID}", [case.uid]).fetchone()
    marks, rows = f"(?, ?{', ?' * len(Entry._fields)})", iter(entries.items())
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        values: list[object] = []
        for number, entry in batch:
            if entry.is_blank:
                connection.execute(_DELETE_ROW, (key, number))
            else:
                values += (key, number, *entry[:-1], int(entry.skipped))
        if count := len(values) // marks.count("?"):
            connection.execute(_PUT_ROWS + ", ".join([marks] * count), values)


def delete_case(db: Database, case: Case) -> None:
    with db.transaction() as connection:
        connection.execute("DELETE FROM cases WHERE uid = ?", [case.uid])
