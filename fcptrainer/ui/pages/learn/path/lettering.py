"""Words that teach: they grow with the window, and a new term stands out."""

import html
import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from fcptrainer.ui import theme

_ROLES = {"title": 20, "figure": 22, "headline": 16, "heading": 14, "body": 16, "muted": 13}
_SIZES = {f'QLabel[role="{role}"]': size for role, size in _ROLES.items()} | {
    "RowLine QLabel[role]": 13,
    "RowLine QPushButton": 13,
    "StageLine QPushButton": 13,
}
_WIDTHS = {"RowLine QLabel": 68, "StageLine QPushButton": 44}
_PLAIN_WIDTH, _PLAIN_HEIGHT, _MOST = 1120, 620, 1.5


class Growing(QWidget):
    """Its labels grow with the window."""

    def __init__(self) -> None:
        super().__init__()
        self._scale = 0.0

    def resizeEvent(self, event: QResizeEvent) -> None:
        window = self.window()
        room = min(window.width() / _PLAIN_WIDTH, window.height() / _PLAIN_HEIGHT)
        if (scale := min(max(int(8 * room) / 8, 1), _MOST)) != self._scale:
            self._scale = scale
            rules = [
                f"{widgets} {{ {measure}: {scale * pixels:.0f}px; }}"
                for measure, sizes in (("font-size", _SIZES), ("min-width", _WIDTHS))
                for widgets, pixels in sizes.items()
            ]
            self.setStyleSheet("\n".join(rules))


class Prose(QLabel):
    """A paragraph to a line, with each new term between stars."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setProperty("role", "body")
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._words = ""

    def say(self, words: str) -> None:
        self._words = words
        term = rf'<b style="color: {theme.current().accent}">\1</b>'
        lines = re.sub(r"\*(.+?)\*", term, html.escape(words, quote=False)).splitlines()
        gap = self.fontMetrics().height() // 2
        self.setText("".join(f'<p style="margin: 0 0 {gap}px 0">{line}</p>' for line in lines))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self.say(self._words)
        super().changeEvent(event)
