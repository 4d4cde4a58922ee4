"""A strategy card's examples, a line of cards to each, on screen or on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from fcpengine.cards import Cards
from fcpengine.games import Game
from fcpengine.reads import read_of
from fcpengine.strategy import Example
from fcptrainer.art.cards import ASPECT, draw_card, draw_small_card
from fcptrainer.art.shapes import CENTRE, font
from fcptrainer.text.strategy import NOTHING_FOLDED, example_headings

_HEADINGS = 26
_ACROSS, _DOWN = 1.08, 1.16 * ASPECT  # the room that a card takes, in its own widths
_PIPS_FROM, _WIDEST = 54, 130


def examples_height(count: int, card_width: int) -> int:
    return round(_HEADINGS + count * _DOWN * card_width)


def draw_examples(
    painter: QPainter,
    rect: QRectF,
    game: Game,
    examples: Sequence[Example],
    ink: QColor,
    four_colour: bool = False,
) -> None:
    third = rect.width() / 3
    by_width = third / (max(game.player_cards, game.dealer_cards) * _ACROSS + 0.6)
    width = min(by_width, (rect.height() - _HEADINGS) / len(examples) / _DOWN, _WIDEST)
    top = rect.center().y() - examples_height(len(examples), int(width)) / 2

    def write(box: QRectF, words: str) -> None:
        painter.setFont(font(12 if width < _PIPS_FROM else 16))
        painter.setPen(ink)
        painter.drawText(box, CENTRE | Qt.TextFlag.TextWordWrap, words)

    def draw_hand(box: QRectF, cards: Cards, size: int) -> None:
        for place in range(size):
            spot = QRectF(0, 0, width, width * ASPECT)
            spot.moveCenter(box.center())
            spot.translate((place - (size - 1) / 2) * _ACROSS * width, 0)
            if place >= len(cards):
                draw_card(painter, spot, None, four_colour)
            elif width < _PIPS_FROM:
                draw_small_card(painter, spot, cards[place], four_colour)
            else:
                draw_card(painter, spot, read_of(cards[place]), four_colour)

    for part, heading in enumerate(example_headings(game)):
        box = QRectF(rect.left() + part * third, top, third, _HEADINGS)
        write(box, heading)
        for example in examples:
            box = QRectF(box.left(), box.bottom(), third, _DOWN * width)
            if part == 0:
                draw_hand(box, example.seen, game.dealer_cards)
            elif example[part]:
                draw_hand(box, example[part], game.player_cards)
            else:
                write(box, NOTHING_FOLDED)
