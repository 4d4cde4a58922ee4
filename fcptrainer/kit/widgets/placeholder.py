"""What an empty page shows: what it is for, and a way to begin."""

from PySide6.QtWidgets import QWidget

from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel, row
from fcptrainer.kit.widgets.zoom import keep_width

_LINE_WIDTH = 540


class Placeholder(Panel):
    def __init__(self, title: str, text: str, *buttons: QWidget) -> None:
        self.title, self.text = label(title, "title"), label(text, "body", wrap=True)
        for line in (self.title, self.text):
            line.setAlignment(CENTER)
        keep_width(self.text, _LINE_WIDTH)
        words = row(SPRING, self.text, SPRING)
        super().__init__(SPRING, self.title, words, row(SPRING, *buttons, SPRING), SPRING, gap=GAP)

    def add(self, *widgets: QWidget) -> None:
        """Under the buttons."""
        for widget in widgets:
            self.body.insertWidget(self.body.count() - 1, widget)
