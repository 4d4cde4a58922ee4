"""The kinds of exam question. Each saves and marks itself, and works its key out from the cards."""

from fcptrainer.staff.exams.questions.base import FLAG, PASS, Marked, Mix, Plan, Question, Share
from fcptrainer.staff.exams.questions.charting import RoundToChart
from fcptrainer.staff.exams.questions.dealer import PayoutToCheck
from fcptrainer.staff.exams.questions.decisions import HandToPlay
from fcptrainer.staff.exams.questions.sight_lines import LeakToCall
from fcptrainer.staff.exams.questions.watching import PlayerToWatch, TapeToWatch

__all__ = [
    "FLAG",
    "PASS",
    "SECTIONS",
    "HandToPlay",
    "LeakToCall",
    "Marked",
    "Mix",
    "PayoutToCheck",
    "Plan",
    "PlayerToWatch",
    "Question",
    "RoundToChart",
    "Share",
    "TapeToWatch",
]

# In the order that they are asked.
SECTIONS: dict[str, type[Question]] = {
    kind.section: kind
    for kind in (HandToPlay, TapeToWatch, PayoutToCheck, LeakToCall, RoundToChart)
}
