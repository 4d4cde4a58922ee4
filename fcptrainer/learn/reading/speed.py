"""The shortest flash that someone reads nine times in ten, and the flash to try next.

The chance of reading a flash is a logistic curve in the logarithm of its length, which slips of the
hand keep a little short of 1. A flash that is not read may still be guessed. Each curve on a grid
is weighed by Bayes' rule, as in Watson and Pelli's QUEST.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats

RELIABLE = 0.9
FASTEST, SLOWEST, FIRST = 0.05, 2.0, 1.5  # seconds
MOST_FLASHES = 40

_FEWEST_FLASHES = 12
_AIM = 0.8  # misses say more than reads do, but a run of them disheartens
_GREATEST_STEP = 0.7
_EASY_EVERY, _EASIER = 4, 2  # only easy flashes tell a slow eye from a careless hand
_TAIL = 0.025
_SPEEDS = np.geomspace(0.01, 10, 101)
_SLOPES = np.array([2, 3, 4.5, 7, 10])[:, None]
_SLIPS = np.array([0, 0.02, 0.06, 0.25, 0.45])
_PRIOR = np.array([0.3, 0.4, 0.25, 0.03, 0.02])  # of each of those
_CAN_BE_RELIABLE = 1 - _SLIPS > RELIABLE
_TRIED = np.geomspace(FASTEST, SLOWEST, 24)


class Estimate(NamedTuple):
    """In seconds, with a 95% range. Any of them may lie beyond the flashes that can be shown."""

    seconds: float
    low: float
    high: float


class SpeedSearch:
    def __init__(self, guess: float) -> None:
        """`guess` is the chance of a right answer with the eyes shut."""
        self._guess = guess
        self._weights = np.tile(_PRIOR, (len(_SPEEDS), len(_SLOPES), 1))
        self._shown: list[float] = []

    def add(self, seconds: float, right: bool) -> None:
        """`seconds` is how long the flash really lasted."""
        chance = self._guess + (1 - self._guess) * _chance_of_reading(seconds)
        self._weights *= chance if right else 1 - chance + 1e-9
        self._weights /= self._weights.sum()
        self._shown.append(seconds)

    @property
    def estimate(self) -> Estimate:
        below = np.cumsum(self._weights[..., _CAN_BE_RELIABLE].sum(axis=(1, 2)))
        return Estimate(*map(float, np.interp([0.5, _TAIL, 1 - _TAIL], below, _SPEEDS)))

    @property
    def is_over(self) -> bool:
        """Early, once the answer is surely beyond one end of the scale."""
        if len(self._shown) < _FEWEST_FLASHES:
            return False
        _, low, high = self.estimate
        return len(self._shown) >= MOST_FLASHES or low > SLOWEST or high < FASTEST

    @property
    def reliable(self) -> float | None:
        """Never shorter than a flash that he was shown, which on a slow machine may be long."""
        seconds = max(self.estimate.seconds, FASTEST, min(self._shown))
        return round(seconds, 2) if seconds <= SLOWEST else None

    def next_seconds(self) -> float:
        if not self._shown:
            return FIRST
        if len(self._shown) % _EASY_EVERY:
            aimed = float(np.interp(_AIM, _chances_when_tried() @ self._weights.ravel(), _TRIED))
        else:
            aimed = _EASIER * self.estimate.seconds
        return min(max(aimed, _GREATEST_STEP * min(self._shown), FASTEST), SLOWEST)


@cache
def _chances_when_tried() -> Floats:
    return np.array([_chance_of_reading(seconds).ravel() for seconds in _TRIED])


def _chance_of_reading(seconds: float) -> Floats:
    """For each reliable speed, slope and rate of slips. With too many slips he has no such
    speed, and it only places his curve."""
    odds_when_reliable = RELIABLE / np.where(_CAN_BE_RELIABLE, 1 - _SLIPS - RELIABLE, 1 - RELIABLE)
    odds = odds_when_reliable * (seconds / _SPEEDS[:, None, None]) ** _SLOPES
    chances: Floats = (1 - _SLIPS) * odds / (1 + odds)
    return chances
