"""The latest answers as rows of marks, and the key to them. Shape alone tells them apart."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.shapes import LEFT, rounded
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.practice.marks import AnswerMark, key_to_marks
from fcptrainer.practice.totals import Totals

PITCH = 20  # from one mark to the next, across and down
_KEY_LINE, _KEY_MARK, _KEY_TEXT = 17, 14, 12
_ICONS = {
    AnswerMark.RIGHT: ("right", "good"),
    AnswerMark.TOSS_UP: ("toss-up", "blue"),
    AnswerMark.MISTAKE: ("close", "surface"),  # on a solid square, to stand out among the rest
    AnswerMark.TIME_OUT: ("warning", "bad"),
    AnswerMark.MISREAD: ("misread", "accent"),
    AnswerMark.HELPED: ("help", "muted"),
}


def _draw(painter: QPainter, mark: AnswerMark, box: QRect) -> None:
    if mark is AnswerMark.MISTAKE:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        square = rounded(QRectF(box).adjusted(1, 1, -1, -1), px(3))
        painter.fillPath(square, theme.current().color("bad"))
    theme.icon(*_ICONS[mark]).paint(painter, box)


class MarkRows(QWidget):
    """Filled like lines of writing. When they are full, the oldest row makes way."""

    def __init__(self, most_rows: int) -> None:
        super().__init__()
        self._most_rows, self._answers = most_rows, 0
        self._latest: Sequence[AnswerMark] = ()
        self.setAccessibleName("Your latest answers")
        self.setToolTip("Your latest answers, with the newest last")

    def show_marks(self, latest: Sequence[AnswerMark], answers: int) -> None:
        """`latest` are the last of so many answers."""
        self._latest, self._answers = latest, answers
        self._fit()

    def limit_rows(self, most_rows: int) -> None:
        self._most_rows = most_rows
        self._fit()

    @property
    def shown(self) -> Sequence[AnswerMark]:
        """A lone row slides along instead, or it would keep emptying."""
        unfilled = -self._answers % self._across if self._rows > 1 else 0
        return self._latest[unfilled - self._rows * self._across :]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, side = px(PITCH), px(PITCH - 2)
        with QPainter(self) as painter:
            for number, mark in enumerate(self.shown):
                line, place = divmod(number, self._across)
                _draw(painter, mark, QRect(place * pitch, line * pitch, side, side))

    @property
    def _across(self) -> int:
        return max(self.width() // px(PITCH), 1)

    @property
    def _rows(self) -> int:
        return max(min(math.ceil(self._answers / self._across), self._most_rows), 1)

    def _fit(self) -> None:
        self.setFixedHeight(self._rows * px(PITCH))
        self.update()


class MarkKey(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: dict[AnswerMark, str] = {}

    def show_totals(self, totals: Totals) -> None:
        self._entries = key_to_marks(totals)
        self.setAccessibleName(", ".join(self._entries.values()))
        self.setFixedHeight(self.height_at(self.width()))
        self.update()

    def height_at(self, width: int) -> int:
        return max((box.y() + box.height() for _, box in self._places(width)), default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(self.height_at(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = px(_KEY_MARK)
        with QPainter(self) as painter:
            painter.setFont(theme.lettering(_KEY_TEXT))
            painter.setPen(theme.current().color("muted"))
            for mark, box in self._places(self.width()):
                _draw(painter, mark, QRect(box.x(), box.center().y() - side // 2 + 1, side, side))
                words = box.adjusted(side + px(TIGHT), 0, 0, 0)
                painter.drawText(words, LEFT, self._entries[mark])

    def _places(self, room: int) -> Iterator[tuple[AnswerMark, QRect]]:
        metrics, x, y = QFontMetrics(theme.lettering(_KEY_TEXT)), 0, 0
        for mark, words in self._entries.items():
            width = px(_KEY_MARK + TIGHT) + metrics.horizontalAdvance(words) + 2
            if x and x + width > room:
                x, y = 0, y + px(_KEY_LINE)
            yield mark, QRect(x, y, width, px(_KEY_LINE))
            x += width + px(GAP)
