"""Accuracy, cost, edge and speed over time, and the mistakes that cost most."""

import math
from datetime import date, timedelta
from functools import partial

import numpy as np
from PySide6.QtWidgets import QBoxLayout

from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.game import exposure_name
from fcptrainer.text.grammar import counted, mid_sentence
from fcptrainer.text.numbers import NO_VALUE, estimate, percent
from fcptrainer.training.analysis import OBVIOUS_GAP
from fcptrainer.training.drills import Drill, drill_of_kind
from fcptrainer.training.progress import CostlyKind, Report, Strand, Summary, report_on
from fcptrainer.training.scoreboard import DRILLS_HAVE_NO_EDGE, LUCK_FREE
from fcptrainer.training.viewing import Viewing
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

_HARD = (
    f"Hands on which the second-best play is within {OBVIOUS_GAP} antes, or the hole cards "
    "change the play"
)


class OverviewTab(RecordsPage):
    def __init__(self, context: Context, records: Records, practise: Practise) -> None:
        super().__init__(records)
        self._worker, self._practise = context.new_worker(), practise
        self._context = context
        self.read_ahead()
        self.report: Report | None = None
        self.strand: Choice[tuple[Viewing, bool]] = Choice({}, "Viewing conditions")
        self.strand.setMinimumWidth(280)
        self.strand.activated.connect(self._show_strand)
        self.figures = {
            "hands": Figure("hands"),
            "accuracy": Figure("right"),
            "hard": Figure("right on hard hands", _HARD),
            "cost": Figure(
                "cost of mistakes per 100", "What mistakes cost, in antes per 100 hands"
            ),
            "edge": Figure("luck-free edge", LUCK_FREE),
            "speed": Figure("a decision, typically"),
        }
        titles = (
            "Accuracy",
            "Cost of mistakes, in antes per 100 hands",
            "Luck-free edge",
            "Seconds a decision",
        )
        self.charts = [Chart(context, title, DRILLS_HAVE_NO_EDGE) for title in titles]
        charts = grid(*self.charts, columns=2)
        self.costly = Slot()
        mistakes = SidePanel(
            label("Costliest mistakes", "heading"),
            label("Under all conditions", "small"),
            (scrolling(column(self.costly, SPRING)), 1),
        )
        own_play = Button("How did I look?", lambda: OwnPlayDialog(self, context, records).open())
        own_play.setToolTip("Would surveillance see that you use the hole cards?")
        summary = Panel(
            row(
                label("Showing"),
                self.strand,
                SPRING,
                own_play,
            ),
            row(*((figure, 1) for figure in self.figures.values())),
        )
        self._empty = Placeholder(
            "No hands yet",
            "Every hand that you answer is kept. Play a few to see how you are doing.",
            Button("Start practising", partial(practise, Drill(), None), "primary"),
        )
        full = holder(column(summary, (row((charts, 1), mistakes, gap=GAP), 1), gap=GAP))
        self._pages = stack(Placeholder("", "Reading the records…"), self._empty, full)
        self.setLayout(column(self._pages))

    def load(self, trainee: Trainee) -> None:
        self.records.read(self._worker, partial(report_on, trainee=trainee), self._show)

    def _show(self, report: Report) -> None:
        self.report = report
        self._context.report_damage(report.damaged, "hand")
        self._pages.setCurrentIndex(2 if report.strands else 1)
        self.strand.set_choices(
            {(each.viewing, each.natural): each.label for each in report.strands}
        )
        lines = [self._costly_line(each) for each in report.costly]
        self.costly.fill(column(*lines or [row(paragraph("None so far.", "muted"))], gap=GAP))
        if report.strands:
            self._show_strand()

    def _costly_line(self, costly: CostlyKind) -> QBoxLayout:
        kind = costly.kind
        button = Button("Drill", partial(self._practise, drill_of_kind(kind), kind.known))
        button.setAccessibleName(f"Drill: {kind.label}")
        facts = (
            f"{exposure_name(kind.known)}; {kind.best.label.lower()} is best. "
            f"{counted(costly.mistakes, 'mistake')}, {costly.cost:,.1f} antes."
        )
        return row((column(paragraph(kind.label), paragraph(facts, "small"), gap=2), 1), button)

    def _show_strand(self) -> None:
        assert self.report is not None
        strand = self.report.strands[self.strand.currentIndex()]
        total, figures = strand.overall, self.figures
        edge_name = "Luck-free edge" if strand.viewing.has_exact_edge else "Expected edge"
        figures["hands"].show_value(f"{total.hands:,}", "hand" if total.hands == 1 else "hands")
        figures["accuracy"].show_value(percent(total.accuracy))
        figures["hard"].show_value(
            NO_VALUE if math.isnan(total.hard_accuracy) else percent(total.hard_accuracy)
        )
        figures["cost"].show_value(f"{total.cost_per_100:,.1f}")
        figures["edge"].show_value(
            estimate(total.edge, total.edge_margin) if strand.natural else NO_VALUE,
            mid_sentence(edge_name),
        )
        figures["speed"].show_value(f"{total.seconds:,.1f} s")
        self.charts[2].title.setText(edge_name)
        for chart, plot in zip(self.charts, _plots(strand), strict=True):
            chart.show_plot(plot)


def _plots(strand: Strand) -> list[Plot | None]:
    x = np.array([at for at, _ in strand.points])
    values = dict(
        zip(Summary._fields, np.array([each for _, each in strand.points]).T, strict=True)
    )
    runs = f"Hands (each point sums up about {round(x[-1] / len(x)):,})"
    axis = Axis(runs, whole=True, span=(0, 1.04 * x[-1]))
    if strand.by_day:
        days = np.unique(np.linspace(x[0], x[-1], 4).round()).tolist()
        ticks = {day: f"{date(1970, 1, 1) + timedelta(day):%d %b}".lstrip("0") for day in days}
        room = 0.07 * (x[-1] - x[0])
        axis = Axis("Day by day", ticks=ticks, span=(x[0] - room, x[-1] + room))

    def from_nought(name: str) -> Plot:
        return Plot(
            [Line("", x, values[name])], axis, Axis(span=(0, 1.15 * values[name].max() or 1))
        )

    accuracy = [
        Line("All hands", x, values["accuracy"]),
        Line("Hard hands", x, values["hard_accuracy"], "blue", True),
    ]
    lowest = np.nanmin([0.5, *values["accuracy"], *values["hard_accuracy"]])
    edge, margin = values["edge"], values["edge_margin"]
    known = np.isfinite(margin)  # a point with too few hands has no interval
    low, high = (edge - margin)[known], (edge + margin)[known]
    band: list[Series] = [Band("95% interval", x[known], low, high)] if known.any() else []
    band.append(Line("", x, edge))
    return [
        Plot(accuracy, axis, Axis(percent=True, span=(lowest - 0.05, 1.08))),
        from_nought("cost_per_100"),
        Plot(band, axis, Axis(percent=True, signed=True)) if strand.natural else None,
        from_nought("seconds"),
    ]
