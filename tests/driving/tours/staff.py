"""Watching a table, and exams."""

from fcptrainer.staff.course import TITLES
from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import paper_text, parse_exam
from fcptrainer.staff.exams.results_file import results_text
from fcptrainer.storage import results
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
from fcptrainer.storage.pin import seal
from fcptrainer.storage.trainees import Trainee, save_trainee
from tests import candidates
from tests.candidates import key_to
from tests.staff.papers import STORED_EXAM, STORED_POOL, attempt, small_exam
from tests.support import DATA

OPERATORS = [f"{shift} operator {n}" for shift in ("Day", "Swing", "Grave") for n in (1, 2, 3, 4)]


def watch(user):
    tab = user.open("Staff training", "Watch")
    tab.rng.seed(1)
    user.press("Space")
    yield "watch"
    for key in ("Down",) * 21 + ("h",):
        user.press(key)
    yield "watch-debrief"
    user.click("Level: A whole table")
    yield "camera-briefing"
    user.click("Watch a tape")
    yield "camera-dealt"
    for key in ("Down",) * 2 + ("Right",) * 3:
        user.press(key)
    yield "camera-turned"
    for key in ("Down", "2"):
        user.press(key)
    yield "camera"
    for key in ("Down",) * 38 + ("c",):
        user.press(key)
    user.click("Who: Seat 2")
    user.click("Under: Dealer B")
    yield "camera-call"
    user.click("Call it")
    user.sees("No sign of hole-card information in seat 2’s play")
    yield "camera-debrief"


def exam(user):
    user.open("Staff training", "Exams")
    user.click("Create an exam…")
    yield "exam-setup"
    user.click("Cancel")
    user.click("Take an exam…")
    user.pick_file(DATA / "format-1.fcpexam")
    yield "exam-offer"
    user.click("Begin")
    user.sees("Question 1")
    for keys, name in (
        ("f13", "exam-decision"),
        ("h", "exam-watch"),
        (("Space", "p", "Space", "f"), "exam-dealer"),
    ):
        yield name
        for key in keys:
            user.press(key)
    yield "exam-result"
    user.open("Staff training", "Records")
    yield "records"
    user.click("Review the exam")
    yield "records-review"
    user.click("Done")
    user.open("Staff training", "Exams")
    user.click("Set a PIN…")
    yield "pin"
    user.click("Cancel")
    yield from _a_department(user)
    yield from _interrupted(user)


def _interrupted(user):
    """As the window shows it at the next start."""
    trainee = user.window.records.trainee
    begun = results.Attempt(*results.stamp(), STORED_EXAM.read_text(), '["fold"]', 95)
    with Database(records_file()) as db:
        results.save(db, trainee, [begun])
    user.open("Staff training").hold_exam(trainee, begun)
    yield "exam-interrupted"
    user.click("Void this attempt…")
    user.type(user.dialog.reason.edit, "Power cut")
    user.click("Void it")
    user.sees("For the trainee")


def _bringing_in(user):
    """A file with an exam that is new here, behind a PIN."""
    path, exam = records_file().with_name("Pit office.fcpresults"), small_exam()
    stranger = results.Record(
        Trainee("relief", "Relief operator"), [], [candidates.sat(exam, key_to)]
    )
    path.write_text(results_text([stranger]))
    user.window.context.change(pin=seal("2468"))
    user.menu(user.window.pages["staff"].tabs.page.carry, "Import")
    yield "pin-asked"
    user.type(user.dialog.pin.edit, "2468")
    user.click("Continue")
    user.pick_file(path)
    user.sees("Look at these first")
    yield "results-in"
    user.click("Cancel")
    user.window.context.change(pin="")


def _sat(name, wrong, interrupted):
    uid, at = results.stamp()
    pool = small_exam((10, 0, 10), (7, 0, 7))
    paper = paper_text(pool, Sitter(name, 1, uid, at, with_pin=True))
    answers = [key_to(each) for each in parse_exam(paper).questions[: 20 - wrong]]
    sat = attempt(answers, paper)
    return sat._replace(uid=uid, at=at, seconds=2400, interruptions=int(interrupted))


def _a_department(user):
    """Twelve operators, and a pooled exam with a table to watch."""
    with Database(records_file()) as db:
        for number, name in enumerate(OPERATORS):
            sat = [_sat(name, wrong=number % 4 * 2, interrupted=number == 5)] * (number < 10)
            lessons = [results.new_result("lesson", key) for key in list(TITLES)[:number]]
            results.save(db, save_trainee(db, name), [*sat, *lessons])
    user.click("Take another…")
    user.pick_file(STORED_POOL)
    user.sees("will take")
    user.click("Begin")
    user.sees("Question 1")
    paper = user.window.pages["staff"].tabs.page.paper
    while not paper.watching.isVisible():
        user.press("f")
    for key in ("Down",) * 12 + ("c",):
        user.press(key)
    for name in ("Who: Seat 2", "Under: Dealer B", "Call it", "Hand in now", "Hand in"):
        user.click(name)
    user.sees("Not passed")
    yield "exam-minimums"
    user.click("Done")
    yield "exams"
    user.open("Staff training", "Records")
    roster = user.window.pages["staff"].tabs.page.roster.table
    user.until(lambda: len(roster.sheet.rows) > len(OPERATORS))
    roster.selectRow(next(n for n, row in enumerate(roster.sheet.rows) if row[0] == OPERATORS[5]))
    yield "records-full"
    user.click("Void this attempt…")
    user.type(user.dialog.reason.edit, "Left the room")
    yield "void"
    user.click("Void it")
    user.sees("It was voided")
    yield "records-void"
    user.click("New trainee…")
    yield "new-trainee"
    user.click("Cancel")
    yield from _bringing_in(user)
    user.menu(user.window.game, "Three Card Poker")
    user.open("Staff training", "Records")
    user.until(user.button("Review the exam").isEnabled)
    user.click("Review the exam")
    user.sees("Answer given")
    while "Seat 2, under" not in user.text:
        user.press("Down")
    yield "records-watching"
    user.click("Done")
    user.menu(user.window.game, "Four Card Poker")
