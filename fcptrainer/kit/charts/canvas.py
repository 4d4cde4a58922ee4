"""The part of a chart that pyqtgraph draws."""

import pyqtgraph as pg
from PySide6.QtCore import Qt

from fcptrainer.kit import theme
from fcptrainer.kit.charts.axis import TICK_TEXT, AxisItem, span_of
from fcptrainer.kit.charts.items import items_of
from fcptrainer.kit.charts.plot import Axis, Plot


class Canvas:
    def __init__(self) -> None:
        self._axes = {side: AxisItem(side) for side in ("bottom", "left")}
        self.view = pg.PlotWidget(background=None, axisItems=self._axes, enableMenu=False)
        self.view.setStyleSheet("background: transparent")
        self.view.setAntialiasing(True)
        self.view.setMouseEnabled(False, False)
        self.view.hideButtons()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.sizeHint = self.view.minimumSize

    def draw(self, plot: Plot) -> None:
        self.view.clear()
        self.view.getPlotItem().layout.setContentsMargins(0, theme.px(9), theme.px(12), theme.TIGHT)
        colors = theme.current()
        for series in plot.series:
            for item in items_of(series, colors, self.view.devicePixelRatio()):
                self.view.addItem(item, ignoreBounds=True)
        self._style_axis("bottom", plot.x, colors)
        self._style_axis("left", plot.y, colors)
        across, up = span_of(plot, "x"), span_of(plot, "y")
        self._axes["left"].make_room(*up)
        self.view.setRange(xRange=across, yRange=up, padding=0)

    def _style_axis(self, side: str, axis: Axis, colors: theme.Theme) -> None:
        item, look = self._axes[side], (axis.title, axis.ticks, colors, theme.zoom())
        item.axis, item.picture = axis, None
        if getattr(item, "look", None) == look:
            return
        item.look = look
        item.enableAutoSIPrefix(False)
        item.setPen(pg.mkPen(None))
        item.setTickPen(colors.color("border"))
        item.setTextPen(colors.color("muted"))
        item.setGrid(255 if side == "left" else False)
        item.setZValue(-1000)
        text = theme.lettering(TICK_TEXT)
        item.setStyle(tickFont=text, tickLength=0, tickAlpha=255, hideOverlappingLabels=False)
        item.setTicks([list(axis.ticks.items())] if axis.ticks else None)
        item.setLabel(
            axis.title or None, color=colors.muted, **{"font-size": f"{text.pixelSize()}px"}
        )
