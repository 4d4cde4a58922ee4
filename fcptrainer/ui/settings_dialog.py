"""Settings. Each takes effect as it is changed."""

from PySide6.QtWidgets import QCheckBox, QWidget

from fcptrainer.storage.paths import data_folder
from fcptrainer.storage.settings import THEMES
from fcptrainer.ui.context import Context
from fcptrainer.ui.widgets.controls import Segments, check_box, paragraph
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import bonus_field
from fcptrainer.ui.widgets.layout import form

_SWITCHES = {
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
        self.bonus.changed.connect(lambda: self.confirm.setEnabled(self.bonus.value is not None))
        names = {name: name.capitalize() for name in THEMES}
        self.theme = Segments("Theme", names, context.settings.theme)
        self.theme.chosen.connect(lambda: context.change(theme=self.theme.value))
        self.switches = {name: self._switch(name, text) for name, text in _SWITCHES.items()}
        self.fill(
            form({"Ante Bonus": self.bonus}),
            paragraph(
                "Four of a kind, straight flush, three of a kind. Pick a table or type your "
                "casino’s. It applies from the next hand.",
                "small",
            ),
            form({"Theme": self.theme}),
            *self.switches.values(),
            paragraph(f"Your records are in {data_folder()}", "small"),
            confirm="Done",
        )
        self.setMinimumWidth(440)
        self.finished.connect(self._keep_bonus)

    def _switch(self, name: str, text: str) -> QCheckBox:
        on = getattr(self._context.settings, name)
        return check_box(text, on, lambda checked: self._context.change(**{name: checked}))

    def _keep_bonus(self) -> None:
        """Only at the end: on the way to `30-15-20`, `30-15-2` is a table too."""
        if self.bonus.value is not None:
            self._context.change(bonus=str(self.bonus.value))
