"""A drill's calls, right and wrong."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fcptrainer.storage.results import GUESS, Result

CALL_NAMES = ("caught", "missed", "false alarms", "cleared", "guesses")
_CAUGHT, _MISSED, _FALSE_ALARM, _CLEARED, _GUESS = _OUTCOMES = (
    "Caught",
    "Missed",
    "A false alarm",
    "Cleared",
    "A guess",
)


def call_name(call: Result) -> str:
    """To name the wrong person is a false alarm, whoever else was at fault."""
    if call.fault:
        return _GUESS if call.fault == GUESS else _FALSE_ALARM
    if call.present:
        return _CAUGHT if call.called else _MISSED
    return _FALSE_ALARM if call.called else _CLEARED


class Calls(NamedTuple):
    """Each kind of right and wrong is counted apart: one who accuses everyone misses no one."""

    catches: int
    misses: int
    false_alarms: int
    cleared: int
    guesses: int
    hands_needed: float  # the mean over right calls; NaN if there are none

    @classmethod
    def of(cls, calls: Sequence[Result]) -> "Calls":
        count, hands = Counter(map(call_name, calls)), [x.hands for x in calls if x.is_right]
        caught, missed, false_alarms, cleared, guesses = (count[name] for name in _OUTCOMES)
        mean = sum(hands) / len(hands) if hands else math.nan
        return cls(caught, missed, false_alarms, cleared, guesses, mean)

    @property
    def counts(self) -> tuple[int, ...]:
        """As `CALL_NAMES` has them."""
        return self.catches, self.misses, self.false_alarms, self.cleared, self.guesses

    @property
    def pace_text(self) -> str:
        return "" if math.isnan(self.hands_needed) else f"{self.hands_needed:.0f} rounds per call"
