"""Backing up and restoring, with progress and Cancel."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fcptrainer.common.own_files import BACKUP_SUFFIX
from fcptrainer.common.times import today
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.services.jobs import Watch
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.dialogs import Dialog, ask
from fcptrainer.kit.widgets.files import choose_file
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.storage import backup
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file

_FILES = f"Backups (*{BACKUP_SUFFIX});;All files (*)"


class Backups(Runner):
    """Shows a backup's progress under the page. A restore has a dialog, so nothing is played."""

    _restored = Signal(Path)  # not the job's result, which a Cancel that came too late would hide

    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(context, essential=True)
        self._context, self._records = context, records
        self.setContentsMargins(GAP, 0, GAP, 0)
        self._restored.connect(self._take_up)

    def back_up(self) -> None:
        def write(path: Path) -> None:
            saved = partial(self._context.confirm, f"Backed up to {path}")
            self._records.keep(None, lambda: self.watch(partial(_back_up, path), lambda _: saved()))

        name = f"Four Card Poker {today()}{BACKUP_SUFFIX}"
        choose_file(self, self._context, "Back up", _FILES, write, save_as=name)

    def restore(self) -> None:
        def chosen(path: Path) -> None:
            question = f"Replace everyone’s records with those in {path.name}? "
            question += "A copy of the current ones is kept."
            ask(self, "Restore", question, "Restore", partial(self._begin_restore, path))

        choose_file(self, self._context, "Restore", _FILES, chosen)

    def _begin_restore(self, path: Path) -> None:
        def work(watch: Watch) -> None:
            with Database(records_file()) as db:
                self._restored.emit(backup.restore(db, path, watch))

        def begin(_: None) -> None:
            if dialog.is_open:
                dialog.runner.watch(work, lambda _: dialog.accept())

        dialog = _RestoreDialog(self, self._context, path)
        dialog.open()
        self._records.use(Database.close, begin)  # a damaged file has to be moved

    def _take_up(self, kept: Path) -> None:
        text = f"Restored. A copy of the earlier records is in {kept}"
        self._context.tell(Notice(text, "restored"))
        self._records.restored.emit()
        self._records.keep(None, self._records.refresh)


class _RestoreDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, path: Path) -> None:
        super().__init__(parent, "Restore")
        self.runner = Runner(context, essential=True)
        self.runner.cancel.clicked.connect(self.reject)
        self.runner.failed.connect(self._fail)
        self.rejected.connect(self.runner.stop)
        self._context = context
        words = paragraph(f"Restoring {path.name}", "body")
        self.lay_out(words, self.runner)

    def _fail(self, problem: str) -> None:
        self._context.tell(Notice(problem, "restored"))
        self.reject()


def _back_up(path: Path, watch: Watch) -> None:
    with Database(records_file(), read_only=True) as db:
        backup.back_up(db, path, watch)
