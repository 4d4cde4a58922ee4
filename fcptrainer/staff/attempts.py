"""A trainee's attempts at exams, and when he is next due."""

import calendar
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from fcptrainer.staff.exams.chances import is_too_easy
from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.marking import (
    VOID,
    Outcome,
    claim_text,
    interruptions_text,
    outcome,
    void_text,
)
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Attempt, Record, record_of
from fcptrainer.storage.trainees import Trainee

POST_DATED = "It is dated in the future, so it does not count: check that computer’s clock."
_TOO_EASY = "This exam can be passed by guessing, so the pass does not count."
_SOON = timedelta(days=30)


class ReviewedAttempt(NamedTuple):
    number: int  # among his attempts at that exam, from 1
    exam: Exam
    attempt: Attempt
    outcome: Outcome | None  # once its scores are checked
    remarks: dict[str, str]  # anything that a manager should look into, under a short name
    counts: bool  # toward his standing

    @property
    def remark(self) -> str:
        return " ".join(self.remarks.values())

    @property
    def awaits_check(self) -> bool:
        return self.attempt.is_marked and self.outcome is None

    @property
    def day(self) -> date:
        return _day(self.attempt)


def _day(attempt: Attempt) -> date:
    return datetime.fromisoformat(attempt.at).astimezone().date()


def is_post_dated(attempt: Attempt, today: date) -> bool:
    """A day is allowed for time zones."""
    return (_day(attempt) - today).days > 1


def attempts_of(record: Record, today: date = date.max) -> list[ReviewedAttempt]:
    """In the order that they began, on whichever computer.

    Scores that are not checked are never used: see `marking.checked`.
    """
    counts, found = Counter[str](), []
    for attempt in record.attempts:
        exam = parse_exam(attempt.exam)
        counts[exam.uid] += 1
        went = outcome(exam, attempt) if attempt.is_checked else None
        set_aside = {}
        if attempt.voided:
            set_aside[VOID] = void_text(attempt)
        if is_post_dated(attempt, today):
            set_aside["Future date"] = POST_DATED
        if went and went.passed and is_too_easy(exam):
            set_aside["Too easy"] = _TOO_EASY
        remarks = set_aside | dict(_doubts(record.trainee, exam, attempt, counts[exam.uid]))
        does_count = attempt.is_marked and not set_aside
        found.append(ReviewedAttempt(counts[exam.uid], exam, attempt, went, remarks, does_count))
    return found


def _doubts(
    trainee: Trainee, exam: Exam, attempt: Attempt, number: int
) -> Iterator[tuple[str, str]]:
    if attempt.is_checked and (claim := claim_text(attempt)):
        yield "Score corrected", claim
    if attempt.interruptions:
        yield "Interrupted", interruptions_text(attempt)
    if (sitter := exam.sitter) is None:
        return
    if not sitter.with_pin:
        yield "No PIN", "It was started with no manager’s PIN."
    if sitter.name.casefold() != trainee.name.casefold():
        yield "Other name", f"It was taken under the name {sitter.name}."
    if sitter.number > number:
        gap = f"It was taken as attempt {sitter.number}, so an earlier one is missing."
        yield "Attempt missing", gap


def attempt_number(db: Database, trainee: Trainee, exam: str, uid: str = "") -> int:
    """Of his attempt with that uid; or if he has none, of his next at that exam."""
    own = attempts_of(record_of(db, trainee, fits_its_exam))
    own = [each for each in own if each.exam.uid == parse_exam(exam).uid]
    return next((each.number for each in own if each.attempt.uid == uid), len(own) + 1)


class Status(StrEnum):
    """The most pressing first."""

    FAILED = "Failed"
    LAPSED = "Overdue"
    CHECKING = "Being checked"
    NOT_EXAMINED = "Not examined"
    DUE_SOON = "Due soon"
    CURRENT = "Current"


class ExamStanding(NamedTuple):
    status: Status
    until: date | None  # when his last pass runs out
    failed: str  # what he fell short in, if his last attempt did not pass

    @property
    def words(self) -> str:
        until = f"{self.until:%Y-%m-%d}" if self.until else ""
        match self.status:
            case Status.CHECKING:
                return "The last exam is being graded again from its answers."
            case Status.NOT_EXAMINED:
                return "No result counts yet. An exam is due."
            case Status.FAILED:
                return f"Not passed: too few right in {self.failed}. A retake is due."
            case Status.LAPSED:
                return f"The last pass expired on {until}. An exam is due."
        return f"Passed. The next exam is due on {until}."


def standing_of(attempts: Sequence[ReviewedAttempt], months: int, today: date) -> ExamStanding:
    """His last attempt decides, so a failure sets an earlier pass aside."""
    own = [each for each in attempts if each.counts]
    if not own:
        return ExamStanding(Status.NOT_EXAMINED, None, "")
    if (last := own[-1].outcome) is None:
        return ExamStanding(Status.CHECKING, None, "")
    if not last.passed:
        return ExamStanding(Status.FAILED, None, last.failed_text)
    until = _months_after(own[-1].day, months)
    status = Status.DUE_SOON if until - today <= _SOON else Status.CURRENT
    return ExamStanding(Status.LAPSED if until < today else status, until, "")


def _months_after(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    if year > date.max.year:
        return date.max
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
