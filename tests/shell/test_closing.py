"""The window closes in the middle of each kind of job. A thread left behind fails the test."""

import pytest

from fcptrainer.storage.hands import add_hands
from tests.cli.test_audit import DATA
from tests.driving.answering import answer
from tests.driving.opening import open_rundown
from tests.support import graded


def cycle(user):
    user.choose(user.open("Lab", "Full cycle").known, "4 hole")
    user.click("Count it again")


def simulation(user):
    tab = user.open("Lab", "Simulator")
    user.click("▸ Advanced")
    user.type(tab.form.rounds.edit, "100,000,000,000")
    user.until(tab.checker.isEnabled)
    user.click("Check by dealing")
    user.sees("left")


def log(user):
    user.type(user.open("Strategy log").hands.edit, "100,000,000")
    user.click("Write the log…")
    user.pick_file(user.home / "out" / "log.csv")
    user.until(lambda: any((user.home / "out").iterdir()))


def calculator(user):
    user.type(user.open("Lab", "Hand calculator").fields["dealer"].edit, "nopaint red")


def drill(user):
    user.menu(user.practice.controls.drill, "Close decisions")


def progress(user):
    user.open("Progress", "Overview")


def importing(user):
    open_rundown(user, DATA / "rundown-clean.csv")


def audit(user):
    importing(user)
    answer(user)
    user.sees("Weighing the hands")


def watching(user):
    user.open("Staff training", "Watch")
    user.click("Watch a tape")


def setting_an_exam(user):
    user.open("Staff training", "Exams")
    user.click("Create an exam…")
    user.type(user.dialog.counts["watching"].edit, "10")
    user.click("Save the exam…")
    user.pick_file(user.home / "out" / "exam")


def equity(user):
    user.type(user.open("Hold’em odds", "Win percentages").seats["seat_2"].edit, "")


def frequencies(user):
    tab = user.open("Hold’em odds", "Hand frequencies")
    user.type(tab.games.edit, "100,000,000,000")
    user.press("Return")


def jackpot(user):
    user.open("Hold’em odds", "Jackpot: a house rule")
    user.click("Simulate")


JOBS = (
    *(cycle, simulation, log, calculator, drill, progress, importing, audit, watching),
    *(setting_an_exam, equity, frequencies, jackpot),
)


@pytest.mark.parametrize("begin", JOBS, ids=lambda job: job.__name__)
def test_closing_stops_the_job_and_leaves_no_half_written_file(user, begin):
    user.until(lambda: user.window.records.trainee and user.window.context.is_idle)
    (folder := user.home / "out").mkdir()
    begin(user)
    assert not user.window.context.is_idle
    user.quit()
    user.until(lambda: user.window.context.is_idle)
    assert list(folder.iterdir()) == []


def test_closing_finishes_a_report_and_a_back_up(start, db, tmp_path):
    add_hands(db, None, [graded().record] * 5000)
    user = start()
    user.open("Strategy")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "card.pdf")
    user.in_settings("Back up…")
    user.pick_file(tmp_path / "all.fcpbackup")
    user.quit()
    assert (tmp_path / "card.pdf").read_bytes().rstrip().endswith(b"%%EOF")
    assert (tmp_path / "all.fcpbackup").stat().st_size > 1_000_000
