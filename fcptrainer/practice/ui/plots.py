"""The charts that Practice and Progress share, as data. Each is None while it has no point."""

from operator import attrgetter

import numpy as np

from fcpengine.arrays import Floats
from fcptrainer.common.numbers import edge, signed
from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Series, settled_span
from fcptrainer.practice.figures import won_text
from fcptrainer.practice.totals import is_enough
from fcptrainer.practice.trend import Trend, recent

_SHORTEST_AXIS = 10  # hands
_LEAST_REACH = 5  # antes either side of zero, so that one lost hand is not drawn as a cliff


def hands_axis(*lines: Line) -> Axis:
    first, last = min(line.x[0] for line in lines), max(line.x[-1] for line in lines)
    length = max(last - first, _SHORTEST_AXIS)
    return Axis("Hands", whole=True, span=(first - 0.02 * length, first + 1.03 * length))


def antes_plot(trend: Trend, luck: Floats | None = None) -> Plot | None:
    """Running totals. At each stop, 95% of results lie within `luck` of his choices' worth."""
    if not trend[-1].hands:
        return None
    points = [(each.hands, each.won, each.chosen, each.chosen + each.cost) for each in trend]
    x, won, chosen, best = np.array(points).T
    places = 1 if max(abs(chosen[-1]), abs(best[-1])) < 100 else 0
    lines = [
        Line(f"Won {won_text(won[-1])}", x, won, "text", width=1),
        Line(f"Your choices {signed(chosen[-1], places)}", x, chosen),
        Line(f"Best play {signed(best[-1], places)}", x, best, "blue", dashed=True),
    ]
    series: list[Series] = [*lines]
    reach = [-_LEAST_REACH, _LEAST_REACH, *won, *chosen, *best]
    if luck is not None and is_enough(trend[-1].unaided):
        series.append(Band("Normal luck", x, chosen - luck, chosen + luck))
        reach += [*chosen - luck, *chosen + luck]
    room = 0.08 * (max(reach) - min(reach))
    up = Axis(signed=True, whole=True, span=(min(reach) - room, max(reach) + room))
    return Plot(series, hands_axis(*lines), up)


def accuracy_plot(trend: Trend, hard_hands: bool = False) -> Plot | None:
    """His recent accuracy, beside that of all hands so far or else that of recent hard hands."""
    if not (lately := recent(trend, attrgetter("judged"))):
        return None
    curves = {"Recent hands": {each.end: each.totals.accuracy for each in lately}}
    if hard_hands:
        hard = recent(trend, attrgetter("hard"))
        curves["Hard hands"] = {each.end: each.totals.hard_accuracy for each in hard}
    else:
        curves["All so far"] = {x.hands: x.accuracy for x in trend if is_enough(x.judged)}
    lines = [
        Line(name, list(curve), list(curve.values()), color, dashed=color == "blue")
        for (name, curve), color in zip(curves.items(), ("accent", "blue"), strict=True)
        if curve
    ]
    lowest = min(0.8, *(min(line.y) for line in lines))  # so that one slip is not drawn as a cliff
    room = 0.12 * (1 - lowest)
    return Plot(lines, hands_axis(*lines), Axis(percent=True, span=(lowest - room, 1 + room)))


def edge_plot(trend: Trend) -> Plot | None:
    """His edge over all hands so far, with its range closing in."""
    points = [(each.hands, each.best_edge, *rate) for each in trend if (rate := each.edge)]
    if not points:
        return None
    x, best, you, low, high = np.array(points).T
    name = f"Best play {edge(best[-1], 1)}" if trend[-1].solved else "Best play"
    lines = Line("You", x, you), Line(name, x, best, "blue", dashed=True)
    up = Axis(percent=True, signed=True, span=settled_span(low, high, best, least=0.05))
    return Plot([*lines, Band("Likely range", x, low, high)], hands_axis(*lines), up)
