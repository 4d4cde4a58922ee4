"""Where the camera's view puts each hand: whichever way gives the largest cards.

Seat 1 is at the dealer's left hand, which is the right of the picture.
"""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from fcpengine.games import Game
from fcptrainer.table.cards import ASPECT

# In card widths.
PITCH, CHIP = 1.07, 0.4
_LINE, _BOTH_CHIPS, _APART = 0.46, 2.0, 0.45
_NAMED_HAND = _LINE + ASPECT  # its height
_CHIPS_ABOVE = 3 * CHIP
_ABOVE = QPointF(0, -ASPECT / 2 - _LINE - 1.3 * CHIP)  # from a hand's centre to its chips


class Place(NamedTuple):
    """Of one hand."""

    cards: QRectF
    name: QRectF
    chips: QPointF  # between the ante and the raise
    has_room_below: bool


class Seating(NamedTuple):
    card: float  # its width
    places: list[Place]  # the dealer's, and then the seats'


def seating(room: QRectF, game: Game, seats: int, widest: float, wide_top: bool) -> Seating:
    """`wide_top` keeps room beside the dealer's cards."""
    table = _Table(room, game.player_cards * PITCH, game.dealer_cards * PITCH, seats, widest)
    ways = [table.abreast()]
    if seats == 3:
        ways.append(table.horseshoe())
    if not wide_top:
        ways.append(table.stacked())
    return max(ways, key=lambda way: way.card)


class _Table(NamedTuple):
    room: QRectF
    hand: float  # the width of a player's, in card widths
    dealers: float
    seats: int
    widest: float

    def abreast(self) -> Seating:
        high = 2 * _NAMED_HAND + _CHIPS_ABOVE + _LINE
        card, air = self._fit(self.seats * (self.hand + _APART), high, gaps=3)
        room, step = self.room, self.room.width() / self.seats
        top = room.bottom() - air - card * (_NAMED_HAND + _LINE)
        seats = (self._seat(card, room.right() - step * (n + 0.5), top) for n in range(self.seats))
        return Seating(card, [self._dealer(card, room.top() + air), *seats])

    def horseshoe(self) -> Seating:
        """The middle seat sits lower, with its chips between the other two."""
        high = 3 * _NAMED_HAND + _CHIPS_ABOVE + _LINE
        card, air = self._fit(2 * (self.hand + _APART) + _BOTH_CHIPS, high, gaps=3)
        middle, low = self.room.center().x(), self.room.bottom() - air
        low -= card * (_NAMED_HAND + _LINE)
        out = (self.room.width() + _BOTH_CHIPS * card) / 4
        side = low - card * _NAMED_HAND
        spots = (middle + out, side), (middle, low), (middle - out, side)
        seats = (self._seat(card, x, top) for x, top in spots)
        return Seating(card, [self._dealer(card, self.room.top() + air), *seats])

    def stacked(self) -> Seating:
        """One under another, with their chips beside them."""
        hands = self.seats + 1
        card, air = self._fit(self.hand + _BOTH_CHIPS + 0.2, hands * (_NAMED_HAND + 0.1), hands + 1)
        step, top = card * (_NAMED_HAND + 0.1) + air, self.room.top() + air
        x = self.room.center().x() - _BOTH_CHIPS * card / 2
        beside = QPointF((self.hand + _BOTH_CHIPS) / 2, 0)
        seats = (self._place(card, x, top + step * n, self.hand, beside) for n in range(1, hands))
        return Seating(card, [self._dealer(card, top), *seats])

    def _fit(self, wide: float, high: float, gaps: int) -> tuple[float, float]:
        """The card width at which so many fit, and each gap's share of the spare height."""
        room = self.room
        card = min(room.width() / max(wide, self.dealers), room.height() / high, self.widest)
        return card, (room.height() - card * high) / gaps

    def _dealer(self, card: float, top: float) -> Place:
        return self._place(card, self.room.center().x(), top, self.dealers, _ABOVE)

    def _seat(self, card: float, x: float, top: float) -> Place:
        return self._place(card, x, top, self.hand, _ABOVE)

    def _place(self, card: float, x: float, top: float, width: float, chips: QPointF) -> Place:
        cards = QRectF(x - width * card / 2, top + _LINE * card, width * card, ASPECT * card)
        name = QRectF(x - self.room.width() / 2, top, self.room.width(), _LINE * card)
        return Place(cards, name, cards.center() + chips * card, chips is _ABOVE)
