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
from fcptrainer.shell.pages import GROUPS, Listing, PageId

_WIDTH, _RAIL_WIDTH = 180, 84


class Sidebar(QFrame):
    page_chosen = Signal(object)  # with its `PageId`

    def __init__(self, game: Button, trainee: Button) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.buttons: dict[PageId, Button] = {}
        self._headings = [label(title, "group") for title in GROUPS]
        self._one_of = QButtonGroup(self)
        listed: list[QWidget] = []
        for heading, pages in zip(self._headings, GROUPS.values(), strict=True):
            listed += [heading, *(self._add(page, listing) for page, listing in pages.items())]
        self.settings = Button("Settings", role="nav", icon="settings")
        self.help = Button("Help", role="nav", icon="help")
        self._others = game, trainee, self.settings, self.help
        self._column = column(game, *listed, SPRING, *self._others[1:])
        self.setLayout(self._column)
        self._is_rail = False
        when_zoomed(self, lambda: self._arrange(self._is_rail))
        when_cramped(self, self._arrange)

    @property
    def chosen(self) -> PageId:
        return next(page for page, button in self.buttons.items() if button.isChecked())

    def _add(self, page: PageId, listing: Listing) -> Button:
        button = self.buttons[page] = Button(
            listing.title, partial(self.page_chosen.emit, page), "nav", listing.icon
        )
        button.setCheckable(True)
        button.setToolTip(f"{listing.purpose} (Ctrl+{len(self.buttons)})")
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
