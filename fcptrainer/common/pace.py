"""How far long work has come, and how long the rest should take."""

import time

from fcptrainer.common.numbers import percent
from fcptrainer.common.times import duration


class Pace:
    def __init__(self) -> None:
        self._start: tuple[float, float] | None = None

    def describe(self, done: float) -> str:
        if done <= 0:
            return "Getting ready"
        # Timed from the first sign of progress, since compiling is no guide to the rest.
        self._start = self._start or (time.monotonic(), done)
        elapsed, gained = time.monotonic() - self._start[0], done - self._start[1]
        if elapsed < 0.5 or gained <= 0:
            return percent(done, 0)
        return f"{percent(done, 0)}, about {duration(elapsed * (1 - done) / gained)} left"
