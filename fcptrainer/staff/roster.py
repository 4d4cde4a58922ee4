"""Trainees' records as tables."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from fcpengine.games import Game
from fcptrainer.common.grammar import counted, listed, sentence_case
from fcptrainer.common.numbers import NO_VALUE, percent
from fcptrainer.common.sheet import Bad, Cell, Number, Sheet
from fcptrainer.common.times import local_time
from fcptrainer.staff.attempts import (
    ExamStanding,
    ReviewedAttempt,
    Status,
    attempts_of,
    standing_of,
)
from fcptrainer.staff.calls import CALL_NAMES
from fcptrainer.staff.course import TITLES
from fcptrainer.staff.effort import Effort, effort_of
from fcptrainer.staff.exams.marking import VOID, pass_word, score_text, sections_text
from fcptrainer.staff.exams.questions import SECTIONS
from fcptrainer.staff.progress import (
    LessonTried,
    drills_of,
    last_chart,
    lessons_tried,
    rounds_an_hour,
)
from fcptrainer.storage.results import TIME, Attempt, Record
from fcptrainer.storage.trainees import FIRST_NAME

NUMBER = "Employee or license no."
_NO_NUMBER = Number(math.nan, NO_VALUE)


class File(NamedTuple):
    """All that a manager keeps on one trainee."""

    record: Record
    attempts: list[ReviewedAttempt]
    months: int  # for which a pass stands
    today: date

    @classmethod
    def of(cls, record: Record, months: int, today: date) -> Self:
        return cls(record, attempts_of(record, today), months, today)

    @property
    def name(self) -> str:
        return self.record.trainee.name

    def standing(self, game: Game) -> ExamStanding:
        return standing_of(self.attempts_in(game), self.months, self.today)

    def attempts_in(self, game: Game) -> list[ReviewedAttempt]:
        return [each for each in self.attempts if each.exam.house.game.key == game.key]

    def lessons_passed(self, game: Game) -> int:
        tried = lessons_tried(self.record, game)
        return sum(bool(tried[key].passed_at) for key in TITLES if key in tried)

    def verdict(self, game: Game) -> str:
        """His standing, and whatever a pass leaves uncovered."""
        standing, lessons = self.standing(game), self.lessons_passed(game)
        said = [standing.words]
        if standing.until:
            exam = [each.exam for each in self.attempts_in(game) if each.counts][-1]
            if unasked := [x.heading for name, x in SECTIONS.items() if not exam.counts[name]]:
                said.append(f"The exam left out {listed(unasked)}.")
            if lessons < len(TITLES):
                said.append(f"The course is not finished: {lessons} of {len(TITLES)} lessons.")
        return " ".join(said)

    def effort(self, game: Game) -> Effort:
        return effort_of(self.record, self.attempts_in(game), game)


def enrolled(records: Sequence[Record]) -> list[Record]:
    """Without the program's first trainee, if that one is unused and there are others."""
    real = [x for x in records if x.trainee.name != FIRST_NAME or _has_trained(x)]
    return real or list(records)


def _has_trained(record: Record) -> bool:
    """Time spent looking around is not enough."""
    return bool(record.attempts) or any(each.kind != TIME for each in record.results)


def awaiting_check(files: Sequence[File]) -> list[Attempt]:
    """Those whose stored scores have yet to be checked against their answers."""
    return [taken.attempt for file in files for taken in file.attempts if taken.awaits_check]


def most_pressing_first(files: Sequence[File], game: Game) -> list[File]:
    def urgency(file: File) -> tuple[int, date, str]:
        status, until, _ = file.standing(game)
        return list(Status).index(status), until or date.min, file.name.casefold()

    return sorted(files, key=urgency)


def roster_sheet(files: Sequence[File], game: Game) -> Sheet:
    """Who is due, and who failed what."""
    rows: list[tuple[Cell, ...]] = []
    for file in files:
        status, until, failed = file.standing(game)
        due = NO_VALUE if status is Status.CHECKING else "Now"
        is_bad = status in (Status.FAILED, Status.LAPSED)
        taken, lessons = file.attempts_in(game), file.lessons_passed(game)
        rows.append(
            (
                file.name,
                Bad(status) if is_bad else str(status),
                f"{until:%Y-%m-%d}" if until else due,
                sentence_case(failed),
                len(taken),
                Number(lessons, f"{lessons} of {len(TITLES)}"),
                _remarks(taken),
            )
        )
    counts = Counter(file.standing(game).status for file in files)
    tally = ", ".join(f"{counts[x]:,} {x.lower()}" for x in Status if counts[x]) or "none"
    headers = "Trainee", "Standing", "Exam due", "Failed in", "Attempts", "Lessons", "Remarks"
    return Sheet(f"{game.title}: {tally}", headers, rows)


def _remarks(attempts: Sequence[ReviewedAttempt]) -> Cell:
    """The name of the latest attempt's gravest remark, and how many others there are."""
    if not (names := list(dict.fromkeys(x for taken in reversed(attempts) for x in taken.remarks))):
        return ""
    return Bad(names[0] + (f" and {len(names) - 1} more" if len(names) > 1 else ""))


def training_sheet(files: Sequence[File], game: Game) -> Sheet:
    """The roster with every drill, for a spreadsheet."""
    roster, rows, names = roster_sheet(files, game), [], list[str]()
    for file, row in zip(files, roster.rows, strict=True):
        drills, chart = drills_of(file.record, game), last_chart(file.record, game)
        names = [f"{drill}: {name}" for drill in drills for name in CALL_NAMES]
        counts = [count for calls in drills.values() for count in calls.counts]
        effort = file.effort(game)
        charted: list[Cell] = [_NO_NUMBER] * 2
        if chart:
            charted = [
                Number(chart.accuracy, percent(chart.accuracy)),
                round(rounds_an_hour(chart)),
            ]
        hours = Number(effort.hours, effort.hours_text)
        added = file.record.trainee.number, hours, effort.failed, effort.voided
        rows.append((*row, effort.wrong_answers, *counts, *charted, *added))
    last = "Last chart: accuracy", "Last chart: rounds per hour"
    more = NUMBER, "Hours trained", "Exams failed", "Exams voided"
    return Sheet("Roster", (*roster.headers, "Lessons: wrong tries", *names, *last, *more), rows)


def attempts_sheet(attempts: Sequence[ReviewedAttempt], title: str = "") -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for taken in attempts:
        (number, exam, attempt, went, *_), remark = taken, taken.remark
        score = Number(went.score, score_text(went.score)) if went else _NO_NUMBER
        minutes = Number(attempt.seconds / 60, f"{attempt.seconds / 60:.0f}")
        result, sections = _result(taken), sections_text(attempt) if went else ""
        if remark:
            sections = Bad(f"{remark} {sections}".strip())
        named = f"{exam.title} ({exam.code})"
        rows.append((local_time(attempt.at), named, number, minutes, score, result, sections))
    headers = "Began", "Exam", "Attempt", "Minutes", "Score", "Result", "Sections and remarks"
    return Sheet(title, headers, rows)


def _result(taken: ReviewedAttempt) -> str:
    if taken.attempt.voided:
        return Bad(VOID)
    if taken.outcome:
        return pass_word(taken.outcome.passed)
    return str(Status.CHECKING) if taken.awaits_check else "Unfinished"


def brief_attempts_sheet(attempts: Sequence[ReviewedAttempt], title: str = "") -> Sheet:
    """Without the sections and remarks, which go under it."""
    rows: list[tuple[Cell, ...]] = []
    for taken, full in zip(attempts, attempts_sheet(attempts).rows, strict=True):
        began, _, number, minutes, score, result, _ = full
        others = {name: text for name, text in taken.remarks.items() if name != VOID}
        remark = _remarks([taken._replace(remarks=others)])
        rows.append(
            (began, taken.exam.title, taken.exam.code, number, minutes, score, result, remark)
        )
    headers = "Began", "Exam", "Code", "Attempt", "Minutes", "Score", "Result", "Remark"
    return Sheet(title, headers, rows)


def attempt_text(taken: ReviewedAttempt) -> str:
    """What `brief_attempts_sheet` leaves out."""
    if taken.outcome:
        sections = f"{sections_text(taken.attempt)}."
    else:
        sections = "It is being graded again." if taken.awaits_check else "Not finished."
    return f"{sections} {taken.remark}".strip()


def record_facts(file: File, game: Game) -> dict[str, str]:
    """What heads the signed record. A number that was never entered is left empty."""
    effort = file.effort(game)
    return {
        NUMBER: file.record.trainee.number,
        "Hours trained": effort.hours_text,
        "Wrong tries": effort.wrong_tries_text,
    }


def lessons_sheet(file: File, game: Game, title: str = "") -> Sheet:
    tried, rows = lessons_tried(file.record, game), []
    for key, lesson in TITLES.items():
        at, wrong = tried.get(key, LessonTried("", 0))
        rows.append((lesson, local_time(at) if at else "Not yet", wrong))
    return Sheet(title, ("Lesson", "Passed", "Wrong tries"), rows)


def drills_sheet(file: File, game: Game, title: str = "") -> Sheet:
    drills = drills_of(file.record, game)
    rows: list[tuple[Cell, ...]] = [(name, *calls.counts) for name, calls in drills.items()]
    return Sheet(title, ("Drill", *map(str.capitalize, CALL_NAMES)), rows)


def chart_text(file: File, game: Game) -> str:
    if (chart := last_chart(file.record, game)) is None:
        return "No table charted yet."
    return (
        f"Last table charted, {local_time(chart.at)}: {percent(chart.accuracy)} of the tape "
        f"right, with {counted(chart.hands, 'round')} charted at "
        f"{rounds_an_hour(chart):,.0f} per hour."
    )


def all_attempts_sheet(files: Sequence[File]) -> Sheet:
    rows = [
        (file.name, *row, taken.exam.house.game.title)
        for file in files
        for taken, row in zip(file.attempts, attempts_sheet(file.attempts).rows, strict=True)
    ]
    return Sheet("Exam attempts", ("Trainee", *attempts_sheet([]).headers, "Game"), rows)
