"""Whether an attempt fits its exam, be it from the records or from another computer's file."""

import json

from fcpengine import Action
from fcpengine.errors import check_range
from fcptrainer.files.envelope import typed
from fcptrainer.staff.exam_file import parse_exam
from fcptrainer.staff.marking import FLAG, PASS, outcome, sections_text
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Attempt, unfinished_attempt
from fcptrainer.storage.trainees import Trainee


def fits_its_exam(attempt: Attempt) -> None:
    exam = parse_exam(attempt.exam)
    check_range("the seconds used", attempt.seconds, 0, 60 * exam.minutes)
    answers = typed(json.loads(attempt.answers), list)
    for answer, (section, _) in zip(answers, exam.questions, strict=False):
        Action(answer) if section == "decisions" else (FLAG, PASS).index(answer)
    if attempt.scores:
        check_range("a score", outcome(exam, attempt)[0], 0, 1)
        sections_text(attempt)


def attempt_to_resume(db: Database) -> tuple[Trainee, Attempt] | None:
    return unfinished_attempt(db, fits_its_exam)
