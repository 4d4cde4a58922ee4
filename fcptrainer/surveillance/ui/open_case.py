"""The case being worked on: its editor, with signals, the records and a worker to check rows."""

import gc
import getpass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from fcpengine.auditing import Terms
from fcpengine.errors import InputError
from fcpengine.payouts import House
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.services.records import Records
from fcptrainer.storage.case_log import Log, LogLine
from fcptrainer.storage.cases import Case, Entries
from fcptrainer.storage.database import Database
from fcptrainer.storage.outbox import Saving, Write
from fcptrainer.storage.settings import Settings
from fcptrainer.storage.trainees import FIRST_NAME
from fcptrainer.surveillance.cases.answers import rules_of, terms_of
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.cases.edits import Edits, edits_in
from fcptrainer.surveillance.rundown.checking.memo import Memo
from fcptrainer.surveillance.rundown.checking.status import Checked

_TYPING_MS = 500  # the longest that a typed key waits to be saved
_MANY_ROWS = 10_000
_FIRST_CURRENCY = "US dollars"


def _login_name() -> str:
    try:
        return getpass.getuser().encode(errors="replace").decode()
    except (OSError, KeyError, ImportError):
        return "unknown"


class OpenCase(QObject):
    """The editor's `Host`. Each case that is loaded gets an editor of its own."""

    closed = Signal()  # another has taken its place, so whoever holds its rows lets them go
    rows_changed = Signal()
    rechecked = Signal()
    terms_changed = Signal()
    copied = Signal()  # the open case has become a new one
    saving_changed = Signal()
    edits_changed = Signal()
    _stored_apart = Signal(object, object, object)
    _written = Signal(int)

    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self._context, self._records, self._checker = context, records, context.new_worker()
        self.editor = CaseEditor(Case("", ""), {}, self)
        self.edits, self.log_reader = edits_in(()), context.new_worker()
        self.memo = Memo()  # of the last check: of this case, or of a file that is to follow it
        self._login = _login_name()
        # Writes are numbered. These are the latest to be given, to be tried, and to go in.
        self._given = self._tried = self._saved = 0
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._save_typing_if_writable)
        self._stored_apart.connect(self._follow_copy)
        self._written.connect(self._note_saved)
        records.closing.connect(self.save_typing)

    @property
    def who(self) -> str:
        """Anyone can choose any name in the sidebar, so the computer's log-in goes with it."""
        trainee = self._records.trainee
        if trainee is None or trainee.name == FIRST_NAME:
            return f"login {self._login}"
        return f"{trainee.name} (login {self._login})"

    @property
    def terms(self) -> Terms | None:
        """None until the case's questions are answered."""
        editor, rules = self.editor, self._rules
        game = editor.game.with_bonus(rules.of(editor.game).bonus)
        return terms_of(editor.case, len(editor.rounds), game, rules.flag_odds)

    @property
    def house(self) -> House:
        return self._rules.house(self.editor.game)

    @property
    def _rules(self) -> Settings:
        return rules_of(self.editor.case, self._context.settings)

    @property
    def saving(self) -> Saving:
        if self._saved == self._given:
            return Saving.DONE
        return Saving.REFUSED if self._tried > self._saved else Saving.UNDER_WAY

    def load(self, case: Case, entries: Entries, is_new: bool = False) -> None:
        """A new case starts with the casino and the currency of the one that was open."""
        self.save_typing()
        before = self.editor.case
        if is_new:
            currency = case.currency or before.currency or _FIRST_CURRENCY
            case = case._replace(casino=case.casino or before.casino, currency=currency)
        self.editor, self.edits = CaseEditor(case, entries, self), edits_in(())
        if before.uid != case.uid:
            self.closed.emit()
        if is_new:
            self.editor.store_as_new()
        else:
            self._records.use(self.editor.reading_log(), partial(self._take_log, self.editor))
        self.rows_edited()
        self.settings_edited()

    def keep(self, write: Write) -> None:
        def write_and_tell(db: Database) -> None:
            write(db)
            self._written.emit(number)

        number = self._given = self._given + 1
        self._records.keep(write_and_tell, partial(self._note_tried, number))
        self.saving_changed.emit()

    def typed(self) -> None:
        if not self._typing.isActive():
            self._typing.start()

    def save_typing(self) -> None:
        self._typing.stop()
        self.editor.save_typing()

    def refused(self, error: InputError) -> None:
        self._context.report(error)

    def rows_edited(self) -> None:
        self.rows_changed.emit()
        self._checker.cancel()
        job = self.editor.checking(self.memo)
        self._checker.follow(job, lambda _: self._spare_the_collector(), self._take_check)
        self._find_edits()

    def settings_edited(self) -> None:
        self.terms_changed.emit()

    def stored_apart(self, editor: CaseEditor | None, copy: Case, line: LogLine) -> None:
        self._stored_apart.emit(editor, copy, line)

    def _save_typing_if_writable(self) -> None:
        """While the disk refuses writes, more of them would only pile up."""
        if self._records.unsaved:
            self._typing.start()
        else:
            self.save_typing()

    def _note_tried(self, number: int) -> None:
        self._tried = number
        self.saving_changed.emit()

    def _note_saved(self, number: int) -> None:
        self._saved = number
        self.saving_changed.emit()

    def _follow_copy(self, editor: CaseEditor | None, copy: Case, line: LogLine) -> None:
        text = "This case was changed or deleted in another window, and nothing was overwritten. "
        self._context.tell(Notice(f"{text}Your version is now the case “{copy.title}”.", "case"))
        if editor is self.editor:
            self.editor.become(copy, line)
            self.copied.emit()

    def _take_log(self, editor: CaseEditor, log: Log) -> None:
        editor.take_log(log)
        if editor is self.editor:
            self._find_edits()

    def _find_edits(self) -> None:
        self.log_reader.cancel()
        self.log_reader.run(partial(edits_in, self.editor.log), self._take_edits)

    def _take_edits(self, edits: Edits) -> None:
        self.edits = edits
        self.edits_changed.emit()

    def _spare_the_collector(self) -> None:
        """A check lists every row anew, and the window would wait while those lists were searched
        for garbage. They replace as many others, so the collector sees no growth."""
        if len(self.editor.entries) > _MANY_ROWS:
            gc.freeze()

    def _take_check(self, checked: Checked) -> None:
        self._spare_the_collector()
        self.editor.take_check(checked)
        self.rechecked.emit()
