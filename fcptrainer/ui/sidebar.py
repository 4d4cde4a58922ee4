"""The list of pages, with the game at its head and the trainee, settings and help at its foot."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame

from fcptrainer.ui.theme import SMALL, TIGHT
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.cramped import when_cramped
from fcptrainer.ui.widgets.layout import SPRING, column

_WIDTH, _RAIL_WIDTH = 172, 84


class Sidebar(QFrame):
    page_chosen = Signal(str)

    def __init__(self, pages: list[str], game: Button, trainee: Button) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.buttons: dict[str, Button] = {}
        group = QButtonGroup(self)
        for name in pages:
            icon = "".join(filter(str.isalpha, name.lower()))
            self.buttons[name] = Button(name, partial(self.page_chosen.emit, name), "nav", icon)
            self.buttons[name].setCheckable(True)
            group.addButton(self.buttons[name])
        self.settings = Button("Settings", role="nav", icon="settings")
        self.help = Button("Help", role="nav", icon="help")
        self._head = game
        self._foot = trainee, self.settings, self.help
        self._column = column(game, *self.buttons.values(), SPRING, *self._foot, gap=TIGHT)
        self.setLayout(self._column)
        self._arrange(False)
        when_cramped(self, self._arrange)

    def _arrange(self, cramped: bool) -> None:
        """In a cramped window it is a rail, with each name under its icon."""
        self.setFixedWidth(_RAIL_WIDTH if cramped else _WIDTH)
        side = TIGHT if cramped else SMALL
        self._column.setContentsMargins(side, side, side, side)
        self._column.setSpacing(0 if cramped else TIGHT)
        for button in (self._head, *self.buttons.values(), *self._foot):
            button.set_stacked(cramped)
