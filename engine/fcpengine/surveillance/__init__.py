"""Evidence of hole-card play, simulated players to try it on, and the odds of a win."""

from fcpengine.surveillance.findings import (
    WATCH_AT,
    Audit,
    ChartedHand,
    Explanation,
    Finding,
    LeftOut,
    TellingHand,
    Terms,
    Verdict,
    audit,
)
from fcpengine.surveillance.luck import Luck, weigh_result
from fcpengine.surveillance.models import GAME
from fcpengine.surveillance.personas import HONEST, Persona

__all__ = [
    "GAME",
    "HONEST",
    "WATCH_AT",
    "Audit",
    "ChartedHand",
    "Explanation",
    "Finding",
    "LeftOut",
    "Luck",
    "Persona",
    "TellingHand",
    "Terms",
    "Verdict",
    "audit",
    "weigh_result",
]
