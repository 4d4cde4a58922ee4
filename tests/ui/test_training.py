import csv

from PySide6.QtCore import Qt

from fcpengine import format_cards
from fcptrainer.disk import check_save
from fcptrainer.practice.analysis import analyse
from fcptrainer.staff import watching
from fcptrainer.staff.course import TITLES
from fcptrainer.storage import results
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.trainees import save_trainee
from fcptrainer.ui.pages.training import watch_drill
from tests.practice.test_drills import Drill, dealt
from tests.staff.test_staff import KEY, STORED_EXAM, attempt
from tests.support import graded, pdf_pages
from tests.ui.user import KEYS


def begin_exam(user):
    tab = user.open("Training", "Exams")
    user.until(lambda: user.window.records.trainee)
    user.click("Take an exam…")
    user.pick_file(STORED_EXAM)
    user.sees("will take")
    user.click("Begin")
    return tab


def give(user, answers, first=0):
    for number, answer in enumerate(answers, first):
        calls = {"flag": "h", "pass": "o"} if number == 3 else {"flag": "f", "pass": "p"}
        user.press((KEYS | calls)[answer])


def test_the_whole_course_by_keyboard(user):
    tab = user.open("Training", "Course")
    for number, title in enumerate(TITLES.values(), 1):
        user.sees(f"{title}: 1 of")
        lesson = tab.lesson
        for _ in lesson.steps:
            user.press("Space")
        user.press(str(1 + (lesson.answer + 1) % len(lesson.choices)))
        user.sees("Not quite")
        user.press(str(1 + lesson.answer))
        user.sees(f"{number} of 7 passed")
        user.press("Space")
    user.sees("That is the course")


def test_watching_a_player_and_the_debrief(user, db, monkeypatch):
    monkeypatch.setattr(watch_drill, "draw_case", lambda rng: watching.draw_case(rng, "signalled"))
    tab = user.open("Training", "Watch the player")
    tab.rng.seed(1)
    user.press("Space")
    user.sees("Hand 1 of 100")
    user.click("Speed: 4×")
    user.press("Space")
    user.press("Space")
    user.until(lambda: tab.view.replay.hands_seen == 1)  # it plays by itself
    first = min(hand.number for hand in tab.case.audit.players[0].telling)
    while tab.view.replay.hands_seen < first:
        user.press("Right")
    user.press("m")
    user.press("h")
    user.sees("This was a player whom the dealer signals")
    user.sees("You marked 1 of the 1")
    assert tab.finding.chart.plot.series[-1].x == [first]
    user.until(lambda: tab.figures[0].value.text() == "1")
    assert results.all_records(db)[0].results[0][2:] == ("watch", "signalled", True, True, first)


def test_checking_the_dealer(user):
    tab, errors = user.open("Training", "Check the dealer"), 0
    for _ in range(6):
        user.until(lambda: tab.round)
        errors += tab.round.has_error
        user.press("f")
        user.press("f")
        user.press("Space")
    expected = [str(errors), "0", str(6 - errors), "0"]
    user.until(lambda: [figure.value.text() for figure in tab.figures] == expected)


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
    user.sees("Question 3 of 6")
    assert "2:5" in user.text or "3:00" in user.text
    assert not user.window.sidebar.isEnabled()
    give(user, KEY[2:], first=2)
    user.sees("Passed: 100.0%")
    assert user.window.sidebar.isEnabled()
    user.window.records.switch_to(save_trainee(db, "Next"))
    user.sees("A manager sets an exam")  # the key does not stay up for the next person
    assert results.all_records(db)[0].attempts[0].interruptions == 1


def test_time_runs_out(start, db):
    results.save(
        db, None, [results.Attempt(*results.stamp(), STORED_EXAM.read_text(), seconds=299.9)]
    )
    start().sees("Not passed: 0.0%")


def test_a_pin_guards_setting_an_exam_deleting_and_restoring(start, tmp_path):
    user = start()
    user.open("Training", "Records")
    user.click("Manager’s PIN…")
    user.type(user.dialog.pin.edit, "2468")
    user.click("Set")
    user.sees("The two are not the same")
    user.type(user.dialog.again.edit, "2468")
    user.click("Set")
    for button, entry in (
        (user.window.trainee, "Delete"),
        (user.open("Progress").files, "Restore"),
    ):
        user.menu(button, entry)
        user.type(user.dialog.pin.edit, "1111")
        user.click("Continue")
        user.sees("That is not the PIN")
        user.click("Cancel")
    user.open("Training", "Exams")
    user.click("Set an exam…")
    user.type(user.dialog.pin.edit, "2468")
    user.click("Continue")
    user.type(user.dialog.counts["watching"].edit, "0")
    user.click("Save the exam…")
    user.pick_file(tmp_path / "june")
    user.sees("june.fcpexam")
    user.quit()
    user = start()
    tab = user.open("Training", "Exams")
    user.until(lambda: tab.take_latest.isVisible() and user.window.records.trainee)
    check_save(tmp_path / "june.fcpexam")  # being remembered does not stop it being set anew
    user.click("Take Surveillance exam")
    user.sees("20 decisions (2 hole cards) and 15 dealer checks; 30 minutes; pass mark 75%")


def test_records_are_filed_and_carried(start, db, tmp_path):
    trainee = save_trainee(db, "<b>x =1+1 Ж")
    results.save(db, trainee, [attempt(KEY), results.new_result("lesson", "game")])
    user = start(trainee=trainee.uid)
    tab = user.open("Training", "Records")
    user.sees("Exams: <b>x =1+1 Ж")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "record.pdf")
    user.sees("record.pdf")
    (page,) = pdf_pages(tmp_path / "record.pdf")
    for words in ("<b>x=1+1Ж", "100.0%", "passmark75%", "Trainer1."):
        assert words in page
    user.menu(tab.export, "Every exam")
    user.pick_file(tmp_path / "attempts.csv")
    user.sees("attempts.csv")
    (row,) = csv.DictReader((tmp_path / "attempts.csv").read_text("utf-8-sig").splitlines())
    assert (row["Trainee"], row["Score"]) == (trainee.name, "1.0")
    user.menu(tab.carry, "Save results")
    user.pick_file(tmp_path / "out.fcpresults")
    user.sees("out.fcpresults")
    user.menu(tab.carry, "Bring")
    user.pick_file(tmp_path / "out.fcpresults")
    user.sees("Brought in 0 new results")


def test_how_did_i_look(start, db):
    record = graded().record
    hands = [
        record._replace(
            player=format_cards(deal.player),
            dealer=format_cards(deal.dealer),
            seen=format_cards(deal.dealer[:3]),
            action=analyse(deal).decision.best[0],
        )
        for deal in dealt(Drill(), count=70)
    ]
    add_hands(db, None, [*hands, record._replace(drill="close")])
    user = start()
    user.open("Progress", "Overview")
    user.sees("Costliest rows")
    user.click("How did I look?")
    user.sees("strong evidence of extra information")
    user.sees("70 of 70 hands could be used")


def test_an_exam_is_reviewed_later_and_printed(start, db, tmp_path):
    results.save(db, None, [attempt(["fold"] * 3 + KEY[3:])])
    user = start()
    user.open("Training", "Records")
    user.sees("Exams: Trainee 1")
    user.click("Review the exam")
    user.sees("with a pass mark of 75%")
    user.print_to(tmp_path / "exam.pdf")
    (page,) = pdf_pages(tmp_path / "exam.pdf")
    for words in ("Storedexam:Trainee1", "Attempt1", "Watching1of1", "Question1:"):
        assert words in page
    user.open("Training", "Course")
    user.open("Training", "Records")
    assert "pass mark" not in user.text  # the key does not stay up
