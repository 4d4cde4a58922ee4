"""The verdict on one hand."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.art.shapes import CENTRE
from fcptrainer.practice import verdict
from fcptrainer.practice.grading import Graded
from fcptrainer.terms.verdicts import Verdict
from fcptrainer.ui.theme import GAP, MARGIN, TIGHT
from fcptrainer.ui.views.decision import EvBars, WinGauge
from fcptrainer.ui.widgets.cramped import set_upright
from fcptrainer.ui.widgets.fitted import READABLE, FittedParagraph
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, column, holder, row

VERDICT_HEIGHT = 168  # of its panel, fixed so that the table does not jump when the verdict comes
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 324, 356  # and when it stands beside the table
_MARKS = {
    Verdict.BEST: "right",
    Verdict.TOSS_UP: "toss-up",
    Verdict.BY_THE_CARD: "by-the-card",
    Verdict.MISTAKE: "wrong",
    Verdict.MISREAD: "misread",
}


class Prompt(QWidget):
    """What stands in the verdict's place until there is one."""

    def __init__(self, question: str = "", hint: str = "") -> None:
        super().__init__()
        self.question = label(question, "headline", wrap=True)
        self.hint = label(hint, "body", wrap=True)
        for line in (self.question, self.hint):
            line.setAlignment(CENTRE)
        self.body = column(SPRING, self.question, self.hint, SPRING, gap=TIGHT)
        self.setLayout(self.body)

    def add(self, widget: QWidget) -> None:
        """Under the hint."""
        self.body.insertWidget(self.body.count() - 1, widget)


class VerdictView(QWidget):
    """The figures give way to the words, where there is no room for both."""

    def __init__(self) -> None:
        super().__init__()
        self.mark, self.headline = Mark(), label(role="headline", wrap=True)
        self.note, self.row = FittedParagraph(), paragraph(role="muted")
        self.bars, self.gauge = EvBars(), WinGauge()
        heading = row(column(self.mark, SPRING), (self.headline, 1))
        self._words = column(heading, (self.note, 1), self.row, gap=TIGHT)
        self._figures = holder(column(self.bars, self.gauge, gap=TIGHT))
        self._box = row((self._words, 3), self._figures, gap=GAP)
        self.setLayout(self._box)
        self._upright, self._with_figures = False, True

    def set_upright(self, upright: bool) -> None:
        """For a place beside the table, and not under it."""
        self._upright = upright
        set_upright(self._box, upright)
        self._box.setSpacing(TIGHT if upright else MARGIN)
        self._box.setStretchFactor(self._figures, 0 if upright else 2)
        self._make_room()

    def show_graded(
        self, graded: Graded, explained: bool = True, figures: bool = True, aside: str = ""
    ) -> None:
        self._with_figures = figures
        self.mark.set_kind(_MARKS[graded.verdict])
        self.headline.setText(verdict.headline(graded))
        asked = graded.why * (explained and graded.verdict.is_right)  # other notes include it
        self.note.show_text(" ".join(filter(None, (verdict.note(graded), asked, aside))))
        self.row.setText(_row_line(graded, self.note.text()))
        self.row.setVisible(bool(self.row.text()))
        for view in (self.bars, self.gauge):
            view.show_decision(
                graded.decision, graded.answer.action, graded.verdict is Verdict.MISTAKE
            )
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        for figures, gauge in ((True, True), (True, not self._upright), (False, False)):
            self.gauge.setHidden(not gauge)
            self._figures.setHidden(not (figures and self._with_figures))
            self._box.invalidate()
            self._box.activate()  # now, since the room that is left is measured next
            if not self.note.text() or self.note.fitting_size >= READABLE:
                break


def _row_line(graded: Graded, note: str) -> str:
    """Whether the hand was looked up, and its row of the card unless the note names that."""
    placing = graded.analysis.placing
    named = ""
    if placing and f"“{placing.row.label}”" not in note:
        named = f"{placing.row.card.name.capitalize()}, row “{placing.row.label}”."
    helped = "Helped: you looked it up." * graded.answer.helped
    return " ".join(filter(None, (helped, named)))
