"""The exact edge for each exposure, beside the published figures or the edges of coarse reads."""

from collections.abc import Sequence
from functools import partial

from fcpengine.cycle import exact_edge, read_tally
from fcpengine.games import Game
from fcpengine.intervals import Z_95
from fcptrainer.common.numbers import edge
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Bars, Line, Plot, Points, Series
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.cramped import set_upright, when_cramped
from fcptrainer.kit.widgets.forms import Form
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column, row
from fcptrainer.kit.widgets.results import Results
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.lab import words as lab
from fcptrainer.lab.published import published_figures, published_sheet
from fcptrainer.lab.ui.bonus import table_bonus


class ExposureTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.headline, self.detail = paragraph(role="title"), paragraph(role="body")
        self.bonus = table_bonus(context, game)
        keep_width(self.bonus, 170)
        form = Form(context, self, "exposure", {"ante_bonus": ("Ante Bonus", self.bonus)}, game.key)
        words = column(self.headline, self.detail, gap=TIGHT)
        top = row((words, 1), form.row("ante_bonus"), gap=GAP)
        parts, rows = row(gap=GAP), max(len(game.exposures), len(game.solved_reads))

        def add_part(title: str) -> tuple[Chart, SheetView]:
            chart, table = Chart(context, title), SheetView(context, "", rows=rows)
            when_zoomed(chart, lambda: chart.setMinimumHeight(px(260)))
            parts.addLayout(column((chart, 1), table, gap=GAP), 1)
            return chart, table

        self.chart, self.exact = add_part("Player’s edge with best play")
        if published_figures(game):
            usual = game.with_bonus(game.usual_bonuses[0])
            gaps, table = add_part(f"How far off the published edges are, {usual.bonus}")
            gaps.show_plot(_gaps_plot(usual))
            table.show_sheet(published_sheet(game))
        if game.solved_reads:
            self.reads_chart, self.reads = add_part("Player’s edge from a glimpse of one card")
        form.changed.connect(self._refresh)
        self._results = Results(form, parts)
        self.setLayout(column(top, (self._results, 1), gap=GAP))
        when_cramped(self, partial(set_upright, parts))
        self._refresh()

    def _refresh(self) -> None:
        if (game := self.bonus.value) is None:
            return
        self._results.ask()
        one, two = (lab.edge_in_words(exact_edge(game, game.up_cards + n)) for n in (1, 2))
        self.headline.setText(lab.conclusion(game))
        self.detail.setText(f"With one, {one}; with two, {two}.")
        self.chart.show_plot(_edge_plot(game))
        self.exact.show_sheet(lab.exposure_sheet(game))
        if game.solved_reads:
            self.reads_chart.show_plot(_reads_plot(game))
            self.reads.show_sheet(lab.reads_sheet(game))
        self._results.answer()


def _exposure_axis(game: Game) -> Axis:
    holes = {known: known - game.up_cards for known in game.exposures}
    return Axis(
        "Exposed hole cards", ticks={x: "No card" if n < 0 else str(n) for x, n in holes.items()}
    )


def _edge_bars(edges: Sequence[float], across: Axis) -> Plot:
    bars = Bars("Exact", range(len(edges)), edges, labels=[edge(each) for each in edges])
    low, high = min(*edges, 0), max(*edges, 0)
    room = 0.2 * (high - low)  # for the labels
    up = Axis(percent=True, signed=True, span=(low - room, high + room))
    return Plot([bars], across, up)


def _edge_plot(game: Game) -> Plot:
    return _edge_bars([exact_edge(game, known) for known in game.exposures], _exposure_axis(game))


def _reads_plot(game: Game) -> Plot:
    edges = [read_tally(game, kind).edge for kind in game.solved_reads]
    names = (lab.READ_NAMES[kind] for kind in game.solved_reads)
    return _edge_bars(edges, Axis("What is seen of it", ticks=dict(enumerate(names))))


def _gaps_plot(game: Game) -> Plot:
    """Beside the edges themselves, the differences would be too small to see."""
    series: list[Series] = [Line("Exact", [0.5, 4.5], [0, 0])]
    for name, sampled, shift, colour, symbol in (
        ("Jacobson, with his margin of error", True, 0, "blue", "o"),
        ("Others", False, 0.15, "muted", "d"),
    ):
        figures = [each for each in published_figures(game) if bool(each.hands) == sampled]
        x = [each.known + shift for each in figures]
        y = [each.edge - exact_edge(game, each.known) for each in figures]
        margins = [Z_95 * (each.standard_error or 0) for each in figures]
        series.append(Points(name, x, y, colour, margins, symbol))
    return Plot(series, _exposure_axis(game), Axis(percent=True, signed=True))
