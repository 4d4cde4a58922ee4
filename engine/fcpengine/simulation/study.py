"""Everything the simulator says about one player, as one job."""

from typing import NamedTuple

from fcpengine.simulation.bankroll import Outlook, outlook
from fcpengine.simulation.misreads import BreakEven, batches_needed, break_even
from fcpengine.simulation.player import Player, Stakes
from fcpengine.simulation.rounds import Simulation, batch_size, simulate
from fcpengine.steps import Steps, portion


class Study(NamedTuple):
    simulation: Simulation
    stakes: Stakes
    outlook: Outlook
    break_even: BreakEven


def run_study(player: Player, rounds: int, seed: int, stakes: Stakes) -> Steps[Study]:
    dealing = rounds / batch_size(player)
    share = dealing / (dealing + batches_needed(player))
    simulation = yield from portion(simulate(player, rounds, seed), 0, share)
    money = yield from portion(outlook(simulation.tally, stakes, seed), share, 0.9 * share + 0.1)
    misreads = yield from portion(break_even(player, seed), 0.9 * share + 0.1, 1)
    return Study(simulation, stakes, money, misreads)
