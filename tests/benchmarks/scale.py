"""Launching, backing up and reading files with ten times the usual data, and any freeze."""

import os
import tempfile
import time

import numpy as np
from PySide6.QtCore import Qt, QTimer

from fcpengine import format_cards
from fcpengine.jit import cache_folder
from fcptrainer.storage.cases import Entry
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
from fcptrainer.surveillance.rundown.writing import write_rundown
from tests.benchmarks import report
from tests.benchmarks.waits.pages import store_much
from tests.benchmarks.window import launch
from tests.driving.answering import answer
from tests.driving.opening import open_rundown
from tests.screenshots import open_window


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


def rundown(path, rows):
    deals = np.random.default_rng(1).permuted(np.tile(np.arange(52), (rows, 1)), axis=1).tolist()
    cards = ([format_cards(part) for part in (d[:5], d[5:6], d[6:11])] for d in deals)
    write_rundown(
        path, {n: Entry(f"P{n % 20}", str(n), *c, action="1") for n, c in enumerate(cards)}
    )
    return path


def main():
    with Database(records_file()) as db:
        store_much(db)
    started = launch(os.environ["FCPTRAINER_HOME"], 1)
    report("A million hands: launch to first verdict", started["first_verdict"], "s")
    user = open_window("1280x720")
    user.until(lambda: user.window.context.is_idle)
    user.open("Progress", "Overview")
    user.until(lambda: user.window.context.is_idle)
    user.in_settings("Back up…")
    measure(user, "Backed up", lambda: user.pick_file(user.home / "all.fcpbackup"))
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
