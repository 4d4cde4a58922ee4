"""A game's side bets, under any pay table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.side_bets import Returns, SideBet
from fcptrainer.text import lab
from fcptrainer.text.numbers import edge, one_in
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Bars, Plot
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, MARGIN
from fcptrainer.ui.widgets.fields import TextField
from fcptrainer.ui.widgets.labels import Figure, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, SidePanel, column, form, row, scrolling
from fcptrainer.ui.widgets.sheet_view import SheetView


class SideBetView(QWidget):
    def __init__(self, context: Context, bet: SideBet, charted: bool) -> None:
        super().__init__()
        self._bet, self._worker = bet, context.new_worker()
        self.pays = TextField(bet.parse, bet.presets[0], bet.presets)
        self.pays.setToolTip(f"Pick a table or type your own, from {bet.hands[0].lower()} down")
        self.edge, self.hits = Figure("player’s edge"), Figure("hands win")
        self.returns = SheetView(context, f"{bet.name} return table", "Counting…", rows=9)
        panel = SidePanel(
            label(bet.name, "headline"),
            paragraph(bet.about, "muted"),
            form({"Pays": self.pays}),
            SPRING,
            row(self.edge, self.hits, SPRING, gap=2 * MARGIN),
        )
        results = column((self.returns, 2), gap=GAP)
        self.chart = Chart(context, "What each hand adds to the return") if charted else None
        if self.chart:
            self.returns.make_room(len(bet.hands) + 2)
            self.returns.table.most_zoom = 1.4
            results.addWidget(self.chart, 3)
        self.setLayout(row(panel, (results, 1), gap=GAP))
        self.pays.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._worker.cancel()
        if self.pays.value is None:
            self.edge.clear()
            self.hits.clear()
        else:
            self._worker.run(partial(self._bet.returns, self.pays.value), self._show)

    def _show(self, returns: Returns) -> None:
        self.edge.show_value(edge(returns.edge, 4))
        self.hits.show_value(one_in(returns.hit_rate))
        self.returns.show_sheet(lab.side_bet_sheet(self._bet.name, returns))
        if self.chart:
            self.chart.show_plot(_returns_plot(returns))


def _returns_plot(returns: Returns) -> Plot:
    paid = returns.lines[:-1]
    shares = [line.pays * line.ways / returns.total for line in paid]
    bars = Bars("Return", range(len(paid)), shares, labels=[edge(share) for share in shares])
    hands = Axis(ticks={place: line.hand for place, line in enumerate(paid)})
    return Plot([bars], hands, Axis(percent=True, signed=True, span=(0, 1.25 * max(shares) or 1)))


class SideBetsTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        alone = len(game.side_bets) == 1  # which leaves room for a chart
        self.bets = [SideBetView(context, bet, alone) for bet in game.side_bets]
        self.setLayout(column(scrolling(column(*((bet, 1) for bet in self.bets), gap=GAP))))
