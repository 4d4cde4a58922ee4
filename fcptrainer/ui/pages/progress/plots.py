"""A strand of hands over time, as charts."""

import numpy as np

from fcptrainer.progress.report import Strand
from fcptrainer.ui.charts.plot import Axis, Band, Line, Plot, Series


def plots_of(strand: Strand) -> list[Plot | None]:
    """Accuracy, cost and speed."""
    if not strand.points:
        return [None] * 3
    x, axis = [point.x for point in strand.points], _across(strand)
    totals = [point.totals for point in strand.points]

    def from_nought(values: list[float]) -> Plot:
        return Plot(
            [Line("", x, values)], axis, Axis(span=(0, 1.15 * np.nanmax([0, *values]) or 1))
        )

    right, hard = [each.accuracy for each in totals], [each.hard_accuracy for each in totals]
    accuracy = [Line("Every hand", x, right), Line("Hard hands", x, hard, "blue", True)]
    return [
        Plot(
            accuracy, axis, Axis(percent=True, span=(np.nanmin([0.5, *right, *hard]) - 0.05, 1.08))
        ),
        from_nought([each.cost_per_100 for each in totals]),
        from_nought([point.seconds for point in strand.points]),
    ]


def edge_plot(strand: Strand) -> Plot | None:
    if len(edges := strand.edges) < 2:
        return None
    x, (value, low, high) = list(edges), np.array(list(edges.values())).T
    series: list[Series] = [Band("95% interval", x, low, high), Line("", x, value)]
    return Plot(series, _across(strand), Axis(percent=True, signed=True))


def _across(strand: Strand) -> Axis:
    last = strand.points[-1].x
    if strand.period is None:
        runs = f"Hands (about {round(last / len(strand.points)):,} a point)"
        return Axis(runs, whole=True, span=(0, 1.04 * last))
    days = {point.x: point.day for point in strand.points if point.day}
    one_year = len({day.year for day in days.values()}) == 1
    form, count = ("%d %b", 3) if one_year else ("%d %b %Y", 2)
    marked = np.linspace(1, last, count).round().astype(int).tolist()
    ticks = {x: days[x].strftime(form).lstrip("0") for x in marked}
    room = (0.15 if one_year else 0.3) * max(last - 1, 1)
    return Axis(f"Each {strand.period} played", ticks=ticks, span=(1 - room, last + room))
