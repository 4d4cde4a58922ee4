"""A marked attempt: how each section went, or with the key, each question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from fcptrainer.common.game_words import verdict_word
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, MARGIN, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import (
    SPRING,
    Panel,
    SidePanel,
    column,
    holder,
    reading,
    row,
    stack,
)
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.kit.widgets.sheet_table import SheetTable
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.learn.ui.meter import Meter
from fcptrainer.staff.charting.tapes import replay_at
from fcptrainer.staff.exams.marking import MarkedExam, SectionMarked
from fcptrainer.staff.exams.questions import Marked, RoundToChart
from fcptrainer.staff.leaks.drill import LeakCase
from fcptrainer.staff.leaks.geometry import PEAK
from fcptrainer.staff.ui.examples import fit_any_room
from fcptrainer.staff.ui.leaks.art.canvas import Moment
from fcptrainer.staff.ui.leaks.film import Drawings
from fcptrainer.staff.ui.parts import lead_paragraph
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.table.scene import before_answer, showdown
from fcptrainer.table.table_view import TableView

_NO_KEY = "A manager can show you the answers, under Records."

Done = Callable[[], object]


def _verdict(paper: MarkedExam) -> QLayout:
    mark = Mark("right" if paper.passed else "wrong")
    return row(mark, (label(paper.result, "title", wrap=True), 1))


def _buttons(context: Context, paper: MarkedExam, with_key: bool, done: Done) -> QLayout:
    printing = PrintButtons(context)
    printing.offer(Printable(paper.title, partial(exam_document, paper, with_key)))
    return row(printing, Button("Done", done, "primary"))


def _section(marked: SectionMarked) -> QLayout:
    meter, is_short = Meter(22), marked.is_short
    meter.show_count(marked.right, marked.asked, "bad" if is_short else "good", marked.minimum)
    needed = f": {marked.minimum} needed" if marked.minimum and not marked.is_under_the_mark else ""
    heading, verdict = label(marked.heading, "headline"), label(marked.verdict + needed, "body")
    score = label(f"{marked.right} of {marked.asked}", "figure")
    score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    for part, width in ((heading, 150), (verdict, 160), (score, 130)):
        keep_width(part, width)
    return row(Mark("wrong" if is_short else "right"), heading, (meter, 1), verdict, score, gap=GAP)


class ExamResult(Panel):
    """It gives away no answer."""

    def __init__(self, context: Context, paper: MarkedExam, done: Done) -> None:
        super().__init__()
        sections = (part for each in paper.sections for part in (_section(each), SPRING))
        slip = holder(
            column(
                column(paragraph(paper.title, "heading"), _verdict(paper), gap=TIGHT),
                SPRING,
                *sections,
                paragraph(f"{paper.details} Each section counts equally."),
                row((label(_NO_KEY, wrap=True), 1), _buttons(context, paper, False, done), gap=GAP),
            )
        )
        keep_width(slip, 800)
        when_zoomed(slip, lambda: slip.setMaximumHeight(px(540)))
        self.body.addLayout(row(SPRING, slip, SPRING))


class ExamReview(QWidget):
    def __init__(self, context: Context, paper: MarkedExam, done: Done) -> None:
        super().__init__()
        self._context, self._questions = context, paper.questions
        self.questions, self.table = SheetTable(), TableView(context)
        brief = [(number, section, went) for number, section, *_, went in paper.sheet.rows]
        self.questions.show_sheet(Sheet("Questions", ("No.", "Section", "Verdict"), brief))
        export = ExportButton(context, lambda: paper.sheet)
        side = SidePanel(row(label("Questions", "heading"), SPRING, export), (self.questions, 1))
        self._given, self._key = paragraph(role="heading"), paragraph(role="heading")
        self._why = lead_paragraph()
        said = column(column(self._given, self._key, gap=0), self._why, SPRING, gap=TIGHT)
        why = Panel(reading("Why", said))
        self.drawings, self.camera = Drawings(), CameraView(context)
        self.camera.keeps_a_still = True
        for picture in (self.table, self.drawings, self.camera):
            fit_any_room(picture)
        self._pictures = stack(self.table, self.drawings, self.camera)
        top = row((_verdict(paper), 1), _buttons(context, paper, True, done), gap=MARGIN)
        details = paragraph(f"{paper.details} {paper.trainee.name}: {paper.scores_text}.")
        body = row(side, (column((self._pictures, 7), (why, 3), gap=GAP), 1), gap=GAP)
        self.setLayout(column(top, details, (body, 1)))
        self.setFocusProxy(self.questions)
        self.questions.row_chosen.connect(self._show)
        mistakes = (number for number, each in enumerate(paper.questions) if not each.right)
        self.questions.selectRow(next(mistakes, 0))

    def _show(self, number: int) -> None:
        marked = self._questions[number]
        self._draw(marked)
        given = f"Answer given: {marked.given}"
        key = f"Right answer: {marked.key}" if marked.key else ""
        why = f"{marked.why} {marked.caption}".strip()
        if marked.section == RoundToChart.section and key:  # two whole charts would bury the slip
            given, key, why = why, "", f"{given}\n{key}"
        self._given.setText(given)
        self._key.setText(key)
        self._key.setVisible(bool(key))
        self._why.setText(why)

    def _draw(self, marked: Marked) -> None:
        is_answered = marked.stake is not None
        match marked.deal:
            case LeakCase(carry, card):
                self._pictures.setCurrentWidget(self.drawings)
                moment = Moment(carry, PEAK if is_answered else 0, card, reveals=is_answered)
                self.drawings.moment = moment._replace(
                    four_color=self._context.settings.four_colour
                )
                self.drawings.update()
            case Tape() as tape:
                self._pictures.setCurrentWidget(self.camera)
                frame = Frame.SETTLED if is_answered else Frame.DEALT
                self.camera.show_replay(replay_at(tape, 1, frame))
            case deal:
                self._pictures.setCurrentWidget(self.table)
                if marked.stake is None:
                    shown = before_answer(deal, True)
                else:
                    shown = replace(showdown(deal, True, marked.stake), ante=marked.ante)
                self.table.show_scene(shown, dealt=True)


def exam_document(paper: MarkedExam, with_key: bool) -> Document:
    document = Document(paper.title)
    document.dateline()
    document.callout(paper.result, paper.details)
    document.heading("Section by section")
    document.table(paper.sections_sheet)
    document.paragraph(f"{paper.exam.settings} Each section counts equally.", "muted")
    document.signature()
    if with_key:
        document.heading("Question by question")
        document.table(paper.sheet)
        document.heading("The reasons")
        for number, each in enumerate(paper.questions, 1):
            if each.key:
                went = verdict_word(each.right).lower()
                document.paragraph(f"Question {number}: {each.cards} ({went})", "item")
                document.paragraph(each.why)
    return document
