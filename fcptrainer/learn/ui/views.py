"""Places for views that are not always shown."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.theme import zoom
from fcptrainer.kit.widgets.layout import Box, column


class Views(QWidget):
    """Unlike a stack, it asks only for the room that the view in sight needs."""

    def __init__(self, *views: QWidget) -> None:
        super().__init__()
        self.current: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)
        for view in views:
            self.add(view)

    def add(self, view: QWidget) -> None:
        self._box.addWidget(view)
        view.hide()

    def remove(self, view: QWidget) -> None:
        """Deletes a view that is not the current one."""
        self._box.removeWidget(view)
        view.deleteLater()

    def turn_to(self, view: QWidget) -> None:
        if self.current is not None and self.current is not view:
            self.current.hide()
        self.current = view
        view.show()


class IfRoom(Box):
    """Takes whatever room is left, and shows its content only if that is enough."""

    def __init__(self, content: QWidget, least: QSize) -> None:
        super().__init__(content)
        self._least = least
        content.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._content.setVisible(event.size().expandedTo(self._least * zoom()) == event.size())
