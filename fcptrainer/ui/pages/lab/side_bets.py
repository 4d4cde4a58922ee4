"""A game's side bets, under any pay table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.side_bets import Returns, SideBet
from fcptrainer.text import lab
from fcptrainer.text.numbers import edge, one_in
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, MARGIN
from fcptrainer.ui.widgets.fields import TextField
from fcptrainer.ui.widgets.labels import Figure, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, SidePanel, column, form, row, scrolling
from fcptrainer.ui.widgets.sheet_view import SheetView


class SideBetView(QWidget):
    def __init__(self, context: Context, bet: SideBet) -> None:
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
        self.setLayout(row(panel, (self.returns, 1), gap=GAP))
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


class SideBetsTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.bets = [SideBetView(context, bet) for bet in game.side_bets]
        self.setLayout(column(scrolling(column(*((bet, 1) for bet in self.bets), gap=GAP))))
