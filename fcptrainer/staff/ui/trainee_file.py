"""One trainee's record, as it is printed: his exams, his lessons and his drills."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row, scrolling
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.staff import roster
from fcptrainer.staff.attempts import ReviewedAttempt
from fcptrainer.staff.course import TITLES
from fcptrainer.staff.roster import File

_NO_EXAMS = "No exams taken yet."
_MOST_ATTEMPTS = 5  # in view at once


class TraineeFile(QWidget):
    def __init__(
        self, context: Context, game: Game, void: Callable[[], object], edit: Callable[[], object]
    ) -> None:
        super().__init__()
        self._game, self._attempts = game, list[ReviewedAttempt]()
        self.exams = SheetView(context, "Exams", _NO_EXAMS)
        self._void = Button("Void this attempt…", void)
        self._void.hide()
        self.exams.header.insertWidget(1, self._void)
        self._remark = label(role="body", wrap=True)
        self._warning = Mark()
        self.exams.body.addLayout(row(self._warning, (self._remark, 1)))
        self.lessons = SheetView(context, "Course", rows=len(TITLES))
        self.drills, self._chart = SheetView(context, "Drills", rows=4), paragraph(role="body")
        charting = Panel(label("Chart a table", "heading"), self._chart, SPRING, gap=TIGHT)
        drills = column((self.drills, 2), (charting, 1), gap=GAP)
        training = row((self.lessons, 5), (drills, 6), gap=GAP)
        self._facts, self._gaps = paragraph(role="body"), paragraph(role="muted")
        facts = row((column(self._facts, self._gaps, gap=0), 1), Button("Name and number…", edit))
        self.setLayout(column(scrolling(column(facts, (self.exams, 1), (training, 2), gap=GAP))))
        self.exams.table.row_chosen.connect(self._show_remark)

    @property
    def chosen_attempt(self) -> ReviewedAttempt:
        return self._attempts[self.exams.table.currentIndex().row()]

    def show_file(self, file: File) -> None:
        """The attempt that was chosen stays so, if the same ones are shown again."""
        attempts, place = file.attempts_in(self._game), self.exams.table.currentIndex().row()
        if [x.attempt.uid for x in attempts] != [x.attempt.uid for x in self._attempts]:
            place = len(attempts) - 1
        self._attempts = attempts
        facts = roster.record_facts(file, self._game).items()
        self._facts.setText("  ·  ".join(f"{name}: {value or 'none'}" for name, value in facts))
        self._gaps.setText(gaps := file.effort(self._game).gaps)
        self._gaps.setVisible(bool(gaps))
        self._void.setVisible(bool(attempts))
        self._warning.set_kind("")
        self._remark.clear()
        self._remark.setVisible(bool(attempts))
        self.exams.show_sheet(roster.brief_attempts_sheet(attempts, f"Exams: {file.name}"))
        self.exams.make_room(min(len(attempts), _MOST_ATTEMPTS))
        self.exams.table.selectRow(place)
        self.lessons.show_sheet(roster.lessons_sheet(file, self._game, "Course"))
        self.drills.show_sheet(roster.drills_sheet(file, self._game, "Drills"))
        self._chart.setText(roster.chart_text(file, self._game))

    def _show_remark(self, place: int) -> None:
        taken = self._attempts[place]
        self._remark.setText(roster.attempt_text(taken))
        self._warning.set_kind("warning" if taken.remark else "")
        self._void.setEnabled(not taken.attempt.voided)
