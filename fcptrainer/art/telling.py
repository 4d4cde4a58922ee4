"""A telling hand in one line: the cards, what was played, and the two best plays."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.surveillance import TellingHand
from fcptrainer.art.cards import ASPECT, draw_small_card
from fcptrainer.art.shapes import LEFT, font, rounded
from fcptrainer.text.surveillance import telling_time, telling_words

WIDTH, HEADER, LINE = 680, 34, 42
_CARD, _PITCH = 25, 28
_PLAYER, _UP, _HOLES = 72, 224, 264
_TEXTS = (0, 420, 496, 584)


def draw_telling(
    painter: QPainter,
    hands: list[TellingHand],
    ink: QColor,
    muted: QColor,
    four_colour: bool = False,
    tags: Mapping[int, str] | None = None,
) -> None:
    """The hole cards that explain each play are ringed. A tag takes the place of a hand's time."""
    painter.setFont(font(11))
    painter.setPen(muted)
    headings = (
        "Player’s cards",
        "Up",
        "Hole cards",
        "Played",
        "Best on the\nup-card",
        "Best with the\nhole cards",
    )
    for x, heading in zip((_PLAYER, _UP, _HOLES, *_TEXTS[1:]), headings, strict=True):
        painter.drawText(QRectF(x, 0, 140, HEADER - 4), Qt.AlignmentFlag.AlignBottom, heading)
    for line, hand in enumerate(hands):
        top = HEADER + line * LINE
        mine, theirs = hand.played.cards
        for left, cards in (
            (_PLAYER, sorted(mine, reverse=True)),
            (_UP, theirs[:1]),
            (_HOLES, theirs[1:]),
        ):
            for place, card in enumerate(cards):
                box = QRectF(left + place * _PITCH, top + 2, _CARD, _CARD * ASPECT)
                ringed = left == _HOLES and place in hand.positions
                painter.setOpacity(0.62 if left == _HOLES and not ringed else 1)
                draw_small_card(painter, box, card, four_colour)
                if ringed:
                    painter.strokePath(rounded(box, 3), QPen(QColor("#d9a02b"), 2))
        painter.setOpacity(1)
        painter.setFont(font(10))
        painter.setPen(muted)
        tag = (tags or {}).get(hand.number) or telling_time(hand)
        painter.drawText(QRectF(0, top + 25, _PLAYER, 14), LEFT, tag)
        painter.setPen(ink)
        for x, words in zip(_TEXTS, telling_words(hand), strict=True):
            painter.setFont(font(12, bold=x == _TEXTS[1]))
            words = painter.fontMetrics().elidedText(
                words, Qt.TextElideMode.ElideRight, _PLAYER - 4
            )
            painter.drawText(QRectF(x, top, 90, LINE - 4), LEFT, words)
