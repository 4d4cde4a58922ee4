"""Whether an attempt fits its exam, be it from the records or from another computer's file."""

import msgspec

from fcpengine.errors import InputError, check_range
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.marking import claim_text, outcome, sections_text
from fcptrainer.storage.results import Attempt


def fits_its_exam(attempt: Attempt) -> None:
    exam = parse_exam(attempt.exam)
    check_range("the seconds used", attempt.seconds, 0, exam.seconds)
    if exam.is_pooled and (exam.sitter or ())[2:4] != (attempt.uid, attempt.at):
        raise InputError("an attempt has a paper that was drawn for another")
    if not (attempt.is_checked and exam.is_pooled):  # reading every old paper would slow the roster
        check_answers(attempt)
    if attempt.is_marked:
        check_range("a score", outcome(exam, attempt).score, 0, 1)
        sections_text(attempt)
        claim_text(attempt)


def check_answers(attempt: Attempt) -> None:
    questions = parse_exam(attempt.exam).questions
    for answer, question in zip(attempt.answers_given, questions, strict=False):
        question.words(msgspec.convert(answer, str))
