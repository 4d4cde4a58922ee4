"""An axis of a chart: its range, its ticks and their labels."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from fcptrainer.common.numbers import signed
from fcptrainer.kit.charts.plot import Axis, Band, Bars, Plot, Points

Span = tuple[float, float]
_MOST_TICKS = 11
_LINE = 22  # the least room for a label of an upright axis


def ticks_of(axis: Axis, span: Span, length: float, is_upright: bool) -> Mapping[float, str]:
    """Its own, or else round ones that are well spaced along `length` pixels before any zoom."""
    low, high = span
    if axis.ticks or not high > low:
        return {at: text for at, text in axis.ticks.items() if low <= at <= high}
    room = length / (_LINE if is_upright else max(len(f"{high:,.0f}") * 9 + 16, 46))
    rough = (high - low) / min(max(room, 2), _MOST_TICKS)
    unit = 10.0 ** math.floor(math.log10(rough))
    steps = [size * unit for size in (0.5, 1, 2, 5, 10)]
    if is_upright:  # however low the chart, one tick is no scale
        steps = [step for step in steps if high // step - low // step >= 2]
    step = max(next((step for step in steps if step >= rough), steps[-1]), int(axis.whole))
    counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return {count * step: _label(axis, count * step, step) for count in counts}


def _label(axis: Axis, value: float, step: float) -> str:
    factor, unit = (100, "%") if axis.percent else (1, "")
    text = signed(value * factor, max(0, -math.floor(math.log10(step * factor) + 1e-9))) + unit
    return text if axis.signed else text.lstrip("+")


def span_of(plot: Plot, which: str) -> Span:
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
    from_nought = which == "y" and low == 0 < high
    return 0.0 if from_nought else float(low - room), float(high + room)
