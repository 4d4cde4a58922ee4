"""The case being worked on. Every change is saved, and checked on a worker, as it is made."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from fcpengine.surveillance.audit import Terms
from fcptrainer.files.grids import MAX_ROWS, too_many_rows
from fcptrainer.files.rundown_rows import Checked, check_rows
from fcptrainer.storage.cases import Case, Entries, Entry, save_case
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records


class OpenCase(QObject):
    rows_changed = Signal()
    rechecked = Signal()
    terms_changed = Signal()

    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self._context, self._records, self._checker = context, records, context.new_worker()
        self.case = Case("", "")
        self.entries: Entries = {}
        self._undo: deque[Entries] = deque(maxlen=200)
        self.checked: Checked | None = None  # None while a check is under way

    @property
    def terms(self) -> Terms:
        case = self.case
        order, gaps = bool(case.dealt_order), bool(case.gaps_unrelated)
        return Terms(order, gaps, case.one_in, case.hands_per_hour, self._context.bonus)

    @property
    def next_number(self) -> int:
        return next(reversed(self.entries), 0) + 1

    def load(self, case: Case, entries: Entries, is_new: bool = False) -> None:
        self.case, self.entries = case, dict(entries)
        self._undo.clear()
        if is_new:
            self._save(entries)
        self._recheck()
        self.terms_changed.emit()

    def change(self, **settings: Any) -> None:
        if (changed := self.case._replace(**settings)) != self.case:
            self.case = changed
            self._save({})
            self.terms_changed.emit()

    def put(self, entries: Entries) -> None:
        """Replace rows, or add them at the end. One that is left blank goes."""
        if len(self.entries) + sum(number not in self.entries for number in entries) > MAX_ROWS:
            self._context.report(too_many_rows("a case with those rows"))
            return
        blank = [number for number, entry in entries.items() if not any(entry[:-1])]
        self._undo.append({number: self.entries.get(number, Entry()) for number in entries})
        self.entries = dict(sorted((self.entries | entries).items()))
        for number in blank:
            del self.entries[number]
        self._save(entries, blank)
        self._recheck()

    def undo(self) -> None:
        if self._undo:
            self.put(self._undo.pop())
            self._undo.pop()  # the undoing itself

    def append(self, entries: Iterable[Entry]) -> None:
        self.put(dict(enumerate(entries, self.next_number)))

    def _save(self, entries: Entries, removed: Iterable[int] = ()) -> None:
        self._records.keep(partial(save_case, case=self.case, entries=entries, removed=removed))

    def _recheck(self) -> None:
        self.checked = None
        self.rows_changed.emit()
        self._checker.cancel()
        self._checker.follow(partial(check_rows, dict(self.entries)), lambda _: None, self._keep)

    def _keep(self, checked: Checked) -> None:
        self.checked = checked
        self.rechecked.emit()
