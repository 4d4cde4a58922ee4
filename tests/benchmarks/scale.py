"""The window with ten times the usual data: how long each thing takes, and whether it freezes."""

import os
import tempfile
import time

import numpy as np
from PySide6.QtCore import Qt, QTimer

from fcpengine import format_cards
from fcpengine.jit import cache_folder
from fcptrainer.storage import results
from fcptrainer.storage.cases import Entry
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
from fcptrainer.storage.trainees import save_trainee
from fcptrainer.surveillance.rundown.writing import write_rundown
from tests.benchmarks import report
from tests.benchmarks.beside.progress import store_hands
from tests.benchmarks.window import launch
from tests.driving.answering import answer
from tests.driving.opening import open_rundown
from tests.screenshots import open_window
from tests.staff.papers import KEY, attempt


def measure(user, name, act):
    beats = [time.perf_counter()]
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    act()
    user.until(lambda: user.window.context.is_idle)
    beats.append(time.perf_counter())
    heart.stop()
    report(name, beats[-1] - beats[0], "s")
    report("  longest freeze", 1e3 * np.diff(beats).max(), "ms")


def store(db):
    store_hands(db, 1_000_000)
    sat = attempt(KEY)
    for number in range(300):
        rows = [results.new_result("dealer", "") for _ in range(300)]
        rows += [sat._replace(uid=results.stamp()[0]) for _ in range(10)]
        results.save(db, save_trainee(db, f"Person {number}"), rows)


def rundown(path, rows):
    deals = np.random.default_rng(1).permuted(np.tile(np.arange(52), (rows, 1)), axis=1).tolist()
    cards = ([format_cards(part) for part in (d[:5], d[5:6], d[6:11])] for d in deals)
    write_rundown(
        path, {n: Entry(f"P{n % 20}", str(n), *c, action="1") for n, c in enumerate(cards)}
    )
    return path


def main():
    with Database(records_file()) as db:
        store(db)
    started = launch(os.environ["FCPTRAINER_HOME"], 1)
    report("A million hands: launch to first verdict", started["first_verdict"], "s")
    user = open_window("1280x720")
    user.until(lambda: user.window.context.is_idle)
    measure(user, "A million hands: Progress", lambda: user.open("Progress", "Overview"))
    measure(user, "History", lambda: user.open("Progress", "History"))
    header = user.window.pages["progress"].tabs.page.list.table.horizontalHeader()
    measure(user, "Sorted by cost", lambda: header.setSortIndicator(7, Qt.SortOrder(1)))
    user.menu(user.window.pages["progress"].files, "Back up")
    measure(user, "Backed up", lambda: user.pick_file(user.home / "all.fcpbackup"))
    measure(
        user, "300 trainees, 3,000 exams: Records", lambda: user.open("Staff training", "Records")
    )
    tab = user.open("Surveillance", "Review a table")

    def open_file(path):
        open_rundown(user, path)
        answer(user)

    small, large = (rundown(user.home / f"{rows}.csv", rows) for rows in (5000, 100_000))
    measure(user, "5,000 rows, read and weighed", lambda: open_file(small))

    def read_only():
        open_file(large)
        user.sees("Weighing the hands")
        user.click("Cancel")
        user.click("Show: Hands")

    measure(user, "100,000 rows, read and checked", read_only)
    measure(
        user, "One of them edited", lambda: tab.grid.model.setData(tab.grid.model.index(5, 5), "3")
    )
    user.quit()


if __name__ == "__main__":
    os.environ["FCPTRAINER_CACHE"] = str(cache_folder().parent)
    with tempfile.TemporaryDirectory() as os.environ["FCPTRAINER_HOME"]:
        main()
