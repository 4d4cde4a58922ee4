"""Win percentages as television shows them: the board, and a plate for each player."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from fcpengine.cards import Cards
from fcpengine.holdem import HOLE_CARDS
from fcpengine.reads import read_of
from fcptrainer.holdem.words import SeatOdds
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, font, rounded
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.table.cards import ASPECT
from fcptrainer.table.felt import Felt
from fcptrainer.table.layout import Placed, lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import (
    EMPTY,
    WHITE,
    Beside,
    Caption,
    Length,
    Margins,
    Slot,
    Zone,
    line_for,
    slots_of,
)

_SHADE = QColor(0, 0, 0, 70)
_PITCH, _BESIDE_STREET = 1.07, Length(0.16)  # in card widths
_STREETS = {"Flop": range(3), "Turn": range(3, 4), "River": range(4, 5)}  # by place on the board
_EDGE, _GAP, _LINE, _PADDING = 14, 6, 17, 5
_LEAST_PLATE, _MOST_PLATE, _LEAST_BOARD = 64, 130, 64  # heights


def _grid(seats: int) -> tuple[int, int]:
    """Lines and columns."""
    lines = 1 if seats < 4 else 2 if seats < 9 else 3
    return lines, math.ceil(seats / lines)


class OddsBoard(Felt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._hands: list[Cards] = [(), ()]
        self._board: Cards = ()
        self.odds: list[SeatOdds] = []
        when_zoomed(self, self._make_room)

    def show_cards(self, hands: list[Cards], board: Cards) -> None:
        """The cards alone, until their odds are known."""
        self._hands, self._board = hands, board
        self._make_room()
        self.show_odds([])

    def show_odds(self, odds: list[SeatOdds]) -> None:
        self.odds = odds
        seats = (", ".join([f"Seat {n}: {x.figure}", *x.facts]) for n, x in enumerate(odds, 1))
        self.setAccessibleName("; ".join(seats))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
        with zoomed(self) as (painter, whole):
            room = whole.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
            lines, columns = _grid(len(self._hands))
            width = (room.width() + _GAP) / columns
            height = min(room.height() / (lines + 1.1), width / 2.6, _MOST_PLATE)
            height = max(height, _LEAST_PLATE)
            seats_top = room.bottom() - lines * height + _GAP
            board = QRectF(room.left(), room.top(), room.width(), seats_top - room.top() - _GAP)
            table = TablePainter(painter, self._context.settings.four_colour)
            table.draw(_streets(self._board, board))
            for seat, cards in enumerate(self._hands):
                line, place = divmod(seat, columns)
                corner = room.left() + place * width, seats_top + line * height
                plate = QRectF(*corner, width - _GAP, height - _GAP)
                painter.fillPath(rounded(plate, 8), _SHADE)
                inside = plate.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
                table.draw([hand := _hole_cards(cards, inside)])
                inside.setLeft(hand.cards.right() + _GAP + 2)
                self._paint_odds(painter, inside, seat)

    def _make_room(self) -> None:
        lines, _ = _grid(len(self._hands))
        self.setMinimumHeight(theme.px(2 * _EDGE + _LEAST_BOARD + lines * _LEAST_PLATE))

    def _paint_odds(self, painter: QPainter, room: QRectF, seat: int) -> None:
        odds = self.odds[seat] if self.odds else None
        has_facts = room.height() >= 4 * _LINE
        size = min(28, room.width() / 5.2, room.height() / 2.9)
        needed = _LINE + 1.3 * size + _GAP + (_LINE + 2 if has_facts else 0)
        line = QRectF(room.left(), room.center().y() - needed / 2, room.width(), _LINE)
        name, facts = f"Seat {seat + 1}", odds.facts if odds else []
        _write(painter, line, [name] if has_facts else [name, *facts])
        if odds is None:
            return
        figure = QRectF(line.left(), line.bottom(), line.width(), 1.3 * size)
        painter.setFont(font(size, bold=True))
        painter.drawText(figure, LEFT, odds.figure)
        bar = QRectF(line.left(), figure.bottom() + 1, line.width(), 4)
        painter.fillPath(rounded(bar, 2), _SHADE)
        bar.setWidth(bar.width() * odds.equity)
        painter.fillPath(rounded(bar, 2), theme.current().color("accent_fill"))
        if has_facts:
            line.moveTop(bar.bottom() + 3)
            _write(painter, line, facts)


def _streets(board: Cards, room: QRectF) -> list[Placed]:
    margins = Margins(_BESIDE_STREET, right=_BESIDE_STREET, below=Length(pixels=_LINE))
    zones = [
        Zone(
            slots_of(map(read_of, board[places.start :]), len(places), EMPTY),
            [Caption(street, Beside.BELOW, line_for(theme.TEXT), bold=False)],
            margins,
            _PITCH,
        )
        for street, places in _STREETS.items()
    ]
    return lay_out([zones], room, widest=room.width() / 7.5).zones


def _hole_cards(cards: Cards, plate: QRectF) -> Placed:
    """At the left of a seat's plate. Those that are not known lie face down."""
    zone = Zone(slots_of(map(read_of, cards), HOLE_CARDS, Slot()), pitch=_PITCH)
    width = zone.span * min(plate.height() / ASPECT, 0.19 * plate.width())
    return lay_out([[zone]], QRectF(plate.left(), plate.top(), width, plate.height())).zones[0]


def _write(painter: QPainter, line: QRectF, facts: list[str]) -> None:
    """As many whole facts as there is room for."""
    painter.setPen(WHITE)
    painter.setFont(font(theme.TEXT))
    texts = (", ".join(facts[:count]) for count in range(len(facts), 0, -1))
    fitting = (x for x in texts if painter.fontMetrics().horizontalAdvance(x) <= line.width())
    words = next(fitting, "")
    painter.drawText(line, LEFT, words[:1].upper() + words[1:])
