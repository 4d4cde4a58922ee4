"""What a card with stated rows earns, from a seeded sample of whole hands.

Two things cut the noise. Each deal is played from both seats, so the luck of the showdown all but
cancels. And the bonus that each hand's category would be paid, whose mean is known, is taken out.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.game import Game
from fcpengine.rules import Outcome
from fcpengine.simulation.dealing import Batch, batches, deal_rounds
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.strategy.card import StrategyCard

_DEALS, _BATCH, _DEALS_FOR_GAINS = 6_000_000, 40_000, 300_000


def price(card: StrategyCard, seed: int, count: int = _DEALS) -> Steps[StrategyCard]:
    sums = np.zeros(2)
    for done, more in enumerate(in_parallel(partial(_moments, card), batches(seed, count, _BATCH))):
        sums += more
        yield Progress(done * _BATCH / count)
    mean, square = (sums / count).tolist()
    error = ((square - mean**2) / count) ** 0.5
    return replace(card, earns=round(mean, 7), standard_error=round(error, 7))


def stated_gains(card: StrategyCard) -> tuple[float, ...]:
    """Over the game's simplest rule. A hand counts for the row at which the two part ways."""
    game = card.game
    rounds = deal_rounds(game, np.random.default_rng(0), _DEALS_FOR_GAINS)
    players, seen, boards = rounds.players, rounds.dealers[:, : card.known], rounds.boards
    mine, theirs = (game.strengths(np.hstack([x, boards])) for x in (players, rounds.dealers))
    own = card.stakes(players, seen, boards)
    usual = game.playbook.simplest.stakes(game, players, boards)
    gained = nets(game, own, mine, theirs) - nets(game, usual, mine, theirs)
    gains = np.zeros(len(card.rows))
    for place, street in enumerate(game.streets):
        parted = np.maximum(own, usual) == list(street.labels)[-1].stake
        rows = card.row_for(players, seen, boards, place)
        gains += np.bincount(rows, gained * parted, len(card.rows)) / _DEALS_FOR_GAINS
    return tuple(round(gain, 6) for gain in gains.tolist())


def _moments(card: StrategyCard, batch: Batch) -> Floats:
    game, rounds = card.game, deal_rounds(card.game, *batch)
    seats, luck = (rounds.players, rounds.dealers), _bonus_luck(card.game)
    strengths = [game.strengths(np.hstack([each, rounds.boards])) for each in seats]
    gains = np.zeros(batch.size)
    for me, him in ((0, 1), (1, 0)):
        stakes = card.stakes(seats[me], seats[him][:, : card.known], rounds.boards)
        gains += nets(game, stakes, strengths[me], strengths[him]) / len(seats)
        gains -= luck[game.hands.categories_of(strengths[me])] / len(seats)
    return np.array([gains.sum(), (gains**2).sum()])


def _bonus_luck(game: Game) -> Floats:
    """By category: its bonus, less the mean. The first side bet counts every hand that has one."""
    bet = game.side_bets[0]
    pays = np.array([game.bonus.gain(category, 1) for category in game.hands.categories])
    *ways, others = bet.count()
    paid = pays[game.hands.categories_of(np.array(bet.floors))] @ np.array(ways)
    return np.asarray(pays - paid / (sum(ways) + others))


def nets(game: Game, stakes: Ints, mine: Ints, theirs: Ints) -> Floats:
    def outcome(lead: int, qualifies: int) -> Outcome:
        his = game.qualifier - 1 + qualifies
        return game.outcome(his + lead, his)

    shape = game.actions[-1].stake + 1, 3, 2, len(game.hands.categories)
    table = [
        sum(game.settlement(stake, outcome(lead - 1, qualifies), game.hands.categories(kind))[:3])
        for stake, lead, qualifies, kind in np.ndindex(shape)
    ]
    ends = np.sign(mine - theirs) + 1, (theirs >= game.qualifier).astype(np.int64)
    return np.asarray(np.reshape(table, shape)[stakes, *ends, game.hands.categories_of(mine)])
