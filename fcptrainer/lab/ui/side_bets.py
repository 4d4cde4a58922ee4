"""A game's side bets, under any pay table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.side_bets import Returns, SideBet
from fcptrainer.common.numbers import edge, one_in
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Bars, Plot
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, MARGIN, TIGHT
from fcptrainer.kit.widgets.forms import Form, SettingField
from fcptrainer.kit.widgets.labels import Figure, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, SidePanel, column, row, scrolling
from fcptrainer.kit.widgets.results import Results, spread_rows
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.lab import words as lab
from fcptrainer.storage.settings import side_names


class SideBetView(QWidget):
    def __init__(self, context: Context, game: Game, bet: SideBet) -> None:
        super().__init__()
        self._bet, self._worker = bet, context.new_worker()
        setting, _ = side_names(bet)
        self.pays = SettingField(
            context, lambda: context.settings.by_game[setting], bet.parse, bet.presets
        )
        self.pays.setToolTip(f"Pick a table or type your own, from {bet.hands[0].lower()} down")
        form = Form(context, self, bet.key, {"pay_table": ("Pay table", self.pays)}, game.key)
        self.edge, self.hits = Figure("player’s edge"), Figure("hands win")
        rows = len(bet.hands) + 2
        self.returns = SheetView(context, f"{bet.name} return table", "Counting…", rows=rows)
        spread_rows(self.returns)
        about = column(label(bet.name, "title"), paragraph(bet.about, "body"), gap=TIGHT)
        figures = row(self.edge, self.hits, SPRING, gap=2 * MARGIN)
        form.changed.connect(self._refresh)
        self.chart: Chart | None = None
        if len(game.side_bets) == 1:  # which leaves room for a chart
            self.chart = Chart(context, "What each hand adds to the return")
            self._results = Results(form, column(self.returns, (self.chart, 1), gap=GAP))
            bar = Panel(row((about, 2), (form.row("pay_table"), 1), figures, gap=2 * MARGIN))
            self.setLayout(column(bar, (self._results, 1), gap=GAP))
        else:
            self._results = Results(form, column(self.returns))
            side = SidePanel(about, form.row("pay_table"), SPRING, figures, gap=GAP)
            self.setLayout(row(side, (self._results, 1), gap=GAP))
            when_zoomed(self, self._fit_table)
        self._refresh()

    def _fit_table(self) -> None:
        self.setMinimumHeight(self.returns.minimumSizeHint().height())

    def _refresh(self) -> None:
        self._worker.cancel()
        if self.pays.value is None:
            self.edge.clear()
            self.hits.clear()
        else:
            self._results.ask()
            self._worker.run(partial(self._bet.returns, self.pays.value), self._show)

    def _show(self, returns: Returns) -> None:
        self.edge.show_value(edge(returns.edge, 4))
        self.hits.show_value(one_in(returns.hit_rate))
        self.returns.show_sheet(lab.side_bet_sheet(self._bet.name, returns))
        if self.chart:
            self.chart.show_plot(_returns_plot(returns))
        else:
            self._fit_table()  # which has gained its export button
        self._results.answer()


def _returns_plot(returns: Returns) -> Plot:
    paid = returns.lines[:-1]
    shares = [line.pays * line.ways / returns.total for line in paid]
    bars = Bars("Return", range(len(paid)), shares, labels=[edge(share) for share in shares])
    hands = Axis(ticks={place: line.hand for place, line in enumerate(paid)})
    return Plot([bars], hands, Axis(percent=True, signed=True, span=(0, 1.25 * max(shares) or 1)))


class SideBetsTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.bets = [SideBetView(context, game, bet) for bet in game.side_bets]
        self.setLayout(column(scrolling(column(*((bet, 1) for bet in self.bets), gap=GAP))))
