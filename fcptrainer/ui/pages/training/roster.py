"""Every trainee's record, and the ways to file it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QHideEvent

from fcpengine.steps import one_step
from fcptrainer.disk import read_file, write_file
from fcptrainer.files.csv_out import write_sheet
from fcptrainer.reports.trainee import trainee_document
from fcptrainer.staff import results_file, roster
from fcptrainer.staff.marking import MarkedExam, mark
from fcptrainer.staff.soundness import fits_its_exam
from fcptrainer.storage.database import Database
from fcptrainer.storage.merging import merge
from fcptrainer.storage.results import Record, all_records
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.grammar import counted
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui.dialogs.pin import SetPinDialog, with_pin
from fcptrainer.ui.dialogs.trainees import TraineeButton
from fcptrainer.ui.pages.base import RecordsPage
from fcptrainer.ui.pages.training.exam_review import ExamReview
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.buttons import Button, MenuButton
from fcptrainer.ui.widgets.files import CSV_FILES, choose_file, save_file
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, Slot, column, holder, row, stack
from fcptrainer.ui.widgets.printing import Printable, PrintButtons
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.sheet_view import SheetView

_FILES = f"Results (*{results_file.SUFFIX});;All files (*)"


class _Tables(NamedTuple):
    records: list[Record]
    roster: Sheet
    attempts: list[Sheet]


def _tables(db: Database) -> _Tables:
    records = all_records(db, fits_its_exam)
    attempts = list(map(roster.attempts_sheet, records))
    return _Tables(records, roster.roster_sheet(records), attempts)


def _bring_in(path: Path, db: Database) -> int:
    return merge(db, results_file.parse_results(read_file(path), path.name))


class RosterTab(RecordsPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(records)
        self._context, self._worker = context, context.new_worker()
        self._all: list[Record] = []
        self._attempts: list[Sheet] = []
        self.roster = SheetView(context, "Roster", "Reading the records…")
        self.exams = SheetView(context, "Exams", "No exams taken yet.")
        self.export, self.carry = MenuButton("Export to CSV"), MenuButton("Another computer")
        self.export.add("The roster…", partial(self._save_csv, roster.roster_sheet))
        self.export.add("Every exam attempt…", partial(self._save_csv, roster.all_attempts_sheet))
        self.carry.add("Save results to carry there…", self._save_results)
        self.carry.add(
            "Bring results in…",
            partial(choose_file, self, context, "Results", _FILES, self._import),
        )
        pin = Button("Manager’s PIN…", partial(with_pin, self, context, self._set_pin))
        self._printing, self._runner = PrintButtons(context), Runner(context)
        self._whose = label(role="heading")
        self._whose.setMinimumWidth(1)
        self._review = Button("Review the exam", partial(with_pin, self, context, self._mark))
        self._review.setEnabled(False)
        lists = column(
            row(TraineeButton(context, records, "menu"), self.export, self.carry, SPRING, pin),
            (self.roster, 1),
            row((self._whose, 1), self._review, self._printing),
            (self.exams, 1),
            gap=GAP,
        )
        self._paper = Slot()
        self._pages = stack(holder(lists), self._paper)
        self.setLayout(column((self._pages, 1), self._runner, gap=0))
        self.roster.table.row_chosen.connect(self._show_trainee)
        self.exams.table.activated.connect(self._review.click)

    def load(self, trainee: Trainee) -> None:
        self.records.read(
            self._worker,
            partial(one_step, _tables),
            partial(self._show, trainee),
            self.roster.show_problem,
        )

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._close_paper()  # it shows the key

    def _show(self, current: Trainee, tables: _Tables) -> None:
        self._all, sheet, self._attempts = tables
        self.roster.show_sheet(sheet)
        self._review.setEnabled(False)
        uids = [record.trainee.uid for record in self._all]
        self.roster.table.selectRow(uids.index(current.uid) if current.uid in uids else 0)

    def _show_trainee(self, place: int) -> None:
        record = self._all[place]
        title = f"Training record of {record.trainee.name}"
        self._whose.setText(title)
        self._printing.offer(Printable(title, partial(trainee_document, record)))
        self.exams.show_sheet(self._attempts[place])
        self.exams.table.selectRow(len(record.attempts) - 1)
        self._review.setEnabled(any(attempt.is_marked for attempt in record.attempts))

    def _mark(self) -> None:
        def show(paper: MarkedExam) -> None:
            self._paper.fill(review := ExamReview(self._context, paper, self._close_paper))
            self._pages.setCurrentWidget(self._paper)
            review.setFocus()

        record = self._all[self.roster.table.currentIndex().row()]
        number, _, attempt = list(roster.numbered(record))[self.exams.table.currentIndex().row()]
        if attempt.is_marked:
            self._runner.start(partial(mark, record.trainee, attempt, number), show)
        else:
            self._context.tell(Notice("That attempt is not finished yet.", "exam"))

    def _close_paper(self) -> None:
        self._runner.stop()
        self._pages.setCurrentIndex(0)

    def _set_pin(self) -> None:
        SetPinDialog(self, self._context).open()

    def _save_csv(self, table: Callable[[list[Record]], Sheet]) -> None:
        if records := self._all:
            name = table(records[:1]).title + ".csv"
            save_file(
                self, self._context, name, CSV_FILES, lambda p: write_sheet(p, table(records))
            )

    def _save_results(self) -> None:
        def write(path: Path) -> None:
            write_file(path, results_file.results_text(records))

        records = self._all
        save_file(self, self._context, f"Results{results_file.SUFFIX}", _FILES, write)

    def _import(self, path: Path) -> None:
        def merged(count: int) -> None:
            self._context.confirm(f"Brought in {counted(count, 'new result')} from {path.name}.")
            self.records.refresh()

        self.records.use(partial(_bring_in, path), merged)
