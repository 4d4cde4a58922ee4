"""The verdict on one hand."""

from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.kit.shapes import CENTRE
from fcptrainer.kit.theme import TIGHT, lettering, px, set_role
from fcptrainer.kit.widgets.cramped import set_upright
from fcptrainer.kit.widgets.fitted import READABLE, FittedParagraph
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, holder, row
from fcptrainer.kit.widgets.zoom import keep_spacing
from fcptrainer.practice import verdict
from fcptrainer.practice.grading import Graded
from fcptrainer.table.decision import EvBars, WinGauge

VERDICT_HEIGHT = 172  # of its panel, fixed so that the table does not jump when the verdict comes
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 324, 356  # and when it stands beside the table
_BETWEEN = 24  # the words and the figures
_LARGEST_REASON = 17  # pixels, before the zoom: it is what the page teaches
_TITLE, _BESIDE_HEADLINE = 21, 36  # the size of that role, and the room that the mark takes
_MARKS = {
    Verdict.BEST: "right",
    Verdict.TOSS_UP: "toss-up",
    Verdict.BY_THE_CARD: "by-the-card",
    Verdict.MISTAKE: "wrong",
    Verdict.MISREAD: "misread",
    Verdict.TIME_OUT: "wrong",
}


class Prompt(QWidget):
    """What stands in the verdict's place until there is one."""

    def __init__(self, question: str = "", hint: str = "") -> None:
        super().__init__()
        self.question = label(question, "title", wrap=True)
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
        self.mark, self.headline = Mark(), label(role="title", wrap=True)
        self.note, self.row = FittedParagraph(largest=_LARGEST_REASON), paragraph(role="body")
        self.bars, self.gauge = EvBars(), WinGauge()
        heading = row(self.mark, (self.headline, 1))
        self._words = column((self.note, 1), self.row, gap=TIGHT)
        self._figures = holder(column(self.bars, self.gauge, SPRING, gap=0))
        self._box = row((self._words, 3), (self._figures, 2), gap=_BETWEEN)
        self._whole = column(heading, (self._box, 1), gap=TIGHT)
        self.setLayout(self._whole)
        self._upright, self._with_figures = False, True
        self._graded: Graded | None = None

    def set_upright(self, upright: bool) -> None:
        """For a place beside the table, and not under it."""
        if upright == self._upright:
            return
        self._upright = upright
        set_upright(self._box, upright)
        keep_spacing(self._box, TIGHT if upright else _BETWEEN, 0)
        self._box.setStretchFactor(self._figures, 0 if upright else 2)
        self._show_headline()
        self._make_room()

    def show_graded(
        self, graded: Graded, explained: bool = True, figures: bool = True, aside: str = ""
    ) -> None:
        self._with_figures = figures
        self.mark.set_kind(_MARKS[graded.verdict])
        self._graded = graded
        self._show_headline()
        self.note.show_text(" ".join(filter(None, (verdict.note(graded, explained), aside))))
        self.note.setVisible(bool(self.note.text()))
        self.row.setText(_row_line(graded, self.note.text()))
        self.row.setVisible(bool(self.row.text()))
        chosen = None if graded.verdict is Verdict.TIME_OUT else graded.answer.action
        for view in (self.bars, self.gauge):
            view.show_decision(graded.decision, chosen, graded.verdict is Verdict.MISTAKE)
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()

    def _show_headline(self) -> None:
        """In a narrow place, a cost starts a line of its own."""
        if self._graded is not None:
            self.headline.setText(verdict.headline(self._graded, "\n" if self._upright else " "))

    def _size_headline(self) -> None:
        """Under the table it has one line, so a long one is set smaller."""
        needs = QFontMetrics(lettering(_TITLE, bold=True)).horizontalAdvance(self.headline.text())
        is_large = not self._upright and needs <= self.width() - px(_BESIDE_HEADLINE)
        if (role := "title" if is_large else "headline") != self.headline.property("role"):
            set_role(self.headline, role)

    def _make_room(self) -> None:
        self._size_headline()
        for figures, gauge in ((True, True), (True, False), (False, False)):
            self.gauge.setHidden(not gauge)
            self._figures.setHidden(not (figures and self._with_figures))
            self._box.invalidate()
            self._whole.invalidate()
            self._whole.activate()  # now, since the room that is left is measured next
            is_legible = not self.note.text() or self.note.fitting_size >= px(READABLE)
            needed = 0 if self._figures.isHidden() else self._figures.minimumSizeHint().height()
            if is_legible and self._figures.height() >= needed:
                break


def _row_line(graded: Graded, note: str) -> str:
    """Whether the hand was looked up, and its row of the card unless the note names that."""
    placing = graded.analysis.placing
    named = ""
    if placing and f"“{placing.row.label}”" not in note:
        named = f"{placing.row.card.name.capitalize()}, row “{placing.row.label}”."
    helped = "Helped: you looked it up." if graded.answer.helped else ""
    return " ".join(filter(None, (helped, named)))
