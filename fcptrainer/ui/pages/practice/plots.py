"""The session's charts, as data."""

import numpy as np

from fcptrainer.practice.scoreboard import ROLLING_HANDS, Curves
from fcptrainer.text.numbers import edge
from fcptrainer.ui.charts.plot import Axis, Band, Line, Plot, Series, settled_span


def _hands_axis(curves: Curves) -> Axis:
    last = max(int(curves.hands[-1]), 10)
    return Axis("Hands", whole=True, span=(1 - last / 50, last * 1.02))


def accuracy_plot(curves: Curves) -> Plot | None:
    counts = ~np.isnan(curves.rolling_accuracy)
    if not counts.any():
        return None
    hands, rolling = curves.hands[counts], curves.rolling_accuracy[counts]
    lines = [
        Line(f"Last {ROLLING_HANDS}", hands, rolling, "blue", width=1),
        Line("Overall", hands, curves.accuracy[counts]),
    ]
    lowest = min(0.5, rolling[len(hands) // 5 :].min())
    return Plot(lines, _hands_axis(curves), Axis(percent=True, span=(lowest - 0.09, 1.045)))


def results_plot(curves: Curves) -> Plot | None:
    if not curves.totals[-1].unaided:
        return None
    curves = curves.since(int(np.isnan(curves.chosen).sum()))
    x, low, high = curves.hands, curves.chosen - curves.luck, curves.chosen + curves.luck
    series: list[Series] = [
        Line("Your choices", x, curves.chosen),
        Line("Best play", x, curves.best, "blue", dashed=True),
        Line("What you won", x, curves.actual, "muted", width=1),
        Band("Normal luck", x, low, high),
    ]
    span = settled_span(low, high, curves.actual, curves.best, least=0.2)
    return Plot(series, _hands_axis(curves), Axis(percent=True, signed=True, span=span))


def luck_free_plot(curves: Curves) -> Plot | None:
    """Where the game has not been solved, only the luck of the hidden cards can be taken out."""
    points = [(each.hands, each.best_edge, *rate) for each in curves.totals if (rate := each.edge)]
    if len(points) < 2:
        return None
    x, best, you, low, high = np.array(points).T
    name = f"Best play {edge(best[-1])}" if curves.totals[-1].solved else "Best play"
    series: list[Series] = [
        Line("You", x, you),
        Line(name, x, best, "blue", dashed=True),
        Band("95% interval", x, low, high),
    ]
    span = settled_span(low, high, best, least=0.05)
    return Plot(series, _hands_axis(curves), Axis(percent=True, signed=True, span=span))
