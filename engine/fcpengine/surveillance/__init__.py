"""Records of play: evidence of hole-card play, the money, and simulated players to try them on."""

from fcpengine.surveillance.evidence.weighing import audit
from fcpengine.surveillance.findings import (
    STRONG_AT,
    WATCH_AT,
    Audit,
    Detail,
    Explanation,
    Factor,
    Fault,
    Finding,
    Habit,
    Lead,
    Obstacle,
    Outlook,
    Part,
    TellingHand,
    Terms,
    Verdict,
)
from fcpengine.surveillance.money.dues import Slip
from fcpengine.surveillance.money.ledger import Account, Gap, Ledger, PayoutError, settle_record
from fcpengine.surveillance.money.luck import Luck, weigh_result
from fcpengine.surveillance.money.mismatches import Cause, Mismatch
from fcpengine.surveillance.money.session_luck import weigh_session
from fcpengine.surveillance.personas import (
    Persona,
    as_charted,
    honest_players,
    play_table,
    usual_reader,
)
from fcpengine.surveillance.record import (
    ChartedHand,
    Holding,
    Round,
    Seat,
    any_action,
    any_raise,
    exactly,
    rank_in,
    rounds_of,
)

__all__ = [
    "STRONG_AT",
    "WATCH_AT",
    "Account",
    "Audit",
    "Cause",
    "ChartedHand",
    "Detail",
    "Explanation",
    "Factor",
    "Fault",
    "Finding",
    "Gap",
    "Habit",
    "Holding",
    "Lead",
    "Ledger",
    "Luck",
    "Mismatch",
    "Obstacle",
    "Outlook",
    "Part",
    "PayoutError",
    "Persona",
    "Round",
    "Seat",
    "Slip",
    "TellingHand",
    "Terms",
    "Verdict",
    "any_action",
    "any_raise",
    "as_charted",
    "audit",
    "exactly",
    "honest_players",
    "play_table",
    "rank_in",
    "rounds_of",
    "settle_record",
    "usual_reader",
    "weigh_result",
    "weigh_session",
]
