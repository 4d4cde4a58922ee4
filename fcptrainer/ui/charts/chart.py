"""Every chart in the window: a pyqtgraph plot in a panel, drawn from a `Plot`."""

import math
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QStackedWidget

from fcptrainer.art.shapes import font
from fcptrainer.text.numbers import odds, signed
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui import theme
from fcptrainer.ui.charts.legend import BAND_OPACITY, Legend, line_pen
from fcptrainer.ui.charts.plot import Axis, Band, Bars, Line, Plot, Points, Series, as_sheet
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.controls import label
from fcptrainer.ui.widgets.export import ExportButton
from fcptrainer.ui.widgets.layout import Panel, row


class _AxisItem(pg.AxisItem):  # type: ignore[misc]
    """Round, well-spaced ticks that read in percent or plain numbers, never "×0.001"."""

    axis = Axis()

    def tickSpacing(self, low: float, high: float, pixels: float) -> list[tuple[float, float]]:
        if not high > low:
            return []
        widest = max(len(f"{high:,.0f}") * 9 + 12, 44)
        rough = (high - low) / max(pixels / (26 if self.orientation == "left" else widest), 2)
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(size * unit for size in (1, 2, 5, 10) if size * unit >= rough)
        return [(max(step, 1) if self.axis.whole or self.axis.powers else step, 0)]

    def make_room(self, low: float, high: float) -> None:
        """Left to itself, pyqtgraph hides a label that is wider than those it drew last time."""
        values = [low, high, *([min(high, 5)] if self.axis.powers else [])]
        texts = self.tickStrings(values, 1, max(high - low, 1e-12) / 12)
        self.setWidth(max(map(QFontMetrics(font(11)).horizontalAdvance, texts)) + 12)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.axis.powers:
            return [odds(value) for value in values]
        factor, unit = (100, "%") if self.axis.percent else (1, "")
        places = max(0, -math.floor(math.log10(spacing * factor) + 1e-9))
        texts = [signed(value * factor, places) + unit for value in values]
        return texts if self.axis.signed else [text.lstrip("+") for text in texts]


class Chart(Panel):
    def __init__(self, context: Context, title: str, empty: str = "") -> None:
        super().__init__(gap=theme.TIGHT)
        self.plot: Plot | None = None
        self.title = label(title, "heading")
        self.export = ExportButton(context, self._sheet, picture=self)
        self.header = row((self.title, 1), self.export)
        self._legend = Legend()
        self._empty = label(empty, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._axes = {side: _AxisItem(side) for side in ("bottom", "left")}
        self._view = pg.PlotWidget(background=None, axisItems=self._axes, enableMenu=False)
        self._view.setStyleSheet("background: transparent")
        self._view.setAntialiasing(True)
        self._view.setMouseEnabled(False, False)
        self._view.hideButtons()
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setMinimumHeight(70)
        self._view.sizeHint = self._view.minimumSize
        self._view.getPlotItem().layout.setContentsMargins(0, 8, 10, 0)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self._view)
        self.body.addLayout(self.header)
        self.body.addWidget(self._legend)
        self.body.addWidget(self._pages, 1)
        self.setAccessibleName(f"{title} chart")
        self.export.hide()

    def show_plot(self, plot: Plot | None) -> None:
        self.plot = plot
        self.export.setVisible(plot is not None)
        self._legend.show_series(plot.series if plot else ())
        self._pages.setCurrentWidget(self._view if plot else self._empty)
        self._view.clear()
        if plot is None:
            return
        colours = theme.current()
        for series in plot.series:
            for item in _items(series, colours):
                self._view.addItem(item, ignoreBounds=True)
        self._style_axis("bottom", plot.x, colours)
        self._style_axis("left", plot.y, colours)
        self._axes["left"].make_room(*_span(plot, "y"))
        self._view.setRange(xRange=_span(plot, "x"), yRange=_span(plot, "y"), padding=0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and getattr(self, "plot", None):
            self.show_plot(self.plot)
        super().changeEvent(event)

    def _sheet(self) -> Sheet:
        assert self.plot is not None
        return as_sheet(self.title.text(), self.plot)

    def _style_axis(self, side: str, axis: Axis, colours: theme.Theme) -> None:
        item, look = self._axes[side], (axis.title, axis.ticks, colours)
        item.axis, item.picture = axis, None
        if getattr(item, "look", None) == look:
            return
        item.look = look
        item.enableAutoSIPrefix(False)
        item.setPen(pg.mkPen(None))
        item.setTickPen(colours.colour("border"))
        item.setTextPen(colours.colour("muted"))
        item.setGrid(255 if side == "left" else False)
        item.setZValue(-1000)
        item.setStyle(tickFont=font(11), tickLength=0, tickAlpha=255, hideOverlappingLabels=False)
        item.setTicks([list(axis.ticks.items())] if axis.ticks else None)
        item.setLabel(axis.title or None, color=colours.muted, **{"font-size": "11px"})


def _span(plot: Plot, which: str) -> tuple[float, float]:
    axis: Axis = getattr(plot, which)
    if axis.span is not None:
        return axis.span
    values: list[Any] = []
    for series in plot.series:
        if which == "x":
            half = 0.5 if isinstance(series, Bars) else 0
            values += [np.subtract(series.x, half), np.add(series.x, half)]
        elif isinstance(series, Band):
            values += [series.low, series.high]
        elif isinstance(series, Points) and series.margin is not None:
            values += [np.subtract(series.y, series.margin), np.add(series.y, series.margin)]
        else:
            values += [series.y, [0] if isinstance(series, Bars) else []]
    joined = np.concatenate(values)
    joined = joined[np.isfinite(joined)]
    low, high = (joined.min(), joined.max()) if len(joined) else (0, 0)
    room = (high - low) * (0.02 if which == "x" else 0.1) or (0.01 if axis.percent else 1)
    return (0.0 if low == 0 and which == "y" and high > 0 else float(low - room)), float(
        high + room
    )


def _items(series: Series, colours: theme.Theme) -> list[Any]:
    x, colour = np.asarray(series.x, float), colours.colour(series.colour)
    if isinstance(series, Band):
        outline: QPainterPath = pg.arrayToQPath(
            np.concatenate([x, x[::-1]]), np.concatenate([series.low, series.high[::-1]])
        )
        band = QGraphicsPathItem(outline)
        band.setPen(pg.mkPen(None))
        band.setBrush(colours.colour(series.colour, BAND_OPACITY))
        return [band]
    y = np.asarray(series.y, float)
    if not (present := np.isfinite(y)).any():
        return []  # pyqtgraph would warn inside a paint, and PySide mishandles an error there
    if isinstance(series, Line):
        x, y = x[present], y[present]
        if len(x) == 1:
            return [pg.ScatterPlotItem(x, y, size=6, pen=None, brush=colour)]
        pen = line_pen(series, colours)
        return [pg.PlotCurveItem(x, y, pen=pen, antialias=True)]
    if isinstance(series, Bars):
        items = [pg.BarGraphItem(x=x, height=y, width=0.6, pen=pg.mkPen(None), brush=colour)]
    else:
        items = [pg.ScatterPlotItem(x, y, symbol=series.symbol, size=9, pen=None, brush=colour)]
        if series.margin is not None:
            height, pen = 2 * np.asarray(series.margin), pg.mkPen(colour, width=1.5)
            items.insert(0, pg.ErrorBarItem(x=x, y=y, height=height, pen=pen))
    for text, at_x, at_y in zip(series.labels, x, y, strict=False):
        below = isinstance(series, Bars) and at_y < 0
        note = pg.TextItem(text, colours.colour("text"), anchor=(0.5, 0 if below else 1))
        note.setFont(font(11))
        note.setPos(at_x, at_y)
        items.append(note)
    return items
