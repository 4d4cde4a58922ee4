"""Whether an attempt fits its exam, be it from the records or from another computer's file."""

from fcpengine.errors import check_range
from fcptrainer.staff.exam_file import parse_exam
from fcptrainer.staff.marking import outcome, sections_text
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Attempt, unfinished_attempt
from fcptrainer.storage.trainees import Trainee


def fits_its_exam(attempt: Attempt) -> None:
    exam = parse_exam(attempt.exam)
    check_range("the seconds used", attempt.seconds, 0, exam.seconds)
    for answer, question in zip(attempt.answers_given, exam.questions, strict=False):
        if answer not in question.choices:
            raise ValueError(answer)
    if attempt.is_marked:
        check_range("a score", outcome(exam, attempt)[0], 0, 1)
        sections_text(attempt)


def attempt_to_resume(db: Database) -> tuple[Trainee, Attempt] | None:
    return unfinished_attempt(db, fits_its_exam)
