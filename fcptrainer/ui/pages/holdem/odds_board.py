"""Win percentages as television shows them: the board, and a line for each player."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.cards import Cards
from fcpengine.holdem import BOARD_CARDS, HOLE_CARDS, Table
from fcptrainer.art.cards import ASPECT, draw_card, draw_small_card
from fcptrainer.art.shapes import LEFT, font, rounded
from fcptrainer.text.grammar import counted
from fcptrainer.text.sheet import Number, Sheet, shown
from fcptrainer.ui import theme
from fcptrainer.ui.services.context import Context

_WHITE, _SOFT = QColor("#ffffff"), QColor(255, 255, 255, 200)
_MOST_IN_A_COLUMN = 5
_LEAST_LINE = 48


def _columns(seats: int) -> int:
    return math.ceil(seats / _MOST_IN_A_COLUMN)


def _lines(seats: int) -> int:
    return math.ceil(seats / _columns(seats))


class OddsBoard(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: tuple[Table, Sheet] | None = None

    def make_room(self, seats: int) -> None:
        self.setMinimumHeight(16 + _LEAST_LINE * (_lines(seats) + 1))

    def show_odds(self, shown_now: tuple[Table, Sheet] | None) -> None:
        """The sheet is `equity_sheet`'s, with a row for each seat."""
        self._shown = shown_now
        self.setAccessibleName("; ".join(shown_now[1].lines()) if shown_now else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(
                rounded(QRectF(self.rect()), 10), theme.current().colour("felt").darker(125)
            )
            if self._shown is None:
                return
            table, sheet = self._shown
            room = QRectF(self.rect()).adjusted(12, 10, -12, -6)
            columns, lines = _columns(len(table.seats)), _lines(len(table.seats))
            height = min(room.height() / (lines + 1), room.width() / columns / 5.5, 150)
            height = max(height, _LEAST_LINE)
            room.translate(0, (room.height() - height * (lines + 1)) / 2)
            width = (height - 8) / ASPECT
            left = room.center().x() - BOARD_CARDS / 2 * (width + 3)
            self._cards(painter, table.board, BOARD_CARDS, left, room.top(), width)
            for seat, cards in enumerate(table.seats):
                left = room.left() + seat // lines * room.width() / columns
                top = room.top() + (1 + seat % lines) * height
                self._cards(painter, cards, HOLE_CARDS, left, top, width)
                box = QRectF(left, top, room.width() / columns - 8, height - 8)
                self._figures(painter, box.adjusted(2 * width + 14, 0, 0, 0), seat, sheet)

    def _cards(
        self, painter: QPainter, cards: Cards, size: int, left: float, top: float, width: float
    ) -> None:
        four_colour = self._context.settings.four_colour
        for place in range(size):
            box = QRectF(left + place * (width + 3), top, width, width * ASPECT)
            if place < len(cards):
                draw_small_card(painter, box, cards[place], four_colour)
            elif size == HOLE_CARDS:
                draw_card(painter, box, None, four_colour)
            else:
                painter.fillPath(rounded(box, 4), QColor(0, 0, 0, 45))

    def _figures(self, painter: QPainter, box: QRectF, seat: int, sheet: Sheet) -> None:
        _, equity, wins, ties, outs = sheet.rows[seat]
        assert isinstance(equity, Number)
        painter.setPen(_WHITE)
        painter.setFont(font(min(0.42 * box.height(), max(13, box.width() / 10)), bold=True))
        painter.drawText(
            QRectF(box.left(), box.top(), box.width(), 0.46 * box.height()), LEFT, equity.text
        )
        bar = QRectF(
            box.left(), box.top() + 0.5 * box.height(), box.width(), max(3, 0.07 * box.height())
        )
        painter.fillPath(rounded(bar, 2), QColor(0, 0, 0, 70))
        bar.setWidth(bar.width() * equity.value)
        painter.fillPath(rounded(bar, 2), theme.current().colour("accent_fill"))
        facts = [counted(int(shown(outs).split(":")[0]), "out")] if outs else []
        facts += [f"wins {shown(wins)}", f"ties {shown(ties)}"]
        painter.setPen(_SOFT)
        painter.setFont(font(max(11, min(14, 0.2 * box.height()))))
        for count in range(len(facts), -1, -1):  # as many whole facts as there is room for
            words = f"Seat {seat + 1}: {', '.join(facts[:count])}".removesuffix(": ")
            if painter.fontMetrics().horizontalAdvance(words) <= box.width():
                break
        painter.drawText(
            QRectF(box.left(), bar.bottom(), box.width(), box.bottom() - bar.bottom() + 4),
            LEFT,
            words,
        )
