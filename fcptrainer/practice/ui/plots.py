"""The session's charts, as data. Each leaves out the first hands, whose averages swing wildly."""

import numpy as np

from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.common.numbers import edge
from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Series, accuracy_axis, settled_span
from fcptrainer.practice.scoreboard import ROLLING_HANDS, Curves

FOR_ACCURACY, FOR_EDGE = 20, 50  # hands that count, before each chart is drawn


def _hands_axis(curves: Curves) -> Axis:
    first, last = curves.hands[[0, -1]].tolist()
    room = max(last - first, 1) / 50
    return Axis("Hands", whole=True, span=(first - room, last + room))


def accuracy_plot(curves: Curves) -> Plot | None:
    if curves.totals[-1].judged < FOR_ACCURACY:
        return None
    curves = curves.since(sum(each.judged < FOR_ACCURACY / 2 for each in curves.totals))
    lines = [
        Line(f"Last {ROLLING_HANDS}", curves.hands, curves.rolling_accuracy, "blue", width=1),
        Line("Whole session", curves.hands, curves.accuracy),
    ]
    return Plot(lines, _hands_axis(curves), accuracy_axis(*lines))


def edge_plot(curves: Curves, with_luck: bool) -> Plot | None:
    if curves.totals[-1].unaided < FOR_EDGE:
        return None
    curves = curves.since(sum(each.unaided < FEWEST_HANDS for each in curves.totals))
    series, span = _results(curves) if with_luck else _long_run(curves)
    return Plot(series, _hands_axis(curves), Axis(percent=True, signed=True, span=span))


def _results(curves: Curves) -> tuple[list[Series], tuple[float, float]]:
    x, low, high = curves.hands, curves.chosen - curves.luck, curves.chosen + curves.luck
    series: list[Series] = [
        Line("Your choices", x, curves.chosen),
        Line("Best play", x, curves.best, "blue", dashed=True),
        Line("What you won", x, curves.actual, "muted", width=1),
        Band("Normal luck", x, low, high),
    ]
    return series, settled_span(low, high, curves.actual, curves.best, least=0.2)


def _long_run(curves: Curves) -> tuple[list[Series], tuple[float, float]]:
    """Where the game has not been solved, only the luck of the hidden cards can be taken out."""
    points = [(each.hands, each.best_edge, *rate) for each in curves.totals if (rate := each.edge)]
    x, best, you, low, high = np.array(points).T
    name = f"Best play {edge(best[-1])}" if curves.totals[-1].solved else "Best play"
    series: list[Series] = [
        Line("You", x, you),
        Line(name, x, best, "blue", dashed=True),
        Band("Likely range", x, low, high),
    ]
    return series, settled_span(low, high, best, least=0.05)
