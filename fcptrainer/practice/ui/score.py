"""The figures and charts beside the table. It shows as much as fits whole, and never scrolls."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcptrainer.common.grammar import counted
from fcptrainer.common.names import in_order
from fcptrainer.common.terms.dealers import Dealer, brief_label
from fcptrainer.common.terms.sources import LABELS, NATURAL, REVIEW
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Plot
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, TIGHT, px
from fcptrainer.kit.widgets.key_button import SmallKeyButton
from fcptrainer.kit.widgets.labels import Figure, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Box, Panel, column, holder, row
from fcptrainer.practice import figures
from fcptrainer.practice.marks import MOST_MARKS
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.practice.session import OpenHand
from fcptrainer.practice.totals import is_enough
from fcptrainer.practice.ui.marks import PITCH, MarkKey, MarkRows
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.plots import accuracy_plot, antes_plot, edge_plot
from fcptrainer.table.worth_line import WorthLine

_NO_HANDS = "Play a hand to start this chart."
_ANTES_HEIGHT, _RATE_HEIGHT = 170, 150  # the least at which each kind of chart reads well
_MOST_ROWS = 4  # of marks
AFTER_THE_VERDICT_MS = 60  # by when it has reached the screen


class Score(Box):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(content := QWidget())
        self._context, self._session = context, session
        self.setAccessibleName("This session’s score")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.scope, self.hands = paragraph(role="heading"), label(role="muted")
        self.warning = WorthLine(context, only_warns=True)
        self.right = Figure(figures.right_caption(session.game), figures.RIGHT_MEANING)
        self.cost, self.result = Figure("", figures.COST_MEANING), Figure("")
        self.marks, self.key = MarkRows(1), MarkKey()
        self.today = SmallKeyButton("Today’s work", "T", context.today_asked.emit)
        self.today.setToolTip("Your due reviews, your weakest rows, and something new")
        self.glossary = SmallKeyButton("Glossary", "F2", context.glossary_asked.emit)
        self._buttons = holder(row(self.today, self.glossary, SPRING))
        heading = row((self.scope, 1), self.hands)
        heading.setAlignment(self.hands, Qt.AlignmentFlag.AlignTop)
        self._numbers = row((self.right, 10), (self.cost, 8), (self.result, 13))
        self._head = holder(column(heading, self.warning, self._numbers, gap=TIGHT))
        summary = Panel(self._head, column(self.marks, self.key, gap=TIGHT), self._buttons)
        self.warning.hide()

        self.accuracy = Chart(context, "Accuracy", compact=True)
        self.antes = Chart(context, "Antes won", _NO_HANDS, compact=True)
        self.antes.setToolTip(f"<p>{figures.ANTES_MEANING}</p>")
        self.edge = Chart(context, "Your edge", compact=True)
        self._plots: dict[Chart, Callable[[Scoreboard], Plot | None]] = {
            self.antes: lambda board: antes_plot(board.trend, board.luck),
            self.accuracy: lambda board: accuracy_plot(board.trend),
            self.edge: lambda board: edge_plot(board.trend),
        }
        self._drawn: dict[Chart, tuple[Scoreboard, int]] = {}
        body = column(summary, (self.accuracy, 4), (self.antes, 5), (self.edge, 4), gap=GAP)
        body.addStretch()  # which takes room only if there is no chart
        content.setLayout(body)
        self._timer = QTimer(self, singleShot=True, interval=AFTER_THE_VERDICT_MS)
        self._timer.timeout.connect(self._draw_a_chart)
        self._head.installEventFilter(self)
        for changed in (session.scored, session.dealt, context.settings_changed):
            changed.connect(self._refresh)
        self._refresh()

    def hide_any_sliver(self) -> None:
        """The figures and a row of marks always show. The rest take what is left, in turn."""
        inside = self.width() - 2 * (px(GAP) + 1)
        least = self._head.heightForWidth(inside) + px(SMALL) + px(PITCH) + 2 * (px(GAP) + 1)
        self.setMinimumHeight(least)
        room, totals = self.height() - least, self._session.scoreboard.totals
        is_natural = self._session.round.deal.drill == NATURAL
        for part, height, is_wanted in (
            (self.key, px(TIGHT) + self.key.height_at(inside), True),
            (self.antes, px(GAP + _ANTES_HEIGHT), is_natural),
            (self._buttons, px(SMALL) + self._buttons.sizeHint().height(), True),
            (self.accuracy, px(GAP + _RATE_HEIGHT), is_enough(totals.judged)),
            (self.edge, px(GAP + _RATE_HEIGHT), is_natural and is_enough(totals.unaided)),
        ):
            if shows := is_wanted and height <= room:
                room -= height
            elif part.isAncestorOf(self.window().focusWidget()):
                self.setFocus()  # or Qt would hand the keyboard to some other control
            part.setVisible(shows)
        spare = max(room, 0) // (1 if self.antes.isHidden() else 3)  # the charts get the most
        self.marks.limit_rows(min(1 + spare // px(PITCH), _MOST_ROWS))
        if not self._timer.isActive():
            self._timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.hide_any_sliver()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A warning may arrive at any time, and the lettering may grow."""
        if event.type() == QEvent.Type.LayoutRequest:
            self.hide_any_sliver()
        return False

    def _refresh(self) -> None:
        board, deal = self._session.scoreboard, self._session.round.deal
        totals = board.totals
        self.scope.setText(_scope(self._session.round, self._context.dealer(self._session.game)))
        if self._session.drill.sets_exposure:
            self.warning.stop()
        else:
            self.warning.show_viewing(deal.viewing, deal.game)
        self.hands.setText(counted(totals.hands, "hand"))
        self.right.show_value(figures.right_figure(totals.right, totals.judged))
        self._numbers.setStretch(0, 10 if is_enough(totals.judged) else 13)  # "25 of 28" is wide
        self.cost.show_value(*figures.cost_figure(totals))
        self.result.show_value(*figures.result_figure(totals))
        self.result.setVisible(deal.drill == NATURAL)  # a drill has no edge
        meaning = f"<p>{figures.edge_meaning(totals)}</p>"
        self.edge.setToolTip(meaning)
        self.result.setToolTip(meaning if totals.edge else "")
        self.marks.show_marks(board.marks[-MOST_MARKS:], totals.decisions)
        self.key.show_totals(totals)
        self.hide_any_sliver()

    def _draw_a_chart(self) -> None:
        """One to a turn of the event loop, so that a key press never waits for them all."""
        board = self._session.scoreboard
        for chart, plot_of in self._plots.items():
            if chart.isVisible() and self._drawn.get(chart) != (board, board.hands):
                self._drawn[chart] = board, board.hands
                chart.show_plot(plot_of(board))
                self._timer.start()
                return


def _scope(current: OpenHand, dealer: Dealer) -> str:
    """What is being scored. Reviews range over views, so they name none."""
    deal = current.deal
    if current.subject:
        return f"“{current.subject}”"
    if deal.asks or deal.drill == REVIEW:
        return LABELS[deal.drill]
    seen = in_order(brief_label(deal.viewing, [dealer] if dealer.is_own else []))
    return seen if deal.drill == NATURAL else f"{LABELS[deal.drill]} ({seen})"
