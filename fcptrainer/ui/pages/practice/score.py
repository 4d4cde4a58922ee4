"""The figures and charts beside the table."""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.storage.hands import NATURAL
from fcptrainer.text.numbers import NO_VALUE, edge, estimate, percent
from fcptrainer.training.deal import Deal
from fcptrainer.training.drills import LABELS, REVIEW
from fcptrainer.training.scoreboard import LUCK_FREE, ROLLING_HANDS, Curves, Scoreboard
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Band, Line, Plot, Series, settled_span
from fcptrainer.ui.pages.practice.session import Session
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, TIGHT
from fcptrainer.ui.widgets.labels import Figure, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, row

_CHART_DELAY_MS = 20  # lets the verdict reach the screen first


class Score(QWidget):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._session = session
        self._charted: object = None
        self.title = paragraph(role="muted")
        self.hands, self.right = Figure("hands"), Figure("right")
        self.cost = Figure("antes lost per 100", "What your mistakes cost, in antes per 100 hands")
        self.accuracy = Chart(context, "Accuracy", "Answer a hand to start the chart.")
        self.edge = Chart(
            context,
            "Edge, in percent of the ante",
            "Your choices, best play and luck will be drawn here.",
        )
        figures = row(self.hands, SPRING, self.right, SPRING, self.cost)
        self.standing = label()
        self.standing.setToolTip(f"<p>{LUCK_FREE}</p>")
        summary = Panel(self.title, figures, self.standing, gap=TIGHT)
        self.setLayout(column(summary, (self.accuracy, 2), (self.edge, 3), gap=GAP))
        self._timer = QTimer(self, singleShot=True, interval=_CHART_DELAY_MS)
        self._timer.timeout.connect(self._draw_charts)
        session.scored.connect(self._refresh)
        session.dealt.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        board = self._session.scoreboard
        deal = self._session.round.deal
        scope = [] if deal.drill == NATURAL else [LABELS[deal.drill]]
        scope += [] if deal.drill == REVIEW else [deal.viewing.label]
        self.title.setText(f"This session: {', '.join(scope).lower()}")
        self.hands.show_value(f"{board.hands:,}", "hand" if board.hands == 1 else "hands")
        self.right.show_value(percent(board.accuracy) if board.hands else NO_VALUE)
        self.cost.show_value(f"{board.cost_per_100:,.1f}" if board.hands else NO_VALUE)
        self.standing.setText(_standing(board, deal))
        self.edge.setVisible(deal.drill == NATURAL)
        stale = self._charted != (board, board.hands)
        if stale and self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _draw_charts(self) -> None:
        """One chart to a turn of the event loop, so that a key press never waits for both."""
        board = self._session.scoreboard
        self._charted = board, board.hands
        curves = board.curves() if board.hands else None
        self.accuracy.show_plot(curves and accuracy_plot(curves))
        QTimer.singleShot(
            _CHART_DELAY_MS, self, lambda: self.edge.show_plot(curves and edge_plot(curves))
        )


def _standing(board: Scoreboard, deal: Deal) -> str:
    if deal.drill != NATURAL:
        return "Chosen hands count toward no edge."
    if not board.hands:
        return "Your edge will show here."
    curves = board.curves()
    if deal.viewing.has_exact_edge:
        return f"Luck-free edge {estimate(curves.luck_free[-1], curves.luck_free_margin[-1])}"
    return f"Mean EV {estimate(curves.chosen[-1], curves.chosen_margin[-1], 0)}"


def _hands_axis(curves: Curves) -> Axis:
    last = max(int(curves.hands[-1]), 10)
    return Axis("Hands", whole=True, span=(1 - last / 50, last * 1.02))


def accuracy_plot(curves: Curves) -> Plot:
    lines = [
        Line(f"Last {ROLLING_HANDS}", curves.hands, curves.rolling_accuracy, "blue", width=1),
        Line("Overall", curves.hands, curves.accuracy),
    ]
    lowest = min(0.5, curves.rolling_accuracy[len(curves.hands) // 5 :].min())
    return Plot(lines, _hands_axis(curves), Axis(percent=True, span=(lowest - 0.09, 1.1)))


def edge_plot(curves: Curves) -> Plot:
    x, low, high = curves.hands, curves.chosen - curves.luck, curves.chosen + curves.luck
    series: list[Series] = [
        Band("Luck", x, low, high),
        Line("Result", x, curves.actual, "muted", width=1),
        Line("Best play", x, curves.best, "blue", dashed=True),
        Line("You", x, curves.chosen),
    ]
    if np.isfinite(curves.exact[-1]):
        free, margin = curves.luck_free, np.nan_to_num(curves.luck_free_margin)
        series += [
            Band("", x, free - margin, free + margin, "good"),
            Line("Luck-free", x, free, "good"),
            Line(f"Exact {edge(curves.exact[-1])}", x, curves.exact, "text", dashed=True, width=1),
        ]
    else:
        margin = np.nan_to_num(curves.chosen_margin)
        series.append(
            Band("95% interval", x, curves.chosen - margin, curves.chosen + margin, "accent")
        )
    span = settled_span(
        low, high, curves.actual, curves.best, curves.exact, curves.luck_free, least=0.2
    )
    return Plot(series, _hands_axis(curves), Axis(percent=True, signed=True, span=span))
