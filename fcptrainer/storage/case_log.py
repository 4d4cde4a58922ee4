"""A case's log: who changed what, and when. Its lines are deleted only with the case."""

import json
import operator
import uuid
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from fcptrainer.common.times import now
from fcptrainer.storage.cases import CASE_ID, Case, Entry
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import DAMAGE, as_text, check_time


class Act(StrEnum):
    """The values are stored."""

    BEGIN = "begin"  # a log without this line is of a case from release 2.0 or earlier
    FILE = "file"  # its rows are not listed: the file's SHA-256 vouches for them
    ADD = "add"  # rows were charted, typed or pasted
    EDIT = "edit"
    UNDO = "undo"
    REDO = "redo"
    SIGN = "sign"
    REOPEN = "reopen"
    COPY = "copy"
    DAMAGED = "damaged"  # stands in for a stored line that cannot be read


class RowChange(NamedTuple):
    """A blank entry stands for a row that was not there, or is gone."""

    number: int
    before: Entry
    after: Entry


class SettingChange(NamedTuple):
    name: str  # a field of `Case`
    before: str | float
    after: str | float


class LogLine(NamedTuple):
    uid: str
    at: str  # ISO 8601
    who: str
    act: Act
    subject: str = ""  # the file's name, the supervisor's, or the title of the case copied
    note: str = ""  # the file's SHA-256, or the reason for reopening
    rows: tuple[RowChange, ...] = ()
    settings: tuple[SettingChange, ...] = ()


Log = tuple[LogLine, ...]

_COLUMNS = ("uid", "at", "who", "act", "subject", "note", "row_changes", "setting_changes")
_READ = f"SELECT id, {as_text(_COLUMNS)} FROM case_log WHERE case_id = {CASE_ID} ORDER BY id"
_WRITE = (
    f"INSERT INTO case_log (case_id, {', '.join(_COLUMNS)}) "
    f"VALUES ({CASE_ID}{', ?' * len(_COLUMNS)}) ON CONFLICT (case_id, uid) "
    "DO UPDATE SET at = excluded.at, setting_changes = excluded.setting_changes"
)


def new_line(who: str, act: Act, subject: str = "", note: str = "") -> LogLine:
    return LogLine(uuid.uuid4().hex, now().isoformat(timespec="seconds"), who, act, subject, note)


def with_line(log: Log, line: LogLine) -> Log:
    """A line that has the last one's uid takes its place, as it does while text is being typed."""
    return (*log[:-1], line) if log and log[-1].uid == line.uid else (*log, line)


def log_of(db: Database, case: Case) -> Log:
    lines = []
    with db.connected() as connection:
        for key, *cells in connection.execute(_READ, [case.uid]):
            try:
                lines.append(_read_line(*cells))
            except DAMAGE:
                db.damaged["log line"].add(key)
                lines.append(LogLine(f"damaged {key}", "", "", Act.DAMAGED))
    return tuple(lines)


def write_lines(db: Database, case: Case, lines: Iterable[LogLine]) -> None:
    """Call it inside the transaction that makes the change."""
    with db.transaction() as connection:
        for line in lines:
            # A row to a line of text: one long call to `json` would freeze the window.
            rows = "\n".join(json.dumps([n, _filled(a), _filled(b)]) for n, a, b in line.rows)
            connection.execute(_WRITE, (case.uid, *line[:-2], rows, json.dumps(line.settings)))


def _filled(entry: Entry) -> dict[str, Any]:
    return {field: cell for field, cell in zip(Entry._fields, entry, strict=True) if cell}


def _read_line(
    uid: str, at: str, who: str, act: str, subject: str, note: str, rows: str, settings: str
) -> LogLine:
    check_time(at)
    row_changes = tuple(
        RowChange(operator.index(number), _read_entry(before), _read_entry(after))
        for number, before, after in map(json.loads, rows.splitlines())
    )
    changes = tuple(SettingChange(*each) for each in json.loads(settings))
    if not all(isinstance(part, str | int | float) for change in changes for part in change):
        raise ValueError(settings)
    return LogLine(uid, at, who, Act(act), subject, note, row_changes, changes)


def _read_entry(cells: dict[str, Any]) -> Entry:
    skipped = bool(cells.pop("skipped", False))
    return Entry(**{field: str(cell) for field, cell in cells.items()}, skipped=skipped)
