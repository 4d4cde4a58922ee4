"""One settled round, to be passed or flagged."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Signal

from fcpengine.payouts import House
from fcptrainer.practice.deal import plain_deal
from fcptrainer.staff.dealer_check import SettledRound
from fcptrainer.text.game import side_bet_rules
from fcptrainer.text.numbers import money
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views import scene
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.key_button import KeyButton, press_keyed
from fcptrainer.ui.widgets.labels import Figure, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, row


def _outcome(bet: Decimal, paid: Decimal) -> str:
    if paid:
        return f"Paid {money(float(paid))}" if paid > 0 else "Taken"
    return "Pushed" if bet else "None"


class DealerView(Page):
    called = Signal(bool)  # True for an error

    def __init__(self, context: Context, house: House) -> None:
        super().__init__()
        self.table, self._rules = TableView(context), paragraph(role="small")
        self.bets = [Figure(part) for part in house.parts]
        self.buttons = [
            KeyButton("Paid correctly", "P", partial(self.called.emit, False)),
            KeyButton("Flag an error", "F", partial(self.called.emit, True)),
        ]
        self.bar = row(*self.buttons)
        paid = Panel(row(*((figure, 1) for figure in self.bets)), self._rules)
        self.setLayout(column((self.table, 1), paid, self.bar, gap=GAP))

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def show_round(self, settled: SettledRound, reveal: bool = False) -> None:
        wagers = settled.wagers
        deal = plain_deal(settled.house.game, wagers.player, wagers.dealer)
        shown = (
            scene.showdown(deal, False, wagers.stake)
            if reveal
            else scene.turned_up(deal, wagers.stake)
        )
        self.table.show_scene(replace(shown, ante=float(wagers.ante)), dealt=not reveal)
        staked = wagers.ante, wagers.ante * wagers.stake, Decimal(0), wagers.side
        for figure, part, bet, paid in zip(
            self.bets, settled.house.parts, staked, settled.paid, strict=True
        ):
            figure.show_value(
                _outcome(bet, paid), f"{part} of {money(float(bet))}" if bet else part
            )
        self._rules.setText(side_bet_rules(settled.house))
        for button in self.buttons:
            button.setEnabled(not reveal)
