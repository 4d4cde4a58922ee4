"""The round that is being charted, as cards on a table."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.grammar import sentence_case
from fcptrainer.common.names import in_order
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTRE, LEFT, RIGHT, font, rounded
from fcptrainer.surveillance.charting.cursor import Spot
from fcptrainer.surveillance.charting.draft import FOLD, Hand
from fcptrainer.surveillance.charting.keys import Charting
from fcptrainer.surveillance.charting.remarks import Remark, Remarks
from fcptrainer.table.cards import ASPECT, CORNER, draw_card, draw_small_card

_PITCH, _ACTION = 1.08, 1.25  # in card widths
_WIDEST_CARD, _LEAST_WITH_PIPS = 124, 44
_MARGIN = 8
_LINE, _LINES_BESIDE = 20, 4.8
_WORDS = 150, 240  # the least and most width beside the cards
_INK, _SOFT_INK = QColor("#ffffff"), QColor("#c5e2d3")
_SHADE, _OUTLINE = QColor(0, 0, 0, 56), QColor(255, 255, 255, 70)


class _Words(NamedTuple):
    title: str
    details: str  # the bets, or the round
    about: str  # the hand's name, its result and a note
    due: str


class _Layout(NamedTuple):
    card: float  # its width
    text: float  # the height of a line
    boxes: list[QRectF]  # one for each hand
    beside: float = 0  # the width of the words, where they stand left of the cards

    def place(self, spot: Spot, hand: Hand) -> QRectF:
        box, card = self.boxes[spot.line], self.card
        width = card * (_ACTION if spot.place == hand.size else 1)
        left = box.left() + self.beside + spot.place * card * _PITCH
        return QRectF(left, box.center().y() - card * ASPECT / 2, width, card * ASPECT)


class EntryFelt(QWidget):
    spot_clicked = Signal(Spot)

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

    def place_of(self, spot: Spot) -> QRectF:
        assert self.chart is not None
        return self._layout(self.chart).place(spot, self.chart.draft.hands[spot.line])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_returning, self.is_returning = self.is_returning, False
        if self.chart is None or is_returning:
            return
        layout = self._layout(self.chart)
        for line, box in enumerate(layout.boxes):
            if box.contains(event.position()):
                along = max(event.position().x() - box.left() - layout.beside, 0)
                self.spot_clicked.emit(Spot(line, int(along / (layout.card * _PITCH))))

    def paintEvent(self, event: QPaintEvent) -> None:
        felt, area = theme.current().colour("felt"), QRectF(self.rect())
        light = QRadialGradient(QPointF(area.center().x(), area.height() / 3), area.width() * 0.7)
        light.setColorAt(0, felt)
        light.setColorAt(1, felt.darker(150))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(area, 10), light)
            if (chart := self.chart) is None:
                return
            if chart.refusal or chart.is_correcting:  # seen from the corner of an eye
                edge = theme.DARK.colour("bad" if chart.refusal else "accent_fill")
                painter.strokePath(rounded(area.adjusted(2, 2, -2, -2), 9), QPen(edge, 4))
            layout = self._layout(chart)
            for line in range(len(layout.boxes)):
                self._draw_hand(painter, chart, layout, line)

    def _layout(self, chart: Charting) -> _Layout:
        """Whichever gives the largest cards. The dealer has a row to himself, unless it costs."""
        hands = len(chart.draft.hands)
        ways = [
            (self._laid_out(chart, columns, alone), 1.25 if alone else 1)
            for columns in range(1, min(hands, 5))
            for alone in (True, False)
        ]
        if listed := self._listed(chart):
            ways.append((listed, 1.25))
        return max(ways, key=lambda way: way[0].card * way[1])[0]

    def _listed(self, chart: Charting) -> _Layout | None:
        """A hand to a row, with its words beside it. None if the rows are too low for the words."""
        hands, span, text = len(chart.draft.hands), _span(chart.game), theme.px(_LINE)
        wide, high = self.width() - 4 * _MARGIN, (self.height() - 2 * _MARGIN) / hands
        least, most = map(theme.px, _WORDS)
        card = math.floor(
            min((wide - least) / span, (high - 2 * _MARGIN) / ASPECT, theme.px(_WIDEST_CARD))
        )
        if card * ASPECT < _LINES_BESIDE * text:
            return None
        beside = min(wide - card * span, most)
        width, height = beside + card * span, card * ASPECT + _MARGIN
        left, top = (self.width() - width) / 2, _MARGIN + (high - height) / 2
        boxes = [QRectF(left, top + high * line, width, height) for line in range(hands)]
        return _Layout(card, text, boxes, beside)

    def _laid_out(self, chart: Charting, columns: int, dealer_alone: bool) -> _Layout:
        hands = len(chart.draft.hands)
        rest = range(dealer_alone, hands)
        rows = [1] * dealer_alone
        rows += [min(columns, len(rest) - at) for at in range(0, len(rest), columns)]
        wide = (self.width() - 2 * _MARGIN) / columns
        high = (self.height() - 2 * _MARGIN) / len(rows)
        span = _span(chart.game)
        text = min(max(min(high * 0.13, wide * 0.055), 17), theme.px(_LINE + 3))
        card = min(
            (wide - 3 * _MARGIN) / span, (high - 2 * text - 6) / ASPECT, theme.px(_WIDEST_CARD)
        )
        card = max(math.floor(card), 8)
        width = min(max(card * span, 15 * text), wide - 3 * _MARGIN)
        height = card * ASPECT + 2 * text
        across, down = min(wide, width + card), min(high, height + card * 0.6)
        top = (self.height() - down * len(rows) + down - height) / 2
        boxes = [
            QRectF(
                (self.width() - across * (count - 1) - width) / 2 + across * column,
                top + down * row,
                width,
                height,
            )
            for row, count in enumerate(rows)
            for column in range(count)
        ]
        return _Layout(card, text, boxes)

    def _draw_hand(self, painter: QPainter, chart: Charting, layout: _Layout, line: int) -> None:
        hand, box = chart.draft.hands[line], layout.boxes[line]
        if line == chart.spot.line:
            painter.fillPath(rounded(box.adjusted(-_MARGIN, -2, _MARGIN, 2), 8), _SHADE)
        remark = self.remarks.get(line, Remark())
        got = f"got {hand.cells.net}" * bool(hand.cells.net and "got" not in remark.due)
        said = [hand.name or remark.name, hand.cells.result, got, hand.cells.note]
        about = "Empty this round" if hand.is_empty else " · ".join(filter(None, said))
        words = _Words(hand.title, _details(chart, hand), sentence_case(about), remark.due)
        (_write_beside if layout.beside else _write_around)(painter, box, layout, words)
        for place in range(hand.size):
            self._draw_place(painter, layout.place(Spot(line, place), hand), chart, hand, place)
        if not hand.is_dealer and not hand.is_empty:
            _draw_action(painter, layout.place(Spot(line, hand.size), hand), hand.cells.action)
        if line == chart.spot.line:
            ring = layout.place(chart.spot, hand).adjusted(-1.5, -1.5, 1.5, 1.5)
            colour = theme.DARK.colour("accent_fill") if self.hasFocus() else _SOFT_INK
            painter.strokePath(rounded(ring, layout.card * CORNER + 1), QPen(colour, 3))

    def _draw_place(
        self, painter: QPainter, rect: QRectF, chart: Charting, hand: Hand, place: int
    ) -> None:
        four_colour = self._context.settings.four_colour
        if place < len(hand.faces) and not hand.is_empty:
            face = hand.faces[place]
            painter.setOpacity(0.55 if face is None and hand.cells.action == FOLD else 1)
            if face and not face.is_partial and rect.width() < _LEAST_WITH_PIPS:
                draw_small_card(painter, rect, face.value, four_colour)
            else:
                draw_card(painter, rect, face, four_colour)
            painter.setOpacity(1)
            return
        painter.strokePath(rounded(rect, rect.width() * CORNER), QPen(_OUTLINE, 1))
        if hand.is_dealer:
            hole = place + 1 - chart.game.up_cards
            painter.setPen(_SOFT_INK)
            painter.setFont(font(max(rect.width() * 0.26, 11)))
            painter.drawText(rect, CENTRE, str(hole) if hole > 0 else "Up")


def _span(game: Game) -> float:
    """Of the longest hand, in card widths."""
    return max(game.dealer_cards * _PITCH, game.player_cards * _PITCH + _ACTION)


def _write_around(painter: QPainter, box: QRectF, layout: _Layout, words: _Words) -> None:
    above = QRectF(box.left(), box.top(), box.width(), layout.text)
    below = above.translated(0, box.height() - layout.text)
    _write_pair(painter, above, words.title, words.details)
    _write_pair(painter, below, words.due, words.about, flip=True)


def _write_beside(painter: QPainter, box: QRectF, layout: _Layout, words: _Words) -> None:
    """The title and the bets from the top, what is due at the foot, and the rest between."""
    room = QRectF(box.left(), box.top(), layout.beside, box.height())
    room.adjust(0, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
    title = QRectF(room.left(), room.top(), room.width(), layout.text * 1.2)
    _write_pair(painter, title, words.title, "")
    room.setTop(title.bottom())
    wraps = Qt.TextFlag.TextWordWrap
    painter.setFont(font(layout.text * 0.7, bold=True))
    painter.setPen(_INK)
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
        painter.setFont(font(line.height() * 0.7, bold=is_main))
        painter.setPen(_INK if is_main else _SOFT_INK)
        metrics = painter.fontMetrics()
        shown = metrics.elidedText(in_order(text), Qt.TextElideMode.ElideRight, int(room))
        painter.drawText(line, LEFT if is_main != flip else RIGHT, shown)
        room -= metrics.horizontalAdvance(shown) + _MARGIN


def _draw_action(painter: QPainter, rect: QRectF, action: str) -> None:
    shape = rounded(rect, rect.width() * CORNER)
    if not action:
        painter.strokePath(shape, QPen(_OUTLINE, 1, Qt.PenStyle.DashLine))
    else:
        painter.fillPath(shape, theme.DARK.colour("fold" if action == FOLD else "raise_1"))
    painter.setPen(_INK if action else _SOFT_INK)
    painter.setFont(font(min(max(rect.width() * 0.24, 9), 26), bold=bool(action)))
    painter.drawText(rect, CENTRE, sentence_case(action or "action").replace(" ", "\n"))
