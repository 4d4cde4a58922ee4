"""Key presses as each system reports them on keyboards that are not American."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from fcpengine import Action
from fcptrainer.kit.widgets import keys
from fcptrainer.kit.widgets.dialogs import NameDialog
from fcptrainer.practice.ui.replay import ReplayDialog

Held = Qt.KeyboardModifier
NONE, SHIFT, CTRL = Held.NoModifier, Held.ShiftModifier, Held.ControlModifier
ALT_GR = {
    "win32": CTRL | Held.AltModifier,
    "linux": Held.GroupSwitchModifier,
    "darwin": Held.AltModifier,
}
SYSTEMS = ("win32", "linux", "darwin")
# By a US keyboard's key: Windows's scan code, X11's key code and the Mac's virtual key.
CODES = {
    "1": (0x02, 10, 0x12),
    "2": (0x03, 11, 0x13),
    "3": (0x04, 12, 0x14),
    "4": (0x05, 13, 0x15),
    "6": (0x07, 15, 0x16),
    "-": (0x0C, 20, 0x1B),
    "=": (0x0D, 21, 0x18),
    "Q": (0x10, 24, 0x0C),
    "O": (0x18, 32, 0x1F),
    "P": (0x19, 33, 0x23),
    "]": (0x1B, 35, 0x1E),
    "A": (0x1E, 38, 0x00),
    "D": (0x20, 40, 0x02),
    "F": (0x21, 41, 0x03),
    "H": (0x23, 43, 0x04),
    ";": (0x27, 47, 0x29),
    "Z": (0x2C, 52, 0x06),
    "V": (0x2F, 55, 0x09),
    "M": (0x32, 58, 0x2E),
    ",": (0x33, 59, 0x2B),
    "/": (0x35, 61, 0x2C),
    " ": (0x39, 65, 0x31),
    "pad 1": (0x4F, 87, 0x53),
    "pad +": (0x4E, 86, 0x45),
}
# The keys' places, what they type, and what they mean.
LAYOUTS = {
    "US": ("F123PMOHDV=- ", "f123pmohdv=- ", "F123PMOHDV=- "),
    "Greek": ("F123PMOHDV=- Q", "φ123πμοηδω=- ;", "F123PMOHDV=- Q"),  # noqa: RUF001
    "Russian": ("F123PMOHDV=- ,", "а123зьщрвм=- б", "F123PMOHDV=- ,"),  # noqa: RUF001
    "French": ("F1234;Q6=-M", "f&é\"'ma-=),", "F1234MA-=-,"),
    "Czech": ("F123-/Z", "f+ěš=-y", "F123=-Y"),
    "German": ("F1]/", "f1+-", "F1+-"),
    "Dvorak": ("FHDQ", "ude'", "UDE'"),
    "Bépo": ("Z", "à", "À"),
}


def stroke(place, typed, held=NONE, system=sys.platform):
    code = CODES[place][SYSTEMS.index(system)]
    scan_code, virtual_key = (0, code) if system == "darwin" else (code, 0)
    key = ord(typed.upper())
    return QKeyEvent(QEvent.Type.KeyPress, key, held, scan_code, virtual_key, 0, typed)


def press(user, place, typed, held=NONE):
    user.until(user.front.isActiveWindow)
    user.sees_any_hand()
    QApplication.sendEvent(user.front.windowHandle(), stroke(place, typed, held))


@pytest.fixture(params=SYSTEMS)
def system(request, monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(**{**vars(sys), "platform": request.param}))
    return request.param


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_command_has_its_key(system, layout):
    places, typed, meant = LAYOUTS[layout]
    strokes = (stroke(*each, system=system) for each in zip(places, typed, strict=True))
    assert "".join(chr(keys.command(each)) for each in strokes) == meant


def test_shift_and_the_keypad_give_what_they_type(system):
    for place, typed in ("11", "=+", "1+"):  # French, US and Swiss
        assert keys.command(stroke(place, typed, SHIFT, system)) == ord(typed)
    for typed in "1+":
        event = stroke(f"pad {typed}", typed, Held.KeypadModifier, system)
        assert keys.command(event) == ord(typed)


def test_a_simulated_key_has_no_place(system):
    assert keys.command(stroke("A", "ф", system=system)) == ord("A")
    for typed in " ?.":
        event = QKeyEvent(QEvent.Type.KeyPress, ord(typed), NONE, typed)
        assert keys.command(event) == ord(typed)


def test_alt_gr_commands_nothing(system):
    for place, typed in ("F[", "3#", "11"):
        assert keys.command(stroke(place, typed, ALT_GR[system], system)) is None


def test_practice_and_replay_are_answered_on_any_keyboard(user):
    deal = user.round.deal
    press(user, "1", "+")
    assert user.round.deal is deal
    user.until(lambda: user.round.graded)
    graded = user.round.graded
    assert graded.answer.action is Action.RAISE_1

    replay = ReplayDialog(user.window, user.window.context, graded.deal.game, [lambda: graded], 0)
    replay.open()
    user.until(lambda: replay.graded)
    press(user, "3", "#", ALT_GR[sys.platform])
    press(user, "F", "φ")
    user.until(lambda: replay.graded is not graded)
    assert replay.graded.answer.action is Action.FOLD


def test_ctrl_works_on_any_keyboard(user):
    press(user, "6", "-", CTRL)
    user.until(lambda: not user.window.loading.busy)
    assert user.window.pages["surveillance"].isVisible()
    press(user, "1", "&", ALT_GR["win32"])
    assert not user.practice.isVisible()
    press(user, "1", "+", CTRL)
    assert user.practice.isVisible()

    NameDialog(user.window, "Name", "").open()
    QApplication.clipboard().setText("Ann")
    press(user, "V", "ω", CTRL)
    assert user.dialog.findChild(QLineEdit).text() == "Ann"
    press(user, "Z", "я", CTRL)
    assert user.dialog.findChild(QLineEdit).text() == ""
    user.dialog.reject()

    user.window.activateWindow()
    press(user, "Q", "й", CTRL)
    user.until(lambda: user.has_quit)
