"""Settings. Each takes effect as it is changed."""

from PySide6.QtWidgets import QCheckBox, QWidget

from fcpengine.analysis.side_bets import ACES_UP
from fcpengine.analysis.strategies import LABELS
from fcptrainer.storage.paths import data_folder
from fcptrainer.storage.settings import STANDARDS, THEMES
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import Choice, TextField, bonus_field
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import form
from fcptrainer.ui.widgets.toggles import Segments, check_box

_SWITCHES = {
    "fold_forfeits_aces_up": "A fold forfeits Aces Up (for dealer checks)",
    "four_colour": "Four-colour deck",
    "sort_hand": "Sort my hand by rank",
    "animate": "Animate the deal",
    "auto_advance": "Deal on after a right answer (stops on a mistake)",
}


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, "Settings")
        self._context = context
        self.bonus = bonus_field(context.bonus)
        self.aces_up = TextField(ACES_UP.parse, context.settings.aces_up, ACES_UP.presets)
        self.standard = Choice({name: LABELS[name] for name in STANDARDS})
        self.standard.set_value(context.settings.standard)
        self.standard.activated.connect(lambda: context.change(standard=self.standard.value))
        names = {name: name.capitalize() for name in THEMES}
        self.theme = Segments("Theme", names, context.settings.theme)
        self.theme.chosen.connect(lambda: context.change(theme=self.theme.value))
        self.switches = {name: self._switch(name, text) for name, text in _SWITCHES.items()}
        self.fill(
            form(
                {
                    "Ante Bonus": self.bonus,
                    "Aces Up": self.aces_up,
                    "Grade me against": self.standard,
                    "Theme": self.theme,
                }
            ),
            paragraph(
                "The bonus is for four of a kind, a straight flush and three of a kind: pick a "
                "table or type your casino’s. A hand that no card covers is graded against best "
                "play. Both apply from the next hand.",
                "small",
            ),
            *self.switches.values(),
            paragraph(f"Your records are in {data_folder()}", "small"),
            confirm="Done",
        )
        self.needs(self.bonus, self.aces_up)
        self.finished.connect(self._keep_tables)

    def _switch(self, name: str, text: str) -> QCheckBox:
        on = getattr(self._context.settings, name)
        return check_box(text, on, lambda checked: self._context.change(**{name: checked}))

    def _keep_tables(self) -> None:
        """Only at the end: on the way to `30-15-20`, `30-15-2` is a table too."""
        if self.bonus.value is not None:
            self._context.change(bonus=str(self.bonus.value))
        if self.aces_up.value is not None:
            self._context.change(aces_up="-".join(map(str, self.aces_up.value)))
