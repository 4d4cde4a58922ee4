"""The hands of a readiness test, drawn from a large fair deal with known unequal chances.

A hand's chance goes by its stake: the most that its answers can lose against par. Weighted back, no
hand can then lose more than the mean stake, which is the bound that the test's proof needs.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import Game
from fcpengine.rules import Outcome
from fcpengine.simulation import Sight, deal_rounds
from fcpengine.simulation.dealing import Rounds, batch_size_for
from fcpengine.simulation.sight import effort, warm_up, weigh
from fcpengine.steps import Progress, Steps
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.sources import TEST
from fcptrainer.learn.readiness.results import Conditions

MOST_HANDS = 1000
_POOL = 15_000
_SAMPLE = 2000  # rounds, for a rough mean stake
_LEAST_STAKE = 0.25  # antes, so that the closest hands come too


class Hands(NamedTuple):
    """A hand to a row."""

    decks: Ints  # the top of each: the player, the dealer, any board, then the other seats
    sights: Ints  # places among the viewing's `shares`
    stakes: Floats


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
    warm_up(game, shares, count)
    parts, done = [], 0
    counts = rng.multinomial(count, list(shares.values())).tolist()
    for place, (sight, own) in enumerate(zip(shares, counts, strict=True)):
        batch = _POOL if len(game.streets) > 1 else batch_size_for(effort(game, sight))
        for start in range(0, own, batch):
            parts.append(_dealt(conditions, sight, place, rng, min(batch, own - start)))
            done += len(parts[-1].decks)
            yield Progress(done / count)
    return Hands._make(map(np.concatenate, zip(*parts, strict=True)))


def rough_mean_stake(conditions: Conditions) -> float:
    """Quick, since it leaves out glimpses and other seats. It still belongs on a worker."""
    game, shares = conditions.game, conditions.viewing.shares
    rounds = deal_rounds(game, np.random.default_rng(0), _SAMPLE)
    stakes = (
        _most_lost(game, rounds, sight, conditions.card_for(sight))
        if len(game.streets) > 1
        else _worst_costs(game, rounds, Sight(sight.whole), None)
        for sight in shares
    )
    return float(np.dot([each.mean() for each in stakes], list(shares.values())))


def _dealt(
    conditions: Conditions, sight: Sight, place: int, rng: np.random.Generator, count: int
) -> Hands:
    game = conditions.game
    rounds = deal_rounds(game, rng, count, sight.seats)
    stakes_of = _most_lost if len(game.streets) > 1 else _worst_costs
    decks = np.hstack([rounds.players, rounds.dealers, rounds.boards, rounds.dead])
    stakes = stakes_of(game, rounds, sight, conditions.card_for(sight))
    return Hands(decks, np.full(count, place), stakes)


def _worst_costs(game: Game, rounds: Rounds, sight: Sight, card: CardId | None) -> Floats:
    """The stakes of hands with one decision, which are solved in bulk."""
    players, seen = rounds.players, rounds.dealers[:, : sight.known]
    ev, plays, _ = weigh(game, players, seen, rounds.dead, sight.partial)
    if card:
        plays = card.strategy.play(players, game.counter().strengths(players), seen)
    return np.asarray(np.maximum(ev[np.arange(len(ev)), plays] - ev.min(axis=1), _LEAST_STAKE))


def _most_lost(game: Game, rounds: Rounds, sight: Sight, card: CardId | None) -> Floats:
    """A bound on the stakes of hands with several decisions, which are too slow to solve in bulk.

    A wrong bet costs at most itself, and a wrong check at most the step down to the next bet. So
    a hand that ends in a bet loses no more than the largest bet. One that is folded loses no more
    than if par's bet was sure to win.
    """
    largest = game.actions[-1].stake
    bets = np.full(len(rounds.players), largest)
    if card:
        bets = card.strategy.stakes(rounds.players, rounds.dealers[:, : sight.known], rounds.boards)
    nets = np.array(
        [
            [game.settlement(bet, Outcome.WIN, category).net for category in game.hands.categories]
            for bet in range(largest + 1)
        ]
    )
    categories = game.hands.categories_of(
        game.strengths(np.hstack([rounds.players, rounds.boards]))
    )
    return np.asarray(np.maximum(nets[bets, categories] - nets[0, categories], largest), float)
