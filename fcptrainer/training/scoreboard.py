"""The running score of a practice session under one viewing condition."""

from typing import NamedTuple

import numpy as np

from fcpengine.analysis.totals import exact_edge
from fcpengine.arrays import Floats, Ints
from fcpengine.intervals import Z_95
from fcpengine.rules import net_antes
from fcptrainer.training.deal import Deal
from fcptrainer.training.grading import Graded

ROLLING_HANDS = 20
LUCK_FREE = (
    "The exact edge of best play, less what your mistakes cost. Neither good cards nor good "
    "results can move it. The ± is its 95% interval."
)
DRILLS_HAVE_NO_EDGE = "Drill hands are left out of your edge."
_MAX_POINTS = 240
_FEWEST_FOR_A_MARGIN = 10


class Curves(NamedTuple):
    """Averages so far, at up to a few hundred points however long the session is."""

    hands: Ints
    accuracy: Floats
    rolling_accuracy: Floats
    chosen: Floats  # the expected edge of the user's choices
    best: Floats  # the same for best play on the same cards
    actual: Floats
    luck: Floats  # 95% of actual results lie within this of `chosen`
    chosen_margin: Floats
    exact: Floats  # the game's edge with best play; NaN where it has not been solved
    luck_free: Floats  # that, less the cost of the user's mistakes
    luck_free_margin: Floats


class Scoreboard:
    def __init__(self) -> None:
        self.hands = 0
        self._sums = np.zeros((256, 8))  # row n sums the first n hands

    def add(self, graded: Graded) -> None:
        decision, action, cost = graded.decision, graded.answer.action, graded.cost
        p, chosen = decision.win_probability, decision.ev[action]
        swing = net_antes(action.stake, 1, 1, 0) - net_antes(action.stake, 0, 1, 0)
        variance, exact = swing**2 * p * (1 - p), exact_edge_of(graded.deal)
        actual = graded.settlement.net
        row = graded.correct, chosen, cost, actual, variance, exact, cost**2, chosen**2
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
        means = self._sums[hands].T / hands
        right, chosen, cost, actual, variance, exact, cost_squared, chosen_squared = means
        window = np.minimum(hands, ROLLING_HANDS)
        return Curves(
            hands=hands,
            accuracy=right,
            rolling_accuracy=(self._sums[hands, 0] - self._sums[hands - window, 0]) / window,
            chosen=chosen,
            best=chosen + cost,
            actual=actual,
            luck=Z_95 * np.sqrt(variance / hands),
            chosen_margin=margin(chosen, chosen_squared, hands),
            exact=exact,
            luck_free=exact - cost,
            luck_free_margin=margin(cost, cost_squared, hands),
        )


def exact_edge_of(deal: Deal) -> float:
    return exact_edge(len(deal.seen), deal.bonus) if deal.viewing.has_exact_edge else np.nan


def margin(mean: Floats, mean_square: Floats, count: Ints) -> Floats:
    """Half the 95% interval of a mean; NaN until there are enough hands to judge it by."""
    variance = np.maximum(mean_square - mean**2, 0)
    return np.asarray(
        Z_95 * np.sqrt(variance / np.where(count >= _FEWEST_FOR_A_MARGIN, count - 1, np.nan))
    )
