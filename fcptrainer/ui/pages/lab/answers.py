"""Is it worth it? The simulator's answers, each with its meaning."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QWidget

from fcpengine.simulation import Forecast
from fcptrainer.text import prospects
from fcptrainer.text.numbers import NO_VALUE
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, TIGHT
from fcptrainer.ui.widgets.cramped import when_cramped
from fcptrainer.ui.widgets.export import ExportButton
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, row

_EMPTY = "Describe the play and the money, then Simulate."


class _Answer(QWidget):
    def __init__(self, name: str, meaning: str) -> None:
        super().__init__()
        self._name = name
        self.figure, self.detail = paragraph(role="figure"), paragraph(role="muted")
        title = label(name, "heading")
        self.setLayout(column(title, self.figure, self.detail, paragraph(meaning), SPRING, gap=0))

    def show_answer(self, figure: str, detail: str = "") -> None:
        self.figure.setText(figure)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.setAccessibleName(f"{self._name}: {figure} {detail}")


class AnswersPanel(Panel):
    def __init__(self, context: Context, sheet: Callable[[], Sheet]) -> None:
        super().__init__(gap=TIGHT)
        self._mark, self.headline = Mark(), paragraph(role="title")
        self.sentence, self.export = paragraph(role="body"), ExportButton(context, sheet)
        meanings = prospects.MEANINGS | {prospects.RUIN: prospects.RUIN_MEANING}
        self.answers = {name: _Answer(name, meaning) for name, meaning in meanings.items()}
        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        self._grid.setContentsMargins(0, TIGHT, 0, 0)
        self.body.addLayout(row(self._mark, (self.headline, 1), self.export))
        self.body.addWidget(self.sentence)
        self.body.addLayout(self._grid)
        self._arrange(cramped=False)
        when_cramped(self, self._arrange)
        self.clear()

    def clear(self) -> None:
        self._mark.set_kind("")
        self.headline.setText(prospects.TITLE)
        self.sentence.setText(_EMPTY)
        self.export.hide()
        for answer in self.answers.values():
            answer.show_answer(NO_VALUE)

    def show_forecast(self, ahead: Forecast, basis: str) -> None:
        found = ahead.prospects
        _, low, high = found.edge
        self._mark.set_kind("right" if low > 0 else "wrong" if high <= 0 else "warning")
        self.headline.setText(prospects.headline(found))
        self.sentence.setText(f"{prospects.edge_sentence(found)} {basis}".strip())
        self.export.show()
        for name, answer in prospects.answers(found, ahead.outlook).items():
            self.answers[name].show_answer(answer.figure, answer.detail)

    def _arrange(self, cramped: bool) -> None:
        columns = 2 if cramped else 3
        for place, answer in enumerate(self.answers.values()):
            self._grid.addWidget(answer, *divmod(place, columns))
            self._grid.setColumnStretch(place, place < columns)
