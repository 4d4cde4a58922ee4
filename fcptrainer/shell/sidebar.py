"""The pages, grouped by whom they are for, between the game and the trainee, settings and help."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from fcptrainer.kit.theme import GAP, SMALL, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, column
from fcptrainer.kit.widgets.zoom import when_zoomed

# Each page's icon, and what it is for.
_GROUPS = {
    "For players": {
        "Practice": ("practice", "Play hands, and have each answer graded"),
        "Learn": ("learn", "Lessons and daily work, from the rules to the table"),
        "Progress": ("progress", "How you are doing, and every hand that you have played"),
        "Strategy": ("strategy", "The strategy cards, to read or print"),
        "Lab": ("lab", "Work out any hand, an edge or a bankroll"),
    },
    "For casinos": {
        "Surveillance": (
            "surveillance",
            "Check a table for hole-carding and wrong pay-outs",
        ),
        "Staff training": ("training", "A course, drills and exams for surveillance operators"),
        "Hold’em": ("holdem", "Poker-room odds and bad-beat jackpots"),
    },
}
_WIDTH, _RAIL_WIDTH = 180, 84


class Sidebar(QFrame):
    page_chosen = Signal(str)

    def __init__(self, game: Button, trainee: Button) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.buttons: dict[str, Button] = {}
        self._headings = [label(title, "group") for title in _GROUPS]
        self._one_of = QButtonGroup(self)
        listed: list[QWidget] = []
        for heading, pages in zip(self._headings, _GROUPS.values(), strict=True):
            listed += [heading, *(self._add(name, *about) for name, about in pages.items())]
        self.settings = Button("Settings", role="nav", icon="settings")
        self.help = Button("Help", role="nav", icon="help")
        self._others = game, trainee, self.settings, self.help
        self._column = column(game, *listed, SPRING, *self._others[1:])
        self.setLayout(self._column)
        self._is_rail = False
        when_zoomed(self, lambda: self._arrange(self._is_rail))
        when_cramped(self, self._arrange)

    def _add(self, name: str, icon: str, purpose: str) -> Button:
        button = self.buttons[name] = Button(
            name, partial(self.page_chosen.emit, name), "nav", icon
        )
        button.setCheckable(True)
        button.setToolTip(f"{purpose} (Ctrl+{len(self.buttons)})")
        self._one_of.addButton(button)
        return button

    def _arrange(self, cramped: bool) -> None:
        """In a cramped window it is a rail, with each name under its icon."""
        self._is_rail = cramped
        self.setFixedWidth(_RAIL_WIDTH if cramped else px(_WIDTH))
        side = TIGHT // 2 if cramped else SMALL
        self._column.setContentsMargins(side, side, side, side)
        self._column.setSpacing(0 if cramped else TIGHT // 2)
        for button in (*self._others, *self.buttons.values()):
            button.set_stacked(cramped)
        for heading in self._headings:
            left, top = (TIGHT, TIGHT) if cramped else (px(GAP), px(GAP))
            heading.setContentsMargins(left, top, 0, TIGHT // 2)
