"""A marked attempt, question by question."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fcptrainer.reports.exam import exam_document
from fcptrainer.staff.marking import MarkedExam
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.scene import before_answer, showdown
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, reading, row
from fcptrainer.ui.widgets.printing import Printable, PrintButtons
from fcptrainer.ui.widgets.sheet_view import SheetView


class ExamReview(QWidget):
    def __init__(self, context: Context, paper: MarkedExam, done: Callable[[], object]) -> None:
        super().__init__()
        self._questions = paper.questions
        self.questions, self.table = SheetView(context, ""), TableView(context)
        self.questions.show_sheet(paper.sheet)
        self._why = paragraph()
        why = Panel(reading("Why", column(self._why)))
        why.setFixedHeight(104)
        printing = PrintButtons(context)
        printing.offer(Printable(paper.title, partial(exam_document, paper)))
        result = (
            Mark("right" if paper.passed else "wrong"),
            (label(paper.result, "title", wrap=True), 1),
        )
        top = row(*result, printing, Button("Done", done, "primary"))
        body = row((self.questions, 5), (column((self.table, 1), why, gap=GAP), 6), gap=GAP)
        self.setLayout(column(top, paragraph(paper.details, "muted"), (body, 1), gap=GAP))
        self.setFocusProxy(self.questions.table)
        self.questions.table.row_chosen.connect(self._show)
        mistakes = (number for number, each in enumerate(paper.questions) if not each.right)
        self.questions.table.selectRow(next(mistakes, 0))

    def _show(self, number: int) -> None:
        marked = self._questions[number]
        if marked.stake is None:
            self.table.show_scene(before_answer(marked.deal, True), dealt=True)
        else:
            self.table.show_scene(showdown(marked.deal, True, marked.stake), dealt=True)
        self._why.setText(marked.why)
