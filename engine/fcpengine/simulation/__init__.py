"""Real dealt rounds for a chosen player, and what they do to a bankroll."""

from fcpengine.simulation.bankroll import Outlook
from fcpengine.simulation.dealing import deal_rounds
from fcpengine.simulation.misreads import BreakEven
from fcpengine.simulation.player import Player, Stakes
from fcpengine.simulation.rounds import Simulation
from fcpengine.simulation.sight import Sight
from fcpengine.simulation.study import Study, run_study
from fcpengine.simulation.worth import TEAM_SEATS, Worth, coarse_read, known_worth, measured_worth

__all__ = [
    "TEAM_SEATS",
    "BreakEven",
    "Outlook",
    "Player",
    "Sight",
    "Simulation",
    "Stakes",
    "Study",
    "Worth",
    "coarse_read",
    "deal_rounds",
    "known_worth",
    "measured_worth",
    "run_study",
]
