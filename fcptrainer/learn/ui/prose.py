"""Words that teach, in which a new term stands out."""

import html
import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from fcptrainer.kit import theme
from fcptrainer.strategy.row_words import unbroken


class Prose(QLabel):
    """A paragraph to a line, with each new term between stars."""

    def __init__(self, role: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setProperty("role", role)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._words = ""

    def say(self, words: str) -> None:
        self._words = words
        term = rf'<b style="color: {theme.current().accent}">\1</b>'
        lines = re.sub(r"\*(.+?)\*", term, html.escape(unbroken(words), quote=False)).splitlines()
        gap = self.fontMetrics().height() // 2
        self.setText("".join(f'<p style="margin: 0 0 {gap}px 0">{line}</p>' for line in lines))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self.say(self._words)
        super().changeEvent(event)
