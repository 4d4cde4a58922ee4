"""One finding: the words, the evidence curve, and the hands that gave it away."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Audit, Conclusion, Finding, TellingHand, Terms
from fcpengine.games import DEFAULT_GAME, Game
from fcptrainer.common.names import in_order
from fcptrainer.common.numbers import odds
from fcptrainer.kit import theme
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Line, Plot, Series
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.figure_row import FigureRow
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import Panel, column, row, scrolling
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import by_part, figures, remarks
from fcptrainer.surveillance.findings.telling import (
    plainest_first,
    telling_key,
    telling_title,
    telling_words,
)
from fcptrainer.surveillance.ui import telling_art as telling

_MOST_POINTS, _MOST_STEPS = 600, 4
_CHART_HEIGHT = 290
_TELLING_SCALE = 1.15  # at most, before `zoom`


def odds_axis(low: float, high: float) -> Axis:
    """For evidence between those powers of ten. Odds that point the other way get one word."""
    rough = math.ceil((high - min(low, 0)) / _MOST_STEPS)
    step = max(rough, 1) if rough < 3 else 3 * math.ceil(rough / 3)
    ticks: dict[float, str] = {level: odds(level) for level in range(step, int(high) + 1, step)}
    bottom = min(low, -0.7 * step)
    room = 0.3 * step
    ticks |= {0: "Even", bottom: "Against"}
    return Axis(span=(bottom - room, high + room), ticks=ticks)


def evidence_plot(finding: Finding, terms: Terms, extra: Sequence[Series] = ()) -> Plot:
    shown = np.unique(np.linspace(0, finding.rows, _MOST_POINTS).astype(np.int64))
    threshold = terms.threshold
    series: list[Series] = [
        Line("Evidence", shown, np.append(0, finding.curve)[shown]),
        Line(f"Flag at {odds(threshold)}", [0, finding.rows], [threshold] * 2, "bad", dashed=True),
        *extra,
    ]
    across = Axis("Rounds dealt" if finding.is_dealer else "Hands played", whole=True)
    low, high = float(finding.curve.min()), max(float(finding.curve.max()), threshold)
    return Plot(series, across, odds_axis(low, high))


class TellingList(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.hands: list[TellingHand] = []
        self.tags: dict[int, str] = {}
        self._game, self._is_dealers = DEFAULT_GAME, False
        when_zoomed(self, self._fit)

    def show_hands(self, finding: Finding, game: Game) -> None:
        self.hands, self._game, self._is_dealers = plainest_first(finding), game, finding.is_dealer
        self.setAccessibleName("; ".join(", ".join(telling_words(h, game)) for h in self.hands))
        self._fit()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, self.height())

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, muted = (theme.current().color(name) for name in ("text", "muted"))
        four_color = self._context.settings.four_colour
        spread = self.width() / (self._scale * telling.WIDTH)
        artist = telling.TellingPainter(
            self._game, ink, muted, four_color, self._is_dealers, spread
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            artist.draw_header(painter, self.hands)
            painter.translate(0, telling.HEADER)
            for hand in self.hands:
                artist.draw_hand(painter, hand, self.tags.get(hand.number, ""))
                painter.translate(0, telling.LINE)

    @property
    def _scale(self) -> float:
        return min(_TELLING_SCALE * theme.zoom(), self.width() / telling.WIDTH)

    def _fit(self) -> None:
        self.setFixedHeight(round(self._scale * (telling.HEADER + telling.LINE * len(self.hands))))


class FindingView(QWidget):
    def __init__(
        self, context: Context, notes: Sequence[QWidget] = (), footnotes: Sequence[QWidget] = ()
    ) -> None:
        """Notes go between the words and the curve, and footnotes last."""
        super().__init__()
        self.mark, self.headline = Mark(), label(role="headline", wrap=True)
        self.figures, self.account = FigureRow(), paragraph(role="body")
        self.chart = Chart(context, "The evidence, hand by hand")
        self._parts, self.telling = paragraph(role="body"), TellingList(context)
        self.chart.body.addWidget(self._parts)
        when_zoomed(self, lambda: self.chart.setMinimumHeight(theme.px(_CHART_HEIGHT)))
        self.telling_title, self._key = label(role="heading"), paragraph(role="body")
        self._telling = Panel(self.telling_title, self._key, self.telling)
        summary = Panel(
            row(self.mark, (self.headline, 1)), self.figures, self.account, gap=theme.GAP
        )
        parts = column(summary, *notes, (self.chart, 1), self._telling, *footnotes, gap=theme.GAP)
        parts.addStretch()  # which takes room only if there is no curve
        self._scroller = scrolling(parts)
        self.setLayout(column(self._scroller))

    def show_finding(
        self, finding: Finding, audit: Audit, extra: Sequence[Series] = (), symbol: str = ""
    ) -> None:
        self._scroller.verticalScrollBar().setValue(0)
        self.mark.set_kind("" if finding.verdict is Conclusion.NONE else "warning")
        self.headline.setText(in_order(words.headline(finding, audit)))
        self.figures.show_figures(figures(finding, audit, symbol))
        said = remarks(finding, audit)
        self.account.setText("\n".join(map(in_order, said)))
        unit = words.unit(finding)
        self.chart.title.setText(f"The evidence, {unit} by {unit}")
        self.chart.show_plot(evidence_plot(finding, audit.terms, extra) if finding.used else None)
        self.chart.setVisible(bool(finding.used))
        self._parts.setText(in_order(" ".join(by_part(finding, audit))))
        self._parts.setVisible(bool(self._parts.text()))
        self.telling_title.setText(telling_title(finding))
        self._key.setText(telling_key(finding.telling))
        self.telling.show_hands(finding, audit.terms.game)
        self._telling.setVisible(bool(finding.telling))
