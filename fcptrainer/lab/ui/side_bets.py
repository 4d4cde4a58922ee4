"""A game's side bets, under any pay table."""

import math
from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.games import Game
from fcpengine.side_bets import Returns, SideBet
from fcptrainer.common.game_words import pays_text
from fcptrainer.common.numbers import edge, one_in
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, MARGIN, TIGHT
from fcptrainer.kit.widgets.fields import amount_field
from fcptrainer.kit.widgets.forms import Form, SettingField, Titled
from fcptrainer.kit.widgets.labels import Figure, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, SidePanel, column, row, scrolling
from fcptrainer.kit.widgets.results import Results, spread_rows
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.lab import words as lab
from fcptrainer.storage.settings import parse_cap
from fcptrainer.table.fields import CAP_TIP, table_tip


def _chosen_table(context: Context, game: Game, bet: SideBet) -> str:
    """A dealer has his own table only for the first side bet. The others are as in Settings."""
    place = game.side_bets.index(bet)
    house = context.house_of(game) if place else context.dealer(game).house
    return pays_text(house.sides[place].pays)


class SideBetView(QWidget):
    def __init__(self, context: Context, game: Game, bet: SideBet) -> None:
        super().__init__()
        self._bet, self._worker = bet, context.new_worker()
        self.pays = SettingField(
            context, partial(_chosen_table, context, game, bet), bet.parse, bet.presets
        )
        self.pays.setToolTip(table_tip(bet))
        self.cap = SettingField(
            context, lambda: context.settings.of(game).payout_cap, parse_cap, ()
        )
        self.cap.edit.setPlaceholderText("None")
        self.cap.setToolTip(CAP_TIP)
        self.amount = amount_field(limits.SIDE_BET, 25)
        fields: dict[str, Titled] = {
            "pay_table": ("Pay table", self.pays),
            "cap": ("Payout cap", self.cap),
            "amount": ("Bet", self.amount),
        }
        self._form = form = Form(context, self, bet.key, fields, game.key)
        self.edge, self.hits = Figure("player’s edge"), Figure("hands win")
        rows = len(bet.hands) + 2
        self.returns = SheetView(context, f"{bet.name} return table", "Counting…", rows=rows)
        spread_rows(self.returns)
        about = column(label(bet.name, "title"), paragraph(bet.about, "body"), gap=TIGHT)
        figures = row(self.edge, self.hits, SPRING, gap=2 * MARGIN)
        form.changed.connect(self._refresh)
        self._results = Results(form, column(self.returns))
        typed = form.row("pay_table"), form.row("cap", "amount")
        side = SidePanel(about, *typed, SPRING, figures, gap=GAP)
        self.setLayout(row(side, (self._results, 1), gap=GAP))
        when_zoomed(self, self._fit_table)
        self._refresh()

    def _fit_table(self) -> None:
        self.setMinimumHeight(self.returns.minimumSizeHint().height())

    def _refresh(self) -> None:
        self._worker.cancel()
        self._form.use(self.amount, bool(self.cap.value))
        if self.pays.value is None or None in self._form.values.values():
            self.edge.clear()
            self.hits.clear()
        else:
            self._results.ask()
            cap, amount = self.cap.value, self.amount.value
            most = float(cap) / amount if cap and amount else math.inf
            self._worker.run(partial(self._bet.returns, self.pays.value, most), self._show)

    def _show(self, returns: Returns) -> None:
        self.edge.show_value(edge(returns.edge, 4))
        self.hits.show_value(one_in(returns.hit_rate))
        self.returns.show_sheet(lab.side_bet_sheet(self._bet.name, returns))
        self._fit_table()  # which has gained its export button
        self._results.answer()


class SideBetsTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.bets = [SideBetView(context, game, bet) for bet in game.side_bets]
        self.setLayout(column(scrolling(column(*((bet, 1) for bet in self.bets), gap=GAP))))
