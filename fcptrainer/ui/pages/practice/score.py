"""The figures and charts beside the table."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.practice.deal import Deal
from fcptrainer.practice.session import Round
from fcptrainer.practice.totals import (
    DRILLS_HAVE_NO_EDGE,
    Totals,
    cost_text,
    edge_meaning,
    edge_name,
)
from fcptrainer.terms.sources import LABELS, NATURAL, REVIEW
from fcptrainer.text.numbers import NO_VALUE, edge, edge_range, percent
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.pages.practice.plots import accuracy_plot, luck_free_plot, results_plot
from fcptrainer.ui.pages.practice.worth_line import WorthLine
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, TIGHT
from fcptrainer.ui.views.play.session import Session
from fcptrainer.ui.widgets.key_button import SmallKeyButton
from fcptrainer.ui.widgets.labels import Figure, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, row
from fcptrainer.ui.widgets.toggles import Segments

_WITH_LUCK = (
    "<b>Edge:</b> the average win or loss on a hand, in percent of the ante.<br>"
    "<b>Your choices:</b> what your answers would win in the long run, on the cards that you "
    "saw.<br><b>Best play:</b> the same, for the best answers.<br>"
    "<b>What you won:</b> how the hands really came out.<br>"
    "<b>Normal luck:</b> the band that this stays in 95% of the time."
)
_RIGHT = (
    "Best plays, toss-ups and the plays of your chosen card. Hands that were helped or misread "
    "are counted apart."
)
_COST = "The antes that your answers give up against the best ones, in 100 hands. 0 is perfect."
_NO_CHART = (
    "Your edge is your average win or loss on a hand, in percent of the ante. "
    f"It is drawn once you have played over {FEWEST_HANDS} hands."
)
_CHART_DELAY_MS = 20  # lets the verdict reach the screen first


class Score(QWidget):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._session = session
        self._charted: object = None
        self.title = paragraph(role="muted")
        self.warning = WorthLine(context, session.game, only_warns=True)
        self.hands, self.right = Figure("hands"), Figure("right", _RIGHT)
        self.cost = Figure("cost per 100", _COST)
        self.apart = paragraph()
        self.today = SmallKeyButton("Today’s work", "T", context.today_asked.emit)
        self.today.setToolTip("Your due reviews, your weakest rows, and something new")
        self.glossary = SmallKeyButton("Glossary", "F2", context.glossary_asked.emit)
        self.accuracy = Chart(context, "Accuracy", "Answer a hand to start the chart.")
        self.edge = Chart(context, "Edge", _NO_CHART)
        self.with_luck = Segments("Edge", {True: "With luck", False: "Without"}, True)
        self.with_luck.chosen.connect(self._draw_charts)
        self.edge.header.insertWidget(1, self.with_luck)
        figures = row(self.hands, SPRING, self.right, SPRING, self.cost)
        self.standing = paragraph()
        said = self.title, self.warning, figures, self.apart, self.standing
        summary = Panel(*said, row(self.today, self.glossary, SPRING, gap=TIGHT), gap=TIGHT)
        self.warning.hide()
        self.setLayout(column(summary, (self.accuracy, 2), (self.edge, 3), gap=GAP))
        self._timer = QTimer(self, singleShot=True, interval=_CHART_DELAY_MS)
        self._timer.timeout.connect(self._draw_charts)
        session.scored.connect(self._refresh)
        session.dealt.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        board = self._session.scoreboard
        deal = self._session.round.deal
        self.title.setText(_title(self._session.round))
        self.warning.show_viewing(None if self._session.drill.sets_exposure else deal.viewing)
        self.hands.show_value(f"{board.hands:,}", "hand" if board.hands == 1 else "hands")
        self.right.show_value(percent(board.totals.accuracy) if board.totals.judged else NO_VALUE)
        self.cost.show_value(cost_text(board.totals))
        self.apart.setText(_counted_apart(board.totals))
        self.apart.setVisible(bool(self.apart.text()))
        self.standing.setText(_standing(board.totals, deal))
        self.standing.setVisible(board.hands > 0 or deal.drill != NATURAL)
        self.standing.setToolTip(f"<p>{edge_meaning(deal.viewing)}</p>")
        self.edge.setVisible(deal.drill == NATURAL)
        self.with_luck.setVisible(board.hands > FEWEST_HANDS)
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
        as_plot = results_plot if self.with_luck.value else luck_free_plot
        without = edge_meaning(self._session.round.deal.viewing)
        self.edge.setToolTip(f"<p>{_WITH_LUCK if self.with_luck.value else without}</p>")
        plot = as_plot(curves) if curves and board.hands > FEWEST_HANDS else None
        QTimer.singleShot(_CHART_DELAY_MS, self, lambda: self.edge.show_plot(plot))


def _title(current: Round) -> str:
    deal = current.deal
    drill = f"“{current.subject}”" if current.subject else LABELS[deal.drill].lower()
    seen = deal.viewing.label.lower()
    scope = [drill] * (deal.drill != NATURAL) + [seen] * (
        deal.drill != REVIEW and seen not in drill
    )
    return f"This session: {', '.join(scope)}"


def _counted_apart(totals: Totals) -> str:
    helped = f"{totals.helped:,} helped" * bool(totals.helped)
    misread = f"{totals.misreads:,} misread" * bool(totals.misreads)
    both = ", ".join(filter(None, (helped, misread)))
    return both and f"Counted apart: {both}"


def _standing(totals: Totals, deal: Deal) -> str:
    if deal.drill != NATURAL:
        return DRILLS_HAVE_NO_EDGE
    name = edge_name(deal.viewing)
    if (rate := totals.edge) is None:
        return f"Your long-run result ({name.lower()}) needs {totals.still_needed}."
    return f"{name} {edge(rate.value, 1)}\n95%: {edge_range(rate)}"
