"""The hands of a readiness test, drawn from a large fair deal with known unequal chances.

A hand's chance goes by its stake: what its worst answer loses against par. Weighted back, the worst
answer to any hand then loses the same, which is the bound that the test's proof needs.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.simulation import Sight, deal_rounds
from fcpengine.simulation.dealing import batch_size_for
from fcpengine.simulation.sight import effort, weigh
from fcpengine.steps import Progress, Steps
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.terms.sources import TEST
from fcptrainer.learn.readiness.results import Conditions

MOST_HANDS = 1000
_POOL = 15_000
_SAMPLE = 2000  # rounds, for a rough mean stake
_LEAST_STAKE = 0.25  # antes, so that the closest hands come too


class Hands(NamedTuple):
    """A hand to a row."""

    decks: Ints  # the top of each: the player, the dealer, then the other seats
    sights: Ints  # places among the viewing's `shares`
    costs: Floats  # [hand, action], against best play
    par_costs: Floats

    @property
    def stakes(self) -> Floats:
        return np.asarray(np.maximum(self.costs.max(axis=1) - self.par_costs, _LEAST_STAKE))


class Draw(NamedTuple):
    hands: Hands
    mean_stake: float  # of natural deals

    @property
    def weights(self) -> Floats:
        """How many natural deals each hand stands for; 1 on average."""
        return self.mean_stake / self.hands.stakes

    def deals(self, conditions: Conditions) -> list[Deal]:
        viewing, bonus, standard = conditions
        sights = list(viewing.shares)
        return [
            replace(lay_out(deck, viewing, bonus, sights[at]), drill=TEST, standard=standard)
            for deck, at in zip(self.hands.decks.tolist(), self.hands.sights.tolist(), strict=True)
        ]


def draw_hands(conditions: Conditions, rng: np.random.Generator) -> Steps[Draw]:
    """It takes even steps along the running total of the stakes in a fair deal."""
    pool = yield from natural_hands(conditions, rng, _POOL)
    ends = np.cumsum(pool.stakes)
    marks = (rng.random() + np.arange(MOST_HANDS)) * ends[-1] / MOST_HANDS
    drawn = rng.permutation(np.searchsorted(ends, marks))
    return Draw(Hands._make(column[drawn] for column in pool), float(pool.stakes.mean()))


def natural_hands(conditions: Conditions, rng: np.random.Generator, count: int) -> Steps[Hands]:
    """Each view has its share of them, and its hands come together."""
    game, shares = conditions.game, conditions.viewing.shares
    parts, done = [], 0
    counts = rng.multinomial(count, list(shares.values())).tolist()
    for place, (sight, own) in enumerate(zip(shares, counts, strict=True)):
        batch = batch_size_for(effort(game, sight))
        for start in range(0, own, batch):
            parts.append(_dealt(conditions, sight, place, rng, min(batch, own - start)))
            done += len(parts[-1].decks)
            yield Progress(done / count)
    return Hands._make(map(np.concatenate, zip(*parts, strict=True)))


def rough_mean_stake(conditions: Conditions) -> float:
    """Quick, since it leaves out glimpses and other seats. It still belongs on a worker."""
    game, shares = conditions.game, conditions.viewing.shares
    players, dead, dealers, *_ = deal_rounds(game, np.random.default_rng(0), _SAMPLE)
    evs = (weigh(game, players, dealers[:, : sight.whole], dead, ()).ev for sight in shares)
    stakes = [np.maximum(np.ptp(ev, axis=1), _LEAST_STAKE).mean() for ev in evs]
    return float(np.dot(stakes, list(shares.values())))


def _dealt(
    conditions: Conditions, sight: Sight, place: int, rng: np.random.Generator, count: int
) -> Hands:
    game = conditions.game
    players, dead, dealers, *_ = deal_rounds(game, rng, count, sight.seats)
    seen = dealers[:, : sight.known]
    ev, plays, _ = weigh(game, players, seen, dead, sight.partial)
    if cards := conditions.cards:
        plays = cards[place].strategy.play(players, game.counter().strengths(players), seen)
    costs = ev.max(axis=1, keepdims=True) - ev
    decks = np.hstack([players, dealers, dead])
    return Hands(decks, np.full(count, place), costs, costs[np.arange(count), plays])
