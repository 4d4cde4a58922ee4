"""Each kind of series, as the items that pyqtgraph draws."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from fcptrainer.kit import theme
from fcptrainer.kit.charts.legend import BAND_OPACITY, line_pen
from fcptrainer.kit.charts.plot import Band, Bars, Line, Series


def items_of(series: Series, colors: theme.Theme, pixel_ratio: float) -> list[Any]:
    x, color = np.asarray(series.x, float), colors.color(series.color)
    if isinstance(series, Band):
        outline: QPainterPath = pg.arrayToQPath(
            np.concatenate([x, x[::-1]]), np.concatenate([series.low, series.high[::-1]])
        )
        band = QGraphicsPathItem(outline)
        band.setZValue(-1)
        band.setPen(pg.mkPen(None))
        band.setBrush(colors.color(series.color, BAND_OPACITY))
        return [band]
    y = np.asarray(series.y, float)
    if not (present := np.isfinite(y)).any():
        return []  # pyqtgraph would warn inside a paint, and PySide mishandles an error there
    if isinstance(series, Line):
        x, y = x[present], y[present]
        pen = line_pen(series, colors, pixel_ratio)
        drawn = [pg.PlotCurveItem(x, y, pen=pen, antialias=True)] if len(x) > 1 else []
        if series.marked or not drawn:
            drawn.append(pg.ScatterPlotItem(x, y, size=theme.px(6), pen=None, brush=color))
        return drawn
    if isinstance(series, Bars):
        items = [pg.BarGraphItem(x=x, height=y, width=0.6, pen=pg.mkPen(None), brush=color)]
    else:
        items = [pg.ScatterPlotItem(x, y, symbol=series.symbol, size=9, pen=None, brush=color)]
        if series.margin is not None:
            height, pen = 2 * np.asarray(series.margin), pg.mkPen(color, width=1.5 * pixel_ratio)
            items.insert(0, pg.ErrorBarItem(x=x, y=y, height=height, pen=pen))
    for text, at_x, at_y in zip(series.labels, x, y, strict=False):
        below = isinstance(series, Bars) and at_y < 0
        note = pg.TextItem(text, colors.color("text"), anchor=(0.5, 0 if below else 1))
        note.setFont(theme.lettering(12))
        note.setPos(at_x, at_y)
        items.append(note)
    return items
