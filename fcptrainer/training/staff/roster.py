"""Trainees' records as tables."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fcptrainer.storage.results import DEALER, LESSON, WATCH, Attempt, Record, Result
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import NO_VALUE, percent
from fcptrainer.text.sheet import Cell, Number, Sheet
from fcptrainer.text.times import local_time
from fcptrainer.training.staff.course import TITLES
from fcptrainer.training.staff.exam import SECTIONS, Exam
from fcptrainer.training.staff.exam_file import parse_exam
from fcptrainer.training.staff.marking import outcome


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


def roster_sheet(records: list[Record]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for record in records:
        watch, dealer = (Calls.of(record.results, kind) for kind in (WATCH, DEALER))
        passed = {exam.uid for _, exam, a in numbered(record) if a.scores and outcome(exam, a)[1]}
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
    watching = "Players caught", "Missed", "Accused wrongly", "Hands needed"
    checking = "Errors caught", "Let by", "False alarms"
    return Sheet("Roster", ("Trainee", "Lessons", *watching, *checking, "Attempts", "Passed"), rows)


def attempts_sheet(record: Record) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for number, exam, attempt in numbered(record):
        score, passed = outcome(exam, attempt) if attempt.scores else (math.nan, False)
        parts = ", ".join(
            f"{SECTIONS[n]} {r} of {a}" for n, (r, a) in json.loads(attempt.scores or "{}").items()
        )
        verdict = ("Passed" if passed else "Not passed") if attempt.scores else "Unfinished"
        if attempt.interruptions:
            parts += f"; interrupted {counted(attempt.interruptions, 'time')}"
        shown = Number(score, percent(score) if attempt.scores else NO_VALUE)
        minutes = Number(attempt.seconds / 60, f"{attempt.seconds / 60:.1f}")
        rows.append((local_time(attempt.at), exam.title, number, minutes, shown, verdict, parts))
    headers = ("Began", "Exam", "Attempt", "Minutes", "Score", "Result", "Sections")
    return Sheet(f"Exams: {record.trainee.name}", headers, rows)


def all_attempts_sheet(records: list[Record]) -> Sheet:
    sheets = [(record.trainee.name, attempts_sheet(record)) for record in records]
    rows = [(name, *row) for name, sheet in sheets for row in sheet.rows]
    return Sheet("Exam attempts", ("Trainee", *sheets[0][1].headers), rows)
