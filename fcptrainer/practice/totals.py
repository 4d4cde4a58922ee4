"""Sums over graded hands, from which Practice and Progress both read their figures."""

import math
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from fcpengine.arrays import Floats
from fcpengine.cycle import bonus_variance
from fcpengine.intervals import FEWEST_HANDS, Z_95, Rate, edge_error, mean_of_rare
from fcpengine.rules import Bonus, Outcome
from fcpengine.simulation import Worth
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.common.terms.viewing import Viewing, worth


def is_enough(hands: int) -> bool:
    """For a percentage, a rate or a range. Until then a score gives plain counts and sums."""
    return hands >= FEWEST_HANDS


class Yardstick(NamedTuple):
    """What is known of a hand before it is dealt."""

    exact: float  # the edge of best play; NaN where it has been neither solved nor measured
    error: float  # its standard error
    blunder: float  # the cost of a bad mistake
    bonus_variance: float


@lru_cache(maxsize=256)
def yardstick(viewing: Viewing, bonus: Bonus) -> Yardstick:
    """A blunder is to stake the most on a sure loser, or to fold what cannot lose the least raise.

    A bonus above any casino's makes it dearer, since a fold throws that away.
    """
    game, best = viewing.game.with_bonus(bonus), worth(viewing, bonus) or Worth(math.nan)
    usual = np.max([astuple(table) for table in game.usual_bonuses], axis=0)
    excess = max(0, *(astuple(bonus) - usual).tolist())
    blunder = max(game.actions[-1].stake, game.payout(game.actions[1].stake, Outcome.WIN) + 1)
    return Yardstick(best.edge, best.standard_error, blunder + excess, bonus_variance(game))


@dataclass(frozen=True)
class Totals:
    """Every field is a sum. A figure that does not exist is NaN.

    Accuracy counts decisions, and money counts hands. A hand is left out of the money if its first
    decision was helped. Later help cannot remove it, or only hands that were checked would go.
    """

    hands: int = 0
    unaided: int = 0  # the hands that the cost and the edge count
    decisions: int = 0
    helped: int = 0  # this and the counts that follow are of decisions
    misreads: int = 0  # unaided; accuracy leaves these and the helped ones out
    time_outs: int = 0  # unaided, and never right
    right: int = 0
    toss_ups: int = 0  # among the right
    hard: int = 0  # of the decisions that accuracy counts, those that are not obvious
    hard_right: int = 0
    cost: float = 0  # this and all that follow are summed over the unaided hands
    cost_squared: float = 0
    chosen: float = 0  # best play's EV on the cards first seen, less the hand's costs
    chosen_squared: float = 0
    won: float = 0  # as the hands really came out
    exact: float = 0  # this and the rest sum the hands' yardsticks
    error: float = 0
    blunder: float = 0
    bonus_variance: float = 0

    @classmethod
    def of(
        cls,
        right: ArrayLike,
        obvious: ArrayLike,
        cost: ArrayLike,
        chosen: ArrayLike,
        yardsticks: ArrayLike,
        helped: ArrayLike = False,
        misread: ArrayLike = False,
        timed_out: ArrayLike = False,
        won: ArrayLike = 0,
        first: ArrayLike = True,
    ) -> Self:
        """Of one decision, or of whole hands with a decision to a row.

        `chosen` is the EV of the action taken, and `first` marks the row that begins each hand.
        """
        unaided = np.broadcast_to(np.logical_not(helped), np.size(right))
        right = np.logical_and(unaided, right)
        misread = np.logical_and(unaided, misread) & ~right
        hard = unaided & ~np.logical_or(obvious, misread)
        toss_ups = right & np.greater(cost, 0) & np.less_equal(cost, TOSS_UP)
        counted, hands = np.logical_and(unaided, first), unaided.size
        if not np.all(first):  # each hand's later costs move to its first row
            starts, later = np.flatnonzero(first), np.where(first, 0.0, cost)
            moved, hands = np.zeros(len(later)), len(starts)
            moved[starts] = np.add.reduceat(later, starts)
            cost, chosen = np.add(cost, moved), np.subtract(chosen, moved)
        cost, chosen = np.where(counted, cost, 0.0), np.where(counted, chosen, 0.0)
        known = Yardstick(
            *(_sum(np.where(counted, each, 0.0)) for each in np.transpose(yardsticks))
        )
        return cls(
            hands=hands,
            unaided=_count(counted),
            decisions=unaided.size,
            helped=_count(~unaided),
            misreads=_count(misread),
            time_outs=_count(np.logical_and(unaided, timed_out)),
            right=_count(right),
            toss_ups=_count(toss_ups),
            hard=_count(hard),
            hard_right=_count(hard & right),
            cost=_sum(cost),
            cost_squared=_sum(np.square(cost)),
            chosen=_sum(chosen),
            chosen_squared=_sum(np.square(chosen)),
            won=_sum(np.where(counted, won, 0.0)),
            **known._asdict(),
        )

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(**{name: mine + getattr(other, name) for name, mine in vars(self).items()})

    def __sub__(self, other: "Totals") -> "Totals":
        return Totals(**{name: mine - getattr(other, name) for name, mine in vars(self).items()})

    @property
    def judged(self) -> int:
        """The decisions that accuracy counts."""
        return self.decisions - self.helped - self.misreads

    @property
    def mistakes(self) -> int:
        return self.judged - self.right - self.time_outs

    @property
    def accuracy(self) -> float:
        return self.right / self.judged if self.judged else math.nan

    @property
    def hard_accuracy(self) -> float:
        return self.hard_right / self.hard if self.hard else math.nan

    @property
    def cost_per_100(self) -> float:
        return 100 * self.cost / self.unaided if self.unaided else math.nan

    @property
    def solved(self) -> bool:
        return not math.isnan(self.exact)

    @property
    def best_edge(self) -> float:
        """Best play's: as it is known, or failing that, on the same cards."""
        best = self.exact if self.solved else self.chosen + self.cost
        return best / self.unaided if self.unaided else math.nan

    @property
    def edge(self) -> Rate | None:
        """Luck-free where best play's is known, and else the mean EV of the choices."""
        if not is_enough(hands := self.unaided):
            return None
        if self.solved:
            blunder, best = self.blunder / hands, self.best_edge
            cost = mean_of_rare(self.cost, self.cost_squared, hands, blunder)
            value, doubt = best - cost.value, Z_95 * self.error / hands
            down, up = (math.hypot(end - cost.value, doubt) for end in (cost.high, cost.low))
            return Rate(value, value - down, value + up)
        mean = self.chosen / hands
        variance = self.chosen_squared / hands - mean**2
        margin = Z_95 * edge_error(variance, hands, self.bonus_variance / hands)
        return Rate(mean, mean - margin, mean + margin)


def _count(flags: ArrayLike) -> int:
    return int(np.count_nonzero(flags))


def _sum(values: Floats) -> float:
    return float(values.sum())
