"""Real dealt rounds for a chosen player, what his play is worth, and what it does to a bankroll."""

from fcpengine.simulation.appraisal import Appraisal, appraise
from fcpengine.simulation.bankroll import Outlook, outlook
from fcpengine.simulation.check import Check, check_by_dealing, usual_rounds
from fcpengine.simulation.dealing import Rounds, deal_rounds
from fcpengine.simulation.habits import Cells, Errors, Habits, Hands, errors_in
from fcpengine.simulation.misreads import BreakEven
from fcpengine.simulation.player import Player
from fcpengine.simulation.prospects import USUAL_RISK, Prospects, prospects_of
from fcpengine.simulation.rounds import Simulation, payoffs
from fcpengine.simulation.sight import Shares, Sight
from fcpengine.simulation.stakes import Stakes
from fcpengine.simulation.worth import (
    TEAM_SEATS,
    Worth,
    coarse_read,
    known_worth,
    measured_worth,
    usual_sights,
)

__all__ = [
    "TEAM_SEATS",
    "USUAL_RISK",
    "Appraisal",
    "BreakEven",
    "Cells",
    "Check",
    "Errors",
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
    "Worth",
    "appraise",
    "check_by_dealing",
    "coarse_read",
    "deal_rounds",
    "errors_in",
    "known_worth",
    "measured_worth",
    "outlook",
    "payoffs",
    "prospects_of",
    "usual_rounds",
    "usual_sights",
]
