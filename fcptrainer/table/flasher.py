"""Plays a flash on a widget: a beat in which to look, the lifted cards, and then none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.services.context import Context
from fcptrainer.table.flash_clock import FlashClock
from fcptrainer.table.flashes import Flash, draw_flash

BEAT = 0.7  # seconds
WATCH = "Watch the dealer"
WATCHED_AFTER = {
    QEvent.Type.Show: True,
    QEvent.Type.Hide: False,
    QEvent.Type.WindowUnblocked: True,
    QEvent.Type.WindowBlocked: False,  # by a dialog
}
_TICK_MS = 8  # half a frame

Draw = Callable[[QPainter, Sequence[QRectF]], None]


class Flasher(QObject):
    """A flash that is hidden before its end, by another page or a dialog, is played again."""

    begun = Signal()
    ended = Signal(float)  # seconds for which the cards were on the screen

    def __init__(self, context: Context, widget: QWidget, repaint: Callable[[], object]) -> None:
        super().__init__(widget)
        self._context, self._widget, self._repaint = context, widget, repaint
        self.flash: Flash | None = None  # until it is over
        self.is_waiting = False  # for the first sight of it
        self._seconds = 0.0
        self._clock: FlashClock | None = None  # while it can be watched
        self._watched = False
        self._timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        widget.installEventFilter(self)

    def play(self, flash: Flash, seconds: float) -> None:
        self.flash, self._seconds, self.is_waiting = flash, seconds, True
        self._restart()

    def stop(self) -> None:
        if self.flash:
            self.flash, self.is_waiting = None, False
            self._restart()

    @contextmanager
    def frame(self) -> Iterator[Draw | None]:
        """Paint inside this. It gives a way to draw the cards, while they are lifted."""
        flash, clock, settings = self.flash, self._clock, self._context.settings
        progress = clock.next_frame() if clock else None
        if flash is None or progress is None:
            yield None
        else:
            at = progress if settings.animate else 0.5
            yield partial(draw_flash, flash=flash, progress=at, four_color=settings.four_colour)
        if clock:
            clock.drawn()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in WATCHED_AFTER:
            self._watched = WATCHED_AFTER[event.type()] and self._widget.isVisible()
            self._restart()
        return False

    def _restart(self) -> None:
        self._clock = FlashClock(self._seconds, BEAT) if self.flash and self._watched else None
        if self._clock:
            self._timer.start()
        else:
            self._timer.stop()
        self._widget.update()

    def _tick(self) -> None:
        clock = self._clock
        assert clock is not None
        if clock.has_begun and self.is_waiting:
            self.is_waiting = False
            self.begun.emit()
        if clock.shown is not None:
            self.stop()
            self.ended.emit(clock.shown)
        elif clock.is_due:
            self._repaint()
