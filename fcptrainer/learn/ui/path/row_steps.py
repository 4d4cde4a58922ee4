"""A sitting's steps about one row: its picture, and "Which row is this?"."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fcptrainer.common.game_words import card_key
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, column, row
from fcptrainer.learn.steps import ShowRow
from fcptrainer.learn.ui.lesson_words import Talk
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.which_row import RowQuestion
from fcptrainer.strategy.ui.row_pictures import RowPicture
from fcptrainer.table.first_look import FirstLook

_AGAIN = "You keep missing this row. Take another look."
_HELP = "{key} shows the strategy card during a hand, but then the hand does not count."


class ShowRowView(QWidget):
    finished = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.picture, self._remark = RowPicture(context), label(role="body", wrap=True)
        self._next = KeyButton("Next", "Space", self.finished.emit, "primary")
        foot = row((self._remark, 7), (self._next, 4), gap=GAP)
        self.setLayout(column((Panel(self.picture), 1), foot, gap=GAP))

    def begin(self, step: ShowRow, news: str) -> None:
        """`news` says how the last lesson went."""
        self.picture.show_row(step.row)
        hint = _HELP.format(key=card_key(step.row.card.game))
        self._remark.setText(_AGAIN if step.again else news or hint)

    def handle_key(self, key: int) -> bool:
        return press_keyed([self._next], key)


class WhichRowView(QWidget):
    chosen = Signal(object)  # with the `CardRow` that he chose first
    finished = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.question: RowQuestion | None = None
        self._first_choice: CardRow | None = None
        self.cards = Spread(context)
        self._first_look = FirstLook(self.cards)
        self.talk = Talk()
        self._next = KeyButton("Next", "Space", self.finished.emit, "primary")
        foot = row((QWidget(), 6), (self._next, 5), gap=GAP)
        self.setLayout(column((row((self.cards, 6), (self.talk, 5), gap=GAP), 1), foot, gap=GAP))
        self.talk.choices.chosen.connect(self._answer)

    def begin(self, question: RowQuestion) -> None:
        self.question, step = question, question.step
        self._first_choice = None
        self.cards.show_picture(question.asked)
        self._first_look.expect()
        choices = {str(number): each.label for number, each in enumerate(step.choices, 1)}
        self.talk.say("Which row is this?", "", choices)
        self._next.setEnabled(False)

    def handle_key(self, key: int) -> bool:
        return press_keyed([*self.talk.choices.buttons, self._next], key)

    def _answer(self, choice: int) -> None:
        if self._first_look.is_waiting:
            return
        assert self.question is not None
        step = self.question.step
        chosen = step.choices[choice]
        if self._first_choice is None:
            self._first_choice = chosen
            self.chosen.emit(chosen)
        if chosen != step.row:
            self.talk.refuse(choice, self.question.because[chosen])
            return
        self.talk.confirm(step.row.label, self.question.because[self._first_choice])
        self.cards.show_picture(self.question.answered)
        self._next.setEnabled(True)
