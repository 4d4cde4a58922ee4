"""One game's pay tables, as the user's casino has them."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.storage.settings import side_names
from fcptrainer.text.game import pays_text
from fcptrainer.text.grammar import listed
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import TextField, bonus_field
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, column, form
from fcptrainer.ui.widgets.toggles import check_box

ABOUT_TABLES = "Pick or type your casino’s pay-outs, best hand first."


class HouseForm(QWidget):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, house = context, context.house_of(game)
        self.bonus = bonus_field(house.game)
        self.tables, self.forfeits = {}, {}
        for bet, rule in zip(game.side_bets, house.sides, strict=True):
            self.tables[bet.name] = TextField(bet.parse, pays_text(rule.pays), bet.presets)
            self.tables[bet.name].setToolTip(f"Paid for {listed(list(bet.hands)).lower()}")
            self.forfeits[bet.name] = check_box(
                f"A fold forfeits {bet.name}",
                rule.fold_forfeits,
                partial(self._keep, side_names(bet)[1]),
            )
        self._bets = game.side_bets
        tables = form({"Ante Bonus": self.bonus, **self.tables})
        are = "are side bets" if len(self.tables) > 1 else "is a side bet"
        sides = paragraph(f"{listed(list(self.tables))} {are}.")
        self.setLayout(column(tables, sides, *self.forfeits.values(), SPRING))

    @property
    def fields(self) -> list[TextField[Any]]:
        return [self.bonus, *self.tables.values()]

    def keep_tables(self) -> None:
        """Only at the end: on the way to `30-15-20`, `30-15-2` is a table too."""
        if (game := self.bonus.value) is not None:
            self._context.change_for(game, bonus=str(game.bonus))
        for bet in self._bets:
            if (pays := self.tables[bet.name].value) is not None:
                self._keep(side_names(bet)[0], pays_text(pays))

    def _keep(self, name: str, value: object) -> None:
        self._context.change(**{name: value})


class HouseDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, game: Game) -> None:
        super().__init__(parent, "Pay tables")
        self.house = HouseForm(context, game)
        about = f"{ABOUT_TABLES} These are the tables in Settings, so they apply to every case."
        self.fill(
            label(game.title, "heading"), self.house, paragraph(about, "body"), confirm="Done"
        )
        self.needs(*self.house.fields)
        self.finished.connect(self.house.keep_tables)
