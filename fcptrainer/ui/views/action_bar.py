"""Fold, raise 1, raise 3 and next, by mouse or by key."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fcpengine import Action
from fcptrainer.ui.widgets.key_button import KeyButton, press_keyed
from fcptrainer.ui.widgets.layout import row

ACTION_KEYS = {
    Action.FOLD: Qt.Key.Key_F,
    Action.RAISE_1: Qt.Key.Key_1,
    Action.RAISE_3: Qt.Key.Key_3,
}


class ActionBar(QWidget):
    answered = Signal(Action)
    next_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            action: KeyButton(action.label, chr(key), partial(self.answered.emit, action))
            for action, key in ACTION_KEYS.items()
        }
        self.next = KeyButton("Next hand", "Space", self.next_asked.emit, "primary")
        self.setLayout(row(*((button, 4) for button in self.buttons.values()), (self.next, 5)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_answered(self, answered: bool) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        for button in self.buttons.values():
            button.setEnabled(not answered)
        self.next.setEnabled(answered)

    def handle_key(self, key: int) -> bool:
        return press_keyed([*self.buttons.values(), self.next], key)
