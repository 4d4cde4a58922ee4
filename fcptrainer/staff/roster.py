"""Trainees' records as tables."""

import math
from collections import Counter
from collections.abc import Iterator

from fcptrainer.staff.calls import CALL_NAMES, Calls
from fcptrainer.staff.course import TITLES
from fcptrainer.staff.exam import Exam
from fcptrainer.staff.exam_file import parse_exam
from fcptrainer.staff.marking import outcome, pass_word, score_text, sections_text
from fcptrainer.staff.soundness import fits_its_exam
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import DEALER, LESSON, WATCH, Attempt, Record, record_of
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.numbers import NO_VALUE
from fcptrainer.text.sheet import Cell, Number, Sheet
from fcptrainer.text.times import local_time


def lessons_done(record: Record) -> dict[str, str]:
    """When each was first passed."""
    return {
        each.subject: each.at
        for each in reversed(record.results)
        if each.kind == LESSON and each.subject in TITLES
    }


def numbered(record: Record) -> Iterator[tuple[int, Exam, Attempt]]:
    """Attempts at each exam count from 1 in the order that they began, on whichever computer."""
    counts: Counter[str] = Counter()
    for attempt in record.attempts:
        exam = parse_exam(attempt.exam)
        counts[exam.uid] += 1
        yield counts[exam.uid], exam, attempt


def attempt_number(db: Database, trainee: Trainee, attempt: Attempt) -> int:
    """The number that it has, or will have once it is stored."""
    record = record_of(db, trainee, fits_its_exam)
    counted = numbered(record._replace(attempts=[*record.attempts, attempt]))
    return next(number for number, _, each in counted if each.uid == attempt.uid)


def roster_sheet(records: list[Record]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for record in records:
        watch, dealer = (Calls.of(record.results, kind) for kind in (WATCH, DEALER))
        passed = {
            exam.uid for _, exam, a in numbered(record) if a.is_marked and outcome(exam, a)[1]
        }
        drills = *watch[:3], Number(watch.hands_needed, watch.hands_text), *dealer[:3]
        rows.append(
            (
                record.trainee.name,
                len(lessons_done(record)),
                *drills,
                len(record.attempts),
                len(passed),
            )
        )
    headers = (
        "Trainee",
        "Lessons: passed",
        *(f"Watching: {name}" for name in (*CALL_NAMES[:3], "hands needed")),
        *(f"Dealer checks: {name}" for name in CALL_NAMES[:3]),
        "Exams: attempts",
        "Exams: passed",
    )
    return Sheet("Roster", headers, rows)


def attempts_sheet(record: Record) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for number, exam, attempt in numbered(record):
        score, result = Number(math.nan, NO_VALUE), "Unfinished"
        if attempt.is_marked:
            share, passed = outcome(exam, attempt)
            score, result = Number(share, score_text(share)), pass_word(passed)
        began, sections = local_time(attempt.at), sections_text(attempt)
        minutes = Number(attempt.seconds / 60, f"{attempt.seconds / 60:.1f}")
        rows.append((began, exam.title, number, minutes, score, result, sections))
    headers = ("Began", "Exam", "Attempt", "Minutes", "Score", "Result", "Sections")
    return Sheet(f"Exams: {record.trainee.name}", headers, rows)


def all_attempts_sheet(records: list[Record]) -> Sheet:
    sheets = [(record.trainee.name, attempts_sheet(record)) for record in records]
    rows = [(name, *row) for name, sheet in sheets for row in sheet.rows]
    return Sheet("Exam attempts", ("Trainee", *sheets[0][1].headers), rows)
