"""What a key press means, whatever the keyboard's layout.

A Latin letter or a sign that we use means what is printed on it. The digit row means digits, and
any other key means what a US keyboard has in its place.
"""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
NEXT_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)
EXPOSURE_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}

_CTRL, _SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
_KEYPAD = Qt.KeyboardModifier.KeypadModifier
_ANSWERS = "123"
_SIGNS = "+-=,'"  # Dvorak's apostrophe is in Q's place, and must not quit

# Runs of keys on a US keyboard, by the code of the first.
_PC_RUNS = {2: "1234567890-=", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
_MAC_RUNS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM"}
_X11_OFFSET = 8  # from the PC's scan codes; Wayland has it too


def command(event: QKeyEvent) -> int | None:
    """The key that was meant; None with Ctrl, Alt, AltGr or the Windows key held."""
    return None if _held(event, besides=_SHIFT | _KEYPAD) else _meaning(event)


def card_command(event: QKeyEvent) -> int | None:
    """The same where cards are typed: `?` is as printed, and no sign takes a digit's place."""
    if (key := command(event)) is None:
        return None
    if event.key() == Qt.Key.Key_Question:
        return event.key()
    return ord(place) if key in EXPOSURE_KEYS and (place := _us_place(event)).isdigit() else key


class CtrlKeys(QObject):
    """Passes Ctrl with a key on as what it means, in any window, so Qt's own shortcuts work too."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if _held(event, besides=_SHIFT) != _CTRL or (key := _meaning(event)) == event.key():
            return False
        meant = QKeyEvent(event.type(), key, event.modifiers(), "", event.isAutoRepeat())
        QGuiApplication.sendEvent(window, meant)
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)


def _held(event: QKeyEvent, besides: Qt.KeyboardModifier) -> Qt.KeyboardModifier:
    """Without `~`, which in the Windows build drops modifiers that it should keep."""
    return (event.modifiers() | besides) ^ besides


def _meaning(event: QKeyEvent) -> int:
    key, place = event.key(), _us_place(event)
    if not place or not 0 < key <= sys.maxunicode:  # Qt numbers the keys that type nothing higher
        return key
    typed = chr(key)
    if typed.isascii() and typed.isalnum():
        as_printed = True
    elif place.isdigit():
        # French has its minus on the 6, and Swiss its plus on Shift+1. Czech's bare + is the 1.
        is_answer = place in _ANSWERS and not event.modifiers() & _SHIFT
        as_printed = key in EXPOSURE_KEYS and not is_answer and not event.modifiers() & _CTRL
    else:
        as_printed = typed in _SIGNS or (place.isalpha() and "LATIN" in unicodedata.name(typed, ""))
    return key if as_printed else ord(place)


def _us_place(event: QKeyEvent) -> str:
    """Empty for the keypad, and for other keys that no layout moves or no command uses."""
    system: str = sys.platform
    if system == "darwin":
        code, runs = event.nativeVirtualKey(), _MAC_RUNS
        if code == 0 and event.key() < 0x80:  # 0 is A, and also the code of every simulated key
            return ""
    else:
        code, runs = event.nativeScanCode() - (0 if system == "win32" else _X11_OFFSET), _PC_RUNS
    places = {at: key for first, run in runs.items() for at, key in enumerate(run, first)}
    return places.get(code, "")
