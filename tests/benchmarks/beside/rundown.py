"""A run-down of 100,000 rows, opened in the window and then edited. Its weighing is cancelled."""

import json
import os
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from fcpengine import format_cards

IS_2_0 = find_spec("fcptrainer.shell") is None
SHELL, PAGE = ("fcptrainer.ui", "Surveillance") if IS_2_0 else ("fcptrainer.shell", "surveillance")
create_application = import_module(f"{SHELL}.app").create_application
MainWindow = import_module(f"{SHELL}.window").MainWindow
ROWS = 100_000


def rundown(rows):
    deals = np.random.default_rng(1).permuted(np.tile(np.arange(52), (rows, 1)), axis=1)
    path = Path(os.environ["FCPTRAINER_HOME"], f"{rows}.csv")
    with path.open("w", encoding="utf-8-sig") as file:
        print("player,hand,player_cards,up_card,hole_cards,action", file=file)
        for number, deal in enumerate(deals[:, :11].tolist()):
            cards = map(format_cards, (deal[:5], deal[5:6], deal[6:]))
            print(f"P{number % 20}", number, *cards, 1, sep=",", file=file)
    return path


def until(is_done):
    while not is_done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def main():
    def button(text):
        buttons = tab.findChildren(QAbstractButton)
        return next((each for each in buttons if each.text() == text and each.isVisible()), None)

    def measure(name, act):
        beats[:] = [time.perf_counter()]
        act()
        until(lambda: window.context.is_idle)
        beats.append(time.perf_counter())
        results[f"{name}, s"] = beats[-1] - beats[0]
        results[f"{name}: longest freeze, ms"] = 1e3 * np.diff(beats).max()

    def open_file(path):
        """A release that asks questions first is told No."""
        before = tab.editor
        tab.open_file(path)
        until(lambda: tab.editor is not before or ((x := button("Open")) and x.isEnabled()))
        if tab.editor is before:
            button("Open").click()
            until(lambda: tab.editor is not before)
        if hasattr(tab.editor.case, "prompted"):
            tab.editor.change(dealt_order=2, gaps_unrelated=2, prompted=2)

    def read():
        checks = []
        tab.case.rechecked.connect(lambda: checks.append(time.perf_counter()))
        open_file(large)
        until(lambda: checks and time.perf_counter() > checks[0] + 0.1)  # the weighing has begun
        button("Cancel").click()
        button("Hands").click()

    create_application()
    beats, results, small, large = [], {}, rundown(20), rundown(ROWS)
    window = MainWindow(seed=3)
    window.resize(1280, 720)
    window.show()
    heart = QTimer(window, interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    tab = window.open_page(PAGE).tabs.page
    until(lambda: window.context.is_idle)
    open_file(small)  # warms the kernels
    until(lambda: tab.review.audit and window.context.is_idle)
    measure("Reading 100,000 rows", read)
    model = tab.grid.model
    assert model.rowCount() == ROWS + 1
    measure("An edit to them", lambda: model.setData(model.index(5, 5), "3"))
    print(json.dumps(results), flush=True)
    os._exit(0)  # as the program does


if __name__ == "__main__":
    main()
