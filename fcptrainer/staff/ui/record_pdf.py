"""A trainee's dated record in one game, on one page, to be signed and filed."""

from fcpengine.games import Game
from fcptrainer.common.grammar import counted
from fcptrainer.common.times import local_time
from fcptrainer.kit.paper.document import Document
from fcptrainer.staff.attempts import ReviewedAttempt
from fcptrainer.staff.roster import (
    File,
    attempt_text,
    brief_attempts_sheet,
    chart_text,
    drills_sheet,
    lessons_sheet,
    record_facts,
)

_MOST_ATTEMPTS = 5


def trainee_document(file: File, game: Game) -> Document:
    document = Document(f"Training record: {file.name}", one_page=True)
    document.dateline()
    document.facts(record_facts(file, game))
    if gaps := file.effort(game).gaps:
        document.paragraph(gaps, "muted")
    document.callout(game.title, file.verdict(game))
    _add_exams(document, file.attempts_in(game))
    document.heading("Course")
    document.table(lessons_sheet(file, game), padding=2, size=11)
    document.heading("Drills")
    document.table(drills_sheet(file, game), padding=2, size=11)
    document.paragraph(chart_text(file, game))
    document.signature(("Trainee’s signature", "Manager’s name", "Manager’s signature", "Date"))
    return document


def _add_exams(document: Document, attempts: list[ReviewedAttempt]) -> None:
    document.heading("Exams")
    if not attempts:
        document.paragraph("None taken.")
        return
    shown, earlier = attempts[-_MOST_ATTEMPTS:], attempts[:-_MOST_ATTEMPTS]
    document.table(brief_attempts_sheet(shown), size=11)
    document.bullets([f"{local_time(each.attempt.at)}: {attempt_text(each)}" for each in shown])
    if earlier:
        passed = sum(bool(each.outcome and each.outcome.passed) for each in earlier if each.counts)
        remarks = sum(bool(each.remark) for each in earlier)
        said = f"Before these: {counted(len(earlier), 'attempt')}, of which {passed:,} passed"
        if remarks:
            said += f" and {remarks:,} had a remark"
        document.paragraph(f"{said}.")
    exam = shown[-1].exam
    document.paragraph(f"The last exam was in {exam.settings}", "muted")
