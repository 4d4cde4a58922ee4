"""The exact edge for each exposure, what glimpses are worth, and the published figures."""

from collections.abc import Sequence
from functools import partial

from fcpengine.cycle import exact_edge, read_tally, solved_views
from fcpengine.games import Game
from fcpengine.reads import ReadKind
from fcpengine.streets import BoardFlash
from fcptrainer.common.numbers import edge
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Bars, Plot
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.cramped import set_upright, when_cramped
from fcptrainer.kit.widgets.forms import Form
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import column, row
from fcptrainer.kit.widgets.results import Results, spread_rows
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.lab import words as lab
from fcptrainer.lab.published import published_sheet
from fcptrainer.lab.ui.bonus import table_bonus

_READ_TICKS = {  # short enough to stand side by side
    ReadKind.RANK: "Rank",
    ReadKind.PIP: "A-paint-pip",
    ReadKind.PAINT: "Paint",
    ReadKind.SUIT: "Suit",
    ReadKind.COLOR: "Color",
}


class ExposureTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.headline = label(role="title", wrap=True)
        self.bonus = table_bonus(context, game)
        keep_width(self.bonus, 170)
        form = Form(context, self, "exposure", {"ante_bonus": ("Ante Bonus", self.bonus)}, game.key)
        top = row((self.headline, 1), form.row("ante_bonus"), gap=GAP)
        form.use(self.bonus, not game.bonus.stake)
        self.chart = _tall_chart(context, "Player’s edge with best play")
        self.exact = SheetView(context, "", rows=len(solved_views(game)))
        self.glimpses = SheetView(context, "", rows=len(lab.glimpses_sheet(game).rows))
        spread_rows(self.glimpses)
        left, right = column((self.chart, 1), gap=GAP), column(gap=GAP)
        if game.solved_reads:
            self.reads_chart = _tall_chart(context, "Player’s edge from a glimpse of one card")
            right.addWidget(self.reads_chart, 1)
        if game.takes_reads:
            left.addWidget(self.exact)
            right.addWidget(self.glimpses, int(not game.solved_reads))
        else:
            right.addWidget(self.exact, 1)
            spread_rows(self.exact)
        if published := published_sheet(game):
            table = SheetView(context, "", rows=len(published.rows))
            table.show_sheet(published)
            right.addWidget(table)
        parts = row((left, 1), (right, 1), gap=GAP)
        form.changed.connect(self._refresh)
        self._results = Results(form, parts)
        self.setLayout(column(top, (self._results, 1), gap=GAP))
        when_cramped(self, partial(set_upright, parts))
        self._refresh()

    def _refresh(self) -> None:
        if (game := self.bonus.value) is None:
            return
        self._results.ask()
        self.headline.setText(lab.conclusion(game))
        self.chart.show_plot(_edge_plot(game))
        self.exact.show_sheet(lab.exposure_sheet(game))
        self.glimpses.show_sheet(lab.glimpses_sheet(game))
        if game.solved_reads:
            self.reads_chart.show_plot(_reads_plot(game))
        self._results.answer()


def _tall_chart(context: Context, title: str) -> Chart:
    chart = Chart(context, title)
    when_zoomed(chart, lambda: chart.setMinimumHeight(px(260)))
    return chart


def _exposure_axis(game: Game) -> Axis:
    def tick(known: int, flashed: BoardFlash | None) -> str:
        holes = known - game.up_cards
        return "No up-card" if holes < 0 else f"{holes} + {flashed}" if flashed else str(holes)

    title = "Exposed hole cards" + (" + board card" if game.board_cards else "")
    return Axis(title, ticks={x: tick(*view) for x, view in enumerate(solved_views(game))})


def _edge_bars(edges: Sequence[float], across: Axis) -> Plot:
    bars = Bars("Exact", range(len(edges)), edges, labels=[edge(each) for each in edges])
    low, high = min(*edges, 0), max(*edges, 0)
    room = 0.2 * (high - low)  # for the labels
    up = Axis(percent=True, signed=True, span=(low - room, high + room))
    return Plot([bars], across, up)


def _edge_plot(game: Game) -> Plot:
    return _edge_bars(
        [exact_edge(game, *view) for view in solved_views(game)], _exposure_axis(game)
    )


def _reads_plot(game: Game) -> Plot:
    edges = [read_tally(game, kind).edge for kind in game.solved_reads]
    names = (_READ_TICKS[kind] for kind in game.solved_reads)
    return _edge_bars(edges, Axis(ticks=dict(enumerate(names))))
