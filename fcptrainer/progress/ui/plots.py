"""The charts that only Progress has. Each is None while it has no point."""

from operator import attrgetter

from fcptrainer.kit.charts.plot import Axis, Line, Plot
from fcptrainer.practice.trend import recent
from fcptrainer.practice.ui.plots import hands_axis
from fcptrainer.progress.report import Summary


def cost_plot(summary: Summary) -> Plot | None:
    lately = recent(summary.trend, attrgetter("unaided"))
    return _from_zero({each.end: each.totals.cost_per_100 for each in lately})


def speed_plot(summary: Summary) -> Plot | None:
    return _from_zero(summary.recent_seconds)


def _from_zero(by_hands: dict[int, float]) -> Plot | None:
    if not by_hands:
        return None
    line = Line("Recent hands", list(by_hands), list(by_hands.values()))
    top = 1.15 * max(1, *line.y)
    return Plot([line], hands_axis(line), Axis(span=(-top / 8, top)))
