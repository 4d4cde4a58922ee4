"""How long a hand has been looked at. It stands still while the table cannot be seen."""

import time
from collections.abc import Callable

from fcptrainer.common.terms.viewing import Viewing


class Clock:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._viewing = Viewing(())
        self._banked, self._since = 0.0, now()
        self._watched = self._started = False

    @property
    def seconds(self) -> float:
        return self._banked + (self._now() - self._since if self._running else 0)

    @property
    def share_left(self) -> float | None:
        """Of the decision clock; None if there is none, or the hand has been answered."""
        limit = self._viewing.clock
        return max(0.0, 1 - self.seconds / limit) if limit and self._started else None

    @property
    def needs_ticks(self) -> bool:
        return self._running and bool(self._viewing.clock)

    def start(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._banked, self._since, self._started = 0.0, self._now(), True

    def stop(self) -> float:
        self._bank()
        self._started = False
        return self._banked

    def set_watched(self, watched: bool) -> None:
        self._bank()
        self._watched = watched

    @property
    def _running(self) -> bool:
        return self._watched and self._started

    def _bank(self) -> None:
        self._banked, self._since = self.seconds, self._now()
