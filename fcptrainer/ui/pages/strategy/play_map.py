"""The best play by the player's hand and the card's row, with the card's lines drawn over it."""

from bisect import bisect_right
from itertools import groupby, product

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from fcpengine.strategy import MapCell, StrategyCard, play_map
from fcptrainer.art.shapes import CENTRE, LEFT, circle, font, rounded
from fcptrainer.text.game import action_mark
from fcptrainer.text.play_map import UNPOINTED, cell_text, column_mark, split_by
from fcptrainer.ui import theme
from fcptrainer.ui.pages.strategy.map_layout import lay_out
from fcptrainer.ui.widgets.keys import NEXT_KEYS

_NAMES, _TITLE, _MARKS, _FOOT, _LEAST_LINE = 132, 48, 17, 6, 14
_TEXT, _LARGER_FROM, _WORDS_FROM = 12, 26, 200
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
    pointed = Signal(str)
    row_chosen = Signal(int)

    def __init__(self, card: StrategyCard) -> None:
        super().__init__()
        self._game, self._hands = card.game, card.game.playbook.map_hands
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Best play map: arrow keys move, Enter drills")
        self.show_card(card)

    def show_card(self, card: StrategyCard) -> None:
        self._card, self.columns = card, play_map(card)
        self._cursor: tuple[int, int] | None = None
        self.pointed.emit(UNPOINTED)
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        self._spots = lay_out(self.columns, self.width() - _NAMES - 2)
        self._bands = self._spots[-1].band + 1
        self.setMinimumHeight(
            self._bands * (_TITLE + _MARKS + _FOOT + _LEAST_LINE * len(self._hands))
        )
        self.update()

    def place_of(self, line: int, place: int) -> QRectF:
        (band, left, width), whole = self._spots[place], self.height() / self._bands
        height = (whole - _TITLE - _MARKS - _FOOT) / len(self._hands)
        top = (band + 1) * whole - _FOOT - (line + 1) * height  # the best hand is on top
        return QRectF(_NAMES + left, top, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self._point_at(*cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self._point_at(*cell)
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            line, place = self._cursor or (_FIRST_LINE, 0)
            up, right = _STEPS[Qt.Key(event.key())] if self._cursor else (0, 0)
            self._point_at(line + up, place + right)
            self._scroll_to_cursor()
        elif event.key() in NEXT_KEYS:
            self._choose()
        else:
            event.ignore()

    def _cell_at(self, point: QPointF) -> tuple[int, int] | None:
        lines, band = range(len(self._hands)), int(point.y() * self._bands / self.height())
        places = [
            place
            for place, spot in enumerate(self._spots)
            if spot.band == band and 0 <= point.x() - _NAMES - spot.left < spot.width
        ]
        return next(
            (at for at in product(lines, places) if self.place_of(*at).contains(point)), None
        )

    def _scroll_to_cursor(self) -> None:
        for area in self.window().findChildren(QScrollArea):
            if self._cursor and area.isAncestorOf(self):
                middle = self.place_of(*self._cursor).center().toPoint()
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
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, cell = theme.current(), self.place_of(0, 0)
        size = _TEXT + (cell.height() >= _LARGER_FROM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.colour("text"))
            painter.setFont(font(size))
            self._paint_names(painter)
            for row, own in groupby(range(len(self.columns)), lambda at: self.columns[at].row):
                places = list(own)
                self._paint_heading(painter, row, places, size, colours)
                painter.setFont(font(size - 1, bold=True))
                for place in places:
                    for line, best in enumerate(self.columns[place].cells):
                        if best and (box := self.place_of(line, place)).intersects(event.rect()):
                            self._paint_cell(painter, box, best, colours)
                self._paint_lines(painter, places, colours)
            if self._cursor:
                outline = rounded(self.place_of(*self._cursor), 3)
                painter.strokePath(outline, QPen(colours.colour("bad"), 2.5))

    def _paint_names(self, painter: QPainter) -> None:
        for place in (place for place, spot in enumerate(self._spots) if not spot.left):
            for line, kind in enumerate(self._hands):
                cell = self.place_of(line, place)
                painter.drawText(QRectF(0, cell.top(), _NAMES, cell.height()), LEFT, kind.label)

    def _paint_heading(
        self, painter: QPainter, row: int, places: list[int], size: int, colours: theme.Theme
    ) -> None:
        tops = [self.place_of(len(self._hands) - 1, place) for place in places]
        span, rule = tops[0] | tops[-1], tops[0].top() - _MARKS
        words = self._card.texts(self._card.rows[row])[0]
        words += f", by {by}" if (by := split_by(self._card, row)) else ""
        box = QRectF(span.left(), rule - _TITLE, span.width(), _TITLE - 2)
        painter.setPen(colours.colour("text"))
        painter.setFont(font(size))
        painter.drawText(box, _ON_THE_RULE | Qt.TextFlag.TextWordWrap, words)
        painter.setFont(font(size - 1))
        for place, cell in zip(places, tops, strict=True):
            mark = column_mark(self._card, self.columns[place])
            painter.drawText(QRectF(cell.left(), rule, cell.width(), _MARKS), CENTRE, mark)
        painter.setPen(colours.colour("muted"))
        painter.drawLine(QPointF(span.left() + 1, rule), QPointF(span.right() - 1, rule))

    def _paint_cell(
        self, painter: QPainter, place: QRectF, cell: MapCell, colours: theme.Theme
    ) -> None:
        ink = colours.ink_on(cell.action)
        painter.fillRect(place.adjusted(0.5, 0.5, -0.5, -0.5), colours.colour(cell.action))
        painter.setPen(ink)
        word, mark = self._game.labels[cell.action], action_mark(self._game, cell.action)
        painter.drawText(place, CENTRE, word if place.width() >= _WORDS_FROM else mark)
        if cell.agreement < _MIXED_BELOW:
            painter.fillPath(circle(place.right() - 3.5, place.top() + 4, 1.7), ink)

    def _paint_lines(self, painter: QPainter, places: list[int], colours: theme.Theme) -> None:
        is_steady = all(self.columns[place].is_steady for place in places)
        pen = QPen(
            colours.colour("text"),
            2.5,
            Qt.PenStyle.SolidLine if is_steady else Qt.PenStyle.DashLine,
        )
        for each in range(len(self._game.actions) - 1):
            steps = [point for place in places for point in self._step(place, each)]
            for stroke in (QPen(colours.colour("surface"), 4.5), pen):
                painter.setPen(stroke)
                painter.drawPolyline(steps)

    def _step(self, place: int, each: int) -> tuple[QPointF, QPointF]:
        """A line that falls within a kind of hand is drawn that far through its cell."""
        strength = self.columns[place].lines[each]
        line = bisect_right(self._hands, strength, key=lambda kind: kind.weakest) - 1
        (_, weakest, end), cell = self._hands[line], self.place_of(line, place)
        height = cell.bottom() - cell.height() * (strength - weakest) / (end - weakest)
        return QPointF(cell.left(), height), QPointF(cell.right(), height)
