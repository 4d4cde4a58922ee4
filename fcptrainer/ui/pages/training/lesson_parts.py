"""What the course and the lessons on leaks share: a list of lessons, and the words under them."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from fcptrainer.ui.widgets.fitted import FittedParagraph
from fcptrainer.ui.widgets.labels import Mark, label
from fcptrainer.ui.widgets.layout import SPRING, Panel, row


def lesson_list(titles: Iterable[str]) -> QListWidget:
    lessons = QListWidget()
    lessons.setWordWrap(True)
    lessons.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    lessons.setAccessibleName("Lessons")
    lessons.addItems(list(titles))
    return lessons


class Words(Panel):
    def __init__(self, height: int) -> None:
        title, mark, aside = label(role="headline"), Mark(), label(role="muted")
        text = FittedParagraph()
        super().__init__(row(title, mark, SPRING, aside), (text, 1))
        self._title, self._mark, self._aside, self._text = title, mark, aside, text
        self.setFixedHeight(height)

    def say(self, title: str, text: str, aside: str = "", mark: str = "") -> None:
        self._title.setText(title)
        self._mark.set_kind(mark)
        self._aside.setText(aside)
        self._text.show_text(text)
