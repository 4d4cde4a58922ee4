"""A player's edge and pay-outs, known as closely as they can be without luck.

His edge is exact, or else what perfect play is worth less what his errors cost. That cost is taken
from the true EV of each play, so no dealer's hand is played out.
"""

import math
from dataclasses import replace
from functools import partial, reduce
from operator import add
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.cycle import Tally, bonus_variance, exact_tally, fixed_tally, read_tally
from fcpengine.intervals import Rate
from fcpengine.simulation.dealing import Batch, batch_size_for, batches, deal_rounds
from fcpengine.simulation.habits import Hands
from fcpengine.simulation.player import Player
from fcpengine.simulation.rounds import batch_size, choose, perceive, play_batch
from fcpengine.simulation.sight import Sight, effort, weigh
from fcpengine.simulation.worth import Worth, known_worth, measured_worth, shares_of
from fcpengine.steps import Progress, Steps, in_parallel, portion
from fcpengine.strategy import OPTIMAL, StrategyCard

_LOSS_STREAM, _PAY_STREAM = 4, 5
_BATCHES, _WORTH_BATCHES, _LARGEST_BATCH = 12, 50, 25_000
_PARTS = 10**12  # rounds in a tally that stands for chances


class Appraisal(NamedTuple):
    edge: Rate  # its ends are the edge itself where that is exact
    tally: Tally  # in proportion; its own edge is only near


def appraise(player: Player, seed: int) -> Steps[Appraisal]:
    yield Progress(0)
    if player.strategy != OPTIMAL:  # a rule takes no notice of other seats
        player = replace(player, seats=0)
    shares, edges = shares_of(player.game, player.sight, player.exposed), []
    for place, sight in enumerate(shares):
        span = 0.7 * place / len(shares), 0.7 * (place + 1) / len(shares)
        edges.append((yield from portion(_edge(player, sight, seed), *span)))
    edge = Rate(*(np.array(list(shares.values())) @ np.array(edges)).tolist())
    solved = [tally for sight in shares if (tally := _solved_tally(player, sight))]
    if len(solved) < len(shares):
        return Appraisal(edge, (yield from portion(_dealt_tally(player, seed), 0.7, 1)))
    parts = zip(shares.values(), solved, strict=True)
    counts = np.sum([share / tally.rounds * tally.counts for share, tally in parts], axis=0)
    return Appraisal(edge, _in_proportion(player, counts))


def exact_edge_of(player: Player) -> float | None:
    """None unless every situation that he meets has been counted."""
    shares = shares_of(player.game, player.sight, player.exposed)
    edges = [share * t.edge for each, share in shares.items() if (t := _solved_tally(player, each))]
    return sum(edges) if len(edges) == len(shares) else None


def _errs(player: Player, sight: Sight) -> bool:
    can_misread = sight.known > player.game.up_cards
    reads = player.strategy not in player.game.playbook.fixed
    return bool(player.habits or player.mistakes or (player.misread and can_misread and reads))


def _solved_tally(player: Player, sight: Sight) -> Tally | None:
    game = player.game
    if _errs(player, sight):
        return None
    if player.strategy in game.playbook.fixed:
        return fixed_tally(game, player.strategy)
    if player.strategy != OPTIMAL or sight.seats:
        return None
    if not sight.partial:
        return exact_tally(game, sight.known)
    is_solved = sight.known == game.up_cards + 1 and sight.partial[0] in game.solved_reads
    return read_tally(game, sight.partial[0]) if is_solved else None


def _edge(player: Player, sight: Sight, seed: int) -> Steps[Rate]:
    game, rules = player.game, player.rules_for(sight.known)
    if tally := _solved_tally(player, sight):
        return Worth(tally.edge).interval
    if isinstance(rules, StrategyCard) and not _errs(player, sight):
        return Worth(rules.edge, rules.standard_error).interval
    worth = known_worth(game, {sight: 1}) or (
        yield from portion(measured_worth(game, {sight: 1}, seed=seed, most=_WORTH_BATCHES), 0, 0.7)
    )
    if not _errs(player, sight):
        return worth.interval
    loss = yield from portion(_loss(player, sight, seed), 0.7, 1)
    edge, margin = worth.edge - loss.value, worth.interval.high - worth.edge
    below, above = (math.hypot(margin, end - loss.value) for end in (loss.high, loss.low))
    return Rate(edge, edge - below, edge + above)


def _loss(player: Player, sight: Sight, seed: int) -> Steps[Rate]:
    size = min(_LARGEST_BATCH, batch_size_for(effort(player.game, sight)))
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
    seen = rounds.dealers[:, : sight.known]
    ev, plays, _ = weigh(game, rounds.players, seen, rounds.dead, sight.partial)
    hands = Hands(rounds.players, seen, ev)
    costs = hands.costs
    if habits := player.habits_for(sight):
        cells = habits.cells.of(hands)
        return (habits.chances(hands, cells) * costs).sum(axis=1), habits.cells.sums(cells, costs)
    if player.misread or player.strategy != OPTIMAL:
        misread = rng.random((count, player.hole_cards)) < player.misread
        believed = perceive(rng, rounds, player.known, misread)
        plays = choose(player, rounds, believed, np.full(count, sight == player.sight))
    meant = costs[np.arange(count), plays]
    others = (costs.sum(axis=1) - meant) / (costs.shape[1] - 1)
    return meant + player.mistakes * (others - meant), np.empty(0)


def _dealt_tally(player: Player, seed: int) -> Steps[Tally]:
    """Each category of hand is given its true share, so that the rare bonuses count rightly."""
    size, found = min(_LARGEST_BATCH, batch_size(player)), []
    work = batches(seed, _BATCHES * size, size, _PAY_STREAM)
    for tally in in_parallel(partial(play_batch, player), work):
        found.append(tally)
        yield Progress(len(found) / _BATCHES)
    dealt, solved = reduce(add, found).counts, exact_tally(player.game, player.known)
    counts = np.where(dealt[0].any(axis=1, keepdims=True), dealt, solved.counts)
    true_shares = solved.counts[0].sum(axis=1) / solved.rounds
    return _in_proportion(player, counts * (true_shares / counts[0].sum(axis=1))[:, None])


def _in_proportion(player: Player, chances: Floats) -> Tally:
    return Tally(player.game, (chances * _PARTS).astype(np.int64), 1)
