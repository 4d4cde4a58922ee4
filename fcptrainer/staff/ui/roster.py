"""Who is due and who failed what, and each trainee's record."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent

from fcpengine.games import Game
from fcpengine.steps import one_step
from fcptrainer.common.csv_out import write_sheet
from fcptrainer.common.grammar import shortened
from fcptrainer.common.sheet import Sheet
from fcptrainer.common.times import today
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.dialogs.trainees import TraineeDialog, add_trainees
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.buttons import Button, MenuButton
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.files import CSV_FILES, save_file
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import Slot, column, holder, row, stack
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.staff import roster
from fcptrainer.staff.attempts import Status
from fcptrainer.staff.exams.marking import MarkedExam, mark
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.staff.roster import File
from fcptrainer.staff.ui.carrying import CarryButton
from fcptrainer.staff.ui.exams.review import ExamReview
from fcptrainer.staff.ui.exams.voiding import ask_to_void
from fcptrainer.staff.ui.record_pdf import trainee_document
from fcptrainer.staff.ui.score_checker import ScoreChecker
from fcptrainer.staff.ui.trainee_file import TraineeFile
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Attempt, all_records
from fcptrainer.storage.trainees import Trainee

_ROSTER_FRAME = 100  # the height of all but its rows
_MARKS = {
    Status.FAILED: "wrong",
    Status.LAPSED: "wrong",
    Status.DUE_SOON: "warning",
    Status.CURRENT: "right",
}


def _read(
    db: Database, game: Game, months: int, checked: Mapping[Attempt, Attempt]
) -> tuple[list[File], Sheet]:
    files = []
    for record in roster.enrolled(all_records(db, fits_its_exam)):
        attempts = [checked.get(each, each) for each in record.attempts]
        files.append(File.of(record._replace(attempts=attempts), months, today()))
    files = roster.most_pressing_first(files, game)
    return files, roster.roster_sheet(files, game)


class RosterTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self._context, self._game, self._worker = context, game, context.new_worker()
        self._checker = ScoreChecker(context, records, self.reload)
        self._files: list[File] = []
        self._current = ""  # the uid of the sidebar's trainee, when the roster was last shown
        self._months = context.settings.pass_months
        self.roster = SheetView(context, "Roster", "Reading the records…")
        self.file = TraineeFile(context, game, self._void, self._edit)
        self._printing, self._runner = PrintButtons(context), Runner(context)
        self.export, self.carry = (
            MenuButton("Export to CSV"),
            CarryButton(context, records, self._runner),
        )
        training = partial(roster.training_sheet, game=game)
        self.export.add("The roster, with the drills…", partial(self._save_csv, training))
        self.export.add("Every exam attempt…", partial(self._save_csv, roster.all_attempts_sheet))
        self._whose = label(role="headline")
        self._standing, self._badge = paragraph(), Mark()
        self._whose.setMinimumWidth(1)
        review = partial(with_pin, self, context, self._mark, needed_to("see the right answers"))
        self._review = Button("Review the exam", review)
        self._review.setToolTip("With its right answers")
        self._review.setEnabled(False)
        add = Button("New trainee…", partial(add_trainees, self, context, records, switches=False))
        for place, tool in enumerate((add, self.export, self.carry), 1):
            self.roster.header.insertWidget(place, tool)
        whose = column(self._whose, self._standing, gap=0)
        self._lists = column(
            (self.roster, 1),
            row(self._badge, (whose, 1), self._review, self._printing),
            (self.file, 1),
            gap=GAP,
        )
        self._paper = Slot()
        self._pages = stack(holder(self._lists), self._paper)
        self.setLayout(column((self._pages, 1), self._runner, gap=0))
        self.roster.table.row_chosen.connect(self._show_trainee)
        self.file.exams.table.activated.connect(self._review.click)
        context.settings_changed.connect(self._follow_settings)
        when_zoomed(self, self._fit_roster)
        when_cramped(self, lambda cramped: self._lists.setStretch(0, 1 if cramped else 2))

    @property
    def _chosen_file(self) -> File:
        return self._files[self.roster.table.currentIndex().row()]

    def load(self, trainee: Trainee) -> None:
        self._months = self._context.settings.pass_months
        read = partial(
            one_step, _read, game=self._game, months=self._months, checked=dict(self._checker.done)
        )
        show = partial(self._show, trainee)
        self.records.read(self._worker, read, show, self.roster.show_problem)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._close_paper()  # it shows the key
            self._checker.stop()

    def _follow_settings(self) -> None:
        if self._months != self._context.settings.pass_months:
            self.reload()

    def _show(self, current: Trainee, found: tuple[list[File], Sheet]) -> None:
        chosen = (
            self._chosen_file.record.trainee
            if self._files and current.uid == self._current
            else current
        )
        self._current, (self._files, sheet) = current.uid, found
        self.carry.all = [file.record for file in self._files]
        self.roster.show_sheet(sheet)
        self._fit_roster()
        self._review.setEnabled(False)
        uids = [record.trainee.uid for record in self.carry.all]
        self.roster.table.selectRow(uids.index(chosen.uid) if chosen.uid in uids else 0)
        if self.isVisible():
            self._checker.check(roster.awaiting_check(self._files))

    def _fit_roster(self) -> None:
        """It leaves the trainee's file whatever room it has no rows for."""
        self.roster.make_room(min(len(self._files), 3))
        self.roster.setMaximumHeight(px(_ROSTER_FRAME + ROW_HEIGHT * max(len(self._files), 2)))

    def _show_trainee(self, place: int) -> None:
        file = self._files[place]
        title, taken = f"Training record of {file.name}", file.attempts_in(self._game)
        standing = file.standing(self._game)
        self._whose.setText(shortened(file.name, 30))
        self._standing.setText(file.verdict(self._game))
        self._badge.set_kind(_MARKS.get(standing.status, ""))
        self._printing.offer(Printable(title, partial(trainee_document, file, self._game)))
        self.file.show_file(file)
        self._review.setEnabled(any(each.attempt.is_marked for each in taken))

    def _mark(self) -> None:
        def show(paper: MarkedExam) -> None:
            self._paper.fill(review := ExamReview(self._context, paper, self._close_paper))
            self._pages.setCurrentWidget(self._paper)
            review.setFocus()

        file, taken = self._chosen_file, self.file.chosen_attempt
        if taken.attempt.is_marked:
            self._runner.start(
                partial(mark, file.record.trainee, taken.attempt, taken.number), show
            )
        else:
            self._context.tell(Notice("That attempt was not finished.", "exam"))

    def _void(self) -> None:
        trainee, attempt = self._chosen_file.record.trainee, self.file.chosen_attempt.attempt
        ask_to_void(self, self._context, self.records, trainee, attempt)

    def _edit(self) -> None:
        def edit() -> None:
            TraineeDialog(self, self.records, trainee).open()

        if self._files:
            trainee = self._chosen_file.record.trainee
            with_pin(self, self._context, edit, needed_to("change a name or number"))

    def _close_paper(self) -> None:
        self._runner.stop()
        self._pages.setCurrentIndex(0)

    def _save_csv(self, table: Callable[[list[File]], Sheet]) -> None:
        def write(path: Path) -> None:
            write_sheet(path, table(files))

        if files := self._files:
            save_file(self, self._context, table([]).title + ".csv", CSV_FILES, write)
