"""Controls that the mouse wheel scrolls past. Qt's own are changed by it as it passes over them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QTabBar


class DropDown(QComboBox):
    def __init__(self, editable: bool = False) -> None:
        super().__init__(editable=editable)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TabBar(QTabBar):
    def __init__(self) -> None:
        super().__init__(drawBase=False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
