"""The calculator's hand, laid out on the felt."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from fcpengine.games import Game
from fcpengine.reads import Read
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import RIGHT
from fcptrainer.kit.theme import GAP, MARGIN, SMALL, lettering, px
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.table.card_places import draw_place
from fcptrainer.table.cards import ASPECT
from fcptrainer.table.felt import Felt

_NAME_WIDTH, _LEAST_HEIGHT = 70, 130


class HandFelt(Felt):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context = context
        self._places = {"Dealer": game.dealer_cards, "Player": game.player_cards}
        self._hands: Mapping[str, Sequence[Read]] = {}
        when_zoomed(self, lambda: self.setMinimumHeight(px(_LEAST_HEIGHT)))

    def show_hands(self, hands: Mapping[str, Sequence[Read]]) -> None:
        self._hands = hands
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, names, most = px(SMALL), px(_NAME_WIDTH), max(self._places.values())
        across = (self.width() - 2 * names - 2 * MARGIN) / most - gap
        width = min(across, (self.height() - 2 * px(MARGIN) - gap) / 2 / ASPECT)
        left = (self.width() - most * (width + gap)) / 2
        top = (self.height() - gap) / 2 - width * ASPECT
        four_colour = self._context.settings.four_colour
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self.felt_picture())
            painter.setFont(lettering(14, bold=True))
            for name, places in self._places.items():
                painter.setPen(Qt.GlobalColor.white)
                painter.drawText(QRectF(0, top, left - px(GAP), width * ASPECT), RIGHT, name)
                reads = iter(self._hands.get(name, ()))
                for place in range(places):
                    box = QRectF(left + place * (width + gap), top, width, width * ASPECT)
                    draw_place(painter, box, next(reads, None), four_colour, name == "Dealer")
                top += width * ASPECT + gap
