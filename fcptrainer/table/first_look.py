"""Tells a key that answers what is on the screen from one that was pressed before it."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

REACTION_MS = 250  # nobody reads a hand and answers sooner, and its cards are still sliding in


class FirstLook(QObject):
    """Waits until a widget's new content has been painted, and has been there for a moment.

    Keys that were typed ahead, or that queued up while the window was busy, arrive meanwhile.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self.is_waiting = False
        self._painted = QTimer(self, singleShot=True, interval=0)  # a slow paint is not looking
        self._looked = QTimer(self, singleShot=True, interval=REACTION_MS)
        self._painted.timeout.connect(self._looked.start)
        self._looked.timeout.connect(self._end)
        widget.installEventFilter(self)

    def expect(self) -> None:
        """The widget has been given something new to show."""
        self.is_waiting = True
        self._stop_timers()
        self._widget.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._stop_timers()
        elif event.type() == QEvent.Type.Paint and self.is_waiting and not self._is_timing:
            self._painted.start()
        return False

    @property
    def _is_timing(self) -> bool:
        return self._painted.isActive() or self._looked.isActive()

    def _stop_timers(self) -> None:
        self._painted.stop()
        self._looked.stop()

    def _end(self) -> None:
        self.is_waiting = False
