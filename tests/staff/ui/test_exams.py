import csv
import json

from PySide6.QtCore import Qt

from fcptrainer.common.disk import check_save
from fcptrainer.kit.dialogs.trainees import TraineeButton
from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import paper_text, parse_exam
from fcptrainer.storage import results
from fcptrainer.storage.pin import seal
from fcptrainer.storage.trainees import save_trainee
from tests.candidates import key_to, sat
from tests.driving.user import KEYS
from tests.staff.papers import KEY, STORED_EXAM, STORED_POOL, attempt, small_exam
from tests.support import pdf_pages


def begin_exam(user):
    tab = user.open("Staff training", "Exams")
    user.until(lambda: user.window.records.trainee)
    user.click("Take an exam…")
    user.pick_file(STORED_EXAM)
    user.sees("will take")
    user.click("Begin")
    user.sees("Question 1 of")
    return tab


def resume_exam(user):
    user.sees("An exam was interrupted")
    user.click("Resume the exam")


def give(user, answers, first=0):
    for number, answer in enumerate(answers, first):
        calls = {"flag": "h", "pass": "o"} if number == 3 else {"flag": "f", "pass": "p"}
        if number > 3 and answer in calls:
            user.press("Space")  # which turns the cards
        user.press((KEYS | calls)[answer])


def give_the_pin(user):
    user.until(lambda: user.dialog)
    user.type(user.dialog.pin.edit, "2468")
    user.click("Continue")


def answer_rightly(user, db):
    """An exam with nothing to watch. Returns its questions."""
    user.sees("will take")
    user.click("Begin")
    give_the_pin(user)
    user.sees("Question 1 of")
    user.until(lambda: user.window.context.is_idle)
    asked = parse_exam(results.all_records(db)[0].attempts[-1].exam).questions
    give(user, map(key_to, asked), first=4)
    user.sees("Passed: 100.0%")
    return asked


def test_an_exam_locks_the_window_survives_a_restart_and_is_reviewed(start, db):
    user = start()
    tab = begin_exam(user)
    give(user, KEY[:2])
    user.press("F1")
    user.press("6", Qt.KeyboardModifier.ControlModifier)
    user.press("Tab", Qt.KeyboardModifier.ControlModifier)
    assert (user.dialog, tab.isVisible(), "best" in user.text) == (None, True, False)
    user.quit()
    (stored,) = results.all_records(db)[0].attempts
    results.advance_attempt(db, stored, stored._replace(seconds=stored.seconds + 120))

    user = start()
    resume_exam(user)
    user.sees("Question 3 of 6")
    assert "2:5" in user.text or "3:00" in user.text
    assert not user.window.sidebar.isEnabled()
    give(user, KEY[2:], first=2)
    user.sees("Passed: 100.0%")
    assert user.window.sidebar.isEnabled()
    user.window.records.switch_to(save_trainee(db, "Next"))
    user.sees("For the trainee")  # the key does not stay up for the next person
    assert results.all_records(db)[0].attempts[0].interruptions == 1


def test_time_runs_out(start, db):
    results.save(
        db, None, [results.Attempt(*results.stamp(), STORED_EXAM.read_text(), seconds=299.9)]
    )
    resume_exam(user := start())
    user.sees("Not passed: 0.0%")
    user.sees("Under 75%")  # it has no minimums to fall short of


def test_a_result_is_closed_on_leaving_it_since_it_may_then_be_voided(start, db):
    results.save(db, None, [results.Attempt(*results.stamp(), STORED_EXAM.read_text())])
    user = start()
    user.sees("An exam was interrupted")
    user.click("Resume the exam")
    user.click("Hand in now")
    user.click("Hand in")
    user.sees("Not passed")
    user.open("Staff training", "Records")
    user.open("Staff training", "Exams")
    user.sees("For the trainee")


def test_an_interrupted_exam_waits_for_the_pin(start, db):
    results.save(db, None, [begun := results.Attempt(*results.stamp(), STORED_EXAM.read_text())])
    user = start(pin=seal("2468"))
    user.sees("Trainee 1 began Stored exam")
    give(user, KEY[:2])
    user.window.records.refresh()
    user.click("Resume the exam")
    user.click("Cancel")
    user.until(lambda: user.window.context.is_idle)
    assert ("Question" in user.text, user.window.sidebar.isEnabled()) == (False, False)
    assert results.all_records(db)[0].attempts == [begun]
    user.click("Resume the exam")
    give_the_pin(user)
    user.sees("Question 1 of 6")


def void(user, reason):
    user.click("Void this attempt…")
    give_the_pin(user)
    assert not user.button("Void it").isEnabled()
    user.type(user.dialog.reason.edit, reason)
    user.click("Void it")


def test_a_manager_voids_an_interrupted_exam_and_a_pass(start, db, tmp_path):
    results.save(db, None, [results.Attempt(*results.stamp(), STORED_EXAM.read_text())])
    passed = sat(small_exam((10, 0, 10), (7, 0, 7)), key_to, "Zed")
    results.save(db, save_trainee(db, "Zed"), [passed])
    user = start(pin=seal("2468"))
    user.sees("An exam was interrupted")
    void(user, "Power cut")
    user.sees("For the trainee")
    assert user.window.sidebar.isEnabled()
    user.quit()

    user = start()
    tab = user.open("Staff training", "Records")
    user.sees("with the reason “Power cut”")
    tab.roster.table.setFocus()
    user.press("Down")
    user.sees("Passed. The next exam")
    void(user, "Had help")
    user.sees("with the reason “Had help”")
    user.sees("2 not examined")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "record.pdf")
    user.sees("record.pdf")
    (page,) = pdf_pages(tmp_path / "record.pdf")
    assert ("Hadhelp" in page, "100.0%Void" in page, "%Passed" in page) == (True, True, False)


def test_a_false_stored_pass_is_marked_again_once(start, db):
    results.save(db, None, [attempt(KEY[:2])._replace(scores=attempt(KEY).unchecked().scores)])
    user = start()
    user.open("Staff training", "Records")
    user.sees("It was recorded as 100.0%, passed")
    user.sees("1 failed")
    user.until(lambda: user.window.context.is_idle)
    (stored,) = results.all_records(db)[0].attempts
    assert (stored.is_checked, stored.section_scores["decisions"]) == (True, (2, 3))


def test_the_pin_is_set_in_settings_and_guards_the_managers_work(user):
    user.click("Settings")
    user.click("Set a manager’s PIN…")
    user.type(user.dialog.pin.edit, "2468")
    user.click("Set")
    user.sees("The two are not the same")
    user.type(user.dialog.again.edit, "2468")
    user.click("Set")
    user.click("Done")
    carry = user.open("Staff training", "Records").carry
    for act in (
        lambda: user.menu(carry, "Import"),
        lambda: user.menu(user.window.trainee, "New trainee"),
        lambda: user.menu(user.window.trainee, "Delete"),
        lambda: user.in_settings("Restore…"),
        lambda: user.in_settings("Back up…"),
    ):
        act()
        user.type(user.dialog.pin.edit, "1111")
        user.click("Continue")
        user.sees("That is not the PIN")
        user.click("Cancel")


def test_a_room_is_enrolled_with_one_pin_and_the_unused_first_trainee_is_nobody(start):
    user = start(pin=seal("2468"))
    tab = user.open("Staff training", "Records")
    user.sees("1 not examined")
    user.click("New trainee…")
    user.sees("The manager’s PIN is needed to add trainees.")
    give_the_pin(user)
    user.click("Stay open to add another")
    for name in ("Maria Gomez", "Maria Garcia-Fernandez"):
        user.type(user.dialog.name.edit, name)
        user.click("Add")
        user.sees(f"Added {name}.")
    user.click("Done")
    user.until(lambda: [row[0] for row in tab.roster.sheet.rows] == [name, "Maria Gomez"])
    assert not tab.findChildren(TraineeButton)  # it would name one while the page shows another
    who = user.open("Staff training", "Exams").findChild(TraineeButton)
    user.until(lambda: who.text().strip() == "Trainee 1")  # whom the case log would name


def test_a_manager_sets_an_exam_whose_attempts_differ_and_show_no_key(start, db, tmp_path):
    user = start(pin=seal("2468"))
    user.open("Staff training", "Exams")
    user.click("Create an exam…")
    give_the_pin(user)
    user.sees("passes 85% of the time")
    for section in ("watching", "sight_lines", "charting"):
        user.type(user.dialog.counts[section].edit, "0")
    user.type(user.dialog.counts["dealer"].edit, "2")
    user.type(user.dialog.minimums["dealer"].edit, "3")
    user.sees("Dealer checks: more are needed than are asked")
    user.type(user.dialog.minimums["dealer"].edit, "2")
    user.click("Save the exam…")
    user.pick_file(tmp_path / "june")
    user.sees("june.fcpexam")
    user.quit()

    user, papers = start(), []
    tab = user.open("Staff training", "Exams")
    user.until(lambda: tab.take_latest.isVisible() and user.window.records.trainee)
    check_save(tmp_path / "june.fcpexam")  # being remembered does not stop it being set anew
    for _ in range(2):
        user.click("Take this exam")
        user.sees("18 decisions (2 hole cards), at least 13 right\n2 dealer checks, at least 2")
        papers.append(answer_rightly(user, db))
        user.sees("A manager can show you the answers")
        user.click("Save as PDF…")
        user.pick_file(path := tmp_path / f"{len(papers)}.pdf")
        user.sees(path.name)
        assert "Rightanswer" not in "".join(pdf_pages(path))
        user.click("Done")
    assert set(papers[0]) != set(papers[1])
    user.open("Staff training", "Records")
    user.sees("Four Card Poker: 1 current")
    user.click("Review the exam")
    assert "% needed" not in user.text
    give_the_pin(user)
    user.sees("(80% needed)")


def test_an_exam_may_show_its_key(start, db, tmp_path):
    (tmp_path / "own.fcpexam").write_text(small_exam(shows_key=True))
    user = start(pin=seal("2468"))
    tab = user.open("Staff training", "Exams")
    user.until(lambda: user.window.records.trainee)
    user.click("Take an exam…")
    user.pick_file(tmp_path / "own.fcpexam")
    user.sees("was not created on this computer")
    assert tab.take_latest.isHidden()  # or a trainee could leave his own exam at hand
    answer_rightly(user, db)
    user.sees("Right answer: ")


def test_records_are_filed_and_carried(start, db, tmp_path):
    trainee = save_trainee(db, "<b>x =1+1 Ж")
    results.save(db, trainee, [attempt(KEY), results.new_result("lesson", "game")])
    user = start(trainee=trainee.uid)
    tab = user.open("Staff training", "Records")
    user.sees("Exams: <b>x =1+1 Ж")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "record.pdf")
    user.sees("record.pdf")
    (page,) = pdf_pages(tmp_path / "record.pdf")
    for words in ("<b>x=1+1Ж", "100.0%", "passingscore75%", "Trainer3."):
        assert words in page
    user.menu(tab.export, "Every exam")
    user.pick_file(tmp_path / "attempts.csv")
    user.sees("attempts.csv")
    (row,) = csv.DictReader((tmp_path / "attempts.csv").read_text("utf-8-sig").splitlines())
    assert (row["Trainee"], row["Score"]) == (trainee.name, "1.0")
    user.menu(tab.carry, "Save results")
    user.pick_file(tmp_path / "out.fcpresults")
    user.sees("out.fcpresults")
    user.menu(tab.carry, "Import")
    user.pick_file(tmp_path / "out.fcpresults")
    user.sees("Imported 0 new results")
    file = json.loads((tmp_path / "out.fcpresults").read_text())
    file["trainees"][0]["attempts"][0]["scores"] = '{"decisions": [1, 3]}'
    (tmp_path / "edited.fcpresults").write_text(json.dumps(file))
    user.menu(tab.carry, "Import")
    user.pick_file(tmp_path / "edited.fcpresults")
    user.sees("The file said 33.3%, not passed (Decisions 1 of 3). Its answers earn 100.0%")


def test_an_exam_is_reviewed_later_and_printed(start, db, tmp_path):
    results.save(db, None, [attempt(["fold"] * 3 + KEY[3:])])
    user = start()
    user.open("Staff training", "Records")
    user.sees("Exams: Trainee 1")
    user.click("Review the exam")
    user.sees("(75% needed)")
    user.print_to(tmp_path / "exam.pdf")
    page = "".join(pdf_pages(tmp_path / "exam.pdf"))
    for words in ("Storedexam:Trainee1", "Attempt1", "Watching110Enough", "Question6:"):
        assert words in page
    user.open("Staff training", "Course")
    user.open("Staff training", "Records")
    assert "% needed" not in user.text  # the key does not stay up


def test_a_call_on_a_table_is_reviewed_in_full(start, db):
    paper = paper_text(STORED_POOL.read_text(), Sitter("Trainee 1", 1, *results.stamp()))
    asked = parse_exam(paper).questions
    answers = ["12 1 1" if x.section == "watching" else key_to(x) for x in asked]
    sitter = parse_exam(paper).sitter
    results.save(db, None, [attempt(answers, paper)._replace(uid=sitter.uid, at=sitter.at)])
    user = start(game="three-card")
    user.open("Staff training", "Records")
    user.sees("Watching 0 of 1")
    user.click("Review the exam")
    user.sees("Answer given: Seat 2, under Dealer B, after 12 rounds")
    user.sees(". Here is seat ")
    assert f"\nExam code {parse_exam(paper).code}." in user.text  # where no line can break it
