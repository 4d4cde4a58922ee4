"""The part of a chart that is drawn to scale: its axes, and the series between them."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.charts.axis import span_of, ticks_of
from fcptrainer.kit.charts.plot import Band, Plot
from fcptrainer.kit.charts.series import Scale, draw_series
from fcptrainer.kit.shapes import CENTRE, RIGHT
from fcptrainer.kit.theme import px

_TEXT, _ABOVE, _BESIDE, _TICK_GAP = 12, 9, 12, 5


class Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._plot: Plot | None = None

    def draw(self, plot: Plot) -> None:
        self._plot = plot
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (plot := self._plot) is None:
            return
        with QPainter(self) as painter:
            painter.setFont(theme.lettering(_TEXT))
            scale = _draw_axes(painter, plot, QRectF(self.rect()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(scale.room)
            for series in sorted(plot.series, key=lambda each: not isinstance(each, Band)):
                draw_series(painter, series, scale)


def _draw_axes(painter: QPainter, plot: Plot, whole: QRectF) -> Scale:
    """Returns the scale of the room that they leave."""
    metrics, colour = painter.fontMetrics(), theme.current().colour
    line, across, up = metrics.height(), span_of(plot, "x"), span_of(plot, "y")

    def widest(ticks: Mapping[float, str]) -> int:
        return max(map(metrics.horizontalAdvance, ticks.values()), default=0)

    lines = 1 + max((text.count("\n") for text in plot.x.ticks.values()), default=0)
    below = _TICK_GAP + line * (lines + bool(plot.x.title)) + theme.TIGHT
    room = whole.adjusted(0, px(_ABOVE), -px(_BESIDE), -below)
    levels = ticks_of(plot.y, up, room.height() / theme.zoom(), is_upright=True)
    room.setLeft(line * bool(plot.y.title) + widest(levels) + 2 * _TICK_GAP)
    scale = Scale(room, across, up)
    for value, text in levels.items():
        y = round(scale.point(0, value).y())
        painter.setPen(QPen(colour("border"), 0))
        painter.drawLine(QPointF(room.left(), y), QPointF(room.right(), y))
        painter.setPen(colour("muted"))
        painter.drawText(QRectF(0, y - line, room.left() - _TICK_GAP, 2 * line), RIGHT, text)
    painter.setPen(colour("muted"))
    for value, text in ticks_of(plot.x, across, room.width() / theme.zoom(), False).items():
        size = metrics.size(0, text).toSizeF()
        left = scale.point(value, 0).x() - size.width() / 2
        if left + size.width() <= whole.right():
            place = QRectF(QPointF(left, room.bottom() + _TICK_GAP), size)
            painter.drawText(place, CENTRE | Qt.TextFlag.TextDontClip, text)
    title = QRectF(room.left(), whole.bottom() - theme.TIGHT - line, room.width(), line)
    painter.drawText(title, CENTRE | Qt.TextFlag.TextDontClip, plot.x.title)
    painter.rotate(-90)
    title = QRectF(-room.bottom(), 0, room.height(), line)
    painter.drawText(title, CENTRE | Qt.TextFlag.TextDontClip, plot.y.title)
    painter.rotate(90)
    return scale
