"""Settings. Done keeps the changes; Cancel and Esc leave everything as it was."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from fcpengine.games import GAMES
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row, stack
from fcptrainer.kit.widgets.toggles import Segments, check_box
from fcptrainer.practice.ui.welcome import PURPOSE_NAMES
from fcptrainer.shell.backups import Backups
from fcptrainer.shell.manager_settings import StaffPanel
from fcptrainer.storage.paths import data_folder
from fcptrainer.storage.settings import PLAYING, PROTECTING, THEMES
from fcptrainer.table.pay_tables import ABOUT_TABLES, HouseForm

_DROPS_THE_PIN = "A computer for playing has no manager’s PIN. Enter it to remove it."


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, backups: Backups) -> None:
        super().__init__(parent, "Settings")
        self._context = context
        self._before: dict[str, object] = {}  # of the settings that are being tried out
        game = context.game
        self.houses = {
            key: HouseForm(context, context.house_of(each)) for key, each in GAMES.items()
        }
        self.bonus = self.houses[game.key].bonus
        self._forms = stack(*self.houses.values())
        titles = {key: each.title for key, each in GAMES.items()}
        self.house = Segments("Pay tables for", titles, game.key)
        self.house.chosen.connect(self._show_house)
        self._show_house()
        names = {name: name.capitalize() for name in THEMES}
        self.theme = Segments("Theme", names, context.settings.theme)
        self.theme.chosen.connect(lambda: self._try_out("theme", self.theme.value))
        about = paragraph(f"{ABOUT_TABLES} A change applies from the next hand.")
        house = Panel(label("The house", "heading"), self.house, (self._forms, 1), about)
        self.purpose = Segments("This computer is for", PURPOSE_NAMES, context.settings.purpose)
        self.purpose.chosen.connect(self._check_purpose)
        self._may_drop_pin = False
        look = Panel(
            row(label("Look", "heading"), SPRING, self.theme),
            self._switch("four_colour", "Four-color deck"),
            self._switch("animate", "Animate the deal"),
            self._switch("sort_hand", "Sort my hand by rank"),
            self._switch("auto_advance", "Deal the next hand when I’m right"),
            SPRING,
        )
        where = paragraph(f"Your records are in {data_folder()}", "muted")
        self.staff = StaffPanel(context)
        use = Panel(label("This computer is for", "heading"), self.purpose)
        others = column(use, (look, 1), self.staff, gap=SMALL)
        copying = (
            Button("Back up…", partial(self._close_for, backups.back_up)),
            Button("Restore…", partial(self._close_for, backups.restore)),
        )
        panels = row((house, 1), (others, 1), gap=GAP)
        self.fill(panels, where, confirm="Done", cancel="Cancel", extra=copying)
        self.prefer_size(780, 400)
        self.needs(*(field for each in self.houses.values() for field in each.fields))
        for each in self.houses.values():
            self.accepted.connect(each.save)
        self.accepted.connect(self.staff.save)
        self.accepted.connect(self._save_purpose)
        self._show_manager()
        self.rejected.connect(lambda: context.change(**self._before))

    def _close_for(self, act: Callable[[], object]) -> None:
        """A backup holds past exams, whose keys another copy of the program would show."""
        if self.confirm.isEnabled():
            window = self.parentWidget()
            assert window is not None
            self.accept()
            with_pin(window, self._context, act, needed_to("back up or restore"))

    def _check_purpose(self) -> None:
        def allow() -> None:
            self._may_drop_pin = True
            self.purpose.set_value(PLAYING)
            self._show_manager()

        if self.purpose.value == PLAYING and self._context.settings.pin and not self._may_drop_pin:
            self.purpose.set_value(PROTECTING)  # it stays so unless the PIN is given
            with_pin(self, self._context, allow, _DROPS_THE_PIN)
        self._show_manager()

    def _show_manager(self) -> None:
        self.staff.setVisible(self.purpose.is_chosen and self.purpose.value == PROTECTING)

    def _save_purpose(self) -> None:
        if self.purpose.is_chosen:
            dropped = {"pin": ""} if self.purpose.value == PLAYING and self._may_drop_pin else {}
            self._context.change(used_for=self.purpose.value, **dropped)

    def _show_house(self) -> None:
        """A table that is mistyped stays in view, since it is what holds Done back."""
        for key, each in self.houses.items():
            if any(field.value is None for field in each.fields):
                self.house.set_value(key)
        self._forms.setCurrentWidget(self.houses[self.house.value])

    def _switch(self, name: str, text: str) -> QCheckBox:
        on = getattr(self._context.settings, name)
        return check_box(text, on, partial(self._try_out, name))

    def _try_out(self, name: str, value: object) -> None:
        """It shows at once in the window behind."""
        self._before.setdefault(name, getattr(self._context.settings, name))
        self._context.change(**{name: value})
