"""The whole record, each row's mastery, the edges, and the rows that cost most."""

from functools import partial

from fcpengine.games import Game
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.jobs import paint_first
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, SIDE, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import Figure, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, scrolling, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.results import prospectus
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.practice.analysis import OBVIOUS_GAP
from fcptrainer.practice.drills import Drill, StartDrill
from fcptrainer.practice.figures import (
    ANTES_MEANING,
    COST_MEANING,
    RIGHT_MEANING,
    cost_figure,
    edge_meaning,
    right_caption,
    right_figure,
)
from fcptrainer.practice.ui.marks import MarkKey, MarkRows
from fcptrainer.practice.ui.plots import accuracy_plot, antes_plot, edge_plot
from fcptrainer.progress.naming import short_label
from fcptrainer.progress.report import Report, Summary, report_on
from fcptrainer.progress.ui.dealers import own_dealers
from fcptrainer.progress.ui.plots import cost_plot
from fcptrainer.progress.ui.row_panels import CostlyRowsPanel, MasteryPanel
from fcptrainer.progress.wording import (
    ALL_HANDS,
    EDGES,
    OWN_PLAY,
    WHAT_COUNTS,
    edges_sheet,
    summary_name,
)
from fcptrainer.storage.trainees import Trainee

_TO_COME = {
    "How often you are right": "On every hand, and on the hard ones.",
    "What your mistakes cost": "In antes, against best play. Luck does not come into it.",
    "Your edge": "What you would win or lose in the long run, against each dealer.",
    "What to work on": "How well you know each row of the strategy card, with a drill for each.",
}
_HARD = (
    f"Hands on which the second-best play is within {OBVIOUS_GAP} antes, or the hole cards "
    "change the play"
)
_NO_EDGES = "Play natural deals, or take the test in Learn, to see an edge."
_MARK_ROWS = 2
_ALL, _DRILLS = "all", "drills"  # beside the viewings' codes, in the choice of hands
_MOST_EDGES = 6  # rows of their table that show without scrolling


class OverviewTab(RecordsPage):
    def __init__(
        self, context: Context, game: Game, records: Records, start_drill: StartDrill
    ) -> None:
        super().__init__(records)
        self._context, self._worker, self._game = context, context.new_worker(), game
        self.report: Report | None = None
        self.which_hands: Choice[str] = Choice({}, "Which hands")
        self.which_hands.setSizeAdjustPolicy(
            Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.which_hands.activated.connect(self._show_summary)
        self.figures = {
            "hands": Figure("hands"),
            "accuracy": Figure(right_caption(game), RIGHT_MEANING),
            "hard": Figure("right on\nhard hands", _HARD),
            "cost": Figure("", COST_MEANING),
            "speed": Figure("typical time\nto decide"),
        }
        self.marks, self.key = MarkRows(_MARK_ROWS), MarkKey()
        self.accuracy, self.antes = Chart(context, "Accuracy"), Chart(context, "Antes won")
        self.antes.setToolTip(f"<p>{ANTES_MEANING}</p>")
        self.edge, self.cost = Chart(context, "Your edge"), Chart(context, "Cost per 100 hands")
        self.edges = SheetView(context, EDGES, _NO_EDGES)
        self.edges.body.insertWidget(1, paragraph(WHAT_COUNTS))
        self.mastery = MasteryPanel(context, game, records, start_drill)
        self.costly_rows = CostlyRowsPanel(context, game, records, start_drill)
        self._own_play = Button(OWN_PLAY, self._open_own_play)
        self._own_play.setToolTip("Would surveillance see that you use the hole cards?")
        work = Button("Today’s work (T)", context.today_asked.emit, "primary")
        headline = Panel(
            row((self.which_hands, 1), work),
            row(*((column(figure, SPRING), 1) for figure in self.figures.values())),
            row((column(self.marks, self.key, gap=TIGHT), 1), column(SPRING, self._own_play)),
        )
        charts = [(self.accuracy, self.antes), (self.cost, self.edge)]
        self._chart_rows = {holder(row(*((x, 1) for x in each), gap=GAP)): each for each in charts}
        first, *later = ((each, 1) for each in self._chart_rows)
        parts = column(headline, first, self.edges, *later, gap=GAP)
        record = scrolling(parts)
        rows = scrolling(column(self.mastery, self.costly_rows, SPRING, gap=GAP))
        when_zoomed(self, lambda: rows.setMinimumWidth(px(SIDE)))
        self._empty = prospectus(
            "No hands yet",
            f"Play a few hands of {game.title}, and this page will fill in.",
            _TO_COME,
            2,
            Button("Start practicing", partial(start_drill, Drill()), "primary"),
        )
        full = holder(row((record, 5), (rows, 3), gap=GAP))
        self._reading = Placeholder("", "Reading the records…")
        self._pages = stack(self._reading, self._empty, full)
        self.setLayout(column(self._pages))

    def load(self, trainee: Trainee) -> None:
        read = partial(report_on, trainee=trainee, game=self._game.key)
        self.records.read(self._worker, read, partial(self._show, trainee), self._fail)

    def _open_own_play(self) -> None:
        from fcptrainer.progress.ui.own_play import OwnPlayDialog  # which loads the whole audit

        OwnPlayDialog(self, self._context, self.records, self._game).open()

    def _fail(self, problem: str) -> None:
        self._reading.text.setText(problem)
        self._pages.setCurrentWidget(self._reading)

    def _show(self, trainee: Trainee, report: Report) -> None:
        self.report = report
        self._pages.setCurrentIndex(2 if report.overall else 1)
        if report.overall is None:
            return
        own = own_dealers(self._context, self._game)
        parts = {each.viewing.code if each.viewing else _DRILLS: each for each in report.summaries}
        self._summaries = {_ALL: report.overall} | parts
        names = {key: summary_name(each, own) for key, each in parts.items()}
        self.which_hands.set_choices({_ALL: ALL_HANDS} | names)
        self._own_play.setEnabled(bool(report.with_edges))
        self.edges.make_room(min(len(report.tests) + len(report.with_edges), _MOST_EDGES))
        self.edges.show_sheet(edges_sheet(report, own))
        self._show_summary()
        paint_first()
        self.mastery.load()
        self.costly_rows.load(trainee)

    def _show_summary(self) -> None:
        summary = self._summaries[self.which_hands.value]
        total, figures = summary.totals, self.figures
        figures["hands"].show_value(f"{total.hands:,}", "hand" if total.hands == 1 else "hands")
        figures["accuracy"].show_value(right_figure(total.right, total.judged))
        figures["hard"].show_value(right_figure(total.hard_right, total.hard))
        figures["cost"].show_value(*cost_figure(total))
        figures["speed"].show_value(f"{summary.seconds:,.1f} s")
        self.marks.show_marks(summary.marks, total.decisions)
        self.key.show_totals(total)
        self.accuracy.show_plot(accuracy_plot(summary.trend, hard_hands=True))
        self.cost.show_plot(cost_plot(summary))
        self._show_results(self._natural_deals(summary))
        for line, charts in self._chart_rows.items():
            for chart in charts:
                chart.setVisible(chart.plot is not None)
            line.setVisible(any(chart.plot for chart in charts))

    def _show_results(self, summary: Summary | None) -> None:
        self.antes.show_plot(antes_plot(summary.trend) if summary else None)
        self.edge.show_plot(edge_plot(summary.trend) if summary else None)
        if summary and summary.viewing:
            name = short_label(summary.viewing, own_dealers(self._context, self._game))
            self.antes.title.setText(f"Antes won: {name}")
            self.edge.title.setText(f"Your edge: {name}")
            self.edge.setToolTip(f"<p>{edge_meaning(summary.totals)}</p>")

    def _natural_deals(self, summary: Summary) -> Summary | None:
        """Edges never mix, so beside all the hands goes the chosen dealer's, or the most played."""
        assert self.report is not None
        if summary is not self.report.overall:
            return summary if summary.viewing else None
        chosen = self._context.dealer(self._game).viewing
        return max(
            self.report.with_edges,
            key=lambda each: (each.viewing == chosen, each.totals.unaided),
            default=None,
        )
