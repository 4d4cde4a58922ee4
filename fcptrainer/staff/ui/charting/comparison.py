"""The evidence of the trainee's chart beside that of the true one."""

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Finding
from fcptrainer.common.numbers import odds
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Line, Plot
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, px
from fcptrainer.kit.widgets.cramped import is_cramped, set_upright
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, reading, row
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT, SheetTable
from fcptrainer.staff.charting.weighing import Weighed
from fcptrainer.surveillance.ui.finding_view import odds_axis


class Comparison(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._weighed: Weighed | None = None
        self.table, self._cost = SheetTable(), Slot()
        self.chart = Chart(context, "The evidence, round by round")
        said = reading("What the mistakes cost", column(self._cost, SPRING))
        self._words = Panel((said, 3), (self.table, 2), gap=GAP)
        self._words.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        self._parts = row((self._words, 6), (self.chart, 5), gap=GAP)
        self.setLayout(self._parts)
        self.setFocusProxy(self.table)
        self.table.row_chosen.connect(self._show_curves)

    def show_weighed(self, weighed: Weighed) -> None:
        self._weighed = weighed
        first, *rest = weighed.cost
        self._cost.fill(column(paragraph(first, "heading"), *(paragraph(x, "body") for x in rest)))
        self.table.show_sheet(weighed.sheet)
        self._arrange()
        self.table.selectRow(weighed.informed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """A roomy window has the words and the table across its top."""
        roomy, lines = not is_cramped(self), min(len(self.table.sheet.rows), 5) + 1
        set_upright(self._parts, roomy)
        set_upright(self._words.body, not roomy)
        self._parts.setStretch(0, 2 if roomy else 6)
        self.table.setMinimumHeight(px(lines * ROW_HEIGHT + 8))
        self.table.setMaximumHeight(self.height() if roomy else self.table.minimumHeight())

    def _show_curves(self, line: int) -> None:
        assert self._weighed is not None
        pair, flag = self._weighed.pairs[line], self._weighed.true.terms.threshold
        lines = [
            *_curve("True chart", pair.true, "blue", 5),
            *_curve("Your chart", pair.own, "accent", 2),
        ]
        end = max(each.rows for each in pair if each)
        lines.append(Line(f"Flag at {odds(flag)}", [0, end], [flag] * 2, "bad", dashed=True))
        self.chart.title.setText(f"{pair.name}: the evidence, round by round")
        heights = [float(y) for each in lines for y in each.y]
        up = odds_axis(min(heights), max(heights))
        self.chart.show_plot(Plot(lines, Axis("Rounds charted", whole=True), up))


def _curve(name: str, finding: Finding | None, color: str, width: int) -> list[Line]:
    if finding is None:
        return []
    rounds, curve = np.arange(finding.rows + 1), np.append(0, finding.curve)
    return [Line(name, rounds, curve, color, width=width)]
