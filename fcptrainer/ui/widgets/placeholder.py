"""What an empty page shows: what it is for, and a way to begin."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, Panel, row


class Placeholder(Panel):
    def __init__(self, title: str, text: str, *buttons: QWidget) -> None:
        self.title, self.text = label(title, "title"), label(text, "muted", wrap=True)
        for line in (self.title, self.text):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = row(SPRING, (self.text, 3), SPRING)
        super().__init__(SPRING, self.title, words, row(SPRING, *buttons, SPRING), SPRING, gap=GAP)
