"""The pages, grouped by whom they are for, between the game and the trainee, settings and help.

The group that this computer is for is always open, and at most one other is.
"""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from fcptrainer.kit.theme import SMALL, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.disclosure import mark_open
from fcptrainer.kit.widgets.layout import SPRING, column
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.shell.pages import GROUPS, Listing, PageId, group_of
from fcptrainer.storage.settings import PLAYING, PROTECTING

_WIDTH, _RAIL_WIDTH = 180, 84


class Sidebar(QFrame):
    page_chosen = Signal(object)  # with its `PageId`

    def __init__(self, game: Button, trainee: Button) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.buttons: dict[PageId, Button] = {}
        self.headings = {
            key: Button(group.title, partial(self._toggle, key), "group")
            for key, group in GROUPS.items()
        }
        self._one_of = QButtonGroup(self)
        for group in GROUPS.values():
            for page, listing in group.pages.items():
                self._add(page, listing)
        self.settings = Button("Settings", role="nav", icon="settings")
        self.help = Button("Help", role="nav", icon="help")
        self._others = game, trainee, self.settings, self.help
        self._column = column(game, SPRING, *self._others[1:])
        self.setLayout(self._column)
        self._is_rail, self._own, self._also_open = False, PLAYING, ""
        when_zoomed(self, lambda: self._arrange(self._is_rail))
        when_cramped(self, self._arrange)

    @property
    def chosen(self) -> PageId:
        return next(page for page, button in self.buttons.items() if button.isChecked())

    def serve(self, purpose: str) -> None:
        """Its pages come first. Until there is one, the players' and the casinos' both show."""
        self._own, self._also_open = (purpose, "") if purpose else (PLAYING, PROTECTING)
        listed: list[QWidget] = [self._others[0]]
        for key in sorted(GROUPS, key=self._own.__ne__):
            listed += [self.headings[key], *(self.buttons[page] for page in GROUPS[key].pages)]
        for place, widget in enumerate(listed):
            self._column.insertWidget(place, widget)
        for one, following in pairwise([*listed, *self._others[1:]]):
            self.setTabOrder(one, following)
        self._fold()

    def mark(self, page: PageId) -> None:
        """As the one that is open."""
        self.buttons[page].setChecked(True)
        if self.buttons[page].isHidden():
            self._toggle(group_of(page))

    def _add(self, page: PageId, listing: Listing) -> None:
        button = self.buttons[page] = Button(
            listing.title, partial(self.page_chosen.emit, page), "nav", listing.icon
        )
        button.setCheckable(True)
        button.setToolTip(f"{listing.purpose} (Ctrl+{len(self.buttons)})")
        self._one_of.addButton(button)

    def _toggle(self, key: str) -> None:
        self._also_open = "" if key == self._also_open else key
        self._fold()

    def _fold(self) -> None:
        for key, group in GROUPS.items():
            is_open, heading = key in (self._own, self._also_open), self.headings[key]
            heading.setHidden(key == self._own)
            mark_open(heading, group.title, is_open)
            for page in group.pages:
                self.buttons[page].setVisible(is_open)

    def _arrange(self, cramped: bool) -> None:
        """In a cramped window it is a rail, with each name under its icon."""
        self._is_rail = cramped
        self.setFixedWidth(_RAIL_WIDTH if cramped else px(_WIDTH))
        side = TIGHT // 2 if cramped else SMALL
        self._column.setContentsMargins(side, side, side, side)
        self._column.setSpacing(0 if cramped else TIGHT // 2)
        for button in (*self._others, *self.buttons.values()):
            button.set_stacked(cramped)
