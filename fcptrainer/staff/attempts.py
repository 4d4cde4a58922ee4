"""A trainee's attempts at exams, and when he is next due."""

import calendar
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.marking import Outcome, claim_text, outcome
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Attempt, Record, record_of
from fcptrainer.storage.trainees import Trainee

POST_DATED = "It is dated in the future, so it does not count: check that computer’s clock."
_SOON = timedelta(days=30)


class Sat(NamedTuple):
    number: int  # among his attempts at that exam, from 1
    exam: Exam
    attempt: Attempt
    outcome: Outcome | None  # once it is marked
    remark: str  # anything that a manager should look into

    @property
    def day(self) -> date:
        return _day(self.attempt)


def _day(attempt: Attempt) -> date:
    return datetime.fromisoformat(attempt.at).astimezone().date()


def is_post_dated(attempt: Attempt, today: date) -> bool:
    """A day is allowed for time zones."""
    return (_day(attempt) - today).days > 1


def attempts_of(record: Record, today: date = date.max) -> list[Sat]:
    """In the order that they began, on whichever computer."""
    counts, found = Counter[str](), []
    for attempt in record.attempts:
        exam = parse_exam(attempt.exam)
        counts[exam.uid] += 1
        remarks = [claim_text(attempt), POST_DATED * is_post_dated(attempt, today)]
        if (sitter := exam.sitter) and sitter.name.casefold() != record.trainee.name.casefold():
            remarks.append(f"It was sat under the name {sitter.name}.")
        if sitter and sitter.number > counts[exam.uid]:
            remarks.append(f"It was sat as attempt {sitter.number}, so an earlier one is missing.")
        went = outcome(exam, attempt) if attempt.is_marked else None
        found.append(Sat(counts[exam.uid], exam, attempt, went, " ".join(filter(None, remarks))))
    return found


def attempt_number(db: Database, trainee: Trainee, exam: str, uid: str = "") -> int:
    """Of his attempt with that uid; or if he has none, of his next at that exam."""
    own = attempts_of(record_of(db, trainee, fits_its_exam))
    own = [each for each in own if each.exam.uid == parse_exam(exam).uid]
    return next((each.number for each in own if each.attempt.uid == uid), len(own) + 1)


class Status(StrEnum):
    """The most pressing first."""

    FAILED = "Failed"
    LAPSED = "Overdue"
    NOT_EXAMINED = "Not examined"
    DUE_SOON = "Due soon"
    CURRENT = "Current"


class Standing(NamedTuple):
    status: Status
    until: date | None  # when his last pass runs out
    failed: str  # what he fell short in, if his last attempt did not pass

    @property
    def words(self) -> str:
        until = f"{self.until:%Y-%m-%d}" if self.until else ""
        match self.status:
            case Status.NOT_EXAMINED:
                return "Not examined yet."
            case Status.FAILED:
                return f"Not passed: too few right in {self.failed}. A retake is due."
            case Status.LAPSED:
                return f"The last pass ran out on {until}. An exam is due."
        return f"Passed. The next exam is due on {until}."


def standing_of(attempts: Sequence[Sat], months: int, today: date) -> Standing:
    """His last attempt decides, so a failure sets an earlier pass aside."""
    own = [x for x in attempts if x.outcome and not is_post_dated(x.attempt, today)]
    if not own or not (last := own[-1].outcome):
        return Standing(Status.NOT_EXAMINED, None, "")
    if not last.passed:
        return Standing(Status.FAILED, None, last.failed_text)
    until = _months_after(own[-1].day, months)
    status = Status.DUE_SOON if until - today <= _SOON else Status.CURRENT
    return Standing(Status.LAPSED if until < today else status, until, "")


def _months_after(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    if year > date.max.year:
        return date.max
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
