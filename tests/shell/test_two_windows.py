"""A second start hands over to the first. Where two windows meet all the same, nothing is lost."""

import pytest

from fcptrainer.shell import one_window
from fcptrainer.shell.app import answer_second_starts
from fcptrainer.shell.one_window import Claim
from fcptrainer.storage import backup, cases, results
from fcptrainer.storage.hands import add_hands
from tests.driving.fit import misfits
from tests.staff.papers import KEY
from tests.staff.ui.test_exams import begin_exam, give, resume_exam
from tests.support import graded, python, stored_hands
from tests.surveillance.ui.test_surveillance import enter

HOLDER = """
import sys
from pathlib import Path
from fcptrainer.shell.one_window import Claim
claim = Claim(Path(sys.argv[1]))
print(claim.take_or_hand_over(), flush=True)
sys.stdin.read()
"""


def test_a_second_start_brings_the_first_window_forward(user, home):
    claim = Claim(home)
    assert claim.take_or_hand_over()
    answer_second_starts(user.window, claim)
    user.window.showMinimized()
    with python("from fcptrainer.cli.window import main; raise SystemExit(main())") as second:
        try:
            user.until(lambda: second.poll() is not None)
        finally:
            second.kill()
        assert (second.returncode, "open already" in second.stderr.read()) == (0, True)
    assert not user.window.isMinimized()
    claim.release()


@pytest.mark.parametrize("left", [b"", b"1\nfcptrainer\nanother-pc\n", None])
def test_a_stale_lock_holds_up_no_start(home, left):
    with python(HOLDER, home, stdin=-1) as first:
        assert first.stdout.readline() == "True\n"
        first.kill()
    if left is not None:
        (home / "window.lock").write_bytes(left)
    claim = Claim(home)
    assert claim.take_or_hand_over()
    assert not claim.knock.exists()
    claim.release()


def test_nor_does_a_window_that_hangs_or_a_folder_that_cannot_be_made(home, monkeypatch):
    monkeypatch.setattr(one_window, "PATIENCE", 0.1)
    with python(HOLDER, home, stdin=-1) as first:
        first.stdout.readline()
        claim = Claim(home)
        assert claim.take_or_hand_over()
        assert claim.knock.exists()
    assert Claim(claim.knock / "folder").take_or_hand_over()


def test_hands_typed_into_one_case_in_two_windows_are_all_kept(start, db):
    cases.add_case(db, cases.Case("1", "Table 12"), {})
    users = start(), start()
    for user in users:
        user.open("Surveillance", "Review a table")
        user.sees("Last rounds")
        user.click("Show: Hands")
    for user, name in zip(users, ("Ann", "Bo"), strict=True):
        enter(user, name, "7")
        user.until(lambda user=user: user.window.context.is_idle)
    user.sees("Your version is now the case “Table 12 (copy)”")
    assert user.open("Surveillance", "Review a table").picker.currentText() == "Table 12 (copy)"
    stored = {case.title: cases.entries_of(db, case)[1][:2] for case in cases.all_cases(db)}
    assert stored == {"Table 12": ("Ann", "7"), "Table 12 (copy)": ("Bo", "7")}


def test_an_attempt_is_sat_in_one_window_only(start, db):
    first = start()
    begin_exam(first)
    give(first, KEY[:1])
    first.window.hide()  # which stops its clock, and so its saves
    first.until(lambda: first.window.context.is_idle)
    second = start()
    resume_exam(second)
    second.sees("Question 2 of 6")
    second.until(lambda: second.window.context.is_idle)
    first.window.show()
    give(first, ["fold"], first=1)
    first.sees("resumed in another window")
    assert first.window.sidebar.isEnabled()
    give(second, KEY[1:], first=1)
    second.sees("Passed: 100.0%")
    assert len(results.all_records(db)[0].attempts) == 1


def test_a_restore_that_must_wait_can_be_canceled_and_times_out(user, db, tmp_path, monkeypatch):
    def restore():
        user.in_settings("Restore…")
        user.pick_file(tmp_path / "old.fcpbackup")
        user.click("Restore")

    backup.back_up(db, tmp_path / "old.fcpbackup")
    add_hands(db, None, [graded().record])
    with db.transaction():
        restore()
        user.sees("Getting ready")
        user.qtbot.wait(20)
        assert list(misfits(user.dialog)) == []
        user.click("Cancel")
        user.until(lambda: user.window.context.is_idle)
        assert (user.dialog, user.window.notices.texts) == (None, [])
        monkeypatch.setattr(backup, "PATIENCE", 0)
        restore()
        user.sees("Another program is using the records")
    assert len(stored_hands()) == 1
