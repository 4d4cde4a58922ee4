"""The 52 cards as a grid, to pick from and to annotate."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.cards import DECK, RANK_LABELS, Card, card_name, rank_of, suit_of
from fcptrainer.art.cards import suit_colour
from fcptrainer.art.shapes import CENTRE, draw_letters, draw_suit, font, rounded
from fcptrainer.ui import theme
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.keys import NEXT_KEYS

_STEPS = {Qt.Key.Key_Left: 4, Qt.Key.Key_Right: -4, Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class Tag(NamedTuple):
    text: str
    colour: str = "raised"  # a field of the theme
    taken: bool = False
    stressed: bool = False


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
        self.setMinimumSize(13 * 36, 4 * 32)
        self.setMaximumHeight(4 * 160)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_tags(self, tags: Mapping[Card, Tag]) -> None:
        self.tags = tags
        self.update()

    def place_of(self, card: Card) -> QRectF:
        width, height = self.width() / 13, self.height() / 4
        cell = QRectF((12 - rank_of(card)) * width, (3 - suit_of(card)) * height, width, height)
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
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card in DECK:
                self._paint_card(painter, card, theme.current())

    def _paint_card(self, painter: QPainter, card: Card, colours: theme.Theme) -> None:
        place, tag = self.place_of(card), self.tags.get(card, Tag(""))
        strip = max(14, 0.34 * place.height()) if tag.text else 0
        face = place.adjusted(0, 0, 0, -strip)
        outline = rounded(place, 5)
        painter.fillPath(outline, colours.colour(tag.colour))
        painter.setOpacity(0.5 if tag.taken else 1)
        painter.setClipRect(face)
        painter.fillPath(outline, Qt.GlobalColor.white)
        painter.setClipping(False)
        ink = suit_colour(suit_of(card), self._context.settings.four_colour)
        size, middle = min(0.3 * place.width(), 0.55 * face.height()), face.center()
        box = QRectF(middle.x() - 1.3 * size, middle.y() - size / 2, 1.3 * size, size)
        draw_letters(painter, RANK_LABELS[rank_of(card)], box, ink)
        draw_suit(painter, suit_of(card), middle + QPointF(0.7 * size, 0), 1.1 * size, ink)
        painter.setOpacity(1)
        painter.setFont(font(min(13, 0.215 * place.width() + 1), bold=tag.stressed))
        painter.setPen(colours.ink_on(tag.colour))
        words = QRectF(place.left(), face.bottom(), place.width(), strip)
        painter.drawText(words, CENTRE, tag.text)
        focused = self.hasFocus() and card == self._cursor
        edge = "blue" if focused else "good" if tag.stressed else "border"
        painter.strokePath(outline, QPen(colours.colour(edge), 1 if edge == "border" else 3))
