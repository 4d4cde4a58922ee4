"""One player's finding: the words, the evidence curve, and the hands that gave it away."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.surveillance import Audit, Finding, TellingHand, Verdict
from fcptrainer.art import telling
from fcptrainer.text import surveillance as words
from fcptrainer.text.names import in_order
from fcptrainer.text.numbers import odds
from fcptrainer.ui import theme
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Line, Plot, Series
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, row, scrolling

_MOST_POINTS = 600


def evidence_plot(finding: Finding, threshold: float, extra: Sequence[Series] = ()) -> Plot:
    shown = np.unique(np.linspace(0, len(finding.numbers), _MOST_POINTS).astype(np.int64))
    x, y = np.append(0, finding.numbers)[shown], np.append(0, finding.curve)[shown]
    series: list[Series] = [
        Line("Evidence of extra information", x, y),
        Line(f"Flag at {odds(threshold)}", [0, finding.rows], [threshold] * 2, "bad", dashed=True),
        *extra,
    ]
    return Plot(series, Axis("Hands", whole=True), Axis(powers=True))


class TellingList(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.hands: list[TellingHand] = []
        self.tags: dict[int, str] = {}

    def show_hands(self, hands: list[TellingHand]) -> None:
        self.hands = hands
        self.setAccessibleName("; ".join(", ".join(words.telling_words(hand)) for hand in hands))
        self._fit()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, self.height())

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, muted = (theme.current().colour(name) for name in ("text", "muted"))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            telling.draw_telling(
                painter, self.hands, ink, muted, self._context.settings.four_colour, self.tags
            )

    @property
    def _scale(self) -> float:
        return min(1.3, self.width() / telling.WIDTH)

    def _fit(self) -> None:
        self.setFixedHeight(round(self._scale * (telling.HEADER + telling.LINE * len(self.hands))))


class FindingView(QWidget):
    def __init__(self, context: Context, *below: QWidget) -> None:
        super().__init__()
        self.mark, self.headline = Mark(), label(role="headline", wrap=True)
        self.account = paragraph()
        self.chart = Chart(context, "The evidence, hand by hand", "No hand could be used.")
        self.telling = TellingList(context)
        self.chart.setMinimumHeight(230)
        self.telling_title = label("The hands that weigh most", "heading")
        self._telling = Panel(
            self.telling_title, paragraph(words.TELLING_KEY, "small"), self.telling
        )
        summary = Panel(row(self.mark, (self.headline, 1)), self.account)
        parts = column(summary, (self.chart, 1), self._telling, *below, gap=theme.GAP)
        self.setLayout(column(scrolling(parts)))

    def show_finding(self, finding: Finding, audit: Audit, extra: Sequence[Series] = ()) -> None:
        self.mark.set_kind("" if finding.verdict is Verdict.NONE else "warning")
        self.headline.setText(in_order(words.headline(finding)))
        lines = filter(None, [words.gaps_warning(audit), *words.account(finding, audit)])
        self.account.setText("\n".join(map(in_order, lines)))
        self.chart.show_plot(
            evidence_plot(finding, audit.terms.threshold, extra) if finding.numbers else None
        )
        hands = [] if audit.withheld else finding.telling
        self.telling_title.setText(words.telling_title(finding))
        self.telling.show_hands(hands)
        self._telling.setVisible(bool(hands))
