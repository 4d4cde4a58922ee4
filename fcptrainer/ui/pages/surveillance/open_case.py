"""The case being worked on: its editor, with signals, the records and a worker to check rows."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal

from fcpengine.errors import InputError
from fcpengine.surveillance import Terms
from fcptrainer.cases.checking.status import Checked
from fcptrainer.cases.editor import CaseEditor
from fcptrainer.storage.cases import Case, Entries
from fcptrainer.storage.outbox import Write
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records

# A long case's check waits for the window to paint the edit, which beside it takes thrice as long.
_LONG, _SECONDS_TO_PAINT = 5000, 0.08


class OpenCase(QObject):
    """The editor's `Host`. Each case that is loaded gets an editor of its own."""

    closed = Signal()  # another has taken its place, so whoever holds its rows lets them go
    rows_changed = Signal()
    rechecked = Signal()
    terms_changed = Signal()
    copied = Signal()  # the open case has become a new one
    _stored_apart = Signal(object, object)

    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self._context, self._records, self._checker = context, records, context.new_worker()
        self.editor = CaseEditor(Case("", ""), {}, self)
        self._stored_apart.connect(self._follow_copy)

    @property
    def terms(self) -> Terms:
        return self.editor.terms(self._context.rules(self.editor.game).bonus)

    def load(self, case: Case, entries: Entries, is_new: bool = False) -> None:
        self.editor, before = CaseEditor(case, entries, self), self.editor.case
        if before.uid != case.uid:
            self.closed.emit()
        if is_new:
            self.editor.store_as_new()
        self.rows_edited()
        self.settings_edited()

    def keep(self, write: Write) -> None:
        self._records.keep(write)

    def refused(self, error: InputError) -> None:
        self._context.report(error)

    def rows_edited(self) -> None:
        self.rows_changed.emit()
        self._checker.cancel()
        if len(self.editor.entries) > _LONG:
            self._checker.run(partial(time.sleep, _SECONDS_TO_PAINT))
        self._checker.follow(self.editor.checking(), lambda _: None, self._take_check)

    def settings_edited(self) -> None:
        self.terms_changed.emit()

    def stored_apart(self, editor: CaseEditor | None, copy: Case) -> None:
        self._stored_apart.emit(editor, copy)

    def _follow_copy(self, editor: CaseEditor | None, copy: Case) -> None:
        text = "This case was changed or deleted in another window, and nothing was overwritten. "
        self._context.tell(Notice(f"{text}Your version is now the case “{copy.title}”.", "case"))
        if editor is self.editor:
            self.editor.become(copy)
            self.copied.emit()

    def _take_check(self, checked: Checked) -> None:
        self.editor.take_check(checked)
        self.rechecked.emit()
