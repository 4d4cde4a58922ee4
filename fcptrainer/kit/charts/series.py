"""Drawing each kind of series."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from fcptrainer.kit import theme
from fcptrainer.kit.charts.axis import Span
from fcptrainer.kit.charts.plot import Band, Bars, Line, Numbers, Points, Series
from fcptrainer.kit.shapes import circle, polygon

BAND_OPACITY = 0.2
_BAR_WIDTH = 0.6  # of the step from one bar to the next


class Scale(NamedTuple):
    """Where on the screen each value goes."""

    room: QRectF
    across: Span
    up: Span

    def points(self, x: Numbers, y: Numbers) -> list[QPointF]:
        """Those that are not numbers are left out."""
        room, (left, right), (low, high) = self
        across = room.left() + np.subtract(x, left) * room.width() / (right - left or 1)
        down = room.bottom() - np.subtract(y, low) * room.height() / (high - low or 1)
        present = np.isfinite(across + down)
        return list(map(QPointF, across[present].tolist(), down[present].tolist()))

    def point(self, x: float, y: float) -> QPointF:
        return self.points([x], [y])[0]


def line_pen(line: Line) -> QPen:
    pen = QPen(theme.current().colour(line.colour), line.width)
    if line.dashed:
        pen.setDashPattern([2, 2.5])
    return pen


def symbol_path(symbol: str, x: float, y: float) -> QPainterPath:
    if symbol == "o":
        return circle(x, y, 4.5)
    return polygon((x - 5, y), (x, y - 5), (x + 5, y), (x, y + 5))


def draw_series(painter: QPainter, series: Series, scale: Scale) -> None:
    if isinstance(series, Band):
        outline = scale.points(series.x, series.low) + scale.points(series.x, series.high)[::-1]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.current().colour(series.colour, BAND_OPACITY))
        painter.drawPolygon(QPolygonF(outline))
    elif isinstance(series, Line):
        _draw_line(painter, series, scale.points(series.x, series.y))
    else:
        for place in np.flatnonzero(np.isfinite(series.y)).tolist():
            _draw_item(painter, series, place, scale)


def _draw_line(painter: QPainter, line: Line, points: list[QPointF]) -> None:
    painter.setPen(pen := line_pen(line))
    painter.drawPolyline(QPolygonF(points))
    for point in points if line.marked or len(points) == 1 else ():
        painter.fillPath(circle(point.x(), point.y(), theme.px(6) / 2), pen.color())


def _draw_item(painter: QPainter, series: Bars | Points, place: int, scale: Scale) -> None:
    """One bar or point, with its label."""
    x, y, colour = series.x[place], series.y[place], theme.current().colour(series.colour)
    at = scale.point(x, y)
    if isinstance(series, Bars):
        corners = scale.points([x - _BAR_WIDTH / 2, x + _BAR_WIDTH / 2], [0, y])
        painter.fillRect(QRectF(corners[0], corners[1]).normalized(), colour)
    else:
        if series.margin is not None:
            margin = series.margin[place]
            painter.setPen(QPen(colour, 1.5))
            painter.drawPolyline(QPolygonF(scale.points([x, x], [y - margin, y + margin])))
        painter.fillPath(symbol_path(series.symbol, at.x(), at.y()), colour)
    if place < len(series.labels):
        is_below = isinstance(series, Bars) and y < 0
        side = Qt.AlignmentFlag.AlignTop if is_below else Qt.AlignmentFlag.AlignBottom
        flags = side | Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip
        anchor = QRectF(at.x() - 1, at.y() + (theme.TIGHT if is_below else -theme.TIGHT), 2, 0.01)
        painter.setPen(theme.current().colour("text"))
        painter.drawText(anchor, flags, series.labels[place])
