"""A trainee's dated record, for the file."""

from fcptrainer.reports.document import Document
from fcptrainer.staff import roster
from fcptrainer.staff.calls import CALL_NAMES, Calls
from fcptrainer.staff.course import TITLES
from fcptrainer.storage.results import DEALER, WATCH, Record
from fcptrainer.text.sheet import Sheet
from fcptrainer.text.times import local_time


def trainee_document(record: Record) -> Document:
    document = Document(f"Training record: {record.trainee.name}")
    document.dateline()
    document.heading("Exams")
    if record.attempts:
        document.table(roster.attempts_sheet(record))
    else:
        document.paragraph("None taken.")
    for exam in {exam.uid: exam for _, exam, _ in roster.numbered(record)}.values():
        document.paragraph(f"{exam.title}: {exam.settings}", "muted")

    done = roster.lessons_done(record)
    lessons = [
        (title, local_time(done[key]) if key in done else "Not yet")
        for key, title in TITLES.items()
    ]
    document.heading("Course")
    document.table(Sheet("", ("Lesson", "Passed"), lessons))

    watch, dealer = (Calls.of(record.results, kind) for kind in (WATCH, DEALER))
    document.heading("Drills")
    headers = ("Drill", *(name.capitalize() for name in CALL_NAMES))
    document.table(
        Sheet("", headers, [("Watch the player", *watch[:4]), ("Check the dealer", *dealer[:4])])
    )
    if watch.catches or watch.cleared:
        document.paragraph(
            f"Hands watched before a right call: {watch.hands_text} on average.", "muted"
        )
    return document
