"""Trainees' records as tables, and as a file that carries them to another computer."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from fcpengine import Action, __version__
from fcpengine.errors import check_range
from fcptrainer.files.envelope import typed, unwrap, wrap
from fcptrainer.storage.results import DEALER, KINDS, LESSON, WATCH, Attempt, Record, Result
from fcptrainer.storage.trainees import Trainee, clean_name
from fcptrainer.text.numbers import NO_VALUE, counted, local_time, percent
from fcptrainer.text.sheet import Cell, Number, Sheet
from fcptrainer.training.staff.course import TITLES
from fcptrainer.training.staff.exam import SECTIONS, Exam, parse_exam
from fcptrainer.training.staff.marking import FLAG, PASS, outcome

SUFFIX, VERSION = ".fcpresults", 1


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


def results_text(records: list[Record]) -> str:
    """An attempt that is still under way stays behind."""
    trainees = [
        record.trainee._asdict()
        | {"results": [each._asdict() for each in record.results]}
        | {"attempts": [each._asdict() for each in record.attempts if each.scores]}
        for record in records
        if record.results or record.attempts
    ]
    return wrap("results", VERSION, {"program": __version__, "trainees": trainees})


def parse_results(text: bytes, source: str) -> list[Record]:
    return unwrap(
        text, source, "results", VERSION, lambda stored: list(map(_record, stored["trainees"]))
    )


def _record(stored: Any) -> Record:
    trainee = Trainee(typed(stored["uid"], str), clean_name(typed(stored["name"], str)))
    return Record(
        trainee, list(map(_result, stored["results"])), list(map(_attempt, stored["attempts"]))
    )


def _stamp(stored: Any) -> tuple[str, str]:
    check_range("a year", datetime.fromisoformat(stored["at"]).year, 1971, 2999)
    return typed(stored["uid"], str), stored["at"]


def _result(stored: Any) -> Result:
    check_range("the hands watched", hands := typed(stored["hands"], int), 0, 10_000)
    kind, subject = KINDS[KINDS.index(stored["kind"])], typed(stored["subject"], str)
    return Result(
        *_stamp(stored), kind, subject, bool(stored["present"]), bool(stored["called"]), hands
    )


def _attempt(stored: Any) -> Attempt:
    texts = (typed(stored[name], str) for name in ("exam", "answers"))
    exam_text, answers = texts
    attempt = Attempt(
        *_stamp(stored), exam_text, answers, float(stored["seconds"]), typed(stored["scores"], str)
    )
    check_range("interruptions", count := typed(stored["interruptions"], int), 0, 10**6)
    attempt = attempt._replace(interruptions=count)
    exam = parse_exam(attempt.exam)
    check_range("the seconds used", attempt.seconds, 0, 60 * exam.minutes)
    check_range("a score", outcome(exam, attempt)[0], 0, 1)
    for answer, (section, _) in zip(
        typed(json.loads(attempt.answers), list), exam.questions, strict=False
    ):
        Action(answer) if section == "decisions" else (FLAG, PASS).index(answer)
    attempts_sheet(Record(Trainee("", ""), [], [attempt]))  # it must be fit to show
    return attempt
