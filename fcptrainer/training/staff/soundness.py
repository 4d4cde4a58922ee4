"""Whether a result is fit to show, be it from the records or from another computer's file."""

import json
from datetime import datetime

from fcpengine import Action
from fcpengine.errors import check_range
from fcptrainer.files.envelope import DAMAGE, typed
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import KINDS, Attempt, Record, Result, unfinished_attempts
from fcptrainer.storage.trainees import Trainee
from fcptrainer.training.staff.exam_file import parse_exam
from fcptrainer.training.staff.marking import FLAG, PASS, outcome, sections_text


def check_time(iso: str) -> None:
    check_range("a year", datetime.fromisoformat(iso).year, 1971, 2999)


def check_result(result: Result) -> None:
    check_time(result.at)
    check_range("the hands watched", result.hands, 0, 10_000)
    KINDS.index(result.kind)


def check_attempt(attempt: Attempt) -> None:
    check_time(attempt.at)
    exam = parse_exam(attempt.exam)
    check_range("interruptions", attempt.interruptions, 0, 10**6)
    check_range("the seconds used", attempt.seconds, 0, 60 * exam.minutes)
    answers = typed(json.loads(attempt.answers), list)
    for answer, (section, _) in zip(answers, exam.questions, strict=False):
        Action(answer) if section == "decisions" else (FLAG, PASS).index(answer)
    if attempt.scores:
        check_range("a score", outcome(exam, attempt)[0], 0, 1)
        sections_text(attempt)


def is_sound(row: Result | Attempt) -> bool:
    try:
        check_attempt(row) if isinstance(row, Attempt) else check_result(row)
    except DAMAGE:
        return False
    return True


def sound_part(record: Record) -> Record:
    results, attempts = filter(is_sound, record.results), filter(is_sound, record.attempts)
    return Record(record.trainee, list(results), list(attempts))


def attempt_to_resume(db: Database) -> tuple[Trainee, Attempt] | None:
    return next((found for found in unfinished_attempts(db) if is_sound(found[1])), None)
