"""Large buttons that show their key, and answer to it."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen

from fcptrainer.kit import theme
from fcptrainer.kit.shapes import CENTER, rounded
from fcptrainer.kit.theme import px, set_sheet
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.keys import NEXT_KEYS
from fcptrainer.kit.widgets.zoom import when_zoomed

_ARROWS: dict[int, str] = {
    Qt.Key.Key_Left: "←",
    Qt.Key.Key_Right: "→",
    Qt.Key.Key_Up: "↑",
    Qt.Key.Key_Down: "↓",
}


class KeyButton(Button):
    """A large button that shows its key, and takes a double click as one."""

    _key_gap = 8

    def __init__(self, text: str, key: str, clicked: Callable[[], object], role: str = "") -> None:
        super().__init__(text, clicked, role)
        self.key = key
        self.setAccessibleDescription(f"Key: {key}")
        when_zoomed(self, self._fit)

    @property
    def _key_width(self) -> int:
        return px(12 + 8 * len(self.key))

    def _fit(self) -> None:
        self.setFixedHeight(px(42))
        set_sheet(
            self,
            f"font-size: {px(15)}px; font-weight: 600; padding-right: {self._key_width + px(14)}px",
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        on_accent = self.property("role") == "primary" or self.isChecked()
        shade = "faint" if not self.isEnabled() else "on_accent" if on_accent else "muted"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            words = self.fontMetrics().horizontalAdvance(self.text())
            left = (self.width() + words - self._key_width) // 2 + px(self._key_gap)
            cap = QRectF(left + 0.5, (self.height() - px(19)) // 2 + 0.5, self._key_width, px(19))
            painter.strokePath(rounded(cap, 4), QPen(theme.current().color(shade, 0.7), 1))
            painter.setFont(theme.lettering(11))
            painter.setPen(theme.current().color(shade))
            painter.drawText(cap, CENTER, self.key)


class SmallKeyButton(KeyButton):
    """For what is offered beside the main task."""

    _key_gap = 4

    def _fit(self) -> None:
        self.setFixedHeight(px(28))
        set_sheet(self, f"padding: 0 {self._key_width + px(12)}px 0 {px(8)}px")


def press_keyed(buttons: Iterable[KeyButton], key: int) -> bool:
    """Click whichever of them shows this key. Enter does for Space."""
    name = "Space" if key in NEXT_KEYS else _ARROWS.get(key) or QKeySequence(key).toString()
    matching = [button for button in buttons if button.key == name and button.isVisible()]
    for button in matching[:1]:
        button.click()
    return bool(matching)
