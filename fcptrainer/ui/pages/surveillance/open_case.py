"""The case being worked on. Every change is saved, and checked on a worker, as it is made."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from fcpengine.surveillance.audit import Terms
from fcptrainer.cases.rows import Checked, check_rows
from fcptrainer.files.grids import MAX_ROWS, too_many_rows
from fcptrainer.storage.case_writer import CaseWriter
from fcptrainer.storage.cases import Case, Entries, Entry, with_changes
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records


class OpenCase(QObject):
    rows_changed = Signal()
    rechecked = Signal()
    terms_changed = Signal()
    copied = Signal()  # the open case has become a new one
    _stored_apart = Signal(int, object)

    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self._context, self._records, self._checker = context, records, context.new_worker()
        self.case = Case("", "")
        self.entries: Entries = {}
        self._undo: deque[Entries] = deque(maxlen=200)
        self.checked: Checked | None = None  # None while a check is under way
        self._loads = 0
        self._stored_apart.connect(self._follow_copy)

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
        self._loads += 1
        self._writer = CaseWriter(case, self.entries, partial(self._stored_apart.emit, self._loads))
        if is_new:
            self._records.keep(self._writer.add)
        self._recheck()
        self.terms_changed.emit()

    def change(self, **settings: Any) -> None:
        if (changed := self.case._replace(**settings)) != self.case:
            self.case = changed
            self._save(settings, {})
            self.terms_changed.emit()

    def put(self, entries: Entries) -> None:
        """Replace rows, or add them at the end. One that is left blank goes."""
        if len(self.entries) + sum(number not in self.entries for number in entries) > MAX_ROWS:
            self._context.report(too_many_rows("a case with those rows"))
            return
        self._undo.append({number: self.entries.get(number, Entry()) for number in entries})
        self.entries = with_changes(self.entries, entries)
        self._save({}, entries)
        self._recheck()

    def undo(self) -> None:
        if self._undo:
            self.put(self._undo.pop())
            self._undo.pop()  # the undoing itself

    def append(self, entries: Iterable[Entry]) -> None:
        self.put(dict(enumerate(entries, self.next_number)))

    def _save(self, settings: dict[str, Any], rows: Entries) -> None:
        self._records.keep(partial(self._writer.change, settings=settings, rows=rows))

    def _follow_copy(self, load: int, copy: Case) -> None:
        text = "This case was changed or deleted in another window, and nothing was overwritten. "
        self._context.tell(Notice(f"{text}Your version is now the case “{copy.title}”.", "case"))
        if load == self._loads:
            self.case = self.case._replace(uid=copy.uid, title=copy.title)
            self.copied.emit()

    def _recheck(self) -> None:
        self.checked = None
        self.rows_changed.emit()
        self._checker.cancel()
        self._checker.follow(partial(check_rows, dict(self.entries)), lambda _: None, self._keep)

    def _keep(self, checked: Checked) -> None:
        self.checked = checked
        self.rechecked.emit()
