"""A chart's key, which wraps onto more lines when the chart is narrow."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.charts.plot import Band, Line, Points, Series
from fcptrainer.kit.shapes import circle, font, polygon
from fcptrainer.kit.widgets.zoom import zoomed

BAND_OPACITY = 0.2
_LINE, _SWATCH = 17, 22


def line_pen(line: Line, colors: theme.Theme, pixel_ratio: float) -> QPen:
    """Its width is in the screen's own pixels, whatever the chart's scale."""
    pen = QPen(colors.color(line.color), line.width * pixel_ratio)
    pen.setCosmetic(True)
    if line.dashed:
        pen.setDashPattern([2, 2.5])
    return pen


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._series: list[Series] = []

    def show_series(self, series: Sequence[Series]) -> None:
        self._series = [each for each in series if each.name]
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.current()
        with zoomed(self) as (painter, _):
            painter.setFont(font(12))
            for series, place in self._places():
                x, y, color = place.left(), place.center().y(), colors.color(series.color)
                if isinstance(series, Line):
                    painter.setPen(line_pen(series, colors, self.devicePixelRatio()))
                    painter.drawLine(QPointF(x + 1, y), QPointF(x + 16, y))
                elif isinstance(series, Points):
                    diamond = polygon((x + 3, y), (x + 8, y - 5), (x + 13, y), (x + 8, y + 5))
                    painter.fillPath(
                        circle(x + 8, y, 4) if series.symbol == "o" else diamond, color
                    )
                else:
                    color.setAlphaF(1.5 * BAND_OPACITY if isinstance(series, Band) else 1)
                    painter.fillRect(QRectF(x, y - 5, 16, 10), color)
                painter.setPen(colors.color("muted"))
                words = place.adjusted(_SWATCH, 0, 0, 0)
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, series.name)

    def _fit(self) -> None:
        bottoms = (place.bottom() for _, place in self._places())
        self.setFixedHeight(theme.px(max(bottoms, default=0)))

    def _places(self) -> Iterator[tuple[Series, QRectF]]:
        metrics, x, y = QFontMetrics(font(12)), 0, 0
        for series in self._series:
            width = _SWATCH + metrics.horizontalAdvance(series.name) + 2
            if x and theme.px(x + width) > self.width():
                x, y = 0, y + _LINE
            yield series, QRectF(x, y, width, _LINE)
            x += width + theme.GAP
