"""One game's pay tables, as the user's casino has them."""

from collections.abc import Collection
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from fcpengine.payouts import BONUS, House
from fcptrainer.common.game_words import pays_text
from fcptrainer.common.grammar import listed
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, form
from fcptrainer.storage.settings import parse_cap, setting_name, side_names
from fcptrainer.table.fields import CAP_TIP, bonus_field, table_tip

ABOUT_TABLES = "Pick or type your casino’s payouts, best hand first."


class HouseForm(QWidget):
    def __init__(self, context: Context, house: House) -> None:
        super().__init__()
        self._context, self._bets = context, house.game.side_bets
        self._game, bonus = house.game, house.game.bonus
        self.bonus = None if bonus.stake else bonus_field(house.game)  # a Blind has one table
        self.tables, self.forfeits = {}, {}
        for bet, rule in zip(self._bets, house.sides, strict=True):
            self.tables[bet.key] = TextField(bet.parse, pays_text(rule.pays), bet.presets)
            self.tables[bet.key].setToolTip(table_tip(bet))
            self.forfeits[bet.key] = QCheckBox(f"A fold forfeits {bet.name}")
            self.forfeits[bet.key].setChecked(rule.fold_forfeits)
        self.cap = TextField(parse_cap, "" if house.cap is None else f"{house.cap:,f}")
        self.cap.edit.setPlaceholderText("None")
        self.cap.setToolTip(CAP_TIP)
        self._titled: dict[str, TextField[Any]] = {bonus.name: self.bonus} if self.bonus else {}
        self._titled |= {bet.name: self.tables[bet.key] for bet in self._bets}
        tables = form({**self._titled, "Payout cap": self.cap})
        self.setLayout(column(tables, *self.forfeits.values(), SPRING))

    @property
    def fields(self) -> list[TextField[Any]]:
        return [*self._titled.values(), self.cap]

    def save(self) -> None:
        """Only at Done: on the way to `30-15-20`, `30-15-2` is a table too."""
        game, cap = self.bonus.require() if self.bonus else self._game, self.cap.require()
        changes: dict[str, object] = {
            setting_name(game, "bonus"): str(game.bonus),
            setting_name(game, "payout_cap"): f"{cap:f}" if cap else "",
        }
        for bet in self._bets:
            table, forfeits = side_names(bet)
            changes[table] = pays_text(self.tables[bet.key].require())
            changes[forfeits] = self.forfeits[bet.key].isChecked()
        self._context.change(**changes)


class HouseDialog(Dialog):
    """Confirms the Ante Bonus and the side bets in `made`. The rest may not be offered."""

    def __init__(
        self, parent: QWidget, context: Context, house: House, made: Collection[int]
    ) -> None:
        super().__init__(parent, "Pay tables")
        self._context, self._game = context, house.game
        bets = [house.game.side_bets[place] for place in made]
        self._keys = {BONUS, *(bet.key for bet in bets)}
        self.house = HouseForm(context, house)
        names = [house.game.bonus.name] if self.house.bonus else []
        names += [bet.name for bet in bets]
        self.confirmed = QCheckBox("I have checked these against the table’s layout")
        self.confirmed.setChecked(True)
        paid = f"payouts on {listed(names)}" if names else "payouts"
        about = f"Then all your cases check {paid} against these settings only."
        title = label(house.game.title, "heading")
        parts = title, paragraph(ABOUT_TABLES), self.house, self.confirmed, paragraph(about)
        self.fill(*parts, confirm="Done", cancel="Cancel")
        self.needs(*self.house.fields)
        self.accepted.connect(self._save)

    def _save(self) -> None:
        self.house.save()
        before = self._context.house_of(self._game).confirmed
        keys = before | self._keys if self.confirmed.isChecked() else before - self._keys
        name = setting_name(self._game, "confirmed_tables")
        self._context.change(**{name: " ".join(sorted(keys))})
