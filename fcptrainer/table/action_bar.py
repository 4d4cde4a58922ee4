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


def action_for(game: Game, key: int | None) -> Action | None:
    """Its own key; or its stake, so that 1 plays in every game."""
    for action in game.actions:
        if key in [ord(mark) for mark in action_mark(game, action) + str(action.stake or "")]:
            return action
    return None


class ActionBar(QWidget):
    answered = Signal(Action)
    next_asked = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.buttons = {
            action: KeyButton(label, action_mark(game, action), partial(self.answered.emit, action))
            for action, label in game.labels.items()
        }
        for button in self.buttons.values():  # Space would press one that focus had drifted on to
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.next = KeyButton(_NEXT, "Space", self.next_asked.emit, "primary")
        self.setLayout(row(*((button, 4) for button in self.buttons.values()), (self.next, 5)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_answered(self, answered: bool, onward: str = "") -> None:
        """`onward` is what going on is called, if that is not to the next hand."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        for button in self.buttons.values():
            button.setEnabled(not answered)
        self.next.setEnabled(answered)
        self.next.set_label(onward or _NEXT)

    def handle_key(self, key: int) -> bool:
        if action := action_for(self._game, key):
            key = ord(self.buttons[action].key)
        return press_keyed([*self.buttons.values(), self.next], key)
