"""A lesson's words, beside its picture or under it, and the choices of its questions."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QMargins, Signal
from PySide6.QtWidgets import QLayout

from fcptrainer.kit.theme import GAP, MARGIN, lettering, px
from fcptrainer.kit.widgets.cramped import is_cramped, when_cramped
from fcptrainer.kit.widgets.fitted import FittedParagraph
from fcptrainer.kit.widgets.key_button import KeyButton
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, reading, row
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.learn.ui.meter import Meter
from fcptrainer.learn.ui.prose import Prose

_LEAST_WIDTH = 330
# It is all that there is to read, so it is larger than body text.
_TALK_TEXT, _CRAMPED_TALK_TEXT = 18, 15
_CAPTION_TEXT, _CRAMPED_CAPTION_TEXT = 19, 16


class Choices(Slot):
    """A button for each answer to a question."""

    chosen = Signal(int)  # with its place

    def __init__(self, arrange: Callable[..., QLayout]) -> None:
        super().__init__()
        self._arrange = arrange
        self.buttons: list[KeyButton] = []

    def offer(self, choices: Mapping[str, str]) -> None:
        """Each choice's words, by its key."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        self.buttons = [
            KeyButton(words, key, partial(self.chosen.emit, place))
            for place, (key, words) in enumerate(choices.items())
        ]
        self.fill(self._arrange(*self.buttons))

    def rule_out(self, place: int) -> None:
        if self.buttons[place].hasFocus():
            self.setFocus()
        self.buttons[place].setEnabled(False)


class Talk(Panel):
    """Words beside a picture, with each new term between stars. The choices stand under them."""

    def __init__(self) -> None:
        self._mark, self.title, self.text = Mark(), label(role="title", wrap=True), Prose()
        self.choices = Choices(column)
        heading = row(self._mark, (self.title, 1))
        words = column(SPRING, heading, self.text, self.choices, SPRING, gap=GAP)
        self._area = reading("The lesson", words)
        super().__init__(self._area)
        self._said = ""
        when_cramped(self, lambda _: self._fit())
        when_zoomed(self, self._fit)

    def say(self, title: str, text: str, choices: Mapping[str, str], mark: str = "") -> None:
        self._mark.set_kind(mark)
        self.title.setText(title)
        self.text.say(text)
        self._said = text
        self.text.setVisible(bool(text))
        self.choices.offer(choices)
        self._fit()
        self._area.verticalScrollBar().setValue(0)

    def refuse(self, choice: int, hint: str) -> None:
        """The question stays, without that choice."""
        self.choices.rule_out(choice)
        self._mark.set_kind("wrong")
        self.text.say(f"{self._said}\n*Not quite.* {hint}".strip())
        self.text.show()
        announce(self, "Not quite.", hint)

    def confirm(self, answer: str, because: str) -> None:
        self.say("Right", f"*{answer}*.\n{because}", {}, "right")
        announce(self, "Right.", f"{answer}.", because)

    def _fit(self) -> None:
        cramped = is_cramped(self)
        self.text.setFont(lettering(_CRAMPED_TALK_TEXT if cramped else _TALK_TEXT))
        margin = GAP if cramped else px(2 * GAP)
        self.body.setContentsMargins(QMargins() + margin)
        widest = max((button.sizeHint().width() for button in self.choices.buttons), default=0)
        self.setMinimumWidth(max(widest + 2 * (margin + GAP), _LEAST_WIDTH))


class Caption(Panel):
    """Words under a picture. Its height is fixed, so that the picture stays put.

    That leaves no room for its `choices`, which the player puts among its own buttons.
    """

    def __init__(self, cramped_height: int, height: int) -> None:
        super().__init__()
        self._heights = cramped_height, height
        self._title, self._mark, self._aside = label(role="headline"), Mark(), label()
        self._text, self._meter = FittedParagraph(largest=_CAPTION_TEXT), Meter()
        self.choices = Choices(row)
        keep_width(self._meter, 72)
        self.body.addLayout(row(self._mark, self._title, SPRING, self._aside, self._meter))
        self.body.addWidget(self._text, 1)
        when_cramped(self, lambda _: self._fit())
        when_zoomed(self, self._fit)

    def say(self, title: str, text: str, choices: Mapping[str, str], mark: str = "") -> None:
        self._mark.set_kind(mark)
        self._title.setText(title)
        self._text.show_text(text)
        self.choices.offer(choices)

    def show_count(self, words: str, done: int, out_of: int, color: str = "good") -> None:
        self._aside.setText(words)
        self._meter.show_count(done, out_of, color)

    def _fit(self) -> None:
        cramped, (least, usual) = is_cramped(self), self._heights
        margin = px(GAP if cramped else MARGIN)
        self.body.setContentsMargins(margin, margin, margin, px(GAP))
        self._text.set_largest(_CRAMPED_CAPTION_TEXT if cramped else _CAPTION_TEXT)
        self.setFixedHeight(px(least if cramped else usual))
