"""Detail that waits behind a word, such as "Advanced"."""

from PySide6.QtWidgets import QWidget

from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.layout import SPRING, column, row


def mark_open(button: Button, title: str, is_open: bool) -> None:
    """Words a button that folds something away."""
    button.setText(f"{'▾' if is_open else '▸'} {title}")
    button.setAccessibleDescription("Open" if is_open else "Closed")


class Disclosure(QWidget):
    def __init__(self, title: str, content: QWidget, is_open: bool = False) -> None:
        super().__init__()
        self._title, self.content = title, content
        self.button = Button(title, lambda: self.set_open(not self.is_open), "quiet")
        self.setLayout(column(row(self.button, SPRING), content))
        self.set_open(is_open)

    @property
    def is_open(self) -> bool:
        return not self.content.isHidden()

    def set_open(self, is_open: bool) -> None:
        self.content.setVisible(is_open)
        mark_open(self.button, self._title, is_open)
