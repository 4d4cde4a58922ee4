"""The mark that each answer gets in a score."""

from enum import Enum, auto

from fcptrainer.common.grammar import counted
from fcptrainer.practice.totals import Totals

MOST_MARKS = 120  # more than any window shows


class AnswerMark(Enum):
    RIGHT = auto()
    TOSS_UP = auto()
    MISTAKE = auto()
    TIME_OUT = auto()
    MISREAD = auto()
    HELPED = auto()

    @classmethod
    def of(cls, answer: Totals) -> "AnswerMark":
        """From the totals of one decision, so that marks and figures cannot disagree."""
        return next((mark for mark, count in _counts(answer).items() if count), cls.RIGHT)


def _counts(totals: Totals) -> dict[AnswerMark, int]:
    return {
        AnswerMark.MISTAKE: totals.mistakes,
        AnswerMark.TOSS_UP: totals.toss_ups,
        AnswerMark.TIME_OUT: totals.time_outs,
        AnswerMark.MISREAD: totals.misreads,
        AnswerMark.HELPED: totals.helped,
    }


def key_to_marks(totals: Totals) -> dict[AnswerMark, str]:
    """How many there are of each. A check mark needs no key, and mistakes are always listed."""
    words = {
        AnswerMark.MISTAKE: counted(totals.mistakes, "mistake"),
        AnswerMark.TOSS_UP: counted(totals.toss_ups, "toss-up"),
        AnswerMark.TIME_OUT: f"{totals.time_outs:,} too late",
        AnswerMark.MISREAD: f"{totals.misreads:,} misread (cost only)",
        AnswerMark.HELPED: f"{totals.helped:,} helped (not scored)",
    }
    counts = _counts(totals)
    return {mark: words[mark] for mark in words if counts[mark] or mark is AnswerMark.MISTAKE}
