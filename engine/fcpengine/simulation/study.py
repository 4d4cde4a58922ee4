"""Everything the simulator says about one player, as jobs."""

from typing import NamedTuple

from fcpengine.intervals import Rate
from fcpengine.simulation.appraisal import Appraisal
from fcpengine.simulation.bankroll import Outlook, outlook
from fcpengine.simulation.misreads import BreakEven, batches_needed, break_even
from fcpengine.simulation.player import Player, Stakes
from fcpengine.simulation.prospects import Prospects, prospects_of, worked_out
from fcpengine.simulation.rounds import Simulation, batch_size, simulate
from fcpengine.steps import Steps, portion


class Study(NamedTuple):
    simulation: Simulation
    stakes: Stakes
    outlook: Outlook
    break_even: BreakEven | None  # None for a player whose misreads are among his habits


class Forecast(NamedTuple):
    """What is known of a player before any round is dealt."""

    player: Player
    prospects: Prospects
    outlook: Outlook


def run_study(player: Player, rounds: int, seed: int, stakes: Stakes) -> Steps[Study]:
    """Its outlook goes by the rounds that were dealt, luck and all."""
    dealing = rounds / batch_size(player)
    share = dealing / (dealing + batches_needed(player))
    simulation = yield from portion(simulate(player, rounds, seed), 0, share)
    money = yield from portion(outlook(simulation.tally, stakes, seed), share, 0.9 * share + 0.1)
    misreads = yield from portion(break_even(player, seed), 0.9 * share + 0.1, 1)
    return Study(simulation, stakes, money, misreads)


def forecast(
    player: Player, stakes: Stakes, risk: float, seed: int, edge: Rate | None = None
) -> Steps[Forecast]:
    """`edge` is his, if it has been measured in some other way."""
    found = yield from portion(prospects_of(player, stakes, risk, seed), 0, 0.8)
    if edge is not None:
        found = worked_out(Appraisal(edge, found.tally), stakes, risk)
    money = yield from portion(outlook(found.tally, stakes, seed, found.edge), 0.8, 1)
    return Forecast(player, found, money)


def follow_up(ahead: Forecast, rounds: int, seed: int) -> Steps[Study]:
    """Deal the rounds. The outlook stays the forecast's."""
    player, found, money = ahead
    dealing, misreads = rounds / batch_size(player), None
    share = 1 if player.habits else dealing / (dealing + batches_needed(player))
    simulation = yield from portion(simulate(player, rounds, seed), 0, share)
    if not player.habits:
        misreads = yield from portion(break_even(player, seed, found.edge), share, 1)
    return Study(simulation, found.stakes, money, misreads)
