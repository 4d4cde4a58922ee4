"""The child process of the window benchmark: it plays hands and times the last 150."""

import json
import sys
import time
from importlib import import_module
from importlib.util import find_spec

import psutil
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest

from fcpengine import Action

IS_2_0 = find_spec("fcptrainer.shell") is None
SHELL, PAGE = ("fcptrainer.ui", "Practice") if IS_2_0 else ("fcptrainer.shell", "practice")
app = import_module(f"{SHELL}.app")
LAUNCHED, HANDS, TIMED = float(sys.argv[1]), int(sys.argv[2]), 150


def cycle():
    from fcpengine.cycle import run_cycle
    from fcpengine.games import FOUR_CARD

    return run_cycle(FOUR_CARD, 5)


class Player(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.window, self.page = window, window.pages[PAGE]
        self.results = {"keys": [], "gap": 0}
        self.played, self.pressed, self.beat = 0, None, time.perf_counter()
        self.page.table.installEventFilter(self)
        window.session.scored.connect(self.hurry)
        self.heart = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self.heart.timeout.connect(self.listen)
        self.heart.start()

    @property
    def timing(self):
        return self.played >= HANDS - TIMED

    def listen(self):
        gap, self.beat = time.perf_counter() - self.beat, time.perf_counter()
        if self.timing and self.played > 2:
            self.results["gap"] = max(self.results["gap"], 1e3 * gap)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            if "window" not in self.results:
                self.results["window"] = time.time() - LAUNCHED
                QTimer.singleShot(0, self.answer)
            elif self.pressed and self.window.session.round.graded:
                QTimer.singleShot(0, lambda pressed=self.pressed: self.painted(pressed))
                self.pressed = None
        return False

    def answer(self):
        look = getattr(getattr(self.page, "play", None), "first_look", None)  # 2.0 has neither
        if look and not self.played:
            look.is_waiting = False  # a person's time to react is no part of the launch
        if self.timing and look and look.is_waiting:
            QTimer.singleShot(5, self.answer)
            return
        self.pressed = time.perf_counter() if self.timing else None
        if self.timing:
            QTest.keyClick(self.window, "f13"[self.played % 3])
        else:  # a hidden page takes no keys
            self.window.session.answer(list(Action)[self.played % 3])

    def hurry(self):
        if not self.timing:
            self.played += 1
            self.page.setVisible(self.timing)  # painting them all would take minutes
            QTimer.singleShot(0, lambda: self.deal(500 if self.timing else 0))

    def painted(self, pressed):
        self.results.setdefault("first_verdict", time.time() - LAUNCHED)
        if self.played > 2:
            self.results["keys"].append(1e3 * (time.perf_counter() - pressed))
        elif self.played == 0 and "cycle" in sys.argv:
            self.window.context.new_worker().follow(cycle, id, id)
        self.played += 1
        if self.played < HANDS:
            QTimer.singleShot(70, lambda: self.deal(60))
        else:
            self.results["memory"] = psutil.Process().memory_info().rss / 1e6
            print(json.dumps(self.results), flush=True)
            self.window.close()

    def deal(self, pause):
        self.window.session.next_hand()
        QTimer.singleShot(pause, self.answer)


def played_window(*arguments, build=app.MainWindow):
    return Player(build(*arguments)).window


app.MainWindow = played_window
app.run(None, 1)
