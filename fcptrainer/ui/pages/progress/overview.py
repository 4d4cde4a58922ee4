"""Accuracy, cost, edge and speed over time, and the mistakes that cost most."""

import math
from functools import partial

import numpy as np
from PySide6.QtWidgets import QBoxLayout

from fcpengine.games import Game
from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.practice.analysis import OBVIOUS_GAP
from fcptrainer.practice.drills import Drill, drill_of
from fcptrainer.practice.totals import DRILLS_HAVE_NO_EDGE, edge_meaning, edge_name
from fcptrainer.progress.report import CostlyKind, Report, Strand, report_on
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text.game import exposure_name
from fcptrainer.text.grammar import counted, mid_sentence
from fcptrainer.text.lists import part_title
from fcptrainer.text.numbers import NO_VALUE, edge, edge_range, percent
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Band, Line, Plot, Series
from fcptrainer.ui.pages.base import Practise, RecordsPage
from fcptrainer.ui.pages.progress.own_play import OwnPlayDialog
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.fields import Choice
from fcptrainer.ui.widgets.labels import Figure, label, paragraph
from fcptrainer.ui.widgets.layout import (
    SPRING,
    Panel,
    SidePanel,
    Slot,
    column,
    grid,
    holder,
    row,
    scrolling,
    stack,
)
from fcptrainer.ui.widgets.placeholder import Placeholder

_COSTLY, _MOST_COSTLY = "Costliest mistakes", 5
_NO_EDGES = f"A line needs two points of {FEWEST_HANDS} hands each. {DRILLS_HAVE_NO_EDGE}"
_HARD = (
    f"Hands on which the second-best play is within {OBVIOUS_GAP} antes, or the hole cards "
    "change the play"
)


class OverviewTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records, practise: Practise) -> None:
        super().__init__(records)
        self._worker, self._practise, self._game = context.new_worker(), practise, game
        self.read_ahead()
        self.report: Report | None = None
        self.strand: Choice[tuple[Viewing, bool]] = Choice({}, "Viewing conditions")
        self.strand.setMinimumWidth(280)
        self.strand.activated.connect(self._show_strand)
        self.figures = {
            "hands": Figure("hands"),
            "accuracy": Figure("right"),
            "hard": Figure("right on\nhard hands", _HARD),
            "cost": Figure(
                "cost of mistakes\nper 100", "What mistakes cost, in antes per 100 hands"
            ),
            "edge": Figure("luck-free edge"),
            "speed": Figure("a decision,\ntypically"),
        }
        titles = (
            "Accuracy",
            "Cost per 100 hands",
            "Luck-free edge",
            "Seconds a decision",
        )
        self.charts = [Chart(context, title, _NO_EDGES) for title in titles]
        charts = grid(*self.charts, columns=2)
        self.costly = Slot()
        self.costly_title = label(_COSTLY, "heading", wrap=True)
        mistakes = SidePanel(
            self.costly_title,
            label("Under all conditions", "small"),
            (scrolling(column(self.costly, SPRING)), 1),
        )
        own_play = Button(
            "How did I look?", lambda: OwnPlayDialog(self, context, records, game).open()
        )
        own_play.setToolTip("Would surveillance see that you use the hole cards?")
        summary = Panel(
            row(
                label(game.title),
                self.strand,
                SPRING,
                own_play,
            ),
            row(*((column(figure, SPRING), 1) for figure in self.figures.values())),
        )
        self._empty = Placeholder(
            "No hands yet",
            f"Every hand of {game.title} is kept. Play a few to see how you are doing.",
            Button("Start practising", partial(practise, Drill(), None), "primary"),
        )
        full = holder(column(summary, (row((scrolling(charts), 1), mistakes, gap=GAP), 1), gap=GAP))
        self._reading = Placeholder("", "Reading the records…")
        self._pages = stack(self._reading, self._empty, full)
        self.setLayout(column(self._pages))

    def load(self, trainee: Trainee) -> None:
        read = partial(report_on, trainee=trainee, game=self._game.key)
        self.records.read(self._worker, read, self._show, self._fail)

    def _fail(self, problem: str) -> None:
        self._reading.text.setText(problem)
        self._pages.setCurrentWidget(self._reading)

    def _show(self, report: Report) -> None:
        self.report = report
        self._pages.setCurrentIndex(2 if report.strands else 1)
        self.strand.set_choices(
            {(each.viewing, each.natural): each.label for each in report.strands}
        )
        lines = [self._costly_line(each) for each in report.costly[:_MOST_COSTLY]]
        self.costly_title.setText(part_title(_COSTLY, len(lines), len(report.costly)))
        self.costly.fill(column(*lines or [row(paragraph("None so far.", "muted"))], gap=GAP))
        if report.strands:
            self._show_strand()

    def _costly_line(self, costly: CostlyKind) -> QBoxLayout:
        kind, game = costly.kind, self._game
        button = Button("Drill", partial(self._practise, drill_of(kind), kind.known))
        button.setAccessibleName(f"Drill: {kind.label}")
        facts = (
            f"{exposure_name(game, kind.known)}; {game.labels[kind.best].lower()} is best. "
            f"{counted(costly.mistakes, 'mistake')}, {costly.cost:,.1f} antes."
        )
        return row((column(paragraph(kind.label), paragraph(facts, "small"), gap=2), 1), button)

    def _show_strand(self) -> None:
        assert self.report is not None
        strand = self.report.strands[self.strand.currentIndex()]
        total, figures = strand.totals, self.figures
        figures["hands"].show_value(f"{total.hands:,}", "hand" if total.hands == 1 else "hands")
        figures["accuracy"].show_value(percent(total.accuracy))
        figures["hard"].show_value(
            NO_VALUE if math.isnan(total.hard_accuracy) else percent(total.hard_accuracy)
        )
        figures["cost"].show_value(f"{total.cost_per_100:,.1f}")
        figures["edge"].show_value(*_edge_figure(strand))
        figures["edge"].setToolTip(f"<p>{edge_meaning(strand.viewing)}</p>")
        figures["speed"].show_value(f"{strand.seconds:,.1f} s")
        self.charts[2].title.setText(edge_name(strand.viewing))
        for chart, plot in zip(self.charts, _plots(strand), strict=True):
            chart.show_plot(plot)


def _edge_figure(strand: Strand) -> tuple[str, str]:
    name = mid_sentence(edge_name(strand.viewing))
    if rate := strand.edge:
        return edge(rate.value, 1), f"{name}\n{edge_range(rate)}"
    why = f"needs {strand.totals.still_needed}" if strand.natural else "not for drills"
    return NO_VALUE, f"{name}\n{why}"


def _across(strand: Strand) -> Axis:
    last = strand.points[-1].x
    if strand.period is None:
        runs = f"Hands (about {round(last / len(strand.points)):,} a point)"
        return Axis(runs, whole=True, span=(0, 1.04 * last))
    days = {point.x: point.day for point in strand.points if point.day}
    one_year = len({day.year for day in days.values()}) == 1
    form, count = ("%d %b", 3) if one_year else ("%d %b %Y", 2)
    marked = np.linspace(1, last, count).round().astype(int).tolist()
    ticks = {x: days[x].strftime(form).lstrip("0") for x in marked}
    room = (0.15 if one_year else 0.3) * max(last - 1, 1)
    return Axis(f"Each {strand.period} played", ticks=ticks, span=(1 - room, last + room))


def _plots(strand: Strand) -> list[Plot | None]:
    x, axis = [point.x for point in strand.points], _across(strand)
    totals = [point.totals for point in strand.points]

    def from_nought(values: list[float]) -> Plot:
        return Plot([Line("", x, values)], axis, Axis(span=(0, 1.15 * max(values) or 1)))

    right, hard = [each.accuracy for each in totals], [each.hard_accuracy for each in totals]
    accuracy = [Line("All hands", x, right), Line("Hard hands", x, hard, "blue", True)]
    return [
        Plot(
            accuracy, axis, Axis(percent=True, span=(np.nanmin([0.5, *right, *hard]) - 0.05, 1.08))
        ),
        from_nought([each.cost_per_100 for each in totals]),
        _edge_plot(strand, axis),
        from_nought([point.seconds for point in strand.points]),
    ]


def _edge_plot(strand: Strand, axis: Axis) -> Plot | None:
    if len(edges := strand.edges) < 2:
        return None
    x, (value, low, high) = list(edges), np.array(list(edges.values())).T
    series: list[Series] = [Band("95% interval", x, low, high), Line("", x, value)]
    return Plot(series, axis, Axis(percent=True, signed=True))
