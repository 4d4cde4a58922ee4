"""Saving one editor's changes to a case that something else may be changing too."""

import uuid
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from fcptrainer.storage import cases
from fcptrainer.storage.case_log import Act, Log, LogLine, log_of, new_line, with_line, write_lines
from fcptrainer.storage.cases import Case, Entries
from fcptrainer.storage.database import Database, StaleError
from fcptrainer.storage.trainees import MAX_NAME

_COPY = " (copy)"


class CaseWriter:
    """Remembers the case as its editor last saw it stored.

    A change that would overwrite someone else's, or alter a case that someone else has signed,
    turns this editor's version into a case of its own, log and all, so that neither is lost.
    `copied` is told, and later changes go to the copy.
    """

    def __init__(
        self, case: Case, entries: Entries, copied: Callable[[Case, LogLine], object]
    ) -> None:
        self._case, self._entries, self._copied = case, entries, copied
        self._changes: Entries = {}  # stored since those entries. A blank row has gone
        self._log: Log | None = None

    def add(self, db: Database, log: Log) -> None:
        self._store(db, self._case, self._entries, log)

    def log(self, db: Database) -> Log:
        """It is read once, and then kept in step with the rows that this writer remembers."""
        if self._log is None:
            self._log = log_of(db, self._case)
        return self._log

    def change(
        self, db: Database, settings: Mapping[str, Any], rows: Entries, line: LogLine | None = None
    ) -> None:
        case = self._case._replace(**settings)
        log = with_line(self.log(db), line) if line else self.log(db)
        try:
            with db.transaction():
                if settings.get("signoff"):  # nobody signs what he has not seen
                    cases.check_unchanged(db, self._case, self._with({}))
                if rows:
                    cases.change_rows(db, self._case, self._as_read(rows), rows)
                cases.change_case(db, self._case, settings)
                write_lines(db, case, [line] if line else [])
        except StaleError:
            copying = new_line(line.who if line else "", Act.COPY, case.title)
            title = case.title[: MAX_NAME - len(_COPY)] + _COPY
            case = case._replace(uid=uuid.uuid4().hex, title=title)
            self._store(db, case, self._with(rows), (*log, copying))
            self._copied(case, copying)
        else:
            self._case, self._log = case, log
            self._changes |= rows

    def _with(self, rows: Entries) -> Entries:
        return cases.with_changes(self._entries, self._changes | rows)

    def _as_read(self, numbers: Iterable[int]) -> Entries:
        rows = ((n, self._changes.get(n) or self._entries.get(n)) for n in numbers)
        return {number: entry for number, entry in rows if entry and not entry.is_blank}

    def _store(self, db: Database, case: Case, entries: Entries, log: Log) -> None:
        with db.transaction():
            cases.add_case(db, case, entries)
            write_lines(db, case, log)
        self._case, self._entries, self._changes, self._log = case, entries, {}, log
