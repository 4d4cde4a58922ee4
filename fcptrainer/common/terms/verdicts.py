"""What an answer is called. It follows from what is stored, so old hands are judged alike."""

from enum import Enum, auto

TOSS_UP = 0.02  # antes


class Verdict(Enum):
    BEST = auto()
    TOSS_UP = auto()
    BY_THE_CARD = auto()  # the chosen card's play, where best play gains more than a toss-up
    MISTAKE = auto()
    MISREAD = auto()  # a sound play for the cards that were thought to be there
    TIME_OUT = auto()  # the clock checked or folded, whether or not that was best

    @classmethod
    def of(
        cls, correct: bool, cost: float, misread: bool = False, timed_out: bool = False
    ) -> "Verdict":
        """`correct` says that it was the play of the chosen card, or with none chosen, the best."""
        if timed_out:
            return cls.TIME_OUT
        if cost <= TOSS_UP:
            return cls.TOSS_UP if cost else cls.BEST
        return cls.BY_THE_CARD if correct else cls.MISREAD if misread else cls.MISTAKE

    @property
    def code(self) -> str:
        """As it is exported. Scripts rely on five codes, so a time-out is listed as a mistake."""
        return (Verdict.MISTAKE if self is Verdict.TIME_OUT else self).name.lower()

    @property
    def is_right(self) -> bool:
        return self in (Verdict.BEST, Verdict.TOSS_UP, Verdict.BY_THE_CARD)
