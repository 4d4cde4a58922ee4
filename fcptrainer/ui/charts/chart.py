"""Every chart in the window: a pyqtgraph plot in a panel, drawn from a `Plot`."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt

from fcptrainer.art.shapes import CENTRE, font
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui import theme
from fcptrainer.ui.charts.axis import AxisItem, span_of
from fcptrainer.ui.charts.items import items_of
from fcptrainer.ui.charts.legend import Legend
from fcptrainer.ui.charts.plot import Axis, Plot, as_sheet
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.export import ExportButton
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import Panel, row, stack


class Chart(Panel):
    def __init__(self, context: Context, title: str, empty: str = "") -> None:
        super().__init__(gap=theme.TIGHT)
        self.plot: Plot | None = None
        self.title = label(title, "heading", wrap=True)
        self.export = ExportButton(context, self._sheet, picture=self)
        self.header = row((self.title, 1), self.export)
        self._legend = Legend()
        self._empty = label(empty, "muted", wrap=True)
        self._empty.setAlignment(CENTRE)
        self._axes = {side: AxisItem(side) for side in ("bottom", "left")}
        self._view = pg.PlotWidget(background=None, axisItems=self._axes, enableMenu=False)
        self._view.setStyleSheet("background: transparent")
        self._view.setAntialiasing(True)
        self._view.setMouseEnabled(False, False)
        self._view.hideButtons()
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setMinimumHeight(130)
        self._view.sizeHint = self._view.minimumSize
        self._view.getPlotItem().layout.setContentsMargins(0, 8, 10, 0)
        self._pages = stack(self._empty, self._view)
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
            for item in items_of(series, colours, self.devicePixelRatio()):
                self._view.addItem(item, ignoreBounds=True)
        self._style_axis("bottom", plot.x, colours)
        self._style_axis("left", plot.y, colours)
        across, up = span_of(plot, "x"), span_of(plot, "y")
        self._axes["left"].make_room(*up)
        self._view.setRange(xRange=across, yRange=up, padding=0)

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
