"""The newest rounds of a record, to find one's place in the video by."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.surveillance import Round
from fcptrainer.art.shapes import LEFT, font
from fcptrainer.text.grammar import shortened
from fcptrainer.text.names import in_order
from fcptrainer.text.telling import action_words, holding_words
from fcptrainer.ui import theme

_MOST = 6


class LastRounds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, str]] = []  # newest first
        self.setAccessibleName("The last rounds")
        self.set_room(theme.TEXT, 2)

    def set_room(self, text_size: int, rounds: int) -> None:
        self._text, self._rounds = text_size, rounds
        self.setFixedHeight(round(text_size * (3.1 * rounds - 0.3)))

    def show_rounds(self, rounds: Sequence[Round], game: Game) -> None:
        self.lines = [_words(each, game) for each in reversed(rounds[-_MOST:])]
        self.setAccessibleDescription("\n".join(map("; ".join, self.lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._text
        with QPainter(self) as painter:
            for place, pair in enumerate(self.lines[: self._rounds] or [("", "None yet.")]):
                for below, text in enumerate(pair):
                    painter.setFont(font(size - below))
                    painter.setPen(theme.current().colour("muted" if below else "text"))
                    top = size * (3.1 * place + 1.35 * below * bool(self.lines))
                    metrics = painter.fontMetrics()
                    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, self.width())
                    painter.drawText(QRectF(0, top, self.width(), size * 1.4), LEFT, shown)


def _words(round: Round, game: Game) -> tuple[str, str]:
    cards = holding_words(round.holding, game)
    seats = (f"{seat.player} {action_words(seat, game).lower()}" for seat in round.seats)
    first = f"{shortened(round.label, 12)}:  {cards}" if round.label else cards
    return in_order(first), in_order(" · ".join(filter(None, [round.time, *seats])))
