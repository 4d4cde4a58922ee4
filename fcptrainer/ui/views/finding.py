"""One finding: the words, the evidence curve, and the hands that gave it away."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.surveillance import Audit, Finding, TellingHand, Verdict
from fcptrainer.art import telling
from fcptrainer.text import surveillance as words
from fcptrainer.text.names import in_order
from fcptrainer.text.numbers import odds
from fcptrainer.text.telling import plainest_first, telling_key, telling_title, telling_words
from fcptrainer.ui import theme
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Line, Plot, Series
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, row, scrolling

_MOST_POINTS = 600


def evidence_plot(finding: Finding, threshold: float, extra: Sequence[Series] = ()) -> Plot:
    shown = np.unique(np.linspace(0, finding.rows, _MOST_POINTS).astype(np.int64))
    what = words.evidence_of(finding)
    series: list[Series] = [
        Line(f"Evidence {what}", shown, np.append(0, finding.curve)[shown]),
        Line(f"Flag at {odds(threshold)}", [0, finding.rows], [threshold] * 2, "bad", dashed=True),
        *extra,
    ]
    return Plot(series, Axis(f"{words.unit(finding).capitalize()}s", whole=True), Axis(powers=True))


class TellingList(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.hands: list[TellingHand] = []
        self.tags: dict[int, str] = {}
        self._game, self._is_dealers = DEFAULT_GAME, False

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
        ink, muted = (theme.current().colour(name) for name in ("text", "muted"))
        four_colour = self._context.settings.four_colour
        artist = telling.TellingPainter(self._game, ink, muted, four_colour, self._is_dealers)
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
        return min(1.3, self.width() / telling.WIDTH)

    def _fit(self) -> None:
        self.setFixedHeight(round(self._scale * (telling.HEADER + telling.LINE * len(self.hands))))


class FindingView(QWidget):
    def __init__(self, context: Context, notes: Sequence[QWidget] = ()) -> None:
        """Any notes go between the words and the curve."""
        super().__init__()
        self.mark, self.headline = Mark(), label(role="headline", wrap=True)
        self.account = paragraph()
        self.chart = Chart(context, "The evidence, hand by hand", "No hand could be used.")
        self.telling = TellingList(context)
        self.chart.setMinimumHeight(230)
        self.telling_title, self._key = label(role="heading"), paragraph(role="small")
        self._telling = Panel(self.telling_title, self._key, self.telling)
        summary = Panel(row(self.mark, (self.headline, 1)), self.account)
        parts = column(summary, *notes, (self.chart, 1), self._telling, gap=theme.GAP)
        self.setLayout(column(scrolling(parts)))

    def show_finding(self, finding: Finding, audit: Audit, extra: Sequence[Series] = ()) -> None:
        self.mark.set_kind("" if finding.verdict is Verdict.NONE else "warning")
        self.headline.setText(in_order(words.headline(finding, audit)))
        self.account.setText("\n".join(map(in_order, words.account(finding, audit))))
        self.chart.show_plot(
            evidence_plot(finding, audit.terms.threshold, extra) if finding.used else None
        )
        self.telling_title.setText(telling_title(finding))
        self._key.setText(telling_key(finding.telling))
        self.telling.show_hands(finding, audit.terms.game)
        self._telling.setVisible(bool(finding.telling))
