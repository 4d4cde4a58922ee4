"""The whole record by day, each row's mastery, the edges, and the rows that cost most."""

from functools import partial

from fcpengine.games import Game
from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.countdown import Countdown
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, SIDE, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import Figure, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, scrolling, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.results import prospectus
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.practice.analysis import OBVIOUS_GAP
from fcptrainer.practice.drills import Drill, Practise
from fcptrainer.practice.totals import COST_CAPTION, COST_MEANING, LUCK_FREE, cost_text
from fcptrainer.progress.report import FEWEST_FOR_CHARTS, Report, Summary, report_on
from fcptrainer.progress.ui.own_play import OwnPlayDialog
from fcptrainer.progress.ui.plots import edge_plot, plots_of
from fcptrainer.progress.ui.row_panels import CostlyRowsPanel, MasteryPanel
from fcptrainer.progress.wording import EDGES, WHAT_COUNTS, counts_text, edges_sheet, share_text
from fcptrainer.storage.trainees import Trainee

_TO_COME = {
    "How often you are right": "On every hand, and on the hard ones, day by day.",
    "What your mistakes cost": "In antes, against best play. Luck does not come into it.",
    "Your edge": "What you would win or lose in the long run, for each way of seeing the cards.",
    "What to work on": "How well you know each row of the strategy card, with a drill for each.",
}
_HARD = (
    f"Hands on which the second-best play is within {OBVIOUS_GAP} antes, or the hole cards "
    "change the play"
)
_HARD_IN_BRIEF = "A hand is hard if it is close, or if the hole cards change the play."
_NO_EDGES = f"Play {FEWEST_HANDS} natural deals, or take the test in Learn, to see an edge."
_NO_CHARTS = "Then your accuracy, the cost of your mistakes and your speed are charted here."
_MOST_EDGES = 6  # rows of their table that show without scrolling


class OverviewTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records, practise: Practise) -> None:
        super().__init__(records)
        self._worker, self._game = context.new_worker(), game
        self.read_ahead()
        self.report: Report | None = None
        self.which_hands: Choice[str] = Choice({}, "Which hands")
        self.which_hands.setSizeAdjustPolicy(
            Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.which_hands.activated.connect(self._show_summary)
        self.figures = {
            "hands": Figure("hands"),
            "accuracy": Figure("right"),
            "hard": Figure("right on\nhard hands", _HARD),
            "cost": Figure(COST_CAPTION, COST_MEANING),
            "speed": Figure("to decide,\ntypically"),
        }
        self.counts, self._countdown = paragraph(), Countdown(FEWEST_FOR_CHARTS, _NO_CHARTS)
        self._no_charts = Panel(label("Your charts", "heading"), (self._countdown, 1))
        titles = "Accuracy", "Cost per 100 hands", "Seconds to decide"
        self.charts = [Chart(context, title) for title in titles]
        self.edge_chart = Chart(context, "Your edge")
        self.edges = SheetView(context, EDGES, _NO_EDGES)
        self.edges.title.setToolTip(f"<p>{LUCK_FREE}</p>")
        self.edges.body.insertWidget(1, paragraph(WHAT_COUNTS))
        self.mastery = MasteryPanel(context, game, records, practise)
        self.costly_rows = CostlyRowsPanel(context, game, records, practise)
        own_play = Button(
            "How did I look?", lambda: OwnPlayDialog(self, context, records, game).open()
        )
        own_play.setToolTip("Would surveillance see that you use the hole cards?")
        work = Button("Today’s work (T)", context.today_asked.emit, "primary")
        headline = Panel(
            row((self.which_hands, 1), own_play, work),
            row(*((column(figure, SPRING), 1) for figure in self.figures.values())),
            self.counts,
        )
        accuracy, cost, speed = self.charts
        self._upper = holder(row((accuracy, 1), (self.edge_chart, 1), gap=GAP))
        self._lower = holder(row((cost, 1), (speed, 1), gap=GAP))
        charts = (self._no_charts, 1), (self._upper, 1), (self._lower, 1)
        record = scrolling(column(headline, *charts, self.edges, gap=GAP))
        rows = scrolling(column(self.mastery, self.costly_rows, SPRING, gap=GAP))
        when_zoomed(self, lambda: rows.setMinimumWidth(px(SIDE)))
        self._empty = prospectus(
            "No hands yet",
            f"Play a few hands of {game.title}, and this page will fill in.",
            _TO_COME,
            2,
            Button("Start practising", partial(practise, Drill()), "primary"),
        )
        full = holder(row((record, 5), (rows, 3), gap=GAP))
        self._reading = Placeholder("", "Reading the records…")
        self._pages = stack(self._reading, self._empty, full)
        self.setLayout(column(self._pages))

    def load(self, trainee: Trainee) -> None:
        read = partial(report_on, trainee=trainee, game=self._game.key)
        self.records.read(self._worker, read, partial(self._show, trainee), self._fail)

    def _fail(self, problem: str) -> None:
        self._reading.text.setText(problem)
        self._pages.setCurrentWidget(self._reading)

    def _show(self, trainee: Trainee, report: Report) -> None:
        self.report = report
        self._pages.setCurrentIndex(2 if report.overall else 1)
        if report.overall is None:
            return
        self._summaries = {each.label: each for each in (report.overall, *report.summaries)}
        self.which_hands.set_choices({name: name for name in self._summaries})
        self.edges.make_room(min(len(report.tests) + len(report.with_edges), _MOST_EDGES))
        self.edges.show_sheet(edges_sheet(report))
        self._show_summary()
        self.mastery.load()
        self.costly_rows.load(trainee)

    def _show_summary(self) -> None:
        summary = self._summaries[self.which_hands.value]
        total, figures = summary.totals, self.figures
        figures["hands"].show_value(f"{total.hands:,}", "hand" if total.hands == 1 else "hands")
        figures["accuracy"].show_value(share_text(total.accuracy))
        figures["hard"].show_value(share_text(total.hard_accuracy))
        figures["cost"].show_value(cost_text(total))
        figures["speed"].show_value(f"{summary.seconds:,.1f} s")
        self.counts.setText(f"{counts_text(total)} {_HARD_IN_BRIEF}")
        self._countdown.show_count(total.hands)
        self._no_charts.setHidden(summary.has_charts)
        for charts in (self._upper, self._lower):
            charts.setVisible(summary.has_charts)
        for chart, plot in zip(self.charts, plots_of(summary), strict=True):
            chart.show_plot(plot)
        self._show_edge(summary)

    def _show_edge(self, summary: Summary) -> None:
        """Edges never mix, so beside all the hands goes that of the most played conditions."""
        assert self.report is not None
        if summary is self.report.overall:
            summary = max(
                self.report.with_edges, key=lambda each: each.totals.unaided, default=summary
            )
        self.edge_chart.show_plot(plot := edge_plot(summary))
        self.edge_chart.setVisible(plot is not None)
        self.edge_chart.title.setText(f"Your edge: {mid_sentence(summary.label)}")
