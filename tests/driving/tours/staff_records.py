"""Sight lines and charting in an exam, a trainee's number, and dealer audits."""

from fcptrainer.storage.paths import records_file
from tests.staff.charters import keys_for
from tests.staff.papers import small_exam


def visit(user):
    yield from _exam(user)
    user.open("Staff training", "Records")
    user.sees("Hours trained")
    user.click("Name and number…")
    user.type(user.dialog.number.edit, "NV-204817")
    yield "trainee-number"
    user.click("Save")
    user.sees("NV-204817")
    yield "records-hours"
    yield from _audits(user)


def _exam(user):
    path = records_file().with_name("Skills.fcpexam")
    path.write_text(small_exam((1,) * 5, (1,) * 5, camera=False))
    tab = user.open("Staff training", "Exams")
    user.until(lambda: user.window.records.trainee)
    user.click("Take another…" if tab.take_latest.isVisible() else "Take an exam…")
    user.pick_file(path)
    user.sees("will take")
    user.click("Begin")
    user.sees("Question 1")
    for key in ("f", "h", "Space", "p"):
        user.press(key)
    yield "exam-sight-lines"
    user.press("n")
    yield "exam-charting"
    tape = tab.paper.desk.work.tape
    shown = tape.rounds[0]
    for key in (*keys_for(tape.game, shown._replace(cards=shown.cards[::-1])).lower(), "Return"):
        user.press(key)
    user.sees("Not passed")
    yield "exam-result-skills"
    user.click("Done")
    roster = user.open("Staff training", "Records").roster.table
    user.until(lambda: user.window.context.is_idle)
    roster.selectRow([row[0] for row in roster.sheet.rows].index("Trainee 1"))
    user.until(user.button("Review the exam").isEnabled)
    user.click("Review the exam")
    user.sees("Answer given")
    for _ in range(4):
        user.press("Down")
    yield "review-charting"
    user.press("Up")
    yield "review-sight-lines"
    user.click("Done")


def _audits(user):
    user.open("Staff training", "Dealer audits")
    yield "audits-empty"
    user.click("Enter an audit…")
    dialog = user.dialog
    for field, text in (
        (dialog.dealer, "Maria Lopez"),
        (dialog.employee_id, "E-4471"),
        (dialog.table, "FC-2"),
        (dialog.auditor, "T. Nguyen"),
        (dialog.note, "Reminded of the procedure. Audit again in 30 days."),
    ):
        user.type(field.edit, text)
    user.click("Raised tray")
    user.click("Seat 1")
    yield "audit-entry"
    user.click("Save")
    user.sees("Maria Lopez")
    yield "audits"
