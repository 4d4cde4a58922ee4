"""A drill's calls, right and wrong."""

import math
from collections import Counter
from typing import NamedTuple

from fcptrainer.storage.results import Result
from fcptrainer.text.numbers import NO_VALUE

CALL_NAMES = ("caught", "missed", "false alarms", "rightly cleared")  # the first fields of Calls


def call_name(present: bool, called: bool) -> str:
    if present:
        return "Caught" if called else "Missed"
    return "A false alarm" if called else "Rightly cleared"


class Calls(NamedTuple):
    """Each kind of right and wrong is counted apart: one who accuses everyone misses no one."""

    catches: int
    misses: int
    false_alarms: int
    cleared: int
    hands_needed: float  # the mean over right calls; NaN if there are none

    @classmethod
    def of(cls, results: list[Result], kind: str) -> "Calls":
        own = [each for each in results if each.kind == kind]
        count = Counter((bool(each.present), bool(each.called)) for each in own)
        hands = [each.hands for each in own if each.present == each.called]
        mean = sum(hands) / len(hands) if hands else math.nan
        return cls(
            count[True, True], count[True, False], count[False, True], count[False, False], mean
        )

    @property
    def hands_text(self) -> str:
        return NO_VALUE if math.isnan(self.hands_needed) else f"{self.hands_needed:.0f}"
