"""No key answers a hand that has not been shown."""

import time

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from fcptrainer.table import first_look
from tests.driving.student import Student
from tests.practice.test_review import misplay
from tests.support import stored_hands


def queue_key(user, key=Qt.Key.Key_3):
    """As the system does, whatever the window is busy with."""
    press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
    QApplication.postEvent(user.window, press)


def test_a_key_pressed_before_a_review_hand_is_drawn_is_dropped(start, db):
    misplay(db, 0)
    user = start()
    user.window.session.dealt.connect(lambda: queue_key(user))
    user.menu(user.practice.controls.drill, "Review")
    user.sees("Review: 2 hands")
    user.sees_any_hand()
    assert (user.round.answer, len(stored_hands())) == (None, 1)
    assert user.answer("fold").answer.action == "fold"


def test_nor_does_one_that_comes_too_soon_to_be_an_answer(start, monkeypatch):
    monkeypatch.setattr(first_look, "REACTION_MS", 60_000)
    user = start()
    user.qtbot.wait(50)
    queue_key(user)
    user.qtbot.mouseClick(user.button("Fold"), Qt.MouseButton.LeftButton)
    user.qtbot.wait(50)
    assert user.round.answer is None


def test_the_time_that_a_slow_pc_takes_to_draw_is_not_time_to_look(start, monkeypatch):
    monkeypatch.setattr(first_look, "REACTION_MS", 100)
    user = start()
    user.answer("fold")
    user.press("Space")
    user.practice.table.repaint()
    time.sleep(0.2)
    QApplication.processEvents()
    user.qtbot.keyClick(user.window, "3")
    assert user.round.answer is None


def test_a_second_tap_does_not_answer_the_next_hand_of_a_test(user):
    tab = user.open("Learn", "Am I ready?")
    tab.session.dealt.connect(lambda: queue_key(user))
    user.press("Return")
    user.until(lambda: tab.trial)
    user.press("f")
    user.sees("Hand 2 of about")
    user.sees_any_hand()
    assert (tab.session.round.answer, [hand.action for hand in stored_hands()]) == (None, ["fold"])


@pytest.mark.parametrize("step", ["play", "which"])
def test_nor_does_one_answer_a_step_of_a_lesson(user, step):
    student = Student(user)
    user.open("Learn", "Path")
    user.until(lambda: student.path.standing)
    user.press("3")
    student.go_to(step)
    view = student.sitting.view
    if step == "which":
        view.begin(view.question)
    else:
        student.sitting.session.play(student.round.deal)
    user.qtbot.keyClick(user.window, "1")
    assert (student.round.answer if step == "play" else view._first_choice) is None
