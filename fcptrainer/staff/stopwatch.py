"""Time that is spent training, without the pauses."""

import math

LONGEST_PAUSE = 120  # seconds. A longer one counts as no time at all


class Stopwatch:
    """Adds up the time from each sign of work to the next."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._last = -math.inf

    def note_work(self, now: float) -> None:
        if now - self._last <= LONGEST_PAUSE:
            self.seconds += now - self._last
        self._last = now

    def stop(self) -> None:
        self._last = -math.inf
