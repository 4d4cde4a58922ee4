"""The whole record by day, each row's mastery, the edges, and the rows that cost most."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from fcpengine.games import Game
from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.practice.analysis import OBVIOUS_GAP
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.totals import LUCK_FREE, cost_text, edge_name
from fcptrainer.progress.report import FEWEST_FOR_CHARTS, Report, Strand, report_on
from fcptrainer.progress.wording import EDGES, WHAT_COUNTS, counts_text, edges_sheet, share_text
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.grammar import counted, mid_sentence
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.pages.base import Practise, RecordsPage
from fcptrainer.ui.pages.progress.catch_up import CatchUp
from fcptrainer.ui.pages.progress.own_play import OwnPlayDialog
from fcptrainer.ui.pages.progress.plots import edge_plot, plots_of
from fcptrainer.ui.pages.progress.rows import LeaksPanel, MasteryPanel
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.cramped import set_upright
from fcptrainer.ui.widgets.fields import Choice
from fcptrainer.ui.widgets.labels import Figure, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, holder, row, scrolling, stack
from fcptrainer.ui.widgets.placeholder import Placeholder
from fcptrainer.ui.widgets.sheet_view import SheetView

_HARD = (
    f"Hands on which the second-best play is within {OBVIOUS_GAP} antes, or the hole cards "
    "change the play"
)
_NO_EDGES = f"Play {FEWEST_HANDS} natural deals, or take a readiness test, to see an edge."
_WIDE = 1550  # pixels, from which the two lists stand side by side
_MOST_EDGES = 6  # rows of their table that show without scrolling


class OverviewTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records, practise: Practise) -> None:
        super().__init__(records)
        self._worker, self._game = context.new_worker(), game
        self.read_ahead()
        self.report: Report | None = None
        self._catch_up = CatchUp(context, records)
        self.strand: Choice[str] = Choice({}, "Which hands")
        self.strand.setSizeAdjustPolicy(
            Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.strand.setMaximumWidth(640)
        self.strand.activated.connect(self._show_strand)
        self.figures = {
            "hands": Figure("hands"),
            "accuracy": Figure("right"),
            "hard": Figure("right on\nhard hands", _HARD),
            "cost": Figure(
                "antes lost\nper 100", "What your unaided answers give up against best play"
            ),
            "speed": Figure("a decision,\ntypically"),
        }
        self.counts, self._no_charts = paragraph(), paragraph(role="muted")
        titles = "Accuracy", "Cost per 100 hands", "Seconds a decision"
        self.charts = [Chart(context, title) for title in titles]
        self.edge_chart = Chart(context, "Edge")
        self.edges = SheetView(context, EDGES, _NO_EDGES)
        self.edges.title.setToolTip(f"<p>{LUCK_FREE}</p>")
        self.edges.body.insertWidget(1, paragraph(WHAT_COUNTS))
        self.mastery = MasteryPanel(context, game, records, practise)
        self.leaks = LeaksPanel(context, game, records, practise)
        own_play = Button(
            "How did I look?", lambda: OwnPlayDialog(self, context, records, game).open()
        )
        own_play.setToolTip("Would surveillance see that you use the hole cards?")
        work = Button("Today’s work (T)", context.today_asked.emit, "primary")
        summary = Panel(
            row((self.strand, 9), SPRING, own_play, work),
            row(*((column(figure, SPRING), 1) for figure in self.figures.values())),
            self.counts,
            self._no_charts,
        )
        accuracy, cost, speed = self.charts
        self._upper = holder(row((accuracy, 1), (cost, 1), gap=GAP))
        self._lower = holder(row((self.edge_chart, 1), (speed, 1), gap=GAP))
        self._lists = column((self.leaks, 1), (self.edges, 1), gap=GAP)
        parts = summary, (self._upper, 4), (self._lists, 1), (self._lower, 4)
        self._empty = Placeholder(
            "No hands yet",
            f"Every hand of {game.title} is kept. Play a few to see how you are doing.",
            Button("Start practising", partial(practise, Drill(), None), "primary"),
        )
        full = holder(row((scrolling(column(*parts, gap=GAP)), 1), self.mastery, gap=GAP))
        self._reading = Placeholder("", "Reading the records…")
        self._pages = stack(self._reading, self._empty, full)
        self.setLayout(column(self._pages))

    def resizeEvent(self, event: QResizeEvent) -> None:
        set_upright(self._lists, self.width() < _WIDE)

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
        self._strands = {each.label: each for each in (report.overall, *report.strands)}
        self.strand.set_choices({name: name for name in self._strands})
        self.edges.make_room(min(len(report.tests) + len(report.with_edges), _MOST_EDGES))
        self.edges.show_sheet(edges_sheet(report))
        self._show_strand()
        self.mastery.load()
        self.leaks.load(trainee)
        self._catch_up.start(trainee, self._game.key)

    def _show_strand(self) -> None:
        strand = self._strands[self.strand.value]
        total, figures = strand.totals, self.figures
        figures["hands"].show_value(f"{total.hands:,}", "hand" if total.hands == 1 else "hands")
        figures["accuracy"].show_value(share_text(total.accuracy))
        figures["hard"].show_value(share_text(total.hard_accuracy))
        figures["cost"].show_value(cost_text(total))
        figures["speed"].show_value(f"{strand.seconds:,.1f} s")
        self.counts.setText(counts_text(total))
        more = counted(FEWEST_FOR_CHARTS - total.hands, "more hand")
        self._no_charts.setText(f"The charts begin after {more}, or on your second day.")
        self._no_charts.setVisible(not strand.points)
        for charts in (self._upper, self._lower):
            charts.setVisible(bool(strand.points))
        for chart, plot in zip(self.charts, plots_of(strand), strict=True):
            chart.show_plot(plot)
        self._show_edge(strand)

    def _show_edge(self, strand: Strand) -> None:
        """Edges never mix, so beside all the hands goes that of the most played conditions."""
        assert self.report is not None
        if strand is self.report.overall:
            strand = max(
                self.report.with_edges, key=lambda each: each.totals.unaided, default=strand
            )
        self.edge_chart.show_plot(plot := edge_plot(strand))
        self.edge_chart.setVisible(plot is not None)
        if strand.viewing:
            self.edge_chart.title.setText(
                f"{edge_name(strand.viewing)}: {mid_sentence(strand.label)}"
            )
