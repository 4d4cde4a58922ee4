"""What the window expects of a page."""

from PySide6.QtWidgets import QWidget


class Page(QWidget):
    def handle_key(self, key: int) -> bool:
        """A fresh press, never a held key, that no focused control wanted. True if it was used."""
        return False
