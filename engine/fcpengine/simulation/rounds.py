"""Real dealt rounds, played by a `Player` and paid."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from fcpengine import limits
from fcpengine.arrays import Flags, Ints
from fcpengine.cycle.tally import Tally
from fcpengine.decision import plays_dealt
from fcpengine.game import Game
from fcpengine.simulation.dealing import (
    Batch,
    Rounds,
    batch_size_for,
    batches,
    check_seed,
    deal_rounds,
)
from fcpengine.simulation.habits import Hands
from fcpengine.simulation.player import Player
from fcpengine.simulation.sight import effort, weigh
from fcpengine.steps import Progress, Steps, in_parallel

_TRACE_POINTS = 250


class Estimate(NamedTuple):
    rounds: int
    edge: float
    standard_error: float


@dataclass(frozen=True)
class Simulation:
    tally: Tally
    trace: tuple[Estimate, ...]  # how the estimate moved; the last is the current one


def simulate(
    player: Player, rounds: int, seed: int, threads: int | None = None
) -> Steps[Simulation]:
    """Each step's snapshot is the `Simulation` so far."""
    limits.ROUNDS.check(rounds)
    check_seed(seed)
    yield Progress(0)
    size = min(batch_size(player), max(rounds // _TRACE_POINTS, 100))
    tallies = in_parallel(partial(play_batch, player), batches(seed, rounds, size), threads)
    trace: tuple[Estimate, ...] = ()
    for tally in accumulate(tallies):
        if tally.rounds * _TRACE_POINTS >= len(trace) * rounds or tally.rounds == rounds:
            trace += (Estimate(tally.rounds, tally.edge, tally.standard_error),)
        yield Progress(tally.rounds / rounds, Simulation(tally, trace))
    return Simulation(tally, trace)


def batch_size(player: Player) -> int:
    """Shared cards can make a decision a thousand times dearer. This depends on no machine."""
    work = effort(player.game, player.sight if player.exposed == 1 else player.hidden_sight)
    if player.partial:
        work = max(work, effort(player.game, player.sight))
    return batch_size_for(work)


def play_batch(player: Player, batch: Batch) -> Tally:
    rng, count = batch
    game, strengths = player.game, player.game.counter().strengths
    rounds = deal_rounds(game, rng, count, player.seats)
    misread = rng.random((count, player.hole_cards)) < player.misread
    seen = perceive(rng, rounds, player.known, misread)
    exposed = rng.random(count) < player.exposed
    if player.habits:
        plays = _by_habit(player, rng, rounds, exposed)
    else:
        plays = choose(player, rounds, seen, exposed)
    plays = slip(game, rng, plays, player.mistakes)
    mine, theirs = strengths(rounds.players), strengths(rounds.dealers)
    counts = game.count(mine, lambda limits: (theirs <= limits).astype(np.int64), 1)
    return Tally.count(game, mine, plays, counts)


def perceive(rng: np.random.Generator, rounds: Rounds, known: int, misread: Flags) -> Ints:
    """The dealer's first cards as the player takes them to be.

    A misread hole card is swapped with one of the cards that he cannot see, so what he believes
    is always a possible hand.
    """
    if not misread.any():
        return rounds.dealers[:, :known]
    cards = np.hstack([rounds.dealers.astype(np.int8), rounds.stub])
    for place, wrong in enumerate(misread.T, known - misread.shape[1]):
        rows = np.flatnonzero(wrong)
        other = rng.integers(known, cards.shape[1], len(rows))
        cards[rows, place], cards[rows, other] = cards[rows, other], cards[rows, place]
    return cards[:, :known].astype(np.int64)


def choose(player: Player, rounds: Rounds, seen: Ints, exposed: Flags) -> Ints:
    """What his strategy says on each round, as places among the game's actions."""
    plays = np.empty(len(seen), np.int64)
    for flags, (known, kinds, _) in ((exposed, player.sight), (~exposed, player.hidden_sight)):
        if flags.any():
            rows = slice(None) if flags.all() else flags  # a slice copies nothing
            mine, theirs = rounds.players[rows], seen[rows, :known]
            if (rules := player.rules_for(known)) is not None:
                plays[rows] = rules.play(mine, player.game.counter().strengths(mine), theirs)
            elif kinds:
                plays[rows] = weigh(player.game, mine, theirs, rounds.dead[rows], kinds).play
            else:
                plays[rows] = plays_dealt(player.game, mine, theirs, rounds.dead[rows])
    return plays


def _by_habit(player: Player, rng: np.random.Generator, rounds: Rounds, exposed: Flags) -> Ints:
    plays = np.empty(len(exposed), np.int64)
    for rows, sight in ((exposed, player.sight), (~exposed, player.hidden_sight)):
        if rows.any():
            mine, seen = rounds.players[rows], rounds.dealers[rows, : sight.known]
            ev, best, _ = weigh(player.game, mine, seen, rounds.dead[rows], sight.partial)
            habits = player.habits_for(sight)
            plays[rows] = habits.play(rng, Hands(mine, seen, ev)) if habits else best
    return plays


def slip(game: Game, rng: np.random.Generator, plays: Ints, rate: float) -> Ints:
    """Turn that share of the plays into some other."""
    actions = len(game.actions)
    shift = (rng.random(len(plays)) < rate) * rng.integers(1, actions, len(plays))
    return np.asarray((plays + shift) % actions)
