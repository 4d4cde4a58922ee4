"""How long a hand has been looked at. It stands still while the table cannot be seen."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from fcptrainer.terms.viewing import Viewing

_TICK_MS = 40


class HandClock(QObject):
    flash_ended = Signal()
    ticked = Signal()
    ran_out = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._viewing = Viewing()
        self._banked, self._since = 0.0, time.monotonic()
        self._watched = self._started = False
        self.hole_cards_showing = True
        self._timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def seconds(self) -> float:
        return self._banked + (time.monotonic() - self._since) * (self._watched and self._started)

    @property
    def share_left(self) -> float | None:
        """Of the decision clock; None if there is none, or the hand has been answered."""
        limit = self._viewing.clock
        return max(0.0, 1 - self.seconds / limit) if limit and self._started else None

    def start(self, viewing: Viewing) -> None:
        self._viewing, self.hole_cards_showing = viewing, True
        self._set(0.0, started=True, watched=self._watched)

    def stop(self) -> float:
        self._set(self.seconds, started=False, watched=self._watched)
        return self._banked

    def set_watched(self, watched: bool) -> None:
        self._set(self.seconds, self._started, watched)

    def _set(self, seconds: float, started: bool, watched: bool) -> None:
        self._banked, self._since = seconds, time.monotonic()
        self._started, self._watched = started, watched
        if started and watched and (self._viewing.flash or self._viewing.clock):
            self._timer.start()
        else:
            self._timer.stop()

    def _tick(self) -> None:
        if self.hole_cards_showing and 0 < self._viewing.flash <= self.seconds:
            self.hole_cards_showing = False
            self.flash_ended.emit()
        self.ticked.emit()
        if self.share_left == 0:
            self.ran_out.emit()
