"""Through the window: the exam's last sections, hours trained, and dealer audits."""

from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.ui import training_clock
from fcptrainer.storage import results
from fcptrainer.storage.dealer_audits import all_audits
from fcptrainer.storage.pin import seal
from fcptrainer.storage.trainees import delete_trainee, save_trainee, stored_trainees
from tests.candidates import sat
from tests.staff.charters import keys_for
from tests.staff.papers import small_exam
from tests.support import pdf_pages


def test_sight_lines_and_charts_are_answered_by_their_drills_keys(start, db, monkeypatch, spoken):
    monkeypatch.setattr(training_clock, "monotonic", count(step=30).__next__)
    blank = sat(small_exam((0, 0, 0, 3, 3), ()), lambda asked: asked.answer_for([]))
    results.save(db, None, [blank._replace(answers="[]", scores="")])
    questions = parse_exam(blank.exam).questions
    user = start()
    user.sees("An exam was interrupted")
    user.click("Resume the exam")
    for question in questions[:3]:
        seats = question.case.carry.seen_by
        for key in [*map(str, seats), "Space"] if seats else "n":
            user.press(key)
    for number, question in enumerate(questions[3:5], 4):
        user.sees(f"Question {number} of 6")
        keys = keys_for(question.tape.game, question.tape.rounds[0]).lower()
        for key in ("PageDown", *keys, "Return", "Return", "Escape"):  # twice skips no round
            user.press(key)
    user.press("F9")
    user.click("Skip it")
    user.sees("Passed: 83.3%")
    assert spoken[-1] == "Passed: 83.3% (80% needed). Sight lines 3 of 3, Charting 2 of 3."
    user.until(lambda: user.window.context.is_idle)
    _, stretches, (stored,) = results.all_records(db)[0]
    assert {(each.kind, each.subject) for each in stretches} == {(results.TIME, stored.uid)}
    assert stored.section_scores == {"sight_lines": (3, 3), "charting": (2, 3)}


def test_only_work_at_a_lesson_is_timed_and_it_is_printed(start, db, monkeypatch, tmp_path):
    def press_after(*pauses):
        for pause in pauses:
            now.append(now[-1] + pause)
            QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Shift)

    def switch_to(trainee):
        user.window.records.switch_to(trainee)
        user.until(lambda: user.window.context.is_idle)

    now, ann, bo = [0], save_trainee(db, "Ann"), save_trainee(db, "Bo")
    monkeypatch.setattr(training_clock, "monotonic", lambda: now[-1])
    user = start(trainee=bo.uid)
    user.until(lambda: user.window.records.trainee)
    user.open("Staff training", "Course")
    press_after(0, 50)
    delete_trainee(db, bo)
    switch_to(ann)
    press_after(100, *[100] * 4, 7200, *[100] * 4)
    user.open("Staff training", "Records")
    press_after(*[100] * 9)
    user.sees("Hours trained: 0.2")
    assert sum(each.seconds for each in results.record_of(db, ann).results) == 800
    assert "Bo" not in [each.name for each in stored_trainees(db)]
    user.click("Name and number…")
    user.type(user.dialog.number.edit, "NV-17")
    user.click("Save")
    user.sees("NV-17")
    user.print_to(tmp_path / "record.pdf")
    (page,) = pdf_pages(tmp_path / "record.pdf")
    assert all(words in page for words in ("NV-17", "Hourstrained", "0.2", "Wrongtries"))


def test_a_dealer_audit_is_entered_and_is_deleted_only_with_the_pin(start, db, tmp_path):
    user = start(pin=seal("2468"))
    user.open("Staff training", "Dealer audits")
    user.print_to(tmp_path / "checklist.pdf")
    assert "Dealeraudit:FourCardPoker" in pdf_pages(tmp_path / "checklist.pdf")[0]
    user.click("Enter an audit…")
    user.type(user.dialog.dealer.edit, "<b>Kim</b>")
    user.type(user.dialog.auditor.edit, "Ruiz")
    for wrong in ("13/1/2026", "2999-01-01"):
        user.type(user.dialog.date.edit, wrong)
        assert not user.button("Save").isEnabled()
    user.type(user.dialog.date.edit, "3/2/25")
    user.click("Seat 3")
    user.click("Save")
    user.sees("<b>Kim</b>, 2025-03-02. Hole card visible from seat 3.")
    user.click("Delete…")
    user.type(user.dialog.pin.edit, "2468")
    assert len(all_audits(db)) == 1
    user.click("Continue")
    user.click("Delete")
    user.sees("No audits yet")
    assert all_audits(db) == []
