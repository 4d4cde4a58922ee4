"""Settings. Each takes effect as it is changed."""

from PySide6.QtWidgets import QCheckBox, QWidget

from fcpengine.surveillance import GAME as STAFF_GAME
from fcptrainer.storage.paths import data_folder
from fcptrainer.storage.settings import THEMES
from fcptrainer.text.game import pays_text
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import Choice, TextField, bonus_field
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, form, row
from fcptrainer.ui.widgets.toggles import Segments, check_box

_TABLES = (
    "A table runs from the best hand down: pick one, or type your casino’s. A change applies from "
    "the next hand."
)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, "Settings")
        self._context = context
        game, side = context.game, context.house.side_bet
        self.bonus = bonus_field(game)
        self.aces_up = TextField(side.parse, context.settings.by_game["aces_up"], side.presets)
        self.standard = Choice(game.strategies(fixed=False))
        self.standard.set_value(context.settings.of(game).standard)
        self.standard.activated.connect(
            lambda: context.change_for(game, standard=self.standard.value)
        )
        names = {name: name.capitalize() for name in THEMES}
        self.theme = Segments("Theme", names, context.settings.theme)
        self.theme.chosen.connect(lambda: context.change(theme=self.theme.value))
        checked = "" if game.key == STAFF_GAME.key else f" in {STAFF_GAME.title}"
        house = Panel(
            label(f"The house: {game.title}", "heading"),
            form({"Ante Bonus": self.bonus}),
            paragraph(_TABLES, "small"),
            label(f"For dealer checks{checked}", "heading", wrap=True),
            form({side.name: self.aces_up}),
            self._switch("fold_forfeits_aces_up", f"A fold forfeits {side.name}"),
        )
        practice = Panel(
            label("Practice", "heading"),
            form({"Grade me against": self.standard}),
            paragraph("A hand that no card covers is graded against best play.", "small"),
            self._switch("auto_advance", "Deal on after a right answer"),
            self._switch("sort_hand", "Sort my hand by rank"),
        )
        look = Panel(
            row(label("Look", "heading"), SPRING, self.theme),
            self._switch("four_colour", "Four-colour deck"),
            self._switch("animate", "Animate the deal"),
        )
        where = paragraph(f"Your records are in {data_folder()}", "small")
        house.body.addStretch(1)
        self.fill(
            row((house, 1), (column(practice, look, gap=GAP), 1), gap=GAP), where, confirm="Done"
        )
        self.needs(self.bonus, self.aces_up)
        self.finished.connect(self._keep_tables)

    def _switch(self, name: str, text: str) -> QCheckBox:
        on = getattr(self._context.settings, name, self._context.house.fold_forfeits_side)
        return check_box(text, on, lambda checked: self._context.change(**{name: checked}))

    def _keep_tables(self) -> None:
        """Only at the end: on the way to `30-15-20`, `30-15-2` is a table too."""
        if (game := self.bonus.value) is not None:
            self._context.change_for(game, bonus=str(game.bonus))
        if self.aces_up.value is not None:
            self._context.change(aces_up=pays_text(self.aces_up.value))
