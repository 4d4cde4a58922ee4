"""A first run of Ultimate Texas Hold'em, played by key presses. It needs a display."""

import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest

from fcpengine.games import ULTIMATE
from fcptrainer.common.game_words import action_mark
from fcptrainer.shell.app import create_application
from fcptrainer.shell.window import MainWindow
from tests.benchmarks import report

DECISIONS, THINKING_MS = 60, 600


def wait(milliseconds):
    """`QTest.qWait` would keep the interpreter from the worker."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def play(app, window):
    """Milliseconds from each key until its verdict or the next street is painted, by street."""
    session, page, times = window.session, window.pages["practice"], defaultdict(list)
    for number in range(DECISIONS):
        wait(THINKING_MS)
        while page.play.first_look.is_waiting:
            wait(5)
        current = session.round
        street = current.deal.spot.street
        action = list(street.labels)[number % 4 == 3]
        pressed = time.perf_counter()
        QTest.keyClick(window, action_mark(ULTIMATE, action).lower())
        while current.graded is None:
            time.sleep(0.0005)
            app.processEvents()
        page.play.repaint()
        times[street.title].append(1e3 * (time.perf_counter() - pressed))
        if session.round is current:
            wait(100)
            QTest.keyClick(window, " ")
    return times


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["FCPTRAINER_HOME"] = home
        app, window = create_application(), MainWindow(seed=1, game=ULTIMATE.key)
        window.show()
        for title, times in play(app, window).items():
            report(f"Key to painted verdict, median. {title}", statistics.median(times), "ms", 30)
            report(f"Key to painted verdict, slowest. {title}", max(times), "ms", 30)
        report("Memory", psutil.Process().memory_info().rss / 1e6, "MB", 300)
        assert "numba" not in sys.modules
        window.finished.connect(app.quit)
        window.close()
        app.exec()


if __name__ == "__main__":
    main()
