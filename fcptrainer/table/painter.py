"""Draws zones that have been laid out: their cards, marks, captions and chips."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from fcptrainer.kit.fitting import size_for_line
from fcptrainer.kit.shapes import CENTER, circle, font, rounded
from fcptrainer.kit.theme import px
from fcptrainer.table.cards import CORNER, draw_legibly, draw_turned_corner
from fcptrainer.table.chips import draw_stack
from fcptrainer.table.layout import Placed
from fcptrainer.table.zones import (
    GOLD,
    OUTLINE,
    SOFT,
    TEXT_IN_LINE,
    Beside,
    Caption,
    Circles,
    Mark,
    Slot,
    Wager,
)

_LEGIBLE, _LARGEST_TEXT = 11, 19  # pixels: lettering is kept between these, while it has room
_SMALLEST_TEXT = 5
_CIRCLE_PITCH = 2.45  # in radii
_REASON_RING = QColor("#5fd4ff")
_SHADOW, _HOLLOW = QColor(0, 0, 0, 60), QColor(0, 0, 0, 45)

_Draw = Callable[[QPainter, QRectF], None]


def overhang(card_width: float) -> float:
    """How far a card's shadow and rings reach beyond it."""
    return max(4, 0.07 * card_width)


class TablePainter:
    def __init__(self, painter: QPainter, four_color: bool) -> None:
        self._painter, self._four_color = painter, four_color
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )

    def draw(self, zones: Iterable[Placed]) -> None:
        for placed in zones:
            self._draw_wagers(placed)
            if placed.zone.is_cleared:
                outline = rounded(placed.cards, CORNER * placed.card)
                self._painter.strokePath(outline, QPen(OUTLINE, 1))
            else:
                for index, slot in enumerate(placed.zone.slots):
                    self._draw_slot(placed.slot(index), slot, placed.zone.ring)
            self.draw_captions(placed)

    def draw_captions(self, placed: Placed) -> None:
        for caption in placed.zone.captions:
            if caption.text:
                self._draw_caption(placed, caption)

    def write(
        self,
        box: QRectF,
        text: str,
        size: float,
        ink: QColor,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTER,
    ) -> None:
        """One line: no smaller than is legible, unless the box has no room for that."""
        if text:
            size = size_for_line(text, box.width(), _legible(size, box), _SMALLEST_TEXT, bold)
            self._painter.setFont(font(size, bold))
            self._painter.setPen(ink)
            self._painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)

    def write_wrapped(self, box: QRectF, text: str, size: float, ink: QColor) -> None:
        """From the top left, on as many lines as it takes."""
        self._painter.setFont(font(_legible(size, box)))
        self._painter.setPen(ink)
        self._painter.drawText(box, Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip, text)

    def _draw_slot(self, rect: QRectF, slot: Slot, ring: QColor) -> None:
        painter, width = self._painter, rect.width()
        if slot.is_empty:
            outline = rounded(rect, CORNER * width)
            painter.fillPath(outline, _HOLLOW)
            painter.strokePath(outline, QPen(OUTLINE, 1))
            self.write(rect, slot.label, 0.26 * width, SOFT)
            return
        rect.translate(slot.shift[0] * width, slot.shift[1] * width)
        placing = rect, overhang(width), slot.opacity, slot.breadth
        key = f"card {slot.face} {self._four_color}"
        self._stamp(key, partial(_draw_on_shadow, slot, self._four_color), *placing)
        if slot.mark:  # apart, so that a verdict's rings do not have the cards drawn again
            key = f"marks {slot.mark.value} {ring.rgb()}"
            self._stamp(key, partial(_draw_marks, slot.mark, ring), *placing)

    def _stamp(
        self,
        key: str,
        draw: _Draw,
        rect: QRectF,
        edge: float,
        opacity: float = 1,
        breadth: float = 1,
    ) -> None:
        """Copies a cached picture pixel for pixel, which is as sharp as drawing it afresh.

        `key` must tell apart all that `draw` may draw. It may reach `edge` beyond `rect`.
        """
        painter, to_device = self._painter, self._painter.deviceTransform()
        scale = to_device.m11()
        key = f"{key} {rect.width():.2f} {scale:.4f}"
        if not QPixmapCache.find(key, picture := QPixmap()):
            picture = QPixmap(((rect + _all_round(edge)).size() * scale).toSize())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as fresh:
                fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
                fresh.scale(scale, scale)
                draw(fresh, QRectF(edge, edge, rect.width(), rect.height()))
            QPixmapCache.insert(key, picture)
        x = round((rect.x() - edge) * scale + to_device.dx())
        y = round((rect.y() - edge) * scale + to_device.dy())
        inset = round(picture.width() * (1 - breadth) / 2)
        painter.save()
        painter.setOpacity(opacity)
        painter.setTransform(to_device.inverted()[0], True)
        painter.drawPixmap(x + inset, y, picture.width() - 2 * inset, picture.height(), picture)
        painter.restore()

    def _draw_wagers(self, placed: Placed) -> None:
        wagers, circles, card = placed.zone.wagers, placed.zone.circles, placed.card
        middle = placed.cards.center() + QPointF(*circles.middle) * card
        radius = circles.radius * card
        longest = max((wager.name for wager in wagers), key=len, default="")
        lettering = max(0.42 * radius, _LEGIBLE)  # one size for all the names
        lettering = size_for_line(longest, 2.2 * radius, lettering, _SMALLEST_TEXT, True)
        for index, wager in enumerate(wagers):
            x = middle.x() + (index - (len(wagers) - 1) / 2) * _CIRCLE_PITCH * radius
            rect = QRectF(x - radius, middle.y() - radius, 2 * radius, 2 * radius)
            key = f"wager {wager[:2]} {circles.chip / circles.radius} {circles.ink.rgba()}"
            self._stamp(key, partial(_draw_wager, wager, circles), rect, edge=0.4 * radius)
            if not wager.chips:
                inside = rect.adjusted(0.15 * radius, 0.6 * radius, -0.15 * radius, -0.6 * radius)
                self.write(inside, wager.text, 0.42 * radius, circles.ink, bold=True)
            elif wager.name:
                under = QRectF(x - 1.2 * radius, 0, 2.4 * radius, lettering)
                under.moveTop(rect.bottom() + 0.25 * radius)
                self.write(under, wager.name, lettering, circles.ink, bold=True)

    def _draw_caption(self, placed: Placed, caption: Caption) -> None:
        painter, box = self._painter, _caption_box(placed, caption)
        size = min(TEXT_IN_LINE * caption.line.at(placed.card), px(_LARGEST_TEXT))
        if caption.wraps:
            painter.setFont(font(size, caption.bold))
            painter.setPen(caption.ink)
            flags = caption.align | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
            painter.drawText(box, flags, caption.text)
            return
        if caption.pill is not None:
            painter.setFont(font(_legible(size, box), caption.bold))
            width = painter.fontMetrics().horizontalAdvance(caption.text) + 1.25 * box.height()
            inset = max(0, (box.width() - width) / 2)
            painter.fillPath(
                rounded(box.adjusted(inset, 0, -inset, 0), box.height() / 2), caption.pill
            )
        self.write(box, caption.text, size, caption.ink, caption.bold, caption.align)
        if caption.run is not None and len(caption.run) > 1:
            self._rule_beside(caption, box, placed.card)

    def _rule_beside(self, caption: Caption, box: QRectF, card: float) -> None:
        """From each end of a caption that has just been written, to the end of its cards."""
        painter, middle = self._painter, box.center()
        inner = painter.fontMetrics().horizontalAdvance(caption.text) / 2 + 0.09 * card
        outer = box.width() / 2 - 0.09 * card
        if inner < outer:
            painter.setPen(QPen(caption.ink, card / 143))
            for way in (-1, 1):
                painter.drawLine(middle + QPointF(way * inner, 0), middle + QPointF(way * outer, 0))


def _legible(size: float, box: QRectF) -> float:
    return min(max(size, _LEGIBLE), box.height())


def _caption_box(placed: Placed, caption: Caption) -> QRectF:
    cards, whole = placed.cards, placed.box
    gap, line = caption.gap.at(placed.card), caption.line.at(placed.card)
    if caption.side is Beside.LEFT:
        return QRectF(QPointF(whole.left(), cards.top()), cards.bottomLeft() - QPointF(gap, 0))
    if caption.side is Beside.RIGHT:
        return QRectF(cards.topRight() + QPointF(gap, 0), QPointF(whole.right(), cards.bottom()))
    if caption.run is None:
        reach = max(cards.left() - whole.left(), whole.right() - cards.right()) + placed.air
    else:
        cards = placed.slot(caption.run[0]) | placed.slot(caption.run[-1])
        reach = 0.05 * placed.card
    tops = {
        Beside.ABOVE: cards.top() - gap - line,
        Beside.BELOW: cards.bottom() + gap,
        Beside.OVER: cards.center().y() - line / 2,
    }
    return QRectF(cards.left() - reach, tops[caption.side], cards.width() + 2 * reach, line)


def _all_round(length: float) -> QMarginsF:
    return QMarginsF(length, length, length, length)


def _draw_wager(wager: Wager, circles: Circles, painter: QPainter, rect: QRectF) -> None:
    middle, radius = rect.center(), rect.width() / 2
    ring = QPen(circles.ink, max(1, radius / circles.radius / 72))
    painter.strokePath(circle(middle.x(), middle.y(), radius), ring)
    if wager.chips:
        draw_stack(painter, middle, radius * circles.chip / circles.radius, *wager[:2])


def _draw_on_shadow(slot: Slot, four_color: bool, painter: QPainter, card: QRectF) -> None:
    width = card.width()
    shadow = card + QMarginsF(1, -1, 1, 3) * (width / 86)
    painter.fillPath(rounded(shadow, 1.15 * CORNER * width), _SHADOW)
    draw_legibly(painter, card, slot.face, four_color)


def _draw_marks(mark: Mark, ring: QColor, painter: QPainter, card: QRectF) -> None:
    width = card.width()
    if Mark.EXPOSED in mark:
        draw_turned_corner(painter, card)
    for ringed, color, out, thickness in (
        (Mark.PLAYS, GOLD, width / 86, width / 34),
        (Mark.MATTERS, _REASON_RING, width / 26, max(2, width / 29)),
        (Mark.RINGED, ring, 1, max(min(width / 11, 3.5), width / 34)),
    ):
        if ringed in mark:
            outline = rounded(card + _all_round(out), CORNER * width + out)
            painter.strokePath(outline, QPen(color, thickness))
