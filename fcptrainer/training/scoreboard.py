"""The running score of a practice session under one viewing condition."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.rules import net_antes
from fcptrainer.training.grading import Graded

ROLLING_HANDS = 20
Z_95 = 1.959964
_MAX_POINTS = 240

Floats = NDArray[np.float64]


class Curves(NamedTuple):
    """Averages so far, at up to a few hundred points however long the session is."""

    hands: NDArray[np.int64]
    accuracy: Floats
    rolling_accuracy: Floats
    chosen: Floats  # the expected edge of the user's choices
    best: Floats  # the same for best play on the same cards
    actual: Floats
    luck: Floats  # 95% of actual results lie within this of `chosen`


class Scoreboard:
    def __init__(self) -> None:
        self.hands = 0
        self._sums = np.zeros((256, 5))  # row n sums the first n hands

    def add(self, graded: Graded) -> None:
        decision, action = graded.decision, graded.answer.action
        p, chosen = decision.win_probability, decision.ev[action]
        swing = net_antes(action.stake, 1, 1, 0) - net_antes(action.stake, 0, 1, 0)
        variance = swing**2 * p * (1 - p)
        row = graded.correct, chosen, graded.cost, graded.settlement.net, variance
        if self.hands + 1 == len(self._sums):
            self._sums = np.concatenate([self._sums, self._sums])
        self._sums[self.hands + 1] = self._sums[self.hands] + row
        self.hands += 1

    @property
    def accuracy(self) -> float:
        return float(self._sums[self.hands, 0]) / self.hands

    @property
    def cost_per_100(self) -> float:
        return 100 * float(self._sums[self.hands, 2]) / self.hands

    def curves(self) -> Curves:
        points = min(self.hands, _MAX_POINTS)
        hands = np.linspace(1, self.hands, points).round().astype(np.int64)
        right, chosen, cost, actual, variance = self._sums[hands].T
        window = np.minimum(hands, ROLLING_HANDS)
        rolling = (right - self._sums[hands - window, 0]) / window
        averages = right, rolling * hands, chosen, chosen + cost, actual, Z_95 * np.sqrt(variance)
        return Curves(hands, *(total / hands for total in averages))
