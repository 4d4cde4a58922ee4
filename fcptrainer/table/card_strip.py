"""A few small cards in a row, for examples and lists."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.cards import Cards, card_name
from fcptrainer.kit.theme import px
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.table.cards import ASPECT, draw_small_card

_GAP = 3


class CardStrip(QWidget):
    def __init__(self, cards: Cards, four_color: bool, card_width: int = 26) -> None:
        super().__init__()
        self._width = card_width
        self.show_cards(cards, four_color)
        when_zoomed(self, self._fit)

    def show_cards(self, cards: Cards, four_color: bool) -> None:
        self.cards, self._four_color = cards, four_color
        self._fit()
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.update()

    def _fit(self) -> None:
        self.setFixedSize(px(len(self.cards) * (self._width + _GAP)), px(self._width * ASPECT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self) as (painter, room):
            for index, card in enumerate(self.cards):
                place = QRectF(index * (self._width + _GAP), 0, self._width, room.height())
                draw_small_card(painter, place, card, self._four_color)
