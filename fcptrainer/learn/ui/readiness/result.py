"""What a readiness test will tell, and what one came to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine.intervals import Rate
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import edge, edge_range
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, RIGHT, font, rounded
from fcptrainer.kit.theme import GAP, SMALL, TEXT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import Figure, Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row
from fcptrainer.kit.widgets.zoom import keep_height, zoomed
from fcptrainer.learn.readiness import words
from fcptrainer.learn.readiness.edge import Readiness
from fcptrainer.learn.readiness.results import Result
from fcptrainer.learn.readiness.trial import Trial
from fcptrainer.practice.drills import StartDrill
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.ui.costly_rows import CostlyRowsView
from fcptrainer.practice.ui.replay import ReplayDialog

_LOOKS = {  # the mark, and the color
    Readiness.READY: ("right", "good"),
    Readiness.NOT_YET: ("wrong", "bad"),
    Readiness.CANNOT_TELL: ("warning", "accent"),
}
_COSTLIEST = 3


class EdgeBar(QWidget):
    """The interval, against the line between losing and winning."""

    def __init__(self, rate: Rate) -> None:
        super().__init__()
        self._rate = rate
        keep_height(self, 40)
        self.setAccessibleName(f"An edge from {edge_range(rate)}")

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, rate, width = theme.current(), self._rate, self.width() / theme.zoom()
        ink, reach = _LOOKS[Readiness.of(rate)][1], 1.15 * max(-rate.low, rate.high)
        value, low, high, zero = (width / 2 * (1 + each / reach) for each in (*rate, 0))
        with zoomed(self) as (painter, room):
            painter.fillPath(rounded(QRectF(0, 8, width, 4), 2), colors.color("border"))
            painter.fillPath(rounded(QRectF(low, 4, high - low, 12), 6), colors.color(ink, 0.5))
            painter.setPen(QPen(colors.color("text"), 1))
            painter.drawLine(QPointF(zero, 0), QPointF(zero, room.height()))
            painter.setFont(font(TEXT))
            painter.drawText(QRectF(0, 20, zero - SMALL, 20), RIGHT, "← Losing")
            painter.drawText(QRectF(zero + SMALL, 20, zero, 20), LEFT, "Winning →")
            painter.setBrush(colors.color(ink))
            painter.drawEllipse(QPointF(value, 10), 7, 7)


class ResultPanel(Panel):
    def __init__(
        self,
        context: Context,
        trial: Trial,
        result: Result,
        start_drill: StartDrill,
        test_harder: Callable[[], object],
    ) -> None:
        mistakes, game = trial.mistakes, trial.conditions.viewing.game
        self.look = Button(
            f"See {counted(len(mistakes), 'mistake')}",
            lambda: ReplayDialog(self, context, game, list(map(_given, mistakes)), 0).open(),
        )
        self.harder = Button("Test at table speed", test_harder, "primary")
        self.worth = Button(
            "Is it worth it?", partial(context.simulation_asked.emit, trial.conditions)
        )
        self.worth.setToolTip("What this edge comes to in money, and the bankroll that it needs")
        buttons = [self.harder, self.worth] if words.has_harder_test(result) else [self.worth]
        super().__init__(
            _headline(result),
            paragraph(words.advice(result, trial), "body"),
            _edge_shown(result),
            row(*buttons, SPRING),
            gap=GAP,
        )
        if mistakes:
            self.body.addLayout(row(label("Costliest rows", "heading"), SPRING, self.look))
            costly_rows = CostlyRowsView(start_drill, "antes per 100 hands")
            costly_rows.show_rows(trial.costly_rows[:_COSTLIEST], "None.")
            self.body.addWidget(costly_rows)
        if apart := words.apart_from_rows(trial):
            self.body.addWidget(paragraph(apart, "body"))
        self.body.addStretch()


def earlier_result(result: Result) -> QWidget:
    """Of a test from an earlier run of the program, whose mistakes are not at hand."""
    return Panel(_headline(result), _edge_shown(result), SPRING, gap=GAP)


def how_it_works() -> QWidget:
    title = label("Would your play beat the game?", "title", wrap=True)
    answers = ((_answer(said, rate), 1) for said, rate in words.ANSWERS.items())
    return Panel(title, paragraph(words.HOW_IT_WORKS, "body"), *answers, gap=GAP)


def _answer(said: str, rate: Rate) -> QWidget:
    readiness = Readiness.of(rate)
    name, meaning = label(words.HEADLINES[readiness], "heading"), label(said, "body", wrap=True)
    told = column(SPRING, name, meaning, SPRING, gap=0)
    return holder(row(Mark(_LOOKS[readiness][0]), (told, 2), (EdgeBar(rate), 3), gap=GAP))


def _headline(result: Result) -> QWidget:
    said = label(words.headline(result), "title", wrap=True)
    return holder(row(Mark(_LOOKS[result.readiness][0]), (said, 1)))


def _edge_shown(result: Result) -> QWidget:
    value = _figure(edge(result.edge.value, 1), "your edge, per ante")
    likely = _figure(edge_range(result.edge), "its likely range (95%)")
    figures = row((value, 1), (likely, 1), gap=GAP)
    return holder(column(figures, EdgeBar(result.edge), paragraph(words.basis(result)), gap=GAP))


def _figure(value: str, caption: str) -> Figure:
    figure = Figure(caption)
    figure.show_value(value)
    return figure


def _given(graded: Graded) -> Callable[[], Graded]:
    return lambda: graded
