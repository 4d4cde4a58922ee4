"""Real dealt rounds for a chosen player, what his play is worth, and what it does to a bankroll."""

from fcpengine.simulation.appraisal import exact_edge_of
from fcpengine.simulation.bankroll import Outlook
from fcpengine.simulation.dealing import Rounds, deal_rounds
from fcpengine.simulation.habits import Cells, Errors, Habits, Hands, errors_in
from fcpengine.simulation.misreads import BreakEven
from fcpengine.simulation.player import Player, Stakes
from fcpengine.simulation.prospects import USUAL_RISK, Prospects, prospects_of
from fcpengine.simulation.rounds import Simulation
from fcpengine.simulation.sight import Sight
from fcpengine.simulation.study import Forecast, Study, follow_up, forecast, run_study
from fcpengine.simulation.worth import (
    TEAM_SEATS,
    Shares,
    Worth,
    coarse_read,
    known_worth,
    measured_worth,
    shares_of,
)

__all__ = [
    "TEAM_SEATS",
    "USUAL_RISK",
    "BreakEven",
    "Cells",
    "Errors",
    "Forecast",
    "Habits",
    "Hands",
    "Outlook",
    "Player",
    "Prospects",
    "Rounds",
    "Shares",
    "Sight",
    "Simulation",
    "Stakes",
    "Study",
    "Worth",
    "coarse_read",
    "deal_rounds",
    "errors_in",
    "exact_edge_of",
    "follow_up",
    "forecast",
    "known_worth",
    "measured_worth",
    "prospects_of",
    "run_study",
    "shares_of",
]
