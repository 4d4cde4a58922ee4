"""The best play by the player's hand and the card's row, with the card's lines drawn over it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from fcpengine import Action
from fcpengine.strategy import MapColumn, StrategyCard
from fcptrainer.common.game_words import action_mark
from fcptrainer.kit import theme
from fcptrainer.kit.shapes import CENTER, LEFT, circle, font, rounded
from fcptrainer.kit.widgets.keys import NEXT_KEYS
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.strategy.map_words import UNPOINTED, cell_text, column_mark, split_by
from fcptrainer.strategy.ui.row_art import text_width

_NAMES, _TITLE, _MARKS, _FOOT, _LEAST_LINE = 132, 48, 18, 2, 13
_TEXT, _LARGER_FROM, _WORDS_FROM = 12, 18, 64
_LEAST_COLUMN, _LEAST_ROW, _BETWEEN_ROWS = 28, 168, 10
_FIRST_LINE = 8
_MIXED_BELOW = 0.8
_ON_THE_RULE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
_STEPS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (1, 0),
    Qt.Key.Key_Down: (-1, 0),
}


class PlayMap(QWidget):
    """It shows as many of the card's rows as leave its cells large, and turns to the others."""

    pointed = Signal(str)
    turned = Signal()
    row_chosen = Signal(int)

    def __init__(self, card: StrategyCard) -> None:
        super().__init__()
        self._game, self._hands = card.game, card.game.playbook.map_hands
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Best play map: arrow keys move, Enter drills")
        self.show_card(card)
        when_zoomed(self, self._lay_out)

    def show_card(self, card: StrategyCard) -> None:
        self._card, self.columns = card, card.columns
        self._cursor: tuple[int, int] | None = None
        self.page = 0
        self.pointed.emit(UNPOINTED)
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    @property
    def pages(self) -> int:
        return self._places[-1].page + 1

    @property
    def rows_in_view(self) -> tuple[int, int]:
        """The first and the last."""
        return self.columns[self._in_view[0]].row, self.columns[self._in_view[-1]].row

    def turn_to(self, page: int) -> None:
        self.page = min(max(page, 0), self.pages - 1)
        self._in_view = [at for at, each in enumerate(self._places) if each.page == self.page]
        if self._cursor and self._cursor[1] not in self._in_view:
            self._cursor = None
            self.pointed.emit(UNPOINTED)
        self.turned.emit()
        self.update()

    def middle_of(self, line: int, place: int) -> QPoint:
        return (self._cell(line, place).center() * theme.zoom()).toPoint()

    def _lay_out(self) -> None:
        self._places = _place_columns(self.columns, self.width() / theme.zoom() - _NAMES - 2)
        self.setMinimumHeight(theme.px(_TITLE + _MARKS + _FOOT + _LEAST_LINE * len(self._hands)))
        self.turn_to(self.page)

    def _cell(self, line: int, place: int) -> QRectF:
        """As if in a small window."""
        (_, left, width), bottom = self._places[place], self.height() / theme.zoom() - _FOOT
        height = (bottom - _TITLE - _MARKS) / len(self._hands)
        return QRectF(_NAMES + left, bottom - (line + 1) * height, width, height)  # best on top

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self._point_at(*cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self._point_at(*cell)
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            line, place = self._cursor or (_FIRST_LINE, self._in_view[0])
            up, right = _STEPS[Qt.Key(event.key())] if self._cursor else (0, 0)
            self._point_at(line + up, place + right)
            self._scroll_to_cursor()
        elif event.key() in NEXT_KEYS:
            self._choose()
        else:
            event.ignore()

    def _cell_at(self, point: QPointF) -> tuple[int, int] | None:
        cells = product(range(len(self._hands)), self._in_view)
        return next((at for at in cells if self._cell(*at).contains(point / theme.zoom())), None)

    def _scroll_to_cursor(self) -> None:
        for area in self.window().findChildren(QScrollArea):
            if self._cursor and area.isAncestorOf(self):
                middle = self.middle_of(*self._cursor)
                area.ensureVisible(middle.x(), middle.y(), 0, area.height() // 2)

    def _choose(self) -> None:
        if self._cursor:
            self.row_chosen.emit(self.columns[self._cursor[1]].row)

    def _point_at(self, line: int, place: int) -> None:
        inside = 0 <= line < len(self._hands) and 0 <= place < len(self.columns)
        if inside and (line, place) != self._cursor:
            self._cursor, words = (line, place), cell_text(self._card, self.columns[place], line)
            self.setAccessibleDescription(words)
            self.pointed.emit(words)
            self.turn_to(self._places[place].page)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, size = theme.current(), _TEXT + (self._cell(0, 0).height() >= _LARGER_FROM)
        with zoomed(self) as (painter, _):
            self._paint_names(painter, size, colors)
            for row, own in groupby(self._in_view, lambda at: self.columns[at].row):
                places = list(own)
                self._paint_heading(painter, row, places, size, colors)
                painter.setFont(font(size, bold=True))
                for place in places:
                    self._paint_column(painter, place, colors)
                self._paint_lines(painter, places, colors)
                self._name_plays(painter, places, colors)
            if self._cursor:
                outline = rounded(self._cell(*self._cursor), 3)
                for ink, width in (("surface", 5), ("text", 2.5)):  # one shows on any cell
                    painter.strokePath(outline, QPen(colors.color(ink), width))

    def _paint_names(self, painter: QPainter, size: int, colors: theme.Theme) -> None:
        painter.setPen(colors.color("text"))
        painter.setFont(font(_TEXT + 1, bold=True))
        painter.drawText(QRectF(0, _TITLE, _NAMES, _MARKS), LEFT, "Your hand ↓")
        painter.drawText(QRectF(0, _TITLE - _MARKS - 2, _NAMES, _MARKS), LEFT, "Dealer shows →")
        painter.setFont(font(size))
        for line, kind in enumerate(self._hands):
            cell = self._cell(line, 0)
            painter.drawText(QRectF(0, cell.top(), _NAMES, cell.height()), LEFT, kind.label)

    def _paint_heading(
        self, painter: QPainter, row: int, places: list[int], size: int, colors: theme.Theme
    ) -> None:
        tops = [self._cell(len(self._hands) - 1, place) for place in places]
        span, rule = tops[0] | tops[-1], tops[0].top() - _MARKS
        words = self._card.label(self._card.rows[row])
        if by := split_by(self._card, row):
            words += ("\n" if text_width(words, size) < span.width() else ", ") + f"by his {by}"
        box = QRectF(span.left(), rule - _TITLE, span.width(), _TITLE - 2)
        painter.setPen(colors.color("text"))
        painter.setFont(font(size))
        painter.drawText(box, _ON_THE_RULE | Qt.TextFlag.TextWordWrap, words)
        painter.setFont(font(size))
        for place, cell in zip(places, tops, strict=True):
            mark = column_mark(self._card, self.columns[place])
            painter.drawText(QRectF(cell.left(), rule, cell.width(), _MARKS), CENTER, mark)
        painter.setPen(colors.color("muted"))
        painter.drawLine(QPointF(span.left() + 1, rule), QPointF(span.right() - 1, rule))

    def _paint_column(self, painter: QPainter, place: int, colors: theme.Theme) -> None:
        for line, cell in enumerate(self.columns[place].cells):
            if cell:
                box, ink = self._cell(line, place), colors.ink_on(cell.action)
                painter.fillRect(box.adjusted(0.4, 0.4, -0.4, -0.4), colors.color(cell.action))
                if cell.agreement < _MIXED_BELOW:
                    painter.fillPath(circle(box.right() - 4.5, box.top() + 4.5, 2), ink)

    def _name_plays(self, painter: QPainter, places: list[int], colors: theme.Theme) -> None:
        """Each play once, on the middle one of the widest stretches that it has."""
        stretches = defaultdict[Action, list[QRectF]](list)
        for line in range(len(self._hands)):
            cells = ((at, self.columns[at].cells[line]) for at in places)
            for action, own in groupby(cells, lambda each: each[1] and each[1].action):
                run = [self._cell(line, at) for at, _ in own]
                if action:
                    stretches[action].append(run[0] | run[-1])
        for action, found in stretches.items():
            most = max(each.width() for each in found)
            widest = [each for each in found if each.width() > most - 1]
            box, word = widest[len(widest) // 2], self._game.labels[action]
            if most < _WORDS_FROM:
                word = action_mark(self._game, action)
            behind = painter.boundingRect(box, CENTER, word).adjusted(-3, 0, 3, 0)
            painter.fillRect(behind & box.adjusted(1, 1, -1, -1), colors.color(action))
            painter.setPen(colors.ink_on(action))
            painter.drawText(box, CENTER, word)

    def _paint_lines(self, painter: QPainter, places: list[int], colors: theme.Theme) -> None:
        is_steady = all(self.columns[place].is_steady for place in places)
        pen = QPen(
            colors.color("text"),
            2.5,
            Qt.PenStyle.SolidLine if is_steady else Qt.PenStyle.DashLine,
        )
        for each in range(len(self._game.actions) - 1):
            steps = [point for place in places for point in self._step(place, each)]
            for stroke in (QPen(colors.color("surface"), 4.5), pen):
                painter.setPen(stroke)
                painter.drawPolyline(steps)

    def _step(self, place: int, each: int) -> tuple[QPointF, QPointF]:
        """A line that falls within a kind of hand is drawn that far through its cell."""
        strength = self.columns[place].lines[each]
        line = bisect_right(self._hands, strength, key=lambda kind: kind.weakest) - 1
        (_, weakest, end), cell = self._hands[line], self._cell(line, place)
        height = cell.bottom() - cell.height() * (strength - weakest) / (end - weakest)
        return QPointF(cell.left(), height), QPointF(cell.right(), height)


class _Place(NamedTuple):
    """Of a column."""

    page: int
    left: float
    width: float


def _place_columns(columns: Sequence[MapColumn], room: float) -> list[_Place]:
    """Rows of the card stand side by side, on as many pages as it takes."""
    counts = [len(list(own)) for _, own in groupby(columns, lambda column: column.row)]
    needs = [max(count * _LEAST_COLUMN, _LEAST_ROW) for count in counts]
    limit = max(room, *needs)
    fewest = len(_pages(needs, limit))
    while (
        limit - _LEAST_COLUMN >= max(needs) and len(_pages(needs, limit - _LEAST_COLUMN)) == fewest
    ):
        limit -= _LEAST_COLUMN  # which evens the pages out
    places = []
    for page, rows in enumerate(_pages(needs, limit)):
        stretch = max(room - _BETWEEN_ROWS * (len(rows) - 1), 1) / sum(needs[row] for row in rows)
        left = 0.0
        for row in rows:
            width = needs[row] * stretch / counts[row]
            places += [_Place(page, left + place * width, width) for place in range(counts[row])]
            left += counts[row] * width + _BETWEEN_ROWS
    return places


def _pages(needs: list[int], limit: float) -> list[list[int]]:
    pages: list[list[int]] = [[]]
    for row, need in enumerate(needs):
        if sum(needs[other] + _BETWEEN_ROWS for other in pages[-1]) + need > limit:
            pages.append([])
        pages[-1].append(row)
    return pages
