"""The verdict on one hand."""

from PySide6.QtWidgets import QWidget

from fcptrainer.art.shapes import CENTRE
from fcptrainer.practice import verdict
from fcptrainer.practice.grading import Graded
from fcptrainer.ui.theme import SMALL, TIGHT
from fcptrainer.ui.views.decision import EvBars, WinGauge
from fcptrainer.ui.widgets.cramped import set_upright
from fcptrainer.ui.widgets.labels import BoxedParagraph, Mark, label
from fcptrainer.ui.widgets.layout import SPRING, column, row

VERDICT_HEIGHT = 168  # of its panel, fixed so that the table does not jump when the verdict comes
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 324, 356  # and when it stands beside the table


class Prompt(QWidget):
    """What stands in the verdict's place until there is one."""

    def __init__(self, question: str = "", hint: str = "") -> None:
        super().__init__()
        self.question, self.hint = (
            label(question, "headline", wrap=True),
            label(hint, "muted", wrap=True),
        )
        for line in (self.question, self.hint):
            line.setAlignment(CENTRE)
        self.setLayout(column(SPRING, self.question, self.hint, SPRING, gap=TIGHT))


class VerdictView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.mark, self.headline = Mark(), label(role="headline", wrap=True)
        self.note = BoxedParagraph("muted")
        self.bars, self.gauge = EvBars(), WinGauge()
        self._figures = row((self.bars, 3), (self.gauge, 4), gap=SMALL)
        self.setLayout(
            column(row(self.mark, (self.headline, 1)), (self.note, 1), self._figures, gap=TIGHT)
        )

    def set_upright(self, upright: bool) -> None:
        """For a place beside the table, and not under it."""
        set_upright(self._figures, upright)

    def show_graded(self, graded: Graded) -> None:
        self.mark.set_kind("right" if graded.correct else "wrong")
        self.headline.setText(verdict.headline(graded))
        self.note.setText(verdict.note(graded))
        for view in (self.bars, self.gauge):
            view.show_decision(graded.decision, graded.answer.action)
