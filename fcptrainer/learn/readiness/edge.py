"""A player's own edge: a known edge, less what his answers give up against that way of playing.

Only the worth of his answers counts, so neither good cards nor good results can move it.
"""

import math
from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from fcpengine.intervals import Z_95, Rate, mean_of_rare

MOST_POOLED = 4  # tests


class Par(NamedTuple):
    """What he is measured from: the card's play, or where no card has the answers, best play."""

    edge: float
    error: float  # its standard error
    best: float  # the edge of best play


class Readiness(StrEnum):
    READY = "ready"
    NOT_YET = "not yet"
    CANNOT_TELL = "cannot tell"

    @classmethod
    def of(cls, edge: Rate) -> "Readiness":
        return cls.READY if edge.low > 0 else cls.NOT_YET if edge.high <= 0 else cls.CANNOT_TELL


@dataclass(frozen=True)
class Evidence:
    """Sums over hands, each weighted back to its natural frequency."""

    hands: int = 0
    lost: float = 0  # against par
    lost_squared: float = 0
    gained: float = 0  # by best play, where the card falls short of it
    gained_squared: float = 0
    blunder: float = 0  # the weighted cost of one, summed over the hands

    @classmethod
    def of(cls, beyond_par: ArrayLike, weights: ArrayLike, blunder: float) -> Self:
        weighted = np.multiply(beyond_par, weights)
        lost, gained = np.maximum(weighted, 0), np.maximum(-weighted, 0)
        return cls(
            hands=len(weighted),
            lost=float(lost.sum()),
            lost_squared=float(lost @ lost),
            gained=float(gained.sum()),
            gained_squared=float(gained @ gained),
            blunder=blunder * len(weighted),
        )

    def __add__(self, other: "Evidence") -> "Evidence":
        return Evidence(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def edge(self, par: Par) -> Rate:
        """The low end allows for a blunder that was not seen. No play beats the best."""
        blunder, room = self.blunder / self.hands, par.best - par.edge
        lost = mean_of_rare(self.lost, self.lost_squared, self.hands, blunder)
        gains = mean_of_rare(self.gained, self.gained_squared, self.hands, blunder)
        gained = Rate(*(min(each, room) for each in gains))
        value, margin = par.edge - lost.value + gained.value, Z_95 * par.error
        down = math.hypot(lost.high - lost.value, gained.value - gained.low, margin)
        up = math.hypot(lost.value - lost.low, gained.high - gained.value, margin)
        return Rate(value, value - down, min(value + up, par.best + margin))

    def clean_tests_needed(self, par: Par, pooled: int) -> int | None:
        """More, all played to par, to be called ready. None if that is more than can be pooled."""
        clean, total = Evidence(self.hands // pooled, blunder=self.blunder / pooled), self
        for more in range(MOST_POOLED - pooled + 1):
            if Readiness.of(total.edge(par)) is Readiness.READY:
                return more
            total += clean
        return None
