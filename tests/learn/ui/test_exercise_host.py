"""The host of every exercise, by itself."""

from types import SimpleNamespace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from fcptrainer.kit.page import Page
from fcptrainer.kit.widgets.layout import column, holder
from fcptrainer.learn.ui.exercise_host import ExerciseHost, Screens


class Trainees(QObject):
    trainees_changed = Signal()
    trainee = None

    def choose(self, uid, name):
        self.trainee = SimpleNamespace(uid=uid, name=name)
        self.trainees_changed.emit()


def test_only_another_trainee_starts_it_afresh_and_it_knows_who_is_leaving(qapp):
    records, left = Trainees(), []
    host = ExerciseHost(records, lambda: left.append(host.trainee.name), QWidget())
    for uid, name in (("a", "Ann"), ("a", "Anne"), ("b", "Bob")):
        records.choose(uid, name)
    assert (left, host.trainee.name) == (["Anne"], "Bob")


def test_the_screen_in_sight_has_the_keyboard_and_the_keys(qtbot):
    field, exercise = QLineEdit(), Page()
    exercise.handle_key = lambda key: True
    screens = Screens(holder(column(field)), exercise)
    qtbot.addWidget(window := holder(column(screens, QLineEdit())))
    window.show()
    field.setFocus()
    assert not screens.handle_key(0)
    screens.turn_to(exercise)
    assert (window.focusWidget(), field.isVisible()) == (exercise, False)
    assert screens.handle_key(0)
