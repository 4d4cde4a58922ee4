"""A player's own edge: a known edge, less what his answers give up against that way of playing.

Only the worth of his answers counts, so neither good cards nor good results can move it.

Each end of its range is found by betting against a supposed mean loss, hand after hand. If the
supposition is true the bets are fair, so the chance that they ever multiply the bettor's money by
40 is at most 1 in 40 (Ville's inequality). The range may thus be looked at after every hand.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats
from fcpengine.intervals import Rate
from fcpengine.simulation import Worth

# The share of his money that each risks on a hand, and his share of the money at the start.
Bettors = dict[float, float]

_PROOF = 40.5  # 40 would give 2.5% at each end; the rest allows for the sampled weights
_CLEAN_HANDS = 215  # in which the main bettor aims to prove play that has no mistake
_MAIN_BETS = 0.75, 0.99  # the least and the most
_ON_LOSING: Bettors = {0.3: 0.25, 0.1: 0.25, 0.03: 0.25, 0.01: 0.25}
_AMPLE = 100  # as a logarithm; more would overflow
_HALVINGS = 32


class Par(NamedTuple):
    """What he is measured from."""

    cards: Worth  # of playing by the cards; or where no card has the answers, of best play
    best: Worth


class Readiness(StrEnum):
    READY = "ready"
    NOT_YET = "not yet"
    CANNOT_TELL = "cannot tell"

    @classmethod
    def of(cls, edge: Rate) -> "Readiness":
        return cls.READY if edge.low > 0 else cls.NOT_YET if edge.high <= 0 else cls.CANNOT_TELL


class Evidence(NamedTuple):
    """What each answer gave up, in antes, weighted back to its hand's natural frequency."""

    par: Par
    worst: float  # no answer can lose more than this against par
    against_par: Floats  # negative where he beat the card
    against_best: Floats

    @property
    def edge(self) -> Rate:
        """It needs at least one answer."""
        cards, best = self.par
        most_lost = _boundary(self._loses_less_than, self.worst, -self.worst)
        least_lost = _boundary(self._loses_more_than, 0, self.against_best.max())
        low, high = cards.interval.low - most_lost, best.interval.high - least_lost
        value = min(max(cards.edge - float(self.against_par.mean()), low), high)
        return Rate(value, min(low, value), high)

    @property
    def settled(self) -> Flags:
        """After each hand, whether `edge` was all on one side of zero."""
        cards, best = self.par
        wins = self._loses_less_than(cards.interval.low)
        return wins | self._loses_more_than(best.interval.high)

    def hands_to_ready(self, most: int) -> int | None:
        """How many more, all played to par, would prove that he wins. None if over `most`."""
        clean = self._replace(against_par=np.append(self.against_par, np.zeros(most)))
        proved = clean._loses_less_than(self.par.cards.interval.low)[len(self.against_par) :]
        return int(proved.argmax()) + 1 if proved.any() else None

    @property
    def _on_winning(self) -> Bettors:
        """The main one is no bolder than he must be, since a bolder one loses more to a slip.

        The timid ones keep the range narrow for a player who makes many.
        """
        growth = _CLEAN_HANDS * max(self.par.cards.interval.low, 1e-9) / self.worst
        main = float(np.clip(np.log(_PROOF) / growth, *_MAIN_BETS))
        return {main: 0.985, 0.5: 0.01, 0.2: 0.005}

    def _loses_less_than(self, mean: float) -> Flags:
        if mean >= self.worst:
            return np.ones(len(self.against_par), np.bool_)
        return _proved(self._on_winning, (mean - self.against_par) / (self.worst - mean))

    def _loses_more_than(self, mean: float) -> Flags:
        if mean <= 0:
            return np.ones(len(self.against_best), np.bool_)
        return _proved(_ON_LOSING, self.against_best / mean - 1)


def _proved(bettors: Bettors, paid: Floats) -> Flags:
    """After each hand, whether they have won enough. A hand pays at least −1 on a bet of 1."""
    growth = np.log1p(np.outer(paid, list(bettors))).cumsum(axis=0)
    money = np.exp(np.minimum(growth, _AMPLE)) @ list(bettors.values())
    return np.asarray(money > _PROOF)


def _boundary(is_proved: Callable[[float], Flags], proved: float, unproved: float) -> float:
    """The strongest claim between these two that is proved after the last hand."""
    for _ in range(_HALVINGS):
        middle = (proved + unproved) / 2
        proved, unproved = (middle, unproved) if is_proved(middle)[-1] else (proved, middle)
    return float(proved)
