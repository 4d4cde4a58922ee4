"""A person's own way of playing, fitted from his answers.

Each play that is not the best is a chance to go wrong. It is filed by its row of the strategy card,
its action, its nearness to the card's line for that action, and its cost, and he has a rate for
each such cell. Fair deals then say how often each cell comes up. So it does not matter that drills
deal some cells far more often than the game does.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.intervals import Rate, gamma_interval
from fcpengine.simulation.sight import Sight
from fcpengine.strategy import StrategyCard, rungs_from

_COSTS = (0.02, 0.05, 0.12, 0.25, 0.5, 1, 2, 4)  # antes: where each band of cost ends
_EASY = 0.5  # antes that any other play would cost, on an easy hand
_BY_THE_CARD, _NEAR, _FAR = range(3)
_BORROWED = 2  # a cell leans on its like in other rows as if on so many hands of its own


class Hands(NamedTuple):
    players: Ints
    seen: Ints  # the true cards
    ev: Floats  # [hand, action], on what was seen of them

    @property
    def costs(self) -> Floats:
        return np.asarray(self.ev.max(axis=1, keepdims=True) - self.ev)

    @property
    def easy(self) -> Flags:
        return np.asarray(np.sort(self.costs, axis=1)[:, 1] >= _EASY)


@dataclass(frozen=True)
class Cells:
    """Numbered as [row and action, nearness and band of cost]."""

    card: StrategyCard | None  # without one, only the action and the cost tell cells apart
    actions: int
    near: int  # rungs on each side of a line

    @property
    def shape(self) -> tuple[int, int]:
        rows = len(self.card.rows) if self.card else 1
        return rows * self.actions, (_FAR + 1) * (len(_COSTS) + 1)

    def of(self, hands: Hands) -> Ints:
        """[hand, action]"""
        card, players, seen = self.card, hands.players, hands.seen
        rows = card.row_for(players, seen)[:, None] if card else 0
        nearness = self._nearness(card, hands) if card else _FAR
        like = nearness * (len(_COSTS) + 1) + np.searchsorted(_COSTS, hands.costs)
        return np.asarray((rows * self.actions + np.arange(self.actions)) * self.shape[1] + like)

    def sums(self, cells: Ints, amounts: Floats | Flags) -> Floats:
        sums = np.bincount(cells.ravel(), amounts.ravel(), self.shape[0] * self.shape[1])
        return np.asarray(sums.reshape(self.shape), float)

    def _nearness(self, card: StrategyCard, hands: Hands) -> Ints:
        mine = card.game.counter().strengths(hands.players)[:, None]
        lines = card.lines(hands.players, hands.seen)
        short, past = mine < lines[:, :-1], mine >= lines[:, 1:]
        crossed = np.where(short, lines[:, :-1], lines[:, 1:])
        distinct, place = np.unique(crossed.ravel(), return_inverse=True)
        ladders = np.array([rungs_from(card.game.hands, line) for line in distinct.tolist()])
        rungs = ladders[place.reshape(crossed.shape), mine]
        is_near = (-self.near <= rungs) & (rungs < self.near)
        return np.where(short | past, np.where(is_near, _NEAR, _FAR), _BY_THE_CARD)


class Errors(NamedTuple):
    """Of one cause, by cell."""

    chances: Floats
    made: Floats

    @property
    def rates(self) -> Floats:
        shared = (self.made * self._votes).sum(axis=0)
        return np.asarray((self.made + _BORROWED * shared) / (self.chances + _BORROWED))

    def doubt(self, stakes: Floats) -> tuple[float, float]:
        """The variance of the loss, and what one error more might add to it.

        `stakes` is what each cell would cost a fair deal, were its error always made.
        """
        own = stakes / (self.chances + _BORROWED)
        each = own + _BORROWED * own.sum(axis=0) * self._votes
        shared = (self.made * self._votes).sum(axis=0)
        unlike = (_BORROWED * own) ** 2 * shared * (1 - shared) / (_BORROWED + 1)
        untried = stakes[:, self.chances.sum(axis=0) == 0].sum()
        unseen = max((each * stakes).sum() / stakes.sum(), untried / 2)
        return float((self.made * each**2).sum() + unlike.sum()), float(unseen)

    @property
    def _votes(self) -> Floats:
        """One chance's weight in the rate that rows share. A much drilled row cannot swamp it."""
        votes = 1 / (self.chances + _BORROWED)
        totals = (self.chances * votes).sum(axis=0)
        return np.asarray(votes / np.where(totals > 0, totals, np.inf))


@dataclass(frozen=True, eq=False)
class Habits:
    """Under one sight."""

    sight: Sight
    cells: Cells
    causes: tuple[Errors, ...]

    def chances(self, hands: Hands, cells: Ints) -> Floats:
        """[hand, action]: that he takes it."""
        rates = np.sum([cause.rates for cause in self.causes], axis=0)
        wrong = np.where(hands.costs > 0, rates.ravel()[cells], 0)
        chances = wrong / np.maximum(wrong.sum(axis=1, keepdims=True), 1)
        chances[np.arange(len(cells)), hands.ev.argmax(axis=1)] = 1 - chances.sum(axis=1)
        return np.asarray(chances)

    def play(self, rng: np.random.Generator, hands: Hands) -> Ints:
        ends = self.chances(hands, self.cells.of(hands)).cumsum(axis=1)[:, :-1]
        return np.asarray((rng.random((len(ends), 1)) >= ends).sum(axis=1))

    def loss(self, mean: float, variance: float, stakes: Floats) -> Rate:
        """Widens what was measured of the fitted player, by the doubt that he is the real one."""
        variances, unseen = zip(*(cause.doubt(stakes) for cause in self.causes), strict=True)
        return gamma_interval(mean, variance + sum(variances), max(unseen))


def errors_in(cells: Cells, hands: Hands, plays: Ints, counted: Flags) -> Errors:
    """Every hand gave its chances, but only the errors on those that are `counted` are taken."""
    places, is_error = cells.of(hands), hands.costs > 0
    taken = (np.arange(cells.actions) == plays[:, None]) & counted[:, None]
    return Errors(cells.sums(places, is_error), cells.sums(places, is_error & taken))
