"""The game's actions and the next hand, by mouse or by key."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fcpengine import Action
from fcpengine.games import Game
from fcptrainer.common.game_words import action_mark
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.layout import row

_NEXT = "Next hand"


def action_for(game: Game, key: int | None, street: int = 0) -> Action | None:
    """Its own key, or its stake. A street's only bet also answers to the wager's letter."""
    actions = game.streets[street].labels
    for action in actions:
        marks = action_mark(game, action)
        if action.stake:
            marks += str(action.stake) + (game.play_code[0].upper() if len(actions) == 2 else "")
        if key in [ord(mark) for mark in marks]:
            return action
    return None


class ActionBar(QWidget):
    answered = Signal(Action)
    next_asked = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._all = {
            action: KeyButton(label, action_mark(game, action), partial(self.answered.emit, action))
            for action, label in game.labels.items()
        }
        for button in self._all.values():  # Space would press one that focus had drifted on to
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.next = KeyButton(_NEXT, "Space", self.next_asked.emit, "primary")
        self.setLayout(row(*((button, 4) for button in self._all.values()), (self.next, 5)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.set_street(0)

    def set_street(self, street: int) -> None:
        """Only that street's actions are shown, and are its `buttons`."""
        self._street = street
        self.buttons = {action: self._all[action] for action in self._game.streets[street].labels}
        for action, button in self._all.items():
            button.setHidden(action not in self.buttons)

    def set_answered(self, answered: bool, onward: str = "") -> None:
        """`onward` is what going on is called, if that is not to the next hand."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        for button in self._all.values():
            button.setEnabled(not answered)
        self.next.setEnabled(answered)
        self.next.set_label(onward or _NEXT)

    def handle_key(self, key: int) -> bool:
        if action := action_for(self._game, key, self._street):
            key = ord(self.buttons[action].key)
        return press_keyed([*self.buttons.values(), self.next], key)
