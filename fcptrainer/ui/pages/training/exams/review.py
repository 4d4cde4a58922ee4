"""A marked attempt: how each section went, or with the key, each question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from fcptrainer.reports.exam import exam_document
from fcptrainer.staff.exams.marking import MarkedExam
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.scene import before_answer, showdown
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Item, Panel, column, reading, row
from fcptrainer.ui.widgets.printing import Printable, PrintButtons
from fcptrainer.ui.widgets.sheet_view import SheetView

_NO_KEY = "The right answers are not shown. A manager can open them under Records."


def _top(
    context: Context, paper: MarkedExam, with_key: bool, done: Callable[[], object]
) -> list[Item]:
    printing = PrintButtons(context)
    printing.offer(Printable(paper.title, partial(exam_document, paper, with_key)))
    result = (
        Mark("right" if paper.passed else "wrong"),
        (label(paper.result, "title", wrap=True), 1),
    )
    details = paragraph(f"{paper.trainee.name}. {paper.details}", "muted")
    return [row(*result, printing, Button("Done", done, "primary")), details]


class ExamResult(QWidget):
    def __init__(self, context: Context, paper: MarkedExam, done: Callable[[], object]) -> None:
        super().__init__()
        self.sections = SheetView(context, "", rows=3)
        self.sections.show_sheet(paper.sections_sheet)
        top = _top(context, paper, False, done)
        self.setLayout(column(*top, self.sections, paragraph(_NO_KEY, "body"), SPRING, gap=GAP))
        self.setFocusProxy(self.sections.table)


class ExamReview(QWidget):
    def __init__(self, context: Context, paper: MarkedExam, done: Callable[[], object]) -> None:
        super().__init__()
        self._questions = paper.questions
        self.questions, self.table = SheetView(context, ""), TableView(context)
        self.questions.show_sheet(paper.sheet)
        self._why = paragraph()
        why = Panel(reading("Why", column(self._why)))
        why.setFixedHeight(104)
        body = row((self.questions, 5), (column((self.table, 1), why, gap=GAP), 6), gap=GAP)
        self.setLayout(column(*_top(context, paper, True, done), (body, 1), gap=GAP))
        self.setFocusProxy(self.questions.table)
        self.questions.table.row_chosen.connect(self._show)
        mistakes = (number for number, each in enumerate(paper.questions) if not each.right)
        self.questions.table.selectRow(next(mistakes, 0))

    def _show(self, number: int) -> None:
        marked = self._questions[number]
        if marked.stake is None:
            self.table.show_scene(before_answer(marked.deal, True), dealt=True)
        else:
            shown = replace(showdown(marked.deal, True, marked.stake), ante=marked.ante)
            self.table.show_scene(shown, dealt=True)
        self._why.setText(marked.why)
