"""Fold, raise 1, raise 3 and next, by mouse or by key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine import Action
from fcptrainer.art.shapes import font, rounded
from fcptrainer.ui import theme
from fcptrainer.ui.widgets.controls import Button
from fcptrainer.ui.widgets.layout import row

ACTION_KEYS = {
    Action.FOLD: Qt.Key.Key_F,
    Action.RAISE_1: Qt.Key.Key_1,
    Action.RAISE_3: Qt.Key.Key_3,
}
NEXT_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class KeyButton(Button):
    """A large button that shows its key, and takes a double click as one."""

    def __init__(self, text: str, key: str, clicked: Callable[[], object], role: str = "") -> None:
        super().__init__(text, clicked, role)
        self._key = key
        self.setAccessibleDescription(f"Key: {key}")
        self.setFont(font(15, bold=True))
        self.setFixedHeight(42)
        self._key_width = 12 + 8 * len(key)
        self.setStyleSheet(f"padding-right: {self._key_width + 14}px")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        on_accent = self.property("role") == "primary"
        shade = "faint" if not self.isEnabled() else "on_accent" if on_accent else "muted"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            words = self.fontMetrics().horizontalAdvance(self.text())
            left = (self.width() + words - self._key_width) // 2 + 8
            cap = QRectF(left + 0.5, 11.5, self._key_width, 19)
            painter.strokePath(rounded(cap, 4), QPen(theme.current().colour(shade, 0.7), 1))
            painter.setFont(font(11))
            painter.setPen(theme.current().colour(shade))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)


class ActionBar(QWidget):
    answered = Signal(Action)
    next_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            action: KeyButton(action.label, chr(key), partial(self.answered.emit, action))
            for action, key in ACTION_KEYS.items()
        }
        self.next = KeyButton("Next hand", "Space", self.next_asked.emit, "primary")
        self.setLayout(row(*((button, 4) for button in self.buttons.values()), (self.next, 5)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_answered(self, answered: bool) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        for button in self.buttons.values():
            button.setEnabled(not answered)
        self.next.setEnabled(answered)

    def handle_key(self, key: int) -> bool:
        buttons = {ACTION_KEYS[action]: button for action, button in self.buttons.items()}
        for own, button in (buttons | dict.fromkeys(NEXT_KEYS, self.next)).items():
            if key == own:
                button.click()
                return True
        return False
