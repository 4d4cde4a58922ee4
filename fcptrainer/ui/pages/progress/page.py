"""One trainee's record: how they are doing, every hand, and ways to take it all away."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from fcpengine.steps import Steps
from fcptrainer.files.history_csv import write_history
from fcptrainer.storage import backup
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.history import Query, find_hands
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.grammar import counted
from fcptrainer.text.times import today
from fcptrainer.ui.dialogs.pin import with_pin
from fcptrainer.ui.dialogs.trainees import TraineeButton
from fcptrainer.ui.pages.base import Practise, TabbedPage
from fcptrainer.ui.pages.progress.history import HistoryTab
from fcptrainer.ui.pages.progress.overview import OverviewTab
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import TIGHT
from fcptrainer.ui.widgets.buttons import MenuButton
from fcptrainer.ui.widgets.dialogs import ask
from fcptrainer.ui.widgets.files import CSV_FILES, choose_file
from fcptrainer.ui.widgets.layout import holder, row
from fcptrainer.ui.widgets.runner import Runner

_BACKUPS = f"Back-ups (*{backup.SUFFIX});;All files (*)"


def _export(path: Path, trainee: Trainee, db: Database) -> Steps[int]:
    return write_history(path, all_hands(db, trainee), find_hands(db, trainee, Query())[1])


class ProgressPage(TabbedPage):
    def __init__(self, context: Context, records: Records, practise: Practise) -> None:
        super().__init__(
            {
                "Overview": lambda: OverviewTab(context, records, practise),
                "History": lambda: HistoryTab(context, records),
            }
        )
        self._context, self._records = context, records
        self.files = MenuButton("Export and back-up")
        self.files.add("Export this trainee’s hands to CSV…", self._export)
        self.files.add("Back up everyone’s records…", self._back_up)
        self.files.add("Restore from a back-up…", partial(with_pin, self, context, self._restore))
        self._runner = Runner(context)
        self.body.addWidget(self._runner)
        corner = row(TraineeButton(context, records, "menu"), self.files)
        corner.setContentsMargins(0, 0, 0, TIGHT)
        self.tabs.setCornerWidget(holder(corner), Qt.Corner.TopRightCorner)

    def _export(self) -> None:
        if (trainee := self._records.trainee) is None:
            return

        def write(path: Path) -> None:
            self._runner.start(
                partial(self._records.reading, partial(_export, path, trainee)),
                lambda count: self._context.confirm(f"Saved {counted(count, 'hand')} to {path}"),
            )

        choose_file(
            self,
            self._context,
            "Export hands",
            CSV_FILES,
            write,
            save_as=f"Hands of {trainee.name}.csv",
        )

    def _back_up(self) -> None:
        def write(path: Path) -> None:
            self._context.confirm("Backing up…")
            saved = f"Backed up to {path}"
            self._records.use(
                partial(backup.back_up, path=path), lambda _: self._context.confirm(saved)
            )

        name = f"Four Card Poker {today()}{backup.SUFFIX}"
        choose_file(self, self._context, "Back up", _BACKUPS, write, save_as=name)

    def _restore(self) -> None:
        def restored(kept: Path) -> None:
            text = f"Restored. The records as they were are kept in {kept}"
            self._context.tell(Notice(text, "restored"))
            self._records.keep(None, self._records.refresh)

        def restore(path: Path) -> None:
            self._context.confirm("Restoring…")
            self._records.use(partial(backup.restore, path=path), restored)

        def chosen(path: Path) -> None:
            question = f"Replace everyone’s records with those in {path.name}? "
            question += "A copy of the present ones is kept."
            ask(self, "Restore", question, "Restore", partial(restore, path))

        choose_file(self, self._context, "Restore", _BACKUPS, chosen)
