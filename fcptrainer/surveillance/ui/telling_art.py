"""A telling hand in one line: when it was, the cards, what was played, and what it weighs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from fcpengine.auditing import Holding, TellingHand
from fcpengine.games import Game
from fcpengine.reads import Read, ReadKind
from fcpengine.streets import Holder
from fcptrainer.common.names import in_order
from fcptrainer.kit.shapes import LEFT, RIGHT, font, rounded
from fcptrainer.surveillance.findings.telling import NOT_SEEN, hand_name, telling_words
from fcptrainer.surveillance.report.contents import EDITED
from fcptrainer.table.cards import ASPECT, draw_card, draw_small_card, draw_small_rank

WIDTH, HEADER, LINE = 680, 34, 44
_CARD, _PITCH, _APART, _LIFT = 25, 28, 10, 4
_PLAYER, _DEALER, _PLAYED, _HONEST, _INFORMED, _WEIGHT = 100, 250, 438, 504, 562, 630
_DEALER_BY_A_BOARD, _BOARD, _BETWEEN_STREETS = 184, 268, 6
_RING = QColor("#c98500")  # dark enough to show in grayscale
_YEAR = re.compile(r"\b\d{4}-(?=\d\d-\d\d)")


def _end_that_fits(when: str, room: int) -> str:
    """A table, a date and a time lose whole parts, from the front."""
    parts, across = when.split(), QFontMetrics(font(11)).horizontalAdvance
    ends = (" ".join(parts[first:]) for first in range(len(parts)))
    return next((x for end in ends for x in (end, _YEAR.sub("", end)) if across(x) <= room), when)


class TellingPainter(NamedTuple):
    """Each part is drawn at the painter's origin."""

    game: Game
    ink: QColor
    muted: QColor
    four_color: bool = False
    names_players: bool = False  # a dealer's hands are several people's
    spread: float = 1  # of the columns, where there is more than `WIDTH` to fill

    def draw_header(self, painter: QPainter, hands: Sequence[TellingHand]) -> None:
        headings = {
            0: "On the video",
            **self._card_headings,
            _PLAYED: "Played",
            _HONEST: "Honest\nplay" if any(hand.on_up_card for hand in hands) else "",
            _INFORMED: "If cards\nare seen" if any(hand.on_seen_cards for hand in hands) else "",
        }
        painter.setFont(font(12))
        painter.setPen(self.muted)
        foot = Qt.AlignmentFlag.AlignBottom
        for left, heading in headings.items():
            painter.drawText(QRectF(left * self.spread, 0, 180, HEADER - 2), foot, heading)
        painter.drawText(
            QRectF(0, 0, WIDTH * self.spread, HEADER - 2),
            foot | Qt.AlignmentFlag.AlignRight,
            "Weight",
        )

    def draw_hand(
        self, painter: QPainter, hand: TellingHand, tag: str = "", is_edited: bool = False
    ) -> None:
        """A tag takes the place of the hand's time."""
        words = telling_words(hand, self.game)
        when = hand.round.time
        if hand.round.visit_name not in when:
            when = f"{hand.round.visit_name} {when}".strip()
        when = _end_that_fits(when, int(_PLAYER * self.spread) - 4)
        self._write(painter, 0, _PLAYER, words.round, tag or when)
        self._draw_player(painter, hand.seat.holding)
        self._draw_dealer(painter, hand.round.holding, hand.positions)
        self._draw_board(painter, hand.round.board)
        player = words.player * self.names_players
        level = " " if player else ""  # keeps the three plays on one line, above his name
        self._write(painter, _PLAYED, _WEIGHT, words.played, player, bold=True)
        self._write(painter, _HONEST, _INFORMED, words.honest, level)
        self._write(painter, _INFORMED, _WEIGHT, words.informed, level)
        painter.setFont(font(13))
        painter.setPen(self.ink)
        weight = f"{words.weight}\n{EDITED}" if is_edited else words.weight
        painter.drawText(QRectF(0, 0, WIDTH * self.spread, LINE), RIGHT, weight)

    @property
    def _card_headings(self) -> dict[int, str]:
        if self.game.board_cards:
            return {_PLAYER: "Player’s\ncards", self._dealer: "Dealer’s\ncards", _BOARD: "Board"}
        dealers = "Up-card and hole cards" if self.game.up_cards else "Dealer’s cards"
        return {_PLAYER: "Player’s cards", self._dealer: dealers}

    @property
    def _dealer(self) -> int:
        """Where his cards begin."""
        return _DEALER_BY_A_BOARD if self.game.board_cards else _DEALER

    def _draw_board(self, painter: QPainter, board: tuple[Read | None, ...]) -> None:
        if not any(board):
            if self.game.board_cards:
                self._write(painter, _BOARD, _PLAYED, NOT_SEEN)
            return
        left, reads = _BOARD * self.spread, iter(board)
        for count in filter(None, (each.turns.get(Holder.BOARD) for each in self.game.streets)):
            for _ in range(count):
                self._draw_card(painter, left, next(reads, None))
                left += _PITCH
            left += _BETWEEN_STREETS

    def _draw_player(self, painter: QPainter, holding: Holding) -> None:
        if not any(holding.reads):
            self._write(painter, _PLAYER, self._dealer, hand_name(holding, self.game) or NOT_SEEN)
            return
        reads = sorted(holding.reads, key=lambda read: -read.cards[-1] if read else 1)
        for place, read in enumerate(reads):
            self._draw_card(painter, _PLAYER * self.spread + place * _PITCH, read)

    def _draw_dealer(self, painter: QPainter, holding: Holding, ringed: tuple[int, ...]) -> None:
        up, holes = holding.reads[: self.game.up_cards], holding.reads[self.game.up_cards :]
        for place, read in enumerate(up):
            self._draw_card(painter, self._dealer * self.spread + place * _PITCH, read)
        left = self._dealer * self.spread + len(up) * (_PITCH + _APART)
        if not any(holes):
            name = hand_name(holding, self.game) or NOT_SEEN
            self._write(
                painter, left / self.spread, _BOARD if self.game.board_cards else _PLAYED, name
            )
            return
        for place, read in enumerate(holes):
            lift = _LIFT if place in ringed else 0
            box = self._draw_card(painter, left + place * _PITCH, read, lift)
            if place in ringed:
                painter.strokePath(rounded(box, 3), QPen(_RING, 2.4))

    def _draw_card(
        self, painter: QPainter, left: float, read: Read | None, lift: int = 0
    ) -> QRectF:
        box = QRectF(left, (LINE - _CARD * ASPECT) / 2 + 1 - lift, _CARD, _CARD * ASPECT)
        if read and read.kind is ReadKind.RANK:
            draw_small_rank(painter, box, read.value)
        elif read is None or read.is_partial:
            draw_card(painter, box, read, self.four_color)
        else:
            draw_small_card(painter, box, read.value, self.four_color)
        return box

    def _write(
        self,
        painter: QPainter,
        left: float,
        right: int,
        text: str,
        under: str = "",
        bold: bool = False,
    ) -> None:
        """With a small line under it, which keeps its end if it is cut: a clock follows a date."""
        left, room = left * self.spread, int((right - left) * self.spread) - 4
        painter.setFont(font(13, bold))
        painter.setPen(self.ink)
        box = QRectF(left, 4, room, LINE / 2 - 2) if under else QRectF(left, 0, room, LINE)
        painter.drawText(box, LEFT if under else LEFT | Qt.TextFlag.TextWordWrap, in_order(text))
        if under:
            painter.setFont(font(11))
            painter.setPen(self.muted)
            cut = painter.fontMetrics().elidedText(
                in_order(under), Qt.TextElideMode.ElideLeft, room
            )
            painter.drawText(QRectF(left, LINE / 2 + 1, room + 4, 15), LEFT, cut)
