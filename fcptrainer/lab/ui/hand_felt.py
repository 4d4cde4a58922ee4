"""The calculator's hand, laid out on the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from fcpengine.games import Game
from fcpengine.reads import Read
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import RIGHT
from fcptrainer.kit.theme import GAP, MARGIN, SMALL, px
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.table.felt import Felt
from fcptrainer.table.layout import lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import (
    EMPTY,
    Beside,
    Caption,
    Length,
    Margins,
    Mark,
    Slot,
    Zone,
    line_for,
    slots_of,
)

_NAME_WIDTH, _LEAST_ROW = 70, 65
_PITCH = 1.1


class HandFelt(Felt):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context = context
        self._game = game
        self.player: Sequence[Read] = ()
        self.dealer: Sequence[Read] = ()
        self.board: Sequence[Read] = ()
        self.flashed: Sequence[Read | None] = ()
        rows = 3 if game.board_cards else 2
        when_zoomed(self, lambda: self.setMinimumHeight(px(rows * _LEAST_ROW)))

    def show_hands(
        self,
        player: Sequence[Read],
        dealer: Sequence[Read],
        board: Sequence[Read] = (),
        flashed: Sequence[Read | None] = (),
    ) -> None:
        self.player, self.dealer, self.board, self.flashed = player, dealer, board, flashed
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        dealer = self._zone("Dealer", self.dealer, self._game.dealer_cards, untyped=Slot())
        player = self._zone("Player", self.player, self._game.player_cards, untyped=EMPTY)
        rows = (
            [[dealer], [self._board()], [player]]
            if self._game.board_cards
            else [[dealer], [player]]
        )
        edge = px(MARGIN) - px(SMALL) / 2
        room = QRectF(self.rect()).adjusted(MARGIN, edge, -MARGIN, -edge)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            table = TablePainter(painter, self._context.settings.four_colour)
            table.draw(lay_out(rows, room).zones)

    def _board(self) -> Zone:
        zone = self._zone("Board", [*self.board, *self.flashed], self._game.board_cards, Slot())
        for place, slot in enumerate(zone.slots):
            if slot.face and place >= len(self.board):
                zone.slots[place] = slot._replace(mark=Mark.EXPOSED)
        return zone

    def _zone(self, name: str, reads: Sequence[Read | None], cards: int, untyped: Slot) -> Zone:
        """Its right margin makes it as wide as the longest row, so that all start together."""
        short = (
            max(self._game.dealer_cards, self._game.player_cards, self._game.board_cards) - cards
        )
        names, air = px(_NAME_WIDTH), Length(pixels=px(SMALL) / 2)
        return Zone(
            slots_of(reads, cards, untyped),
            [Caption(name, Beside.LEFT, line_for(px(14)), gap=Length(pixels=px(GAP)), align=RIGHT)],
            Margins(Length(pixels=names), air, Length(short * _PITCH, names + px(SMALL)), air),
            _PITCH,
        )
