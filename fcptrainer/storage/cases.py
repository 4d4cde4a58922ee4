"""Surveillance cases: a record of play, kept as it was typed, mistakes and all."""

import json
import operator
import sqlite3
from collections.abc import Callable, Mapping
from enum import IntEnum
from itertools import chain, compress, islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple

from fcpengine import limits
from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME, GAMES
from fcptrainer.storage.database import Database, StaleError
from fcptrainer.storage.screening import DAMAGE, as_text, check_time
from fcptrainer.storage.settings import read_case_rules


class Entry(NamedTuple):
    """One seat of one round."""

    player: str = ""
    hand: str = ""  # the round's number
    player_cards: str = ""
    up_card: str = ""
    hole_cards: str = ""  # or all the dealer's cards, or the name of his hand
    board: str = ""  # the shared cards, in the order turned
    action: str = ""
    ante: str = ""
    dealer: str = ""
    time: str = ""  # with the date, if there is one
    result: str = ""  # won or lost
    net: str = ""
    side_bet: str = ""  # this and the next two are the game's side bets, in their order
    second_side_bet: str = ""
    third_side_bet: str = ""
    other_bet: str = ""  # one that cannot be priced, such as a progressive
    table_name: str = ""
    sitting: str = ""  # which visit to that table: a date, or the name of a sheet or a file
    player_id: str = ""
    dealer_id: str = ""
    note: str = ""
    skipped: bool = False

    @property
    def is_blank(self) -> bool:
        return not any(self[:-1])


FIELDS = Entry._fields[:-1]
Entries = dict[int, Entry]  # by row number, which for a file is the file's own
SIDE_BETS = ("side_bet", "second_side_bet", "third_side_bet")


class Source(NamedTuple):
    """A file that rows were read from."""

    path: str  # in full
    sha256: str
    answers: tuple[str, ...] = ()  # each question that was asked about it, with its answer

    @property
    def name(self) -> str:
        return PureWindowsPath(self.path).name  # which takes either kind of slash


class Answer(IntEnum):
    """To one of the questions that a finding rests on. The numbers are stored."""

    UNASKED = 0
    YES = 1
    NO = 2
    NOT_KNOWN = 3


class Signoff(NamedTuple):
    """A supervisor's. It locks the case."""

    by: str
    at: str  # ISO 8601
    rules: str  # `Settings.case_rules` as they were then, which the report goes on using


class SignedError(InputError, StaleError):
    def __init__(self) -> None:
        super().__init__("this case is signed off. Reopen it to make changes")


class Case(NamedTuple):
    uid: str
    title: str
    dealt_order: Answer = Answer.UNASKED
    gaps_unrelated: Answer = Answer.UNASKED  # whether the record is complete
    one_in: int = 1000  # the least odds for a flag; only release 2.0 and earlier set it
    hands_per_hour: float = 40
    game: str = DEFAULT_GAME.key
    called_after: int = 0  # the first rounds, whose result is why there is a review
    table_name: str = ""
    date: str = ""
    operator: str = ""
    number: str = ""
    narrative: str = ""
    prompted: Answer = Answer.UNASKED  # whether a win prompted the review
    sources: tuple[Source, ...] = ()
    reader_notes: tuple[str, ...] = ()  # what was said on reading those files, and pasted cells
    draft: str = ""  # a half-typed round, as JSON
    casino: str = ""
    currency: str = ""
    video: str = ""  # where the recording is to be found
    signoff: Signoff | None = None


def _read_sources(text: str) -> tuple[Source, ...]:
    """A backup may come from another kind of computer."""
    stored = json.loads(text or "[]")
    sources = tuple(Source(path, str(sha), tuple(map(str, said))) for path, sha, said in stored)
    for path, *_ in sources:
        if "\0" in path or not (
            PureWindowsPath(path).is_absolute() or PurePosixPath(path).is_absolute()
        ):
            raise ValueError(path)
    return sources


def _read_notes(text: str) -> tuple[str, ...]:
    return tuple(map(str, json.loads(text or "[]")))


def _read_draft(text: str) -> str:
    json.loads(text or "{}")
    return text


def _read_signoff(text: str) -> Signoff | None:
    if text == "":
        return None
    signoff = Signoff(*map(str, json.loads(text)))
    check_time(signoff.at)
    read_case_rules(signoff.rules)
    return signoff


def _checked_by(check: Callable[[Any], object]) -> Callable[[Any], object]:
    def read(value: object) -> object:
        check(value)
        return value

    return read


# For the report.
DETAILS = ("casino", "table_name", "date", "operator", "number", "video", "currency", "narrative")
_TEXTS = ("uid", "title", *DETAILS)
# Each turns what is stored into the field's value, or raises one of `DAMAGE`.
_SETTINGS: dict[str, Callable[[Any], object]] = {
    "dealt_order": Answer,
    "gaps_unrelated": Answer,
    "prompted": Answer,
    "one_in": _checked_by(limits.ONE_IN.check),
    "hands_per_hour": _checked_by(limits.HANDS_AN_HOUR.check),
    "game": _checked_by(GAMES.__getitem__),
    "called_after": _checked_by(lambda rounds: limits.CALLED_AFTER.check(operator.index(rounds))),
    "sources": _read_sources,
    "reader_notes": _read_notes,
    "draft": _read_draft,
    "signoff": _read_signoff,
}
_CASES = f"SELECT id, {as_text(_TEXTS)}, {', '.join(_SETTINGS)} FROM cases"
CASE_ID = "(SELECT id FROM cases WHERE uid = ?)"
_ROWS = (
    f"SELECT CAST(number AS INTEGER), {as_text(FIELDS)}, skipped = 1 FROM case_rows "
    f"WHERE case_id = {CASE_ID}"
)
_PUT_ROWS = (
    f"INSERT OR REPLACE INTO case_rows (case_id, number, {', '.join(Entry._fields)}) VALUES "
)
_DELETE_ROW = "DELETE FROM case_rows WHERE case_id = ? AND number = ?"
_ROWS_SHARING_TEXTS = 1000
_ROWS_AT_ONCE = 40  # an old SQLite takes only 999 values


def all_cases(db: Database) -> list[Case]:
    """Newest first."""
    with db.connected() as connection:
        return [_mended(db, row) for row in connection.execute(f"{_CASES} ORDER BY id DESC")]


def source_files(db: Database) -> list[Path]:
    """The files that cases were opened from. No save may replace one."""
    return [Path(source.path) for case in all_cases(db) for source in case.sources]


def entries_of(db: Database, case: Case, known: Entries | None = None) -> Entries:
    """A row that is still as it is `known` takes no new room, nor does a text that recurs."""
    entries, known = Entries(), known or {}
    with db.connected() as connection:
        rows = connection.execute(f"{_ROWS} ORDER BY number", [case.uid])
        while batch := rows.fetchmany(_ROWS_SHARING_TEXTS):
            texts: dict[object, Any] = {}
            for row in batch:
                entry, cells = known.get(row[0]), row[1:]
                if entry is None or entry != cells:
                    entry = Entry._make(map(texts.setdefault, cells, cells))
                entries[row[0]] = entry
    return entries


def add_case(db: Database, case: Case, entries: Entries) -> None:
    with db.transaction() as connection:
        marks = ", ".join("?" * len(case))
        insert = f"INSERT INTO cases ({', '.join(Case._fields)}) VALUES ({marks})"
        connection.execute(insert, [_to_store(value) for value in case])
        _write_rows(connection, case, entries)


def change_case(db: Database, read: Case, changes: Mapping[str, object]) -> None:
    """Write just these settings, if each is still as it was `read`.

    The only change that a signed case takes is its reopening.
    """
    with db.transaction() as connection:
        stored = _stored(db, connection, read)
        if stored.signoff and changes != {"signoff": None}:
            raise SignedError
        for name, value in changes.items():
            if getattr(stored, name) not in (getattr(read, name), value):
                raise StaleError
            update = f"UPDATE cases SET {name} = ? WHERE uid = ?"
            connection.execute(update, (_to_store(value), read.uid))


def change_rows(db: Database, case: Case, read: Entries, changes: Entries) -> None:
    """Write just these rows, if each is still as it was `read`, or still absent."""
    with db.transaction() as connection:
        if _stored(db, connection, case).signoff:
            raise SignedError
        for number in changes:
            row = connection.execute(f"{_ROWS} AND number = ?", (case.uid, number)).fetchone()
            if (row and Entry(*row[1:])) != read.get(number):
                raise StaleError
        _write_rows(connection, case, changes)


def check_unchanged(db: Database, case: Case, entries: Entries) -> None:
    """Raises `StaleError` unless the whole case is stored just so."""
    rows = {number: entry for number, entry in entries.items() if not entry.is_blank}
    with db.connected() as connection:
        if (_stored(db, connection, case), entries_of(db, case, rows)) != (case, rows):
            raise StaleError


def with_changes(entries: Entries, changes: Entries) -> Entries:
    """In order of number. A row that is changed to a blank goes."""
    merged = entries | changes
    if len(merged) > len(entries) and (numbers := sorted(merged)) != list(merged):
        merged = {number: merged[number] for number in numbers}
    for number, entry in changes.items():
        if entry.is_blank:
            del merged[number]
    return merged


def _to_store(value: object) -> object:
    if value is None or isinstance(value, tuple):
        return json.dumps(value) if value else ""
    return value


def _stored(db: Database, connection: sqlite3.Connection, case: Case) -> Case:
    if (row := connection.execute(f"{_CASES} WHERE uid = ?", [case.uid]).fetchone()) is None:
        raise StaleError
    return _mended(db, row)


def _mended(db: Database, row: tuple[Any, ...]) -> Case:
    """A damaged setting takes its default, which confirms nothing."""
    key, *values = row
    sound: dict[str, Any] = dict(zip(_TEXTS, values, strict=False))
    for (name, read), value in zip(_SETTINGS.items(), values[len(_TEXTS) :], strict=True):
        try:
            sound[name] = read(value)
        except DAMAGE:
            db.damaged["case setting"].add(key)
    return Case(**sound)


def _write_rows(connection: sqlite3.Connection, case: Case, entries: Entries) -> None:
    """Many to a statement, since each statement waits its turn behind any busy thread."""
    (key,) = connection.execute(f"SELECT {CASE_ID}", [case.uid]).fetchone()
    rows = iter(entries.items())
    while batch := dict(islice(rows, _ROWS_AT_ONCE)):
        for number in [n for n, entry in batch.items() if not entry.action and entry.is_blank]:
            connection.execute(_DELETE_ROW, (key, number))
            del batch[number]
        if not batch:
            continue
        *texts, skipped = zip(*batch.values(), strict=True)
        is_filled = list(map(any, texts))  # most columns are blank, and binding a value takes time
        marks = ", ".join("?" if each else "''" for each in is_filled)
        cells = zip(batch, *compress(texts, is_filled), map(int, skipped), strict=True)
        values = ", ".join([f"({key}, ?, {marks}, ?)"] * len(batch))
        connection.execute(_PUT_ROWS + values, list(chain.from_iterable(cells)))


def delete_case(db: Database, case: Case) -> None:
    if any(each.signoff for each in all_cases(db) if each.uid == case.uid):
        raise SignedError
    db.erase("cases", case.uid)
