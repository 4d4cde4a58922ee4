"""A marked attempt, question by question."""

from PySide6.QtWidgets import QWidget

from fcptrainer.storage.results import Attempt
from fcptrainer.text.numbers import percent
from fcptrainer.text.sheet import Sheet
from fcptrainer.training.staff.exam import SECTIONS, Exam
from fcptrainer.training.staff.marking import Marked, outcome
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.scene import before_answer, showdown
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, row
from fcptrainer.ui.widgets.sheet_view import SheetView


class ExamReview(QWidget):
    def __init__(
        self, context: Context, exam: Exam, attempt: Attempt, marked: list[Marked]
    ) -> None:
        super().__init__()
        self._marked = marked
        score, passed = outcome(exam, attempt)
        words = (
            f"{'Passed' if passed else 'Not passed'}: {percent(score)}, "
            f"with a pass mark of {exam.pass_mark}%"
        )
        self.done = Button("Done", role="primary")
        self.questions, self.table, self._why = (
            SheetView(context, ""),
            TableView(context),
            paragraph(),
        )
        rows = [
            (str(n), SECTIONS[m.section], m.given, m.key, "Right" if m.right else "Wrong")
            for n, m in enumerate(marked, 1)
        ]
        self.questions.show_sheet(
            Sheet(exam.title, ("No.", "Section", "Answer", "Key", "Mark"), rows)
        )
        why = Panel(self._why)
        why.setFixedHeight(132)
        top = row(Mark("right" if passed else "wrong"), (label(words, "title"), 1), self.done)
        body = row((self.questions, 4), (column((self.table, 1), why, gap=GAP), 5), gap=GAP)
        self.setLayout(column(top, (body, 1), gap=GAP))
        self.questions.table.row_chosen.connect(self._show)
        self.questions.table.selectRow(
            next((n for n, each in enumerate(marked) if not each.right), 0)
        )

    def _show(self, number: int) -> None:
        marked = self._marked[number]
        stake = marked.stake
        shown = (
            before_answer(marked.deal, True)
            if stake is None
            else showdown(marked.deal, True, stake)
        )
        self.table.show_scene(shown, dealt=True)
        self._why.setText(marked.why)
