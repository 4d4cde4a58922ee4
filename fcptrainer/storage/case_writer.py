"""Saving one editor's changes to a case that something else may be changing too."""

import uuid
from collections.abc import Callable, Mapping
from typing import Any

from fcptrainer.storage import cases
from fcptrainer.storage.cases import Case, Entries
from fcptrainer.storage.database import Database, StaleError
from fcptrainer.storage.trainees import MAX_NAME

_COPY = " (copy)"


class CaseWriter:
    """Remembers the case as its editor last saw it stored.

    A change that would overwrite someone else's turns this editor's version into a case of its
    own, so that neither is lost. `copied` is told, and later changes go to the copy.
    """

    def __init__(self, case: Case, entries: Entries, copied: Callable[[Case], object]) -> None:
        self._case, self._entries, self._copied = case, entries, copied

    def add(self, db: Database) -> None:
        cases.add_case(db, self._case, self._entries)

    def change(self, db: Database, settings: Mapping[str, Any], rows: Entries) -> None:
        case, entries = self._case._replace(**settings), cases.with_changes(self._entries, rows)
        try:
            with db.transaction():
                cases.change_case(db, self._case, settings)
                cases.change_rows(db, self._case, self._entries, rows)
        except StaleError:
            title = case.title[: MAX_NAME - len(_COPY)] + _COPY
            case = case._replace(uid=uuid.uuid4().hex, title=title)
            cases.add_case(db, case, entries)
            self._copied(case)
        self._case, self._entries = case, entries
