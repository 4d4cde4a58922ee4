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
    """Every field is a sum over the hands. A figure that does not exist is NaN."""

    hands: int = 0
    helped: int = 0
    misreads: int = 0  # unaided; accuracy leaves these and the helped hands out
    time_outs: int = 0  # unaided, and never right
    right: int = 0
    toss_ups: int = 0  # among the right
    hard: int = 0  # of the hands that accuracy counts, those that are not obvious
    hard_right: int = 0
    cost: float = 0  # this and all that follow leave the helped hands out
    cost_squared: float = 0
    chosen: float = 0  # the EV of the action taken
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
    ) -> Self:
        """Of one hand, or of arrays with a hand to a row."""
        unaided = np.broadcast_to(np.logical_not(helped), np.size(right))
        right = np.logical_and(unaided, right)
        misread = np.logical_and(unaided, misread) & ~right
        hard = unaided & ~np.logical_or(obvious, misread)
        cost, chosen = np.where(unaided, cost, 0.0), np.where(unaided, chosen, 0.0)
        known = Yardstick(
            *(_sum(np.where(unaided, each, 0.0)) for each in np.transpose(yardsticks))
        )
        return cls(
            hands=unaided.size,
            helped=_count(~unaided),
            misreads=_count(misread),
            time_outs=_count(np.logical_and(unaided, timed_out)),
            right=_count(right),
            toss_ups=_count(right & (cost > 0) & (cost <= TOSS_UP)),
            hard=_count(hard),
            hard_right=_count(hard & right),
            cost=_sum(cost),
            cost_squared=_sum(np.square(cost)),
            chosen=_sum(chosen),
            chosen_squared=_sum(np.square(chosen)),
            won=_sum(np.where(unaided, won, 0.0)),
            **known._asdict(),
        )

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(**{name: mine + getattr(other, name) for name, mine in vars(self).items()})

    def __sub__(self, other: "Totals") -> "Totals":
        return Totals(**{name: mine - getattr(other, name) for name, mine in vars(self).items()})

    @property
    def unaided(self) -> int:
        """The hands that the cost and the edge count."""
        return self.hands - self.helped

    @property
    def judged(self) -> int:
        """The hands that accuracy counts."""
        return self.unaided - self.misreads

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
