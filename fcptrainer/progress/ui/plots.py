"""The chart that only Progress has."""

from operator import attrgetter

from fcptrainer.kit.charts.plot import Axis, Line, Plot
from fcptrainer.practice.trend import recent
from fcptrainer.practice.ui.plots import hands_axis
from fcptrainer.progress.report import Summary


def cost_plot(summary: Summary) -> Plot | None:
    """None while it has no point."""
    if not (lately := recent(summary.trend, attrgetter("unaided"))):
        return None
    line = Line("Recent hands", [x.end for x in lately], [x.totals.cost_per_100 for x in lately])
    top = 1.15 * max(1, *line.y)
    return Plot([line], hands_axis(line), Axis(span=(-top / 8, top)))
