"""One game's pay tables, as the user's casino has them."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from fcpengine.games import Game
from fcptrainer.common.game_words import pays_text
from fcptrainer.common.grammar import listed
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, form
from fcptrainer.storage.settings import setting_name, side_names
from fcptrainer.table.fields import bonus_field

ABOUT_TABLES = "Pick or type your casino’s pay-outs, best hand first."


class HouseForm(QWidget):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, house = context, context.house_of(game)
        self.bonus = bonus_field(house.game)
        self.tables, self.forfeits = {}, {}
        for bet, rule in zip(game.side_bets, house.sides, strict=True):
            self.tables[bet.key] = TextField(bet.parse, pays_text(rule.pays), bet.presets)
            self.tables[bet.key].setToolTip(f"Paid for {listed(list(bet.hands)).lower()}")
            self.forfeits[bet.key] = QCheckBox(f"A fold forfeits {bet.name}")
            self.forfeits[bet.key].setChecked(rule.fold_forfeits)
        self._bets = game.side_bets
        titled = {bet.name: self.tables[bet.key] for bet in game.side_bets}
        tables = form({"Ante Bonus": self.bonus, **titled})
        are = "are side bets" if len(self.tables) > 1 else "is a side bet"
        sides = paragraph(f"{listed(list(titled))} {are}.")
        self.setLayout(column(tables, sides, *self.forfeits.values(), SPRING))

    @property
    def fields(self) -> list[TextField[Any]]:
        return [self.bonus, *self.tables.values()]

    def save(self) -> None:
        """Only at Done: on the way to `30-15-20`, `30-15-2` is a table too."""
        game = self.bonus.require()
        changes: dict[str, object] = {setting_name(game, "bonus"): str(game.bonus)}
        for bet in self._bets:
            table, forfeits = side_names(bet)
            changes[table] = pays_text(self.tables[bet.key].require())
            changes[forfeits] = self.forfeits[bet.key].isChecked()
        self._context.change(**changes)


class HouseDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, game: Game) -> None:
        super().__init__(parent, "Pay tables")
        self.house = HouseForm(context, game)
        about = f"{ABOUT_TABLES} These are the tables in Settings, so they apply to every case."
        parts = label(game.title, "heading"), self.house, paragraph(about, "body")
        self.fill(*parts, confirm="Done", cancel="Cancel")
        self.needs(*self.house.fields)
        self.accepted.connect(self.house.save)
