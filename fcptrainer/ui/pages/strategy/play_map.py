"""The best play by the player's hand and the dealer's pattern, as a grid of colours."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.strategy import MapCell, play_map
from fcptrainer.art.shapes import CENTRE, circle, font, rounded
from fcptrainer.text.game import action_mark
from fcptrainer.text.numbers import percent
from fcptrainer.ui import theme
from fcptrainer.ui.widgets.keys import NEXT_KEYS

_NAMES, _HEADINGS, _LEAST_LINE = 130, 42, 14  # at the least zoom
_TEXT, _MOST_ZOOM, _ZOOM_FROM = 12, 1.5, QSize(1000, 560)
_WIDEST_CELL, _WORDS_FROM = 420, 200
_FIRST_LINE = 8
_MIXED_BELOW = 0.8
_STEPS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (1, 0),
    Qt.Key.Key_Down: (-1, 0),
}


class PlayMap(QWidget):
    pointed = Signal(str)
    cell_chosen = Signal(int, int)  # hand kind, column

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._hands = game, game.playbook.map_hands
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Best play map: arrow keys move, Enter drills")
        self.setMinimumHeight(_HEADINGS + _LEAST_LINE * len(self._hands))
        self.show_known(game.playbook.first_known)

    def show_known(self, known: int) -> None:
        self._known, self._columns = known, self._game.playbook.map_columns(known)
        self._cells = play_map(self._game, known)
        self._cursor: tuple[int, int] | None = None
        self.pointed.emit("Your hand, against what the dealer shows")
        self.update()

    @property
    def _zoom(self) -> float:
        room = min(self.width() / _ZOOM_FROM.width(), self.height() / _ZOOM_FROM.height())
        return min(max(room, 1), _MOST_ZOOM)

    def place_of(self, line: int, place: int) -> QRectF:
        names, headings = _NAMES * self._zoom, _HEADINGS * self._zoom
        width = min((self.width() - names) / len(self._columns), _WIDEST_CELL)
        left = (self.width() + names - width * len(self._columns)) / 2
        height = (self.height() - headings) / len(self._cells)
        top = headings + (len(self._cells) - 1 - line) * height  # the best hand is on top
        return QRectF(left + place * width, top, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        first = self.place_of(len(self._cells) - 1, 0)
        down, across = (event.position().y() - first.top()), (event.position().x() - first.left())
        self._point_at(
            len(self._cells) - 1 - int(down // first.height()), int(across // first.width())
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self._cursor and self.place_of(*self._cursor).contains(event.position()):
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            (line, place), (up, right) = (
                self._cursor or (_FIRST_LINE, 0),
                _STEPS[Qt.Key(event.key())],
            )
            self._point_at(line + up, place + right)
        elif event.key() in NEXT_KEYS:
            self._choose()
        else:
            event.ignore()

    def _choose(self) -> None:
        if self._cursor and self._cells[self._cursor[0]][self._cursor[1]]:
            self.cell_chosen.emit(*self._cursor)

    def _point_at(self, line: int, place: int) -> None:
        inside = 0 <= line < len(self._cells) and 0 <= place < len(self._columns)
        if inside and (line, place) != self._cursor:
            self._cursor, cell = (line, place), self._cells[line][place]
            names = self._game.labels
            play = cell and f"{names[cell.action]} is best on {percent(cell.agreement, 0)} of deals"
            dealer = self._columns[place].pattern.label(self._known)
            words = f"{self._hands[line].label}. Dealer: {dealer}. {play or 'Too rare to map'}."
            self.setAccessibleDescription(words)
            self.pointed.emit(words)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_headings(painter, colours)
            painter.setFont(font(int(_TEXT * self._zoom), bold=True))
            for line, cells in enumerate(self._cells):
                for place, cell in enumerate(cells):
                    if cell is not None:
                        self._paint_cell(painter, self.place_of(line, place), cell, colours)
            if self._cursor:
                painter.strokePath(
                    rounded(self.place_of(*self._cursor), 3), QPen(colours.colour("text"), 2)
                )

    def _paint_headings(self, painter: QPainter, colours: theme.Theme) -> None:
        zoom = self._zoom
        painter.setFont(font(int(_TEXT * zoom)))
        painter.setPen(colours.colour("text"))
        for line, kind in enumerate(self._hands):
            cell = self.place_of(line, 0)
            painter.drawText(
                QRectF(cell.left() - _NAMES * zoom, cell.top(), _NAMES * zoom, cell.height()),
                Qt.AlignmentFlag.AlignVCenter,
                kind.label,
            )
        for group, members in groupby(enumerate(self._columns), lambda each: each[1].group):
            span = QRectF()
            painter.setPen(colours.colour("text"))
            for place, column in members:
                cell = self.place_of(0, place)
                box = QRectF(cell.left(), 22 * zoom, cell.width(), 18 * zoom)
                painter.drawText(box, CENTRE, column.mark)
                span |= box
            painter.setPen(colours.colour("muted"))
            name = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(group) + 2, 18 * zoom)
            name.moveRight(min(span.center().x() + name.width() / 2, self.width()))
            painter.drawText(name, CENTRE, group)
            rule = 19.5 * zoom
            painter.drawLine(QPointF(span.left() + 3, rule), QPointF(span.right() - 3, rule))

    def _paint_cell(
        self, painter: QPainter, place: QRectF, cell: MapCell, colours: theme.Theme
    ) -> None:
        ink = colours.ink_on(cell.action)
        painter.fillPath(rounded(place.adjusted(1, 1, -1, -1), 3), colours.colour(cell.action))
        painter.setPen(ink)
        word, mark = self._game.labels[cell.action], action_mark(self._game, cell.action)
        painter.drawText(place, CENTRE, word if place.width() >= _WORDS_FROM else mark)
        if cell.agreement < _MIXED_BELOW:
            inset = 5 * self._zoom
            dot = circle(place.right() - inset, place.top() + inset, 2 * self._zoom)
            painter.fillPath(dot, ink)
