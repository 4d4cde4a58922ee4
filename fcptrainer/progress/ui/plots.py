"""A summary of hands over time, as charts."""

import numpy as np

from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Series, accuracy_axis
from fcptrainer.progress.report import Summary

_MOST_DATES = 4  # that fit under the narrowest chart


def plots_of(summary: Summary) -> list[Plot | None]:
    """Accuracy, cost and speed."""
    if not summary.has_charts:
        return [None] * 3
    x, axis = [point.x for point in summary.points], _across(summary)
    totals = [point.totals for point in summary.points]

    def from_nought(values: list[float]) -> Plot:
        top = 1.15 * np.nanmax([1, *values])
        return Plot([Line("", x, values, marked=True)], axis, Axis(span=(-top / 8, top)))

    accuracy = [
        Line("Every hand", x, [each.accuracy for each in totals], marked=True),
        Line("Hard hands", x, [each.hard_accuracy for each in totals], "blue", dashed=True),
    ]
    return [
        Plot(accuracy, axis, accuracy_axis(*accuracy)),
        from_nought([each.cost_per_100 for each in totals]),
        from_nought([point.seconds for point in summary.points]),
    ]


def edge_plot(summary: Summary) -> Plot | None:
    if len(edges := summary.edges) < 2:
        return None
    x, (value, low, high) = list(edges), np.array(list(edges.values())).T
    series: list[Series] = [Line("You", x, value, marked=True), Band("Likely range", x, low, high)]
    if summary.totals.solved:
        series.insert(1, Line("Best play", x, [summary.totals.best_edge] * len(x), "blue", True))
    return Plot(series, _across(summary), Axis(percent=True, signed=True))


def _across(summary: Summary) -> Axis:
    last = summary.points[-1].x
    if summary.period is None:
        first = summary.points[0].x
        runs = f"Hands, about {round(last / len(summary.points)):,} to a dot"
        room = (last - first) / 20
        return Axis(runs, whole=True, span=(first - room, last + room))
    days = {point.x: point.day for point in summary.points if point.day}
    one_year = len({day.year for day in days.values()}) == 1
    form, count = ("%d %b", last if last <= _MOST_DATES else 3) if one_year else ("%d %b %Y", 2)
    marked = np.linspace(1, last, count).round().astype(int).tolist()
    ticks = {x: days[x].strftime(form).lstrip("0") for x in marked}
    room = (0.15 if one_year else 0.3) * max(last - 1, 1)
    return Axis(f"Each {summary.period} played", ticks=ticks, span=(1 - room, last + room))
