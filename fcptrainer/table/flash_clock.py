"""Times a flash by the frames that were really drawn."""

import time
from collections.abc import Callable

_FRAME = 1 / 60  # seconds; what a frame is taken to last until one has been timed


class FlashClock:
    """Ask `next_frame` before each drawing, and call `drawn` after it.

    The wait starts with the first frame, and the flash with the first that shows a face. So
    however slow the machine, the cards are drawn at least once, and `shown` is how long for.
    """

    def __init__(
        self, seconds: float, wait: float, now: Callable[[], float] = time.perf_counter
    ) -> None:
        self._seconds, self._wait, self._now = seconds, wait, now
        self._first: float | None = None
        self._began: float | None = None
        self._last, self._pace, self._showing = 0.0, _FRAME, False
        self.shown: float | None = None  # once it is over

    @property
    def has_begun(self) -> bool:
        return self._began is not None

    @property
    def is_due(self) -> bool:
        """Whether the wait is over."""
        return self._first is not None and self._now() - self._first >= self._wait

    def next_frame(self) -> float | None:
        """How far through the flash to draw it, from 0 to 1; None for cards that are face down."""
        if self._began is None:
            self._showing, elapsed = self.is_due, 0.0
        else:  # it ends on the frame nearest to its time, and a frame of backs is a quick one
            elapsed = max(self._now(), self._last + self._pace / 2) - self._began
            self._showing = self.shown is None and elapsed + self._pace / 2 < self._seconds
        return min((elapsed + self._pace / 2) / self._seconds, 1) if self._showing else None

    def drawn(self) -> None:
        now = self._now()
        if self._first is None:
            self._first = now
        elif self._began is None:
            self._began = now if self._showing else None
        elif self._showing:
            self._pace = min(now - self._last, 2 * self._pace)  # one stall must not end it early
        elif self.shown is None:
            self.shown = now - self._began
        self._last = now
