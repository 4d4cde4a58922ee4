"""Evidence of hole-card play, simulated players to try it on, and the odds of a win."""

from fcpengine.surveillance.dues import Slip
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
from fcpengine.surveillance.ledger import Account, Gap, Ledger, PayoutError, settle_record
from fcpengine.surveillance.luck import Luck, weigh_result
from fcpengine.surveillance.mismatches import Cause, Mismatch
from fcpengine.surveillance.models import GAME
from fcpengine.surveillance.personas import HONEST, Persona
from fcpengine.surveillance.record import Holding
from fcpengine.surveillance.session_luck import weigh_session

__all__ = [
    "GAME",
    "HONEST",
    "WATCH_AT",
    "Account",
    "Audit",
    "Cause",
    "ChartedHand",
    "Explanation",
    "Finding",
    "Gap",
    "Holding",
    "Ledger",
    "LeftOut",
    "Luck",
    "Mismatch",
    "PayoutError",
    "Persona",
    "Slip",
    "TellingHand",
    "Terms",
    "Verdict",
    "audit",
    "settle_record",
    "weigh_result",
    "weigh_session",
]
