"""Totals as they stood along the way, from which Practice and Progress both draw their charts.

They go by hands and never by days, so every point of a curve rests on enough of them.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.practice.totals import Totals

Trend = Sequence[Totals]  # at each of the `stops`: the first is of no hands, and the last of all
_MOST_STOPS = 128
_RECENT_SHARE = 1 / 10  # of a long record


class Stretch(NamedTuple):
    """The hands after the first `start`, up to `end`."""

    start: int
    end: int
    totals: Totals


def stops(hands: int) -> list[int]:
    """Hand counts from 0 to `hands`. The step only ever doubles, so a drawn curve holds still."""
    step = 1 << (max(hands - 1, 0) // _MOST_STOPS).bit_length()
    return [*range(0, hands, step), hands]


def recent(trend: Trend, count: Callable[[Totals], int]) -> list[Stretch]:
    """At each stop, the latest hands that are enough for a rate. `count` says which hands count."""
    counts = list(map(count, trend))
    enough = max(FEWEST_HANDS, _RECENT_SHARE * counts[-1])
    stretches = []
    for now, so_far in zip(trend, counts, strict=True):
        if so_far >= enough:
            then = trend[bisect_right(counts, so_far - enough) - 1]
            stretches.append(Stretch(then.hands, now.hands, now - then))
    return stretches
