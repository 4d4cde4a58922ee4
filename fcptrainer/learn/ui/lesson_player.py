"""Plays any lesson a page at a time: the path's, the staff's course, and See the leak."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.learn.lessons.pages import LessonPage, Shown
from fcptrainer.learn.ui.lesson_words import Caption, Talk


class LessonPlayer(QWidget, Generic[Shown]):
    """It shows a question's choices, and its owner judges the one that is `chosen`."""

    turned = Signal()
    page_read = Signal(int, float)  # the page at that place was in sight for so many more seconds
    chosen = Signal(int)
    finished = Signal()  # by Next with no page left, or by the button that skips

    def __init__(
        self,
        picture: QWidget,
        draw: Callable[[Shown], object],
        words: Talk | Caption,
        *,
        side: QWidget | None = None,
        skip: tuple[str, str] | None = None,
        back_key: str = "←",
    ) -> None:
        """`draw` puts a page's picture on `picture`. `skip` is a button's words and its key."""
        super().__init__()
        self._draw, self._words = draw, words
        self.pages: Sequence[LessonPage[Shown]] = ()
        self.place = 0  # one past the last page during `show_extra`
        self.clock, self._shown_at = time.monotonic, 0.0
        self._back = KeyButton("Back", back_key, self._go_back)
        self.next = KeyButton("Next", "Space", self._go_on, "primary")
        skips = [KeyButton(*skip, self.finished.emit)] if skip else []
        shown: QLayout
        if isinstance(words, Talk):
            shown = row((picture, 7), (words, 4), gap=GAP)
            others = row((self._back, 2), *((each, 4) for each in skips), SPRING, gap=GAP)
            buttons = row((others, 7), (self.next, 4), gap=GAP)
        else:
            shown = column((picture, 1), words, gap=GAP)
            buttons = row(self._back, (words.choices, 1), *skips, self.next)
        if side is not None:
            shown = row(side, (shown, 1), gap=GAP)
        self.setLayout(column((shown, 1), buttons, gap=GAP))
        words.choices.chosen.connect(self.chosen)

    @property
    def page(self) -> LessonPage[Shown]:
        return self.pages[self.place]

    @property
    def count(self) -> str:
        """Such as "2 of 5"."""
        return f"{self.place + 1} of {len(self.pages)}"

    @property
    def is_past_the_pages(self) -> bool:
        return self.place == len(self.pages)

    def begin(self, pages: Sequence[LessonPage[Shown]], place: int = 0) -> None:
        self.pages, self.place, self._shown_at = pages, place, self.clock()
        self.turn_to(place)

    def wait(self, title: str, text: str) -> None:
        """Until the next `begin` it has no pages, so Back and Next do nothing."""
        self.pages, self.place = (), 0
        self._say(title, text, {})

    def turn_to(self, place: int) -> None:
        self._move_to(place)
        page, question = self.page, self.page.question
        choices = dict(zip(question.keys, question.choices, strict=True)) if question else {}
        self._show(page, choices)
        if isinstance(self._words, Caption):
            self._words.show_count(self.count, place + 1, len(self.pages), "accent_fill")
        self.turned.emit()

    def show_extra(self, page: LessonPage[Shown], choices: Sequence[str], mark: str = "") -> None:
        """A page made on the spot, such as a quiz's. Back leads to the lesson's last page."""
        self._move_to(len(self.pages))
        self._show(page, {str(number): each for number, each in enumerate(choices, 1)}, mark)

    def handle_key(self, key: int) -> bool:
        """The picture's own buttons take their keys too. If none has →, that is Next."""
        if press_keyed(self.findChildren(KeyButton), key):
            return True
        return key == Qt.Key.Key_Right and press_keyed([self.next], Qt.Key.Key_Space)

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_at = self.clock()

    def hideEvent(self, event: QHideEvent) -> None:
        self._note_reading()

    def _go_back(self) -> None:
        self.setFocus()
        if self.place > 0:
            self.turn_to(self.place - 1)

    def _go_on(self) -> None:
        self.setFocus()
        if self.place + 1 < len(self.pages):
            self.turn_to(self.place + 1)
        elif self.pages:
            self._note_reading()
            self.finished.emit()

    def _move_to(self, place: int) -> None:
        self._note_reading()
        self.place = place

    def _note_reading(self) -> None:
        before, self._shown_at = self._shown_at, self.clock()
        if not self.is_past_the_pages:
            self.page_read.emit(self.place, self._shown_at - before)

    def _show(self, page: LessonPage[Shown], choices: Mapping[str, str], mark: str = "") -> None:
        self._say(page.title, page.text, choices, mark)
        self._draw(page.picture)

    def _say(self, title: str, text: str, choices: Mapping[str, str], mark: str = "") -> None:
        """Next waits for an answer. Under a caption it also makes way for the choices."""
        if choices and self.next.hasFocus():
            self.setFocus()
        self._words.say(title, text, choices, mark)
        self._back.setEnabled(self.place > 0)
        self.next.setEnabled(not choices)
        self.next.setHidden(bool(choices) and isinstance(self._words, Caption))
