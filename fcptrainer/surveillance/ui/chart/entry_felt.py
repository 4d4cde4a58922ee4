"""The round that is being charted, as cards on a table."""

import math
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.grammar import sentence_case
from fcptrainer.common.names import in_order
from fcptrainer.kit import theme
from fcptrainer.kit.fitting import size_for_line
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER, LEFT, RIGHT, font, rounded
from fcptrainer.surveillance.charting.draft import FOLD, Hand
from fcptrainer.surveillance.charting.keys import Charting
from fcptrainer.surveillance.charting.order import Position
from fcptrainer.surveillance.charting.remarks import Remark, Remarks
from fcptrainer.table.cards import ASPECT, CORNER
from fcptrainer.table.felt import draw_cloth
from fcptrainer.table.layout import Placed, Rows, in_rows, lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import OUTLINE, SOFT, WHITE, Length, Margins, Slot, Zone, span_of

_PITCH, _ACTION = 1.08, 1.25  # in card widths
_APART = 0.4  # the dealer's own cards from the board, in card widths
_BOARD = "Flop", "Flop", "Flop", "Turn", "River"
_CHECKED = "action", "checked", "checked twice"
_WIDEST_CARD = 124
_SMALLEST_TEXT = 10
_MARGIN, _PAD_ACROSS, _PAD_DOWN = 8, 12, 3
_LINE, _LINES_BESIDE = 20, 4.8
_WORDS = 150, 240  # the least and most width beside the cards
_PLAINER = 1.25  # how much larger the cards must be, for the dealer to share a row
_SHADE = QColor(0, 0, 0, 56)


class _Words(NamedTuple):
    title: str
    details: str  # the bets, or the round
    about: str  # the hand's name, its result and a note
    due: str
    board_size: int  # of the cards that come before the hand's own


class _Layout(NamedTuple):
    hands: list[Placed]  # the dealer's first
    text: float  # the height of a line
    is_listed: bool  # a hand to a row, with its words left of the cards and not round them
    board: int  # how many of the dealer's places it takes

    @property
    def card(self) -> float:
        return self.hands[0].card

    def box(self, line: int) -> QRectF:
        """Round a hand's cards, action and words."""
        return self.hands[line].box.adjusted(_PAD_ACROSS, _PAD_DOWN, -_PAD_ACROSS, -_PAD_DOWN)

    def place(self, spot: Position) -> QRectF:
        """Of a card; or of the action, which follows the cards."""
        hand = self.hands[spot.line]
        rect = hand.slot(spot.place)
        if spot.place == len(hand.zone.slots):
            rect.setWidth(_ACTION * hand.card)
        if spot.line == 0 and 0 < self.board <= spot.place:
            rect.translate(_APART * hand.card, 0)
        return rect

    @property
    def zones(self) -> list[Placed]:
        """To be drawn: a board lies apart from the dealer's own cards."""
        dealer, *seats = self.hands
        if not self.board:
            return self.hands
        slots, own = dealer.zone.slots, self.place(Position(0, self.board))
        return [
            dealer._replace(zone=replace(dealer.zone, slots=slots[: self.board])),
            dealer._replace(zone=replace(dealer.zone, slots=slots[self.board :]), cards=own),
            *seats,
        ]


class EntryFelt(QWidget):
    spot_clicked = Signal(Position)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.chart: Charting | None = None
        self.remarks: Remarks = {}
        self.is_returning = False  # from the video's window, by a click that must not move the spot
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The round being charted")
        self.setMinimumHeight(150)

    def focusInEvent(self, event: QFocusEvent) -> None:
        is_back = event.reason() == Qt.FocusReason.ActiveWindowFocusReason
        self.is_returning = is_back and self.underMouse()
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update()

    def place_of(self, spot: Position) -> QRectF:
        assert self.chart is not None
        return self._layout(self.chart).place(spot)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_returning, self.is_returning = self.is_returning, False
        if self.chart is None or is_returning:
            return
        layout = self._layout(self.chart)
        for line, hand in enumerate(layout.hands):
            if layout.box(line).contains(event.position()):
                spots = [Position(line, place) for place in range(len(hand.zone.slots) + 1)]
                passed = (x for x in spots if layout.place(x).left() <= event.position().x())
                self.spot_clicked.emit(max(passed, default=spots[0]))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            draw_cloth(painter, area)
            if (chart := self.chart) is None:
                return
            if chart.refusal or chart.is_correcting:  # seen from the corner of an eye
                edge = theme.DARK.color("bad" if chart.refusal else "accent_fill")
                painter.strokePath(rounded(area.adjusted(2, 2, -2, -2), 9), QPen(edge, 4))
            layout = self._layout(chart)
            has_cursor = chart.spot.line < len(layout.hands)  # not once the round is complete
            if has_cursor:
                current = layout.box(chart.spot.line).adjusted(-_MARGIN, -2, _MARGIN, 2)
                painter.fillPath(rounded(current, 8), _SHADE)
            TablePainter(painter, self._context.settings.four_colour).draw(layout.zones)
            for line, hand in enumerate(chart.draft.hands):
                words = _words(chart, hand, self.remarks.get(line, Remark()))
                (_write_beside if layout.is_listed else _write_around)(painter, layout, line, words)
                if not hand.is_dealer and not hand.is_empty:
                    _draw_action(painter, layout.place(Position(line, hand.size)), hand)
            if has_cursor:
                cursor = layout.place(chart.spot).adjusted(-1.5, -1.5, 1.5, 1.5)
                color = theme.DARK.color("accent_fill") if self.hasFocus() else SOFT
                painter.strokePath(rounded(cursor, layout.card * CORNER + 1), QPen(color, 3))

    def _layout(self, chart: Charting) -> _Layout:
        """Whichever gives the largest cards. The dealer has a row to himself, unless it costs."""
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        weighted = [
            (_in_columns(chart, room, columns, alone), _PLAINER if alone else 1)
            for columns in range(1, min(len(chart.draft.hands), 5))
            for alone in (True, False)
        ]
        if listed := _listed(chart, room):
            weighted.append((listed, _PLAINER))
        return max(weighted, key=lambda each: each[0].card * each[1])[0]


def _listed(chart: Charting, room: QRectF) -> _Layout | None:
    """A hand to a row, with its words beside it. None if the rows are too low for the words."""

    def with_words(width: float, widest: float) -> list[Placed]:
        zones = _zones(chart, left=width, line=_MARGIN / 2)
        return lay_out(in_rows(zones, 1), room, widest, down=math.inf).zones

    (least, most), text = map(theme.px, _WORDS), theme.px(_LINE)
    tight = with_words(least, theme.px(_WIDEST_CARD))[0]
    if tight.card * ASPECT < _LINES_BESIDE * text:
        return None
    hands = with_words(min(least + 2 * tight.air, most), tight.card)
    return _Layout(hands, text, is_listed=True, board=chart.game.board_cards)


def _in_columns(chart: Charting, room: QRectF, columns: int, dealer_alone: bool) -> _Layout:
    """Each hand has a line of words above it and below, which may be wider than its cards."""

    def rows(line: float, right: float) -> Rows:
        zones = _zones(chart, right=right, line=line)
        return (
            [zones[:1], *in_rows(zones[1:], columns)] if dealer_alone else in_rows(zones, columns)
        )

    wide, high = room.width() / columns, room.height() / len(rows(0, 0))
    text = min(max(min(high * 0.13, wide * 0.055), 17), theme.px(_LINE + 3))
    card = lay_out(rows(text, 0), room, theme.px(_WIDEST_CARD)).card
    for_words = max(0, min(15 * text, wide - 2 * _PAD_ACROSS) - card * _seats_span(chart.game))
    hands = lay_out(rows(text, for_words), room, card, across=0.7, down=0.55).zones
    return _Layout(hands, text, is_listed=False, board=chart.game.board_cards)


def _zones(chart: Charting, line: float, left: float = 0, right: float = 0) -> list[Zone]:
    """The arguments are pixels kept for words; `line` is above and below.

    All are of one width, but for a board, which is as wide as two seats unless they are listed.
    """
    zones, above, game = [], Length(pixels=line + _PAD_DOWN), chart.game
    for hand in chart.draft.hands:
        span, words = _seats_span(game), right
        if game.board_cards and (left or hand.is_dealer):
            span, words = chart.draft.dealer.size * _PITCH + _APART, 0
        after = Length(span - span_of(hand.size, _PITCH), words + _PAD_ACROSS)
        margins = Margins(Length(pixels=left + _PAD_ACROSS), above, after, above)
        zones.append(Zone(_slots(hand, chart.game), margins=margins, pitch=_PITCH))
    return zones


def _slots(hand: Hand, game: Game) -> list[Slot]:
    """The dealer's empty places are numbered. A folded hand's unseen cards are faint."""
    unseen = Slot(opacity=0.55 if hand.cells.action == FOLD else 1)
    slots = [] if hand.is_empty else [Slot(face) if face else unseen for face in hand.faces]
    for place in range(len(slots), hand.size):
        slots.append(Slot(is_empty=True, label=_label(place, game) if hand.is_dealer else ""))
    return slots


def _label(place: int, game: Game) -> str:
    if place < game.board_cards:
        return _BOARD[place]
    shown = game.board_cards + game.up_cards
    return "Up" if place < shown else str(place + 1 - shown)


def _seats_span(game: Game) -> float:
    """Of the longest hand without a board, in card widths."""
    return max(game.dealer_cards * _PITCH, game.player_cards * _PITCH + _ACTION)


def _words(chart: Charting, hand: Hand, remark: Remark) -> _Words:
    got = f"got {hand.cells.net}" if hand.cells.net and not remark.tells_net else ""
    said = [hand.name or remark.name, hand.cells.result, got, hand.cells.note]
    about = "Empty this round" if hand.is_empty else " · ".join(filter(None, said))
    return _Words(
        hand.title, _details(chart, hand), sentence_case(about), remark.due, hand.board_size
    )


def _write_around(painter: QPainter, layout: _Layout, line: int, words: _Words) -> None:
    box = layout.box(line)
    above = QRectF(box.left(), box.top(), box.width(), layout.text)
    below = above.translated(0, box.height() - layout.text)
    if words.board_size:
        left = layout.place(Position(line, words.board_size)).left()
        board = QRectF(above)
        board.setRight(layout.place(Position(line, words.board_size - 1)).right())
        _write_pair(painter, board, "Board", words.details)
        above.setLeft(left)
    _write_pair(painter, above, words.title, "" if words.board_size else words.details)
    if words.board_size:  # the name of the dealer's hand ends under his own cards
        _write_pair(painter, below, "", words.about)
    else:
        _write_pair(painter, below, words.due, words.about, flip=True)


def _write_beside(painter: QPainter, layout: _Layout, line: int, words: _Words) -> None:
    """The title and the bets from the top, what is due at the foot, and the rest between."""
    room = layout.box(line).adjusted(0, _MARGIN / 2, 0, -_MARGIN / 2)
    room.setRight(layout.hands[line].cards.left() - _MARGIN)
    title = QRectF(room.left(), room.top(), room.width(), layout.text * 1.2)
    _write_pair(painter, title, f"Board; {words.title}" if words.board_size else words.title, "")
    room.setTop(title.bottom())
    wraps = Qt.TextFlag.TextWordWrap
    painter.setFont(font(layout.text * 0.7, bold=True))
    painter.setPen(WHITE)
    if words.due:
        foot = Qt.AlignmentFlag.AlignBottom | wraps
        painter.drawText(room, foot, in_order(words.due))
        room.setBottom(painter.boundingRect(room, foot, in_order(words.due)).top())
    painter.setFont(font(layout.text * 0.7))
    painter.drawText(room, wraps, f"{in_order(words.details)}\n{in_order(words.about)}")


def _details(chart: Charting, hand: Hand) -> str:
    cells = hand.cells
    if hand.is_dealer:
        number = f"{'Correcting round' if chart.is_correcting else 'Round'} {chart.number}"
        return " · ".join(filter(None, [number, cells.time]))
    sides = [bet for name in chart.bets[1:] if (bet := getattr(cells, name)) not in ("", "0")]
    return " + ".join([f"Ante {cells.ante}" if cells.ante else "No ante yet", *sides])


def _write_pair(painter: QPainter, line: QRectF, main: str, other: str, flip: bool = False) -> None:
    """At the two ends of a line. The main text has first call on the room."""
    room = line.width()
    for text, is_main in ((main, True), (other, False)):
        size = size_for_line(text, room - 1, line.height() * 0.7, _SMALLEST_TEXT, is_main)
        painter.setFont(font(size, bold=is_main))
        painter.setPen(WHITE if is_main else SOFT)
        metrics = painter.fontMetrics()
        shown = metrics.elidedText(in_order(text), Qt.TextElideMode.ElideRight, int(room))
        painter.drawText(line, LEFT if is_main != flip else RIGHT, shown)
        room -= metrics.horizontalAdvance(shown) + _MARGIN


def _draw_action(painter: QPainter, rect: QRectF, seat: Hand) -> None:
    """Until it is in, its place tells how often the seat has checked."""
    shape, action = rounded(rect, rect.width() * CORNER), seat.cells.action
    if not action:
        painter.strokePath(shape, QPen(OUTLINE, 1, Qt.PenStyle.DashLine))
    else:
        painter.fillPath(shape, theme.DARK.color("fold" if action == FOLD else "raise_1"))
    so_far = _CHECKED[seat.checks]
    painter.setPen(WHITE if action else SOFT)
    share = 0.2 if seat.checks and not action else 0.24
    painter.setFont(font(min(max(rect.width() * share, 9), 26), bold=bool(action)))
    painter.drawText(rect, CENTER, sentence_case(action or so_far).replace(" ", "\n"))
