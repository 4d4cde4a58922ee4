"""The 52 cards as a grid, to pick from and to annotate."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.cards import DECK, RANK_LABELS, Card, card_name, rank_of, suit_of
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER, draw_letters, draw_suit, rounded
from fcptrainer.kit.theme import lettering, px
from fcptrainer.kit.widgets.keys import NEXT_KEYS
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.table.cards import ASPECT, suit_color

_STEPS = {Qt.Key.Key_Left: 4, Qt.Key.Key_Right: -4, Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_LEAST_HEIGHT, _STRIP = 40, 17


class Tag(NamedTuple):
    text: str
    color: str = "raised"  # a field of the theme
    taken: bool = False  # it leaves a gap in the deck, and its text is only spoken
    stressed: bool = False
    short: str = ""  # where the text does not fit


class DeckGrid(QWidget):
    picked = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.tags: Mapping[Card, Tag] = {}
        self._cursor = DECK[-1]
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Deck: arrow keys move, Space picks")
        when_zoomed(self, lambda: self.setMinimumSize(13 * px(34), 4 * px(_LEAST_HEIGHT)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_tags(self, tags: Mapping[Card, Tag]) -> None:
        self.tags = tags
        self.update()

    def place_of(self, card: Card) -> QRectF:
        width = self.width() / 13
        height = min(self.height() / 4, ASPECT * width)
        top = self.height() / 2 + (1 - suit_of(card)) * height
        cell = QRectF((12 - rank_of(card)) * width, top, width, height)
        return cell.adjusted(2, 2, -2, -2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for card in DECK:
            if self.place_of(card).contains(event.position()):
                self._cursor = card
                self.picked.emit(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._cursor = (self._cursor + _STEPS[Qt.Key(event.key())]) % len(DECK)
            tag = self.tags.get(self._cursor, Tag(""))
            self.setAccessibleDescription(f"{card_name(self._cursor)} {tag.text}")
            self.update()
        elif event.key() in NEXT_KEYS:
            self.picked.emit(self._cursor)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        has_strips = any(not tag.taken for tag in self.tags.values())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card in DECK:
                self._paint_card(painter, card, px(_STRIP) if has_strips else 0)

    def _paint_card(self, painter: QPainter, card: Card, strip: int) -> None:
        place, tag, colors = self.place_of(card), self.tags.get(card, Tag("")), theme.current()
        face, outline = place.adjusted(0, 0, 0, -strip), rounded(place, 5)
        clear_height = place.height() - px(_STRIP)  # the same with tags and without
        if tag.taken:
            painter.fillPath(outline, colors.color("window"))
            _paint_face(painter, card, face, clear_height, colors.color("faint"))
        else:
            painter.fillPath(outline, Qt.GlobalColor.white)
            ink = suit_color(suit_of(card), self._context.settings.four_colour)
            _paint_face(painter, card, face, clear_height, ink)
            if tag.text:
                words = QRectF(face.bottomLeft(), place.bottomRight())
                painter.setClipRect(words)
                painter.fillPath(outline, colors.color(tag.color))
                painter.setClipping(False)
                _paint_tag(painter, tag, words)
        focused = self.hasFocus() and card == self._cursor
        ring = "blue" if focused else "good" if tag.stressed else ""
        edge = ring or ("border" if tag.taken else "faint")
        painter.strokePath(outline, QPen(colors.color(edge), 3 if ring else 1))


def _paint_face(
    painter: QPainter, card: Card, face: QRectF, clear_height: float, ink: QColor
) -> None:
    """The rank over the suit, or beside it where a tag would leave too little room for that."""
    is_upright = clear_height >= 0.95 * face.width()
    size = 0.32 * clear_height if is_upright else min(0.3 * face.width(), 0.6 * clear_height)
    apart, middle = (
        QPointF(0, 0.64 * size) if is_upright else QPointF(0.68 * size, 0),
        face.center(),
    )
    rank = QRectF(0, 0, (1.8 if is_upright else 1.3) * size, size)
    rank.moveCenter(middle - apart)
    draw_letters(painter, RANK_LABELS[rank_of(card)], rank, ink)
    draw_suit(painter, suit_of(card), middle + apart, 1.1 * size, ink)


def _paint_tag(painter: QPainter, tag: Tag, strip: QRectF) -> None:
    for words, size in ((tag.text, 12), (tag.text, 11), (tag.short or tag.text, 12)):
        painter.setFont(lettering(size))
        if painter.fontMetrics().horizontalAdvance(words) <= strip.width() - 5:
            break
    painter.setPen(theme.current().ink_on(tag.color))
    words = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, int(strip.width()))
    painter.drawText(strip, CENTER, words)
