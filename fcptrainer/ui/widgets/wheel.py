"""The mouse wheel only scrolls. It never changes a control that it passes over."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QWheelEvent, QWindow
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider, QTabBar, QWidget

_CHANGED_BY_WHEEL = QComboBox | QAbstractSpinBox | QSlider | QTabBar


class WheelGuard(QObject):
    """Watches windows, and a control only once the wheel is about to reach it.

    A filter on the whole application would send every event of every widget through Python.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QWheelEvent):
            return False
        if isinstance(watched, QWindow):
            if (window := QWidget.find(watched.winId())) is not None:
                self._guard(window.childAt(event.position().toPoint()))
            return False
        event.ignore()  # so it goes on to whatever scrolls behind the control
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def _guard(self, widget: QWidget | None) -> None:
        """The control that `widget` is, or is a part of. An open list is a window of its own."""
        while widget is not None and not widget.isWindow():
            if isinstance(widget, _CHANGED_BY_WHEEL):
                widget.installEventFilter(self)
                if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            widget = widget.parentWidget()
