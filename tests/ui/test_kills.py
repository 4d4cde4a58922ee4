"""The real program, killed without warning while it is being played."""

import random
import time

import pytest

from fcptrainer.storage.paths import log_file
from tests.support import python, stored_hands

# Answers as fast as it can, and prints each hand whose verdict has been given.
PLAYER = """
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from fcpengine import format_cards
from fcptrainer.ui import app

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


@pytest.mark.parametrize("kills", [1, pytest.param(50, marks=pytest.mark.slow)])
def test_no_graded_hand_is_lost(kills):
    rng, shown = random.Random(1), []
    for _ in range(kills):
        with python(PLAYER) as program:
            shown.append(program.stdout.readline().strip())
            time.sleep(rng.uniform(0, 0.5))
            program.kill()
            shown += [line.strip() for line in program.stdout if line.endswith("\n")]
    stored = [f"{hand.player} {hand.dealer}" for hand in stored_hands()]
    assert set(shown) <= set(stored)
    assert len(stored) == len(set(stored)) <= len(shown) + kills
    assert not log_file().exists()
