"""Buttons in the window's own styles."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton

from fcptrainer.kit import theme
from fcptrainer.kit.widgets.keys import ENTER_KEYS


class Button(QPushButton):
    """A click does not take the keyboard from the page, so Space goes on meaning "deal"."""

    def __init__(
        self, text: str, clicked: Callable[[], object] | None = None, role: str = "", icon: str = ""
    ) -> None:
        super().__init__()
        self._icon_name, self._stacked = icon, False
        self.set_label(text)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        self._color_icon()
        if clicked is not None:
            self.clicked.connect(lambda: clicked())

    def set_label(self, text: str) -> None:
        self.setAccessibleName(text)
        self._set_words(text.replace("&", "&&"))

    def set_stacked(self, stacked: bool) -> None:
        """With the icon above the words, and not beside them."""
        self._stacked = stacked
        self.setProperty("stacked", stacked)
        self.style().polish(self)
        self._color_icon()
        self._set_words(self.text().lstrip())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._stacked:
            icon = theme.icon(self._icon_name, "muted" if self.isEnabled() else "faint")
            with QPainter(self) as painter:
                icon.paint(painter, self.width() // 2 - 9, 4, 18, 18)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._color_icon()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def _set_words(self, words: str) -> None:
        self.setText(f" {words}" if self._icon_name and not self._stacked else words)

    def _color_icon(self) -> None:
        if self._icon_name:
            self.setIconSize(QSize(side := theme.px(20), side))
            self.setIcon(QIcon() if self._stacked else theme.icon(self._icon_name))


def icon_button(icon: str, name: str, clicked: Callable[[], object] | None = None) -> Button:
    button = Button(name, clicked, "quiet", icon)
    button.setText("")
    button.setToolTip(name)
    return button


class MenuButton(Button):
    """Shows the current choice, and drops down the others."""

    def __init__(self, name: str, role: str = "menu", icon: str = "") -> None:
        super().__init__(name, role=role, icon=icon)
        self._name = name
        self.choices = QMenu(self)
        self.choices.setToolTipsVisible(True)
        self.choices.aboutToHide.connect(self._lose_hover)
        # Not `setMenu`, under which a style sheet's padding is lost.
        self.clicked.connect(self._drop_down)

    def add(self, text: str, chosen: Callable[[], object], hint: str = "") -> QAction:
        action = self.choices.addAction(text.replace("&", "&&"))
        action.triggered.connect(lambda: chosen())
        if hint:
            action.setToolTip(hint)
        return action

    def add_heading(self, text: str) -> None:
        self.choices.setProperty("role", "headed")
        self.choices.addAction(text).setEnabled(False)
        self.choices.addSeparator()

    def _drop_down(self) -> None:
        self.choices.popup(self.mapToGlobal(self.rect().bottomLeft()))
        for action in self.choices.actions():
            if action.isChecked():
                self.choices.setActiveAction(action)

    def _lose_hover(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)  # no leave event will come
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = theme.px(12)
        top = 7 if self._stacked else (self.height() - side) // 2
        with QPainter(self) as painter:
            theme.icon("down").paint(painter, self.width() - theme.px(19), top, side, side)

    def show_choice(self, text: str) -> None:
        self.set_label(text)
        self.setAccessibleName(f"{self._name}: {text}")
        for action in self.choices.actions():
            name = action.text().partition("\t")[0]  # a remark may follow, in a column of its own
            action.setCheckable(current := name.removesuffix("…") == text)
            action.setChecked(current)
