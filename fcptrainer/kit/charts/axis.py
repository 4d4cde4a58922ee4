"""An axis of a chart: its range, its ticks and their labels."""

import math
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics

from fcptrainer.common.numbers import signed
from fcptrainer.kit.charts.plot import Axis, Band, Bars, Plot, Points
from fcptrainer.kit.theme import lettering, px

TICK_TEXT = 12
_MOST_TICKS = 11


class AxisItem(pg.AxisItem):  # type: ignore[misc]
    """Round, well-spaced ticks that read in percent or plain numbers, never "×0.001"."""

    axis = Axis()

    def tickSpacing(self, low: float, high: float, pixels: float) -> list[tuple[float, float]]:
        if not high > low:
            return []
        widest = max(len(f"{high:,.0f}") * 9 + 16, 46)
        room = pixels / px(22 if self.orientation == "left" else widest)
        rough = (high - low) / min(max(room, 2), _MOST_TICKS)
        unit = 10.0 ** math.floor(math.log10(rough))
        steps = [size * unit for size in (0.5, 1, 2, 5, 10)]
        if self.orientation == "left":  # however low the chart, one tick is no scale
            steps = [step for step in steps if high // step - low // step >= 2]
        step = next((step for step in steps if step >= rough), steps[-1])
        return [(max(step, 1) if self.axis.whole else step, 0)]

    def boundingRect(self) -> QRectF:
        """pyqtgraph drops a label that crosses this, as the top one of a low chart would."""
        spare = px(TICK_TEXT) if self.orientation == "left" else 0
        return QRectF(super().boundingRect()).adjusted(0, -spare, 0, spare)

    def make_room(self, low: float, high: float) -> None:
        """Left to itself, pyqtgraph hides a label that is wider than those it drew last time."""
        step = max(high - low, 1e-12) / 12
        texts = list(self.axis.ticks.values()) or self.tickStrings([low, high], 1, step)
        self.setWidth(max(map(QFontMetrics(lettering(TICK_TEXT)).horizontalAdvance, texts)) + 12)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        factor, unit = (100, "%") if self.axis.percent else (1, "")
        places = max(0, -math.floor(math.log10(spacing * factor) + 1e-9))
        texts = [signed(value * factor, places) + unit for value in values]
        return texts if self.axis.signed else [text.lstrip("+") for text in texts]


def span_of(plot: Plot, which: str) -> tuple[float, float]:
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
    from_zero = which == "y" and low == 0 < high
    return 0.0 if from_zero else float(low - room), float(high + room)
