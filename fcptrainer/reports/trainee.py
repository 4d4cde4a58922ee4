"""A trainee's dated record in one game, on one page, to be signed and filed."""

from fcpengine.games import Game
from fcptrainer.reports.document import Document
from fcptrainer.staff.attempts import Sat
from fcptrainer.staff.calls import CALL_NAMES
from fcptrainer.staff.course import TITLES
from fcptrainer.staff.progress import (
    LessonTried,
    drills_of,
    last_chart,
    lessons_tried,
    rounds_an_hour,
)
from fcptrainer.staff.roster import File, attempts_sheet
from fcptrainer.storage.results import Record
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import percent
from fcptrainer.text.sheet import Cell, Sheet
from fcptrainer.text.times import local_time

_MOST_ATTEMPTS = 5


def trainee_document(file: File, game: Game) -> Document:
    document = Document(f"Training record: {file.name}", one_page=True)
    document.dateline()
    document.callout(game.title, file.standing(game).words)
    _add_exams(document, file.attempts_in(game))
    _add_course(document, file.record, game)
    _add_drills(document, file.record, game)
    document.signature(("Trainee’s signature", "Manager’s name", "Manager’s signature", "Date"))
    return document


def _add_exams(document: Document, attempts: list[Sat]) -> None:
    document.heading("Exams")
    if not attempts:
        document.paragraph("None taken.")
        return
    shown, earlier = attempts[-_MOST_ATTEMPTS:], attempts[:-_MOST_ATTEMPTS]
    document.table(attempts_sheet(shown), size=11)
    if earlier:
        passed = sum(bool(each.outcome and each.outcome.passed) for each in earlier)
        remarks = sum(bool(each.remark) for each in earlier)
        document.paragraph(
            f"Before these: {counted(len(earlier), 'attempt')}, of which {passed:,} passed"
            + f" and {remarks:,} had a remark" * bool(remarks)
            + "."
        )
    exam = shown[-1].exam
    document.paragraph(f"The last exam: {exam.settings}", "muted")


def _add_course(document: Document, record: Record, game: Game) -> None:
    tried, rows = lessons_tried(record, game), []
    for key, title in TITLES.items():
        at, wrong = tried.get(key, LessonTried("", 0))
        rows.append((title, local_time(at) if at else "Not yet", wrong))
    document.heading("Course")
    document.table(Sheet("", ("Lesson", "Passed", "Wrong tries"), rows), padding=2, size=11)


def _add_drills(document: Document, record: Record, game: Game) -> None:
    rows: list[tuple[Cell, ...]] = [
        (name, *calls.counts) for name, calls in drills_of(record, game).items()
    ]
    document.heading("Drills")
    headers = "Drill", *(name.capitalize() for name in CALL_NAMES)
    document.table(Sheet("", headers, rows), padding=2, size=11)
    if chart := last_chart(record, game):
        document.paragraph(
            f"Last table charted, {local_time(chart.at)}: {counted(chart.hands, 'round')}, "
            f"{percent(chart.accuracy)} accurate, at {rounds_an_hour(chart):,.0f} rounds an hour."
        )
    else:
        document.paragraph("No table charted yet.")
