"""Real dealt rounds for a chosen player, and what they do to a bankroll."""

from fcpengine.simulation.bankroll import Outlook
from fcpengine.simulation.dealing import deal_rounds
from fcpengine.simulation.misreads import BreakEven
from fcpengine.simulation.player import Player, Stakes
from fcpengine.simulation.rounds import Simulation
from fcpengine.simulation.study import Study, run_study

__all__ = [
    "BreakEven",
    "Outlook",
    "Player",
    "Simulation",
    "Stakes",
    "Study",
    "deal_rounds",
    "run_study",
]
