"""A check on a player's edge, by dealing him real rounds."""

from typing import NamedTuple

from fcpengine.intervals import Rate
from fcpengine.simulation.misreads import BATCHES, BreakEven, break_even
from fcpengine.simulation.player import Player
from fcpengine.simulation.rounds import Simulation, batch_size, simulate
from fcpengine.steps import Steps, portion

_USUAL_BATCHES = 60


class Check(NamedTuple):
    simulation: Simulation
    break_even: BreakEven | None  # None for a player with habits, or one dealt by the card
    by_card: bool = False  # in place of best play


def usual_rounds(player: Player) -> int:
    """A million, or fewer if they are slow to play: a few seconds' work."""
    rounds = _USUAL_BATCHES * batch_size(player)
    return min(10**6, round(rounds, 1 - len(str(rounds))))


def check_by_dealing(player: Player, edge: Rate, rounds: int, seed: int) -> Steps[Check]:
    """`edge` is his appraisal's. A step's snapshot, if it has one, is the `Simulation` so far."""
    if player.habits or player.is_dealt_by_card:
        return Check((yield from simulate(player, rounds, seed)), None, player.is_dealt_by_card)
    dealing = rounds / batch_size(player)
    share = dealing / (dealing + min(dealing, BATCHES))
    simulation = yield from portion(simulate(player, rounds, seed), 0, share)
    return Check(simulation, (yield from portion(break_even(player, edge, seed, rounds), share, 1)))
