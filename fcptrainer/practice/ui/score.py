"""The figures and charts beside the table."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMoveEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.common.numbers import NO_VALUE, edge, edge_range, percent
from fcptrainer.common.terms.dealers import brief_label
from fcptrainer.common.terms.sources import LABELS, NATURAL, REVIEW
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.countdown import Countdown
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.key_button import SmallKeyButton
from fcptrainer.kit.widgets.labels import Figure, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.practice.session import OpenHand
from fcptrainer.practice.totals import (
    COST_CAPTION,
    COST_MEANING,
    DRILLS_HAVE_NO_EDGE,
    Totals,
    cost_text,
    edge_meaning,
)
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.plots import FOR_ACCURACY, FOR_EDGE, accuracy_plot, edge_plot
from fcptrainer.table.worth_line import WorthLine

_WITH_LUCK = (
    "<b>Edge:</b> the average win or loss on a hand, in percent of the ante.<br>"
    "<b>Your choices:</b> what your answers would win in the long run, on the cards that you "
    "saw.<br><b>Best play:</b> the same, for the best answers.<br>"
    "<b>What you won:</b> how the hands really came out.<br>"
    "<b>Normal luck:</b> the band that this stays in 95% of the time."
)
_RIGHT = (
    "Best plays, toss-ups and the plays of your chosen card. Hands that were helped or misread "
    "are left out."
)
_ABOUT_ACCURACY = "Then this charts how often you are right."
_ABOUT_EDGE = "Then this shows your long-run result."
_ABOUT_CHART = "Then it is charted here."
_SLIVER = 72  # pixels: any less of a panel looks like a fault
_CHART_DELAY_MS = 20  # lets the verdict reach the screen first


class Score(QWidget):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._session = session
        self._charted: object = None
        self.scope = paragraph()
        self.warning = WorthLine(context, only_warns=True)
        self.hands, self.right = Figure("hands"), Figure("right", _RIGHT)
        self.cost = Figure(COST_CAPTION, COST_MEANING)
        self.apart = paragraph()
        self.today = SmallKeyButton("Today’s work", "T", context.today_asked.emit)
        self.today.setToolTip("Your due reviews, your weakest rows, and something new")
        self.glossary = SmallKeyButton("Glossary", "F2", context.glossary_asked.emit)
        figures = row(self.hands, SPRING, self.right, SPRING, self.cost)
        heading = column(label("This session", "heading"), self.scope, self.warning, gap=TIGHT)
        self._summary = Panel(heading, figures, self.apart, row(self.today, self.glossary, SPRING))
        self.warning.hide()

        self._to_accuracy = Countdown(FOR_ACCURACY, _ABOUT_ACCURACY)
        self._to_edge = Countdown(FEWEST_HANDS, _ABOUT_EDGE)
        self._to_chart = Countdown(FOR_EDGE - FEWEST_HANDS, _ABOUT_CHART)
        self.accuracy = Chart(context, "Accuracy", self._to_accuracy)
        self.edge = Chart(context, "Your edge", holder(column(self._to_edge, self._to_chart)))
        self.with_luck = Segments("Edge", {False: "Long run", True: "With luck"}, False)
        self.with_luck.chosen.connect(self._draw_charts)
        self._rate, self._range = label(role="figure"), paragraph()
        self._standing = holder(
            column(row(self._rate, SPRING, self.with_luck), self._range, gap=TIGHT)
        )
        self.edge.body.insertWidget(1, self._standing)
        self.setLayout(column(self._summary, (self.accuracy, 2), (self.edge, 3), gap=GAP))
        self._timer = QTimer(self, singleShot=True, interval=_CHART_DELAY_MS)
        self._timer.timeout.connect(self._draw_charts)
        session.scored.connect(self._refresh)
        session.dealt.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        board = self._session.scoreboard
        deal = self._session.round.deal
        self.scope.setText(_scope(self._session.round))
        if self._session.drill.sets_exposure:
            self.warning.stop()
        else:
            self.warning.show_viewing(deal.viewing, deal.game)
        self.hands.show_value(f"{board.hands:,}", "hand" if board.hands == 1 else "hands")
        self.right.show_value(percent(board.totals.accuracy) if board.totals.judged else NO_VALUE)
        self.cost.show_value(cost_text(board.totals))
        is_drill = deal.drill != NATURAL
        self.apart.setText(_left_out(board.totals, is_drill))
        self.apart.setVisible(bool(self.apart.text()))
        self._to_accuracy.show_count(board.totals.judged)
        self.edge.setHidden(is_drill)
        self._show_edge(board.totals)
        self.hide_any_sliver()
        stale = self._charted != (board, board.hands)
        if stale and self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _show_edge(self, totals: Totals) -> None:
        rate = totals.edge
        self._to_edge.show_count(totals.unaided)
        self._to_edge.setVisible(rate is None)
        self._to_chart.show_count(totals.unaided - FEWEST_HANDS)
        self._to_chart.setVisible(rate is not None)
        self.with_luck.setVisible(totals.unaided >= FOR_EDGE)
        self._standing.setVisible(rate is not None)
        if rate is not None:
            self._rate.setText(edge(rate.value, 1))
            self._range.setText(f"of each ante, in the long run\nLikely range: {edge_range(rate)}")

    def hide_any_sliver(self) -> None:
        """The summary takes up what is left of the scrolling side, if a chart would barely show."""
        side = self.parentWidget()
        if side is not None and (in_sight := side.parentWidget()) is not None:
            room = in_sight.height() - self.y()
            spare = room - self._summary.heightForWidth(self.width())
            self._summary.setMinimumHeight(room if 0 < spare < px(_SLIVER) else 0)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.hide_any_sliver()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _draw_charts(self) -> None:
        """One chart to a turn of the event loop, so that a key press never waits for both."""
        board = self._session.scoreboard
        self._charted = board, board.hands
        curves = board.curves() if board.hands else None
        self.accuracy.show_plot(curves and accuracy_plot(curves))
        without = edge_meaning(self._session.round.deal.viewing)
        self.edge.setToolTip(f"<p>{_WITH_LUCK if self.with_luck.value else without}</p>")
        plot = curves and edge_plot(curves, self.with_luck.value)
        QTimer.singleShot(_CHART_DELAY_MS, self, lambda: self.edge.show_plot(plot))


def _scope(current: OpenHand) -> str:
    deal = current.deal
    drill = f"“{current.subject}”" if current.subject else LABELS[deal.drill]
    seen = brief_label(deal.viewing)
    if deal.drill == NATURAL:
        return seen
    unsaid = [part for part in mid_sentence(seen).split(", ") if part not in drill]
    return drill if deal.drill == REVIEW else ", ".join([drill, *unsaid])


def _left_out(totals: Totals, is_drill: bool) -> str:
    return " ".join(filter(None, (totals.counted_apart, DRILLS_HAVE_NO_EDGE * is_drill)))
