"""The first rounds of a file as cards, to show at a glance that it was read correctly."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Holding, Round, Seat
from fcpengine.games import Game
from fcptrainer.common.names import in_order
from fcptrainer.common.numbers import money
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, font
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.surveillance.findings.telling import action_words, holding_words
from fcptrainer.table.cards import draw_legibly

_CARD, _HIGH, _PITCH, _LINE, _BETWEEN, _TEXT = 21, 30, 23, 33, 10, 12

Line = tuple[Holding, str, str]  # beside the cards: who, and what he did


class FirstRounds(QWidget):
    """A hand to a line, for as many lines as fit."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game = context, game
        self._rounds: list[list[Line]] = []
        self.setAccessibleName("The first rounds")
        when_zoomed(self, lambda: self.setMinimumHeight(theme.px(2 * _LINE)))

    def show_rounds(self, rounds: Sequence[Round], game: Game) -> None:
        self._rounds, self._game = [_lines(each, game) for each in rounds], game
        said = (f"{who}: {holding_words(x, game)}" for each in self._rounds for x, who, _ in each)
        self.setAccessibleDescription("\n".join(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self) as (painter, room):
            top = 0.0
            for lines in self._rounds:
                if top + 2 * _LINE > room.height():
                    break
                for line in lines:
                    if top + _HIGH <= room.height():
                        self._draw(painter, line, top, room.width())
                    top += _LINE
                top += _BETWEEN

    def _draw(self, painter: QPainter, line: Line, top: float, width: float) -> None:
        (holding, who, what), game = line, self._game
        cards = max(game.dealer_cards, game.board_cards) * _PITCH + theme.TIGHT

        def write(text: str, box: QRectF, color: str) -> None:
            painter.setFont(font(_TEXT))
            painter.setPen(theme.current().color(color))
            elided = painter.fontMetrics().elidedText
            painter.drawText(box, LEFT, elided(text, Qt.TextElideMode.ElideRight, int(box.width())))

        if holding.named and holding.cards is None:
            write(holding_words(holding, self._game), QRectF(0, top, cards, _HIGH), "text")
        else:
            for place, read in enumerate(holding.reads):
                card = QRectF(1 + place * _PITCH, top, _CARD, _HIGH)
                draw_legibly(painter, card, read, self._context.settings.four_colour)
        first = _HIGH / 2 if what else _HIGH
        write(in_order(who), QRectF(cards, top, width - cards, first), "text")
        write(in_order(what), QRectF(cards, top + _HIGH / 2, width - cards, _HIGH / 2), "muted")


def _lines(round_: Round, game: Game) -> list[Line]:
    dealer = round_.dealer if "dealer" in round_.dealer.lower() else f"Dealer {round_.dealer}"
    when = ", ".join(filter(None, (round_.label and f"Round {round_.label}", round_.time)))
    seats = [(seat.holding, seat.player, _play(seat, game)) for seat in round_.seats]
    if round_.board:
        return [(Holding(round_.board), "Board", when), (round_.holding, dealer, ""), *seats]
    return [(round_.holding, dealer, when), *seats]


def _play(seat: Seat, game: Game) -> str:
    played = action_words(seat, game) + (f" on {money(float(seat.ante))}" if seat.ante else "")
    return played if seat.net is None else f"{played}: {money(float(seat.net), sign=True)}"
