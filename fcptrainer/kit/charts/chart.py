"""Every chart in the window: a panel that is drawn from a `Plot`."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from fcptrainer.common.sheet import Sheet
from fcptrainer.kit import theme
from fcptrainer.kit.charts.legend import Legend
from fcptrainer.kit.charts.loading import canvas_class, is_loaded, load_charts
from fcptrainer.kit.charts.plot import Plot, as_sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, row, stack
from fcptrainer.kit.widgets.zoom import when_zoomed

if TYPE_CHECKING:
    from fcptrainer.kit.charts.canvas import Canvas

_LEAST_HEIGHT, _COMPACT_HEIGHT = 130, 40


def _centered(text: str) -> QWidget:
    words = label(text, "body", wrap=True)
    words.setAlignment(CENTER)
    return words


class Chart(Panel):
    def __init__(
        self, context: Context, title: str, empty: str | QWidget = "", compact: bool = False
    ) -> None:
        """`empty` shows while there is no plot. A `compact` one leaves its x axis untitled."""
        super().__init__(gap=theme.TIGHT)
        self._context, self._compact = context, compact
        self.plot: Plot | None = None
        self._is_loading = self._has_old_look = False
        self.title = label(title, "heading", wrap=True)
        self.export = ExportButton(context, self._sheet, picture=self)
        self.header = row((self.title, 1), self.export)
        self._legend = Legend()
        self._empty = _centered(empty) if isinstance(empty, str) else empty
        self._canvas: Canvas | None = None  # until there is something to draw
        self._pages = stack(self._empty)
        least = _COMPACT_HEIGHT if compact else _LEAST_HEIGHT
        when_zoomed(self, lambda: self._pages.setMinimumHeight(theme.px(least)))
        self.body.addLayout(self.header)
        self.body.addWidget(self._legend)
        self.body.addWidget(self._pages, 1)
        self.setAccessibleName(f"{title} chart")
        self.export.hide()

    def show_plot(self, plot: Plot | None) -> None:
        self.plot = plot
        self.export.setVisible(plot is not None)
        self._legend.show_series(plot.series if plot else ())
        if plot is None:
            self._pages.addWidget(self._empty)
            self._pages.setCurrentWidget(self._empty)
            return
        if not is_loaded():
            if not self._is_loading:
                self._is_loading = True
                redraw = partial(self._context.drawing.add, self._redraw)
                load_charts(self._context.new_worker(), redraw)
            return
        if self._canvas is None:
            self._canvas = canvas_class()()
            self._pages.addWidget(self._canvas.view)
        self._pages.setCurrentWidget(self._canvas.view)
        self._pages.removeWidget(self._empty)  # or its words would keep their room
        self._canvas.draw(replace(plot, x=replace(plot.x, title="")) if self._compact else plot)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and getattr(self, "plot", None):
            self._has_old_look = not self.isVisible()
            if self.isVisible():
                self.show_plot(self.plot)
        super().changeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self._has_old_look:
            self._has_old_look = False
            self.show_plot(self.plot)

    def _redraw(self) -> None:
        if isValid(self):
            self.show_plot(self.plot)

    def _sheet(self) -> Sheet:
        assert self.plot is not None
        return as_sheet(self.title.text(), self.plot)
