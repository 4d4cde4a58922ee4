"""The timer that drives a hand's clock."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from fcptrainer.practice.clock import Clock

_TICK_MS = 40


class HandClock(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self._clock = clock
        self.timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)

    @property
    def share_left(self) -> float | None:
        return self._clock.share_left

    def set_watched(self, watched: bool) -> None:
        self._clock.set_watched(watched)
        self.tick_if_needed()

    def tick_if_needed(self) -> None:
        if not self._clock.needs_ticks:
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()
