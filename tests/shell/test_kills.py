"""The real program, killed without warning while it is played, charted in or sat at."""

import json
import random
import time

import pytest

from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import paper_text, parse_exam
from fcptrainer.storage import cases, results
from fcptrainer.storage.case_log import Act, log_of
from fcptrainer.storage.paths import log_file
from tests.candidates import key_to
from tests.staff.papers import small_exam
from tests.support import python, stored_hands

# Answers as fast as it can, and prints each hand whose verdict has been given.
PLAYER = """
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from fcpengine import format_cards
from fcptrainer.shell import app

def played_window(*arguments, build=app.MainWindow):
    window = build(*arguments)

    def play():
        if graded := window.session.round.graded:
            print(format_cards(graded.deal.player + graded.deal.dealer), flush=True)
        QTest.keyClick(window, " " if graded else "1")

    timer = QTimer(window, interval=1)
    timer.timeout.connect(play)
    timer.start()
    return window

app.MainWindow = played_window
app.run(None, None)
"""

# These two print how far they have come, and how far they had come when the records were last idle.
WINDOW = """
import random
from tests.screenshots import open_window
user, stored = open_window("1280x690"), 0

def tell(shown):
    global stored
    user.qtbot.wait(random.choice([0, 5, 30]))
    stored = stored if user.window.records._worker.busy else shown
    print(f"[{shown}, {stored}]", flush=True)
"""
OPERATOR = f"""{WINDOW}
from tests.surveillance.ui.test_chart_view import keys
tab = user.open("Surveillance", "Review a table")
user.until(lambda: tab.editor.entries and tab.chart.isVisible())
for key in ("Up", "Up", "Up", "-", "-"):  # clears the half of a round that the last kill left
    user.press(key)
while True:
    dealt = [rank + suit for rank in "23456789tjqka" for suit in "cdhs"]
    random.shuffle(dealt)
    keys(user, "".join([*dealt[:6], "f", *dealt[6:11], "3"]))
    tell(len(tab.editor.entries))
    keys(user, "⏎")
    tell(len(tab.editor.entries))
"""
SUPERVISOR = f"""{WINDOW}
from fcptrainer.storage.cases import FIELDS
tab = user.open("Surveillance", "Review a table")
user.until(lambda: tab.editor.entries and tab.editor.has_whole_log)
user.click("Show: Hands")
user.until(tab.grid.isVisible)
while True:
    tab.editor.reopen("Supervisor", "More video")
    tell(len(tab.editor.log))
    tab.grid.go_to(random.randrange(2), FIELDS.index("ante"))
    for key in (*str(len(tab.editor.log) + 1), "Return"):
        user.press(key)
    tell(len(tab.editor.log))
    tab.editor.sign("Supervisor", user.window.context.settings.case_rules())
    tell(len(tab.editor.log))
"""
CANDIDATE = f"""{WINDOW}
from fcptrainer.staff.ui.exams.paper import ExamPaper
from tests.candidates import key_to
from tests.driving.user import KEYS
user.sees("An exam was interrupted")
user.click("Resume the exam")
user.until(lambda: user.window.findChild(ExamPaper))
sitting = user.window.findChild(ExamPaper)._sitting
while sitting.question:
    user.press(KEYS[key_to(sitting.question)])
    tell(sitting.answered)
user.sees("Passed: 100.0%")
"""


def killed(script, rng, seconds=0.5):
    """The lines that it printed, if it was killed at most so long after the first."""
    with python(script) as program:
        first = program.stdout.readline()
        assert first, program.stderr.read()
        time.sleep(rng.uniform(0, seconds))
        program.kill()
        assert "Traceback" not in program.stderr.read()
        return [line.strip() for line in (first, *program.stdout) if line.endswith("\n")]


@pytest.mark.parametrize("kills", [1, pytest.param(50, marks=pytest.mark.slow)])
def test_no_graded_hand_is_lost(kills):
    rng = random.Random(1)
    shown = [hand for _ in range(kills) for hand in killed(PLAYER, rng)]
    stored = [f"{hand.player} {hand.dealer}" for hand in stored_hands()]
    assert set(shown) <= set(stored)
    assert len(stored) == len(set(stored)) <= len(shown) + kills
    assert not log_file().exists()


@pytest.mark.slow
def test_a_charted_round_is_stored_whole_and_once(db):
    rng, case = random.Random(1), cases.Case("1", "Table 1")
    rows = [
        cases.Entry(name, "1", "mucked", "2c", "Qh Js 4d 9c 7s", action="fold") for name in "AB"
    ]
    cases.add_case(db, case, dict(enumerate(rows, 1)))
    for _ in range(15):
        db.close()  # so that the next start is the one to find what the kill left
        shown, stored = json.loads(killed(OPERATOR, rng, 0.05)[-1])
        before, rows = rows, list(cases.entries_of(db, case).values())
        assert stored <= len(rows) <= shown + 2
        assert rows[: len(before)] == before
        rounds = range(1, len(rows) // 2 + 1)
        assert [row[:2] for row in rows] == [(name, str(n)) for n in rounds for name in "AB"]
        assert len({(row.up_card, row.hole_cards) for row in rows}) == len(rounds)
    assert [each._replace(draft="") for each in cases.all_cases(db)] == [case]
    assert not log_file().exists()


@pytest.mark.slow
def test_a_case_and_its_log_agree_after_a_kill_in_an_edit_or_a_sign_off(db):
    rng, row = random.Random(1), cases.Entry("A", "1", "mucked", "2c", action="fold")
    first = {1: row, 2: row._replace(player="B")}
    cases.add_case(db, cases.Case("1", "Table 1"), first)
    for _ in range(12):
        db.close()
        shown, stored = json.loads(killed(SUPERVISOR, rng, 0.4)[-1])
        (case,) = cases.all_cases(db)
        log, rows, is_signed = log_of(db, case), dict(first), False
        assert stored <= len(log) <= shown + 1
        for line in log:
            assert is_signed == (line.act is Act.REOPEN)
            is_signed = line.act is Act.SIGN
            for number, before, after in line.rows:
                assert rows[number] == before
                rows[number] = after
        assert (cases.entries_of(db, case), case.signoff is not None) == (rows, is_signed)
    assert {line.act for line in log} == {Act.EDIT, Act.SIGN, Act.REOPEN}
    assert not log_file().exists()


@pytest.mark.slow
def test_an_exam_carries_on_after_every_kill(db):
    def stored_attempt():
        (attempt,) = results.all_records(db)[0].attempts
        db.close()
        return attempt

    rng, (uid, at) = random.Random(1), results.stamp()
    paper = paper_text(small_exam((100, 0, 0), (0, 0, 0)), Sitter("Trainee 1", 1, uid, at, False))
    key, kills = [*map(key_to, parse_exam(paper).questions)], 0
    results.save(db, None, [results.Attempt(uid, at, paper)])
    while len((before := stored_attempt()).answers_given) < len(key):
        shown, stored = json.loads(killed(CANDIDATE, rng, 0.3)[-1])
        attempt, kills = stored_attempt(), kills + 1
        answers = attempt.answers_given
        assert max(stored, len(before.answers_given)) <= len(answers) <= shown + 1
        assert answers == key[: len(answers)]
        assert before.seconds <= attempt.seconds
        assert attempt.interruptions <= kills
    if not before.is_marked:
        with python(CANDIDATE) as program:
            program.wait()
    assert stored_attempt().section_scores["decisions"] == (100, 100)
    assert not log_file().exists()
