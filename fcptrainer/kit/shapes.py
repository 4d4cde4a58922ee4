"""Suits and lettering as paths, so that they are sharp at any size and need no special font."""

from collections.abc import Iterator
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPolygonF, QTransform

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
FONT_FAMILIES = ["Segoe UI", "Inter", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]


def font(size: float, bold: bool = False) -> QFont:
    return QFont(_font(max(1, round(size)), bold))


@cache
def _font(pixels: int, bold: bool) -> QFont:
    result = QFont(FONT_FAMILIES)
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    for feature in ("calt", "liga"):  # alternate and joined glyphs cannot be searched for in a PDF
        result.setFeature(QFont.Tag(feature), 0)
    return result


def polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def _mirrored(top: float, *curves: tuple[float, ...]) -> QPainterPath:
    """Follow Bézier curves down the right-hand side from (0, top), then back up the left."""
    path = QPainterPath(QPointF(0, top))
    for curve in curves:
        path.cubicTo(*curve)
    path.connectPath(QTransform.fromScale(-1, 1).map(path).toReversed())
    return path


@cache
def suit_path(suit: int) -> QPainterPath:
    """100 units tall, centered on the origin."""
    stem = _mirrored(5, (2, 30, 8, 42, 19, 50), (10, 50, 5, 50, 0, 50))
    leaves = circle(0, -27, 23) + circle(-25, 9, 23) + circle(25, 9, 23) + circle(0, 0, 12)
    diamond = _mirrored(-50, (11, -31, 24, -14, 39, 0), (24, 14, 11, 31, 0, 50))
    heart = _mirrored(-27, (7, -54, 47, -54, 47, -20), (47, 6, 14, 24, 0, 50))
    blade = _mirrored(-50, (13, -28, 44, -14, 44, 10), (44, 36, 10, 39, 0, 16))
    return (leaves + stem, diamond, heart, blade + stem)[suit]


def draw_suit(
    painter: QPainter, suit: int, center: QPointF, size: float, color: QColor, flip: bool = False
) -> None:
    place = QTransform.fromTranslate(center.x(), center.y())
    place.scale(size / 100, -size / 100 if flip else size / 100)
    painter.fillPath(place.map(suit_path(suit)), color)


@lru_cache(maxsize=256)
def _lettering(text: str) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font(100, bold=True), text)
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def draw_letters(painter: QPainter, text: str, box: QRectF, color: QColor) -> None:
    """Capitals as tall as the box, centered in it and narrowed if they would not fit."""
    path = _lettering(text)
    bounds = path.boundingRect()
    if bounds.isEmpty():  # a system with no fonts at all
        return
    scale, baseline = box.height() / _lettering("H").boundingRect().height(), box.bottom()
    if text == "J":  # which hangs below the line in some fonts
        scale = box.height() / bounds.height()
        baseline -= scale * bounds.bottom()
    place = QTransform.fromTranslate(box.center().x(), baseline)
    place.scale(min(scale, box.width() / bounds.width()), scale).translate(-bounds.center().x(), 0)
    painter.fillPath(place.map(path), color)


def both_ways_up(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Once as it is, and once turned about the middle of `rect`."""
    for _ in range(2):
        yield
        painter.translate(rect.center() * 2)
        painter.rotate(180)
