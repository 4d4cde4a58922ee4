"""How long a trainee has trained at one game, and how many tries went wrong."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fcpengine.games import Game
from fcptrainer.common.grammar import counted, listed
from fcptrainer.staff.attempts import ReviewedAttempt
from fcptrainer.storage.results import LESSON, TIME, Record


class Effort(NamedTuple):
    seconds: float
    wrong_answers: int  # in the lessons' checks
    failed: int  # this and the next are exam attempts
    voided: int
    unchecked: int  # attempts whose stored scores cannot be used yet
    untimed_results: int  # this and the next have no time on record
    untimed_attempts: int
    has_old_lessons: bool  # which release 1.0 may have stored, without their wrong answers

    @property
    def hours(self) -> float:
        """Rounded down to a tenth. NaN if there was training, and none of it was timed."""
        if not self.seconds and (self.untimed_results or self.untimed_attempts):
            return math.nan
        return self.seconds // 360 / 10

    @property
    def hours_text(self) -> str:
        if math.isnan(self.hours):
            return "not recorded"
        return "under 0.1" if self.seconds and not self.hours else f"{self.hours:,.1f}"

    @property
    def wrong_tries_text(self) -> str:
        parts = {
            f"{self.wrong_answers:,} in lessons": self.wrong_answers,
            counted(self.failed, "failed exam"): self.failed,
            counted(self.voided, "voided exam"): self.voided,
            f"{counted(self.unchecked, 'exam')} still being checked": self.unchecked,
        }
        return ", ".join(words for words, count in parts.items() if count) or "none on record"

    @property
    def gaps(self) -> str:
        """What the records cannot tell, if anything."""
        counts = {"lesson or drill result": self.untimed_results, "exam": self.untimed_attempts}
        if not (untimed := [counted(count, noun) for noun, count in counts.items() if count]):
            return ""
        said = f"The hours leave out {listed(untimed)}."
        if self.has_old_lessons:
            said += " Wrong answers in lessons were not kept before release 2.0."
        return said


def effort_of(record: Record, attempts: Sequence[ReviewedAttempt], game: Game) -> Effort:
    """`attempts` are those in this game. One that is voided is not also counted as failed."""
    stretches = record.results_in(game, TIME)
    timed_attempts = {each.subject for each in stretches}
    untimed = [each for each in record.results if each.game == game.key and not each.timed]
    standing = [each.outcome for each in attempts if each.outcome and not each.attempt.voided]
    return Effort(
        seconds=sum(each.seconds for each in stretches),
        wrong_answers=sum(not each.is_right for each in record.results_in(game, LESSON)),
        failed=sum(not outcome.passed for outcome in standing),
        voided=sum(bool(each.attempt.voided) for each in attempts),
        unchecked=sum(each.awaits_check and not each.attempt.voided for each in attempts),
        untimed_results=len(untimed),
        untimed_attempts=sum(each.attempt.uid not in timed_attempts for each in attempts),
        has_old_lessons=any(each.kind == LESSON for each in untimed),
    )
