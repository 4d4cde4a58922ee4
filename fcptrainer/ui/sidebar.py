"""The list of pages, with the trainee, settings and help at its foot."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

import fcpresources
from fcptrainer.ui.theme import SMALL, TIGHT
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, column, row


class Sidebar(QFrame):
    page_chosen = Signal(str)

    def __init__(self, pages: list[str], trainee: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.setFixedWidth(160)
        self.buttons: dict[str, Button] = {}
        group = QButtonGroup(self)
        for name in pages:
            icon = "".join(filter(str.isalpha, name.lower()))
            self.buttons[name] = Button(name, partial(self.page_chosen.emit, name), "nav", icon)
            self.buttons[name].setCheckable(True)
            group.addButton(self.buttons[name])
        self.settings = Button("Settings", role="nav", icon="settings")
        self.help = Button("Help", role="nav", icon="help")
        logo = label()
        logo.setPixmap(QIcon(str(fcpresources.path("icons/app.svg"))).pixmap(34, 34))
        brand = row(logo, (label("Four Card\nPoker", "heading"), 1), margin=SMALL)
        foot = trainee, self.settings, self.help
        self.setLayout(
            column(brand, *self.buttons.values(), SPRING, *foot, gap=TIGHT, margin=SMALL)
        )
