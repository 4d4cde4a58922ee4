"""Every trainee's record, and the ways to file it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fcptrainer.disk import read_file, write_file
from fcptrainer.files.csv_out import write_sheet
from fcptrainer.reports.trainee import trainee_document
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Record, all_records, merge
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.grammar import counted
from fcptrainer.text.sheet import Sheet
from fcptrainer.training.staff import results_file, roster
from fcptrainer.ui.dialogs.pin import SetPinDialog, with_pin
from fcptrainer.ui.pages.base import RecordsPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.buttons import Button, MenuButton
from fcptrainer.ui.widgets.dialogs import choose_file
from fcptrainer.ui.widgets.export import CSV_FILES, PDF_FILES, save_file
from fcptrainer.ui.widgets.layout import SPRING, column, row
from fcptrainer.ui.widgets.sheet_view import SheetView

_FILES = f"Results (*{results_file.SUFFIX});;All files (*)"


def _tables(db: Database) -> tuple[list[Record], Sheet, list[Sheet]]:
    records = all_records(db)
    return records, roster.roster_sheet(records), list(map(roster.attempts_sheet, records))


def _bring_in(path: Path, db: Database) -> int:
    return merge(db, results_file.parse_results(read_file(path), path.name))


class RosterTab(RecordsPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(records)
        self._context = context
        self._all: list[Record] = []
        self._attempts: list[Sheet] = []
        self.roster = SheetView(context, "Roster")
        self.exams = SheetView(context, "Exams", "No exams taken yet.")
        self.roster.table.row_chosen.connect(
            lambda place: self.exams.show_sheet(self._attempts[place])
        )
        self.export, self.carry = MenuButton("Export to CSV"), MenuButton("Another computer")
        self.export.add("The roster…", partial(self._save_csv, "Roster", roster.roster_sheet))
        self.export.add(
            "Every exam attempt…",
            partial(self._save_csv, "Exam attempts", roster.all_attempts_sheet),
        )
        self.carry.add("Save results to carry there…", self._save_results)
        self.carry.add(
            "Bring results in…", lambda: choose_file(self, "Bring results in", _FILES, self._import)
        )
        pin = Button(
            "Manager’s PIN…",
            partial(with_pin, self, context, lambda: SetPinDialog(self, context).open()),
        )
        pdf = Button("Save this trainee’s record as PDF…", self._save_pdf, "primary")
        self.setLayout(
            column(
                row(pdf, self.export, self.carry, SPRING, pin),
                (self.roster, 1),
                (self.exams, 1),
                gap=GAP,
            )
        )

    def load(self, trainee: Trainee) -> None:
        self.records.use(_tables, partial(self._show, trainee))

    def _show(self, current: Trainee, tables: tuple[list[Record], Sheet, list[Sheet]]) -> None:
        self._all, sheet, self._attempts = tables
        self.roster.show_sheet(sheet)
        places = (
            place for place, record in enumerate(self._all) if record.trainee.uid == current.uid
        )
        self.roster.table.selectRow(next(places, 0))

    def _save_pdf(self) -> None:
        if self._all:
            record = self._all[max(self.roster.table.currentIndex().row(), 0)]
            name = f"Training record of {record.trainee.name}.pdf"
            save_file(
                self,
                self._context,
                name,
                PDF_FILES,
                lambda path: trainee_document(record).save(path),
            )

    def _save_csv(self, name: str, table: Callable[[list[Record]], Sheet]) -> None:
        if records := self._all:
            save_file(
                self,
                self._context,
                f"{name}.csv",
                CSV_FILES,
                lambda path: write_sheet(path, table(records)),
            )

    def _save_results(self) -> None:
        records = self._all
        save_file(
            self,
            self._context,
            f"Results{results_file.SUFFIX}",
            _FILES,
            lambda path: write_file(path, results_file.results_text(records)),
        )

    def _import(self, path: Path) -> None:
        def merged(count: int) -> None:
            self._context.confirm(f"Brought in {counted(count, 'new result')} from {path.name}.")
            self.records.refresh()

        self.records.use(partial(_bring_in, path), merged)
