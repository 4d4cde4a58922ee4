"""The newest rounds of a record, to find one's place in the video by."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Holding, Round
from fcpengine.games import Game
from fcptrainer.common.grammar import shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit import theme
from fcptrainer.kit.fitting import size_for_line
from fcptrainer.kit.shapes import LEFT, font
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.surveillance.findings.telling import action_words, holding_words

_MOST = 6
_LINE, _PITCH, _SMALLEST = 18, 42, 10
_NONE_YET = "None yet."


class LastRounds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, str]] = []  # newest first
        self.setAccessibleName("The last rounds")
        self._room = 1
        when_zoomed(self, self._fit)

    def make_room(self, rounds: int) -> None:
        self._room = min(max(rounds, 1), _MOST)
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(theme.px(_PITCH * (self._room - 1) + 2 * _LINE))

    def show_rounds(self, rounds: Sequence[Round], game: Game) -> None:
        self.lines = [_words(each, game) for each in reversed(rounds[-_MOST:])]
        self.setAccessibleDescription("\n".join(map("; ".join, self.lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self) as (painter, room):
            width = int(room.width())
            for place, pair in enumerate(self.lines[: self._room] or [(_NONE_YET,)]):
                for below, text in enumerate(pair):
                    painter.setPen(theme.current().color("muted" if below else "text"))
                    line = QRectF(0, _PITCH * place + _LINE * below, width, _LINE)
                    least = theme.TEXT if below else _SMALLEST  # the cards shrink to fit
                    painter.setFont(font(size_for_line(text, width, theme.TEXT, least)))
                    shown = painter.fontMetrics().elidedText(
                        text, Qt.TextElideMode.ElideRight, width
                    )
                    painter.drawText(line, LEFT, shown)


def _words(round: Round, game: Game) -> tuple[str, str]:
    cards = holding_words(round.holding, game)
    if any(round.board):
        cards += f" on {holding_words(Holding(round.board), game)}"
    seats = (f"{seat.player} {action_words(seat, game).lower()}" for seat in round.seats)
    first = f"{shortened(round.label, 12)}:  {cards}" if round.label else cards
    return in_order(first), in_order(" · ".join(filter(None, [round.time, *seats])))
