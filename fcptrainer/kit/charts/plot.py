"""What a chart shows, as plain data. Colors are names of fields of the theme."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcptrainer.common.numbers import edge, percent
from fcptrainer.common.sheet import Cell, Number, Sheet

Numbers = Sequence[float] | Floats | Ints


@dataclass(frozen=True)
class Line:
    name: str  # for the legend; empty leaves it out
    x: Numbers
    y: Numbers
    color: str = "accent"
    dashed: bool = False
    width: float = 2
    marked: bool = False  # with a dot at each point


@dataclass(frozen=True)
class Band:
    name: str
    x: Numbers
    low: Numbers
    high: Numbers
    color: str = "muted"


@dataclass(frozen=True)
class Points:
    name: str
    x: Numbers
    y: Numbers
    color: str = "accent"
    margin: Numbers | None = None  # drawn as error bars
    symbol: str = "o"  # one of pyqtgraph's
    labels: Sequence[str] = ()


@dataclass(frozen=True)
class Bars:
    name: str
    x: Numbers
    y: Numbers
    color: str = "accent_fill"
    labels: Sequence[str] = ()


Series = Line | Band | Points | Bars


@dataclass(frozen=True)
class Axis:
    title: str = ""
    percent: bool = False  # values are fractions, and read as percentages
    signed: bool = False
    whole: bool = False  # ticks on whole numbers only
    span: tuple[float, float] | None = None
    ticks: Mapping[float, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Plot:
    series: Sequence[Series]
    x: Axis
    y: Axis


def settled_span(*curves: Numbers, least: float = 0.0) -> tuple[float, float]:
    """A range for the later part of running averages, whose wild start would flatten them."""
    late = np.concatenate([np.asarray(curve)[len(curve) // 5 :] for curve in curves])
    late = late[np.isfinite(late)]
    low, high = (float(late.min()), float(late.max())) if len(late) else (0.0, 0.0)
    room = max(0.12 * (high - low), (least - (high - low)) / 2, 1e-9)
    return low - room, high + room


def converging(
    x: Numbers, rates: Iterable[Sequence[float]], across: Axis, up: Axis, exact: float | None = None
) -> Plot:
    """A simulated figure closing in. Each rate is its value, then the ends of its interval."""
    y, low, high = np.array(list(rates)).T
    series: list[Series] = [Band("Likely range", x, low, high), Line("Simulated", x, y)]
    if exact is None:
        return Plot(series, across, replace(up, span=settled_span(low, high)))
    name = f"Exact {edge(exact, 3) if up.signed else percent(exact, 4)}"
    series.append(Line(name, across.span or (x[0], x[-1]), [exact] * 2, "blue", dashed=True))
    return Plot(series, across, replace(up, span=settled_span(low, high, [exact])))


def as_sheet(title: str, plot: Plot) -> Sheet:
    """The plotted numbers, one point to a row."""
    rows: list[tuple[Cell, ...]] = []
    for series in plot.series:
        name = series.name or "Unnamed"
        columns = (
            {name: series.y}
            if not isinstance(series, Band)
            else {f"{name}, low": series.low, f"{name}, high": series.high}
        )
        for heading, values in columns.items():
            points = zip(series.x, values, strict=True)
            rows += [(heading, *(Number(float(v), f"{v:g}") for v in point)) for point in points]
    return Sheet(title, ("Series", plot.x.title or "x", plot.y.title or "Value"), rows)
