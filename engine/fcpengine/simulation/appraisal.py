"""A player's edge and payouts, known as closely as they can be without luck.

His edge is exact, or else what perfect play is worth less what his errors cost. That cost is taken
from the true EV of each play, so no dealer's hand is played out. In a game of several streets it
is taken from what the same deals paid with his errors and without.
"""

import math
from dataclasses import replace
from functools import partial, reduce
from operator import add, mul
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.cycle import (
    Tally,
    bonus_variance,
    cycle_strategies,
    exact_tally,
    fixed_tally,
    read_tally,
    solved_views,
)
from fcpengine.intervals import Rate
from fcpengine.simulation.dealing import Batch, batch_size_for, batches, deal_rounds
from fcpengine.simulation.player import Player
from fcpengine.simulation.rounds import (
    batch_size,
    believe,
    choose,
    hands_of,
    payoffs,
    play_batch,
    warm_up_for,
    with_slips,
)
from fcpengine.simulation.sight import Sight, effort
from fcpengine.simulation.worth import Worth, known_worth, measured_worth
from fcpengine.steps import Progress, Steps, in_parallel, portion
from fcpengine.strategy import OPTIMAL, StrategyCard

_LOSS_STREAM, _PAY_STREAM = 4, 5
_BATCHES, _WORTH_BATCHES, _LARGEST_BATCH = 12, 50, 25_000
_PARTS = 10**12  # rounds in a tally that stands for chances


class Appraisal(NamedTuple):
    edge: Rate  # its ends are the edge itself where that is exact
    tally: Tally  # in proportion; its own edge is only near


def appraise(player: Player, seed: int, edge: Rate | None = None) -> Steps[Appraisal]:
    """`edge` is his, if it has been measured in some other way."""
    yield Progress(0)
    if player.strategy != OPTIMAL and not player.habits:  # a rule takes no notice of other seats
        alone = {sight._replace(seats=0): share for sight, share in player.shares.items()}
        player = replace(player, shares=alone)
    edge = edge or (yield from portion(_mixed_edge(player, seed), 0, 0.7))
    solved = [tally for sight in player.shares if (tally := _solved_tally(player, sight))]
    if len(solved) < len(player.shares):
        return Appraisal(edge, (yield from portion(_dealt_tally(player, seed), 0.7, 1)))
    parts = zip(player.shares.values(), solved, strict=True)
    counts = np.sum([share / tally.rounds * tally.counts for share, tally in parts], axis=0)
    return Appraisal(edge, _in_proportion(player, counts))


def _mixed_edge(player: Player, seed: int) -> Steps[Rate]:
    """Errors are added outright, since two sights may have been measured on the same shuffles."""
    shares, edges = player.shares, []
    for done, sight in enumerate(shares):
        span = done / len(shares), (done + 1) / len(shares)
        edges.append((yield from portion(_edge(player, sight, seed), *span)))
    return Rate(*(float(sum(map(mul, shares.values(), ends))) for ends in zip(*edges, strict=True)))


def _errs(player: Player, sight: Sight) -> bool:
    reads = player.hole_cards(sight) and player.strategy not in player.game.playbook.fixed
    return bool(player.habits_for(sight) or player.mistakes or (player.misread and reads))


def _solved_tally(player: Player, sight: Sight) -> Tally | None:
    game = player.game
    if _errs(player, sight) or player.strategy not in cycle_strategies(game):
        return None
    if player.strategy in game.playbook.fixed:
        return fixed_tally(game, player.strategy)
    if sight.seats or (sight.known, sight.flashed) not in solved_views(game):
        return None
    if not sight.partial:
        return exact_tally(game, sight.known, sight.flashed)
    is_solved = sight.known == game.up_cards + 1 and sight.partial[0] in game.solved_reads
    return read_tally(game, sight.partial[0]) if is_solved else None


def _edge(player: Player, sight: Sight, seed: int) -> Steps[Rate]:
    game, rules = player.game, player.rules_for(sight)
    if tally := _solved_tally(player, sight):
        return Worth(tally.edge).interval
    is_by_card = player.strategy != OPTIMAL and (len(game.streets) > 1 or not _errs(player, sight))
    if isinstance(rules, StrategyCard) and is_by_card:
        worth = Worth(rules.edge, rules.standard_error)
    else:
        measuring = measured_worth(game, {sight: 1}, seed=seed, most=_WORTH_BATCHES)
        worth = known_worth(game, {sight: 1}) or (yield from portion(measuring, 0, 0.7))
    if not _errs(player, sight):
        return worth.interval
    loss = yield from portion(_loss(player, sight, seed), 0.7, 1)
    edge, margin = worth.edge - loss.value, worth.interval.high - worth.edge
    below, above = (math.hypot(margin, end - loss.value) for end in (loss.high, loss.low))
    return Rate(edge, edge - below, edge + above)


def _loss(player: Player, sight: Sight, seed: int) -> Steps[Rate]:
    player.game.warm_up()
    size = _LARGEST_BATCH
    if len(player.game.streets) == 1:
        size = min(size, batch_size_for(effort(player.game, sight)))
    work, found = batches(seed, _BATCHES * size, size, _LOSS_STREAM), []
    for part in in_parallel(partial(_losses, player, sight), work):
        found.append(part)
        yield Progress(len(found) / _BATCHES)
    losses = np.concatenate([each for each, _ in found])
    # A mistake may fold a bonus that is too rare to have been dealt.
    variance = max(losses.var(), player.mistakes**2 * bonus_variance(player.game) / 4) / len(losses)
    if habits := player.habits_for(sight):
        stakes = np.sum([each for _, each in found], axis=0) / len(losses)
        return habits.loss(float(losses.mean()), variance, stakes)
    return Worth(float(losses.mean()), math.sqrt(variance)).interval


def _losses(player: Player, sight: Sight, batch: Batch) -> tuple[Floats, Floats]:
    """What he gives up on each deal, on average; and with habits, what each cell could cost."""
    (rng, count), game = batch, player.game
    rounds = deal_rounds(game, rng, count, sight.seats)
    if len(game.streets) > 1:  # against his card
        paid = payoffs(game, rounds)
        right = choose(player, sight, rounds, rounds.dealers[:, : sight.known])
        plays = choose(player, sight, rounds, believe(player, sight, rng, rounds))
        return paid[np.arange(count), right] - with_slips(player, paid, plays), np.empty(0)
    hands = hands_of(game, sight, rounds)
    costs = hands.costs
    if habits := player.habits_for(sight):
        cells = habits.cells.of(hands)
        return (habits.chances(hands, cells) * costs).sum(axis=1), habits.cells.sums(cells, costs)
    plays = costs.argmin(axis=1)
    if player.misread or player.strategy != OPTIMAL:
        plays = choose(player, sight, rounds, believe(player, sight, rng, rounds))
    return with_slips(player, costs, plays), np.empty(0)


def _dealt_tally(player: Player, seed: int) -> Steps[Tally]:
    """Each category of hand is given its true share, so that the rare bonuses count rightly."""
    size, found = min(_LARGEST_BATCH, batch_size(player)), []
    warm_up_for(player, _BATCHES * size)
    work = batches(seed, _BATCHES * size, size, _PAY_STREAM)
    for tally in in_parallel(partial(play_batch, player), work):
        found.append(tally)
        yield Progress(len(found) / _BATCHES)
    known = next(iter(player.shares)).known
    dealt, solved = reduce(add, found).counts, exact_tally(player.game, known)
    counts = np.where(dealt[0].any(axis=1, keepdims=True), dealt, solved.counts)
    true_shares = solved.counts[0].sum(axis=1) / solved.rounds
    return _in_proportion(player, counts * (true_shares / counts[0].sum(axis=1))[:, None])


def _in_proportion(player: Player, chances: Floats) -> Tally:
    return Tally(player.game, (chances * _PARTS).astype(np.int64), 1)
