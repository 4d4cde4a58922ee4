"""The panel beside a picture: what is taught, or a question and then its answer."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QMargins, Signal

from fcptrainer.kit.theme import GAP, SMALL, lettering, px
from fcptrainer.kit.widgets.cramped import is_cramped, when_cramped
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, reading, row
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.learn.ui.path.prose import Prose

_LEAST_WIDTH = 330
_TEXT, _CRAMPED_TEXT = 18, 15  # it is all that there is to read, so it is larger than body text


class Talk(Panel):
    chosen = Signal(int)

    def __init__(self) -> None:
        self._mark, self.title, self.text = Mark(), label(role="title", wrap=True), Prose()
        self._choices, self._buttons = Slot(), list[KeyButton]()
        heading = row(self._mark, (self.title, 1))
        words = column(SPRING, heading, self.text, self._choices, SPRING, gap=GAP)
        self._area = reading("The lesson", words)
        super().__init__(self._area)
        self._said = ""
        when_cramped(self, lambda _: self._fit())
        when_zoomed(self, self._fit)

    def _fit(self) -> None:
        cramped = is_cramped(self)
        self.text.setFont(lettering(_CRAMPED_TEXT if cramped else _TEXT))
        margin = GAP if cramped else px(2 * GAP)
        self.body.setContentsMargins(QMargins() + margin)
        widest = max((button.sizeHint().width() for button in self._buttons), default=0)
        self.setMinimumWidth(max(widest + 2 * (margin + GAP), _LEAST_WIDTH))

    def say(self, title: str, text: str, choices: Mapping[str, str]) -> None:
        """The choices go by their keys."""
        if self._choices.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        self._mark.set_kind("")
        self.title.setText(title)
        self.text.say(text)
        self._said = text
        self.text.setVisible(bool(text))
        self._buttons = [
            KeyButton(words, key, partial(self.chosen.emit, at))
            for at, (key, words) in enumerate(choices.items())
        ]
        self._choices.fill(column(*self._buttons, gap=SMALL))
        self._fit()
        self._area.verticalScrollBar().setValue(0)

    def refuse(self, choice: int, hint: str) -> None:
        """The question stays, without that choice."""
        if self._buttons[choice].hasFocus():
            self.setFocus()
        self._buttons[choice].setEnabled(False)
        self._mark.set_kind("wrong")
        self.text.say(f"{self._said}\n*Not quite.* {hint} Try again.".strip())
        self.text.show()

    def confirm(self, answer: str, because: str) -> None:
        is_first_try = all(button.isEnabled() for button in self._buttons)
        self.say("Right" if is_first_try else "That’s it", f"*{answer}*.\n{because}", {})
        self._mark.set_kind("right")

    def handle_key(self, key: int) -> bool:
        return press_keyed(self._buttons, key)
