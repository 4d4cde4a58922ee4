"""Real dealt rounds, played by a `Player` and paid."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from fcpengine import limits
from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.cycle.tally import Tally, outcomes_of
from fcpengine.decision import plays_dealt
from fcpengine.game import Game
from fcpengine.rules import Outcome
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
from fcpengine.simulation.sight import Sight, effort, warm_up, weigh
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.strategy import StrategyCard

_TRACE_POINTS = 50
_BATCH_BY_STREETS = 20_000  # rounds, which are always played by a card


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
    warm_up_for(player, rounds)
    size = min(batch_size(player), max(rounds // _TRACE_POINTS, 100))
    tallies = in_parallel(partial(play_batch, player), batches(seed, rounds, size), threads)
    trace: tuple[Estimate, ...] = ()
    for tally in accumulate(tallies):
        if tally.rounds * _TRACE_POINTS >= len(trace) * rounds or tally.rounds == rounds:
            trace += (Estimate(tally.rounds, tally.edge, tally.standard_error),)
        yield Progress(tally.rounds / rounds, Simulation(tally, trace))
    return Simulation(tally, trace)


def warm_up_for(player: Player, rounds: int) -> None:
    """Load the fast counter if it is needed. Views played by a card or a rule do not need it."""
    counted = (x for x in player.shares if player.rules_for(x) is None or player.habits_for(x))
    warm_up(player.game, counted, rounds)


def batch_size(player: Player) -> int:
    """Shared cards can make a decision a thousand times slower. This depends on no machine."""
    if len(player.game.streets) > 1:
        return _BATCH_BY_STREETS
    return batch_size_for(max(effort(player.game, sight) for sight in player.shares))


def play_batch(player: Player, batch: Batch) -> Tally:
    rng, count = batch
    game = player.game
    rounds = deal_rounds(game, rng, count, player.seats)
    believed = [believe(player, sight, rng, rounds) for sight in player.shares]
    ends = np.cumsum(list(player.shares.values()))[:-1]
    sights, plays = np.searchsorted(ends, rng.random(count), "right"), np.empty(count, np.int64)
    for place, (sight, seen) in enumerate(zip(player.shares, believed, strict=True)):
        if (here := sights == place).any():
            rows = slice(None) if here.all() else here  # a slice copies nothing
            if habits := player.habits_for(sight):
                plays[rows] = habits.play(rng, hands_of(game, sight, rounds.only(rows)))
            else:
                plays[rows] = choose(player, sight, rounds.only(rows), seen[rows])
    plays = slip(game, rng, plays, player.mistakes)
    mine, theirs = _final_strengths(game, rounds)
    return Tally.dealt(game, mine, theirs, plays)


def _final_strengths(game: Game, rounds: Rounds) -> list[Ints]:
    """The player's, and the dealer's."""
    hands, boards = (rounds.players, rounds.dealers), rounds.boards
    return [game.strengths(np.hstack([each, boards]) if boards.size else each) for each in hands]


def payoffs(game: Game, rounds: Rounds) -> Floats:
    """[round, action]: what it paid, had that been his last. A check never is, and has 0."""
    mine, theirs = _final_strengths(game, rounds)
    pays = np.zeros((len(Outcome), len(game.hands.categories), len(game.actions)))
    for (place, outcome), category in product(enumerate(Outcome), game.hands.categories):
        for action in game.last_actions if outcome in game.pays else ():
            net = game.settlement(action.stake, outcome, category).net
            pays[place, category, game.actions.index(action)] = net
    return np.asarray(pays[outcomes_of(game, mine, theirs), game.hands.categories_of(mine)])


def believe(player: Player, sight: Sight, rng: np.random.Generator, rounds: Rounds) -> Ints:
    """The known cards of each round, after his misreads."""
    misread = rng.random((len(rounds.players), player.hole_cards(sight))) < player.misread
    return perceive(rng, rounds, sight.known, misread)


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


def choose(player: Player, sight: Sight, rounds: Rounds, seen: Ints) -> Ints:
    """What his strategy says on each round, as places among the game's actions."""
    game, mine = player.game, rounds.players
    rules = player.rules_for(sight)
    if isinstance(rules, StrategyCard) and len(game.streets) > 1:
        stakes = rules.stakes(mine, seen[:, : rules.known], rounds.boards)
        return _last_places(game)[np.searchsorted([x.stake for x in game.last_actions], stakes)]
    if rules is not None:
        return rules.play(mine, game.strengths(mine), seen)
    if sight.partial:
        return weigh(game, mine, seen, rounds.dead, sight.partial).play
    return plays_dealt(game, mine, seen, rounds.dead)


def hands_of(game: Game, sight: Sight, rounds: Rounds) -> Hands:
    """With the worth of each play, on what that sight shows."""
    seen = rounds.dealers[:, : sight.known]
    ev = weigh(game, rounds.players, seen, rounds.dead, sight.partial).ev
    return Hands(rounds.players, seen, ev)


def slip(game: Game, rng: np.random.Generator, plays: Ints, rate: float) -> Ints:
    """Turn that share of the plays into some other."""
    places = _last_places(game)
    shift = (rng.random(len(plays)) < rate) * rng.integers(1, len(places), len(plays))
    if not rate:  # drawn all the same, so that a seed's later draws do not depend on the rate
        return plays
    return np.asarray(places[(np.searchsorted(places, plays) + shift) % len(places)])


def with_slips(player: Player, values: Floats, plays: Ints) -> Floats:
    """Each round's mean of `values` [round, action], if he intends `plays` and sometimes slips."""
    meant = values[np.arange(len(plays)), plays]
    others = values[:, _last_places(player.game)].sum(axis=1) - meant
    return np.asarray(
        meant + player.mistakes * (others / (len(player.game.last_actions) - 1) - meant)
    )


def _last_places(game: Game) -> Ints:
    return np.array([game.actions.index(action) for action in game.last_actions])
