from itertools import accumulate
from operator import attrgetter

import pytest

from fcptrainer.practice.totals import Totals
from fcptrainer.practice.trend import recent, stops


@pytest.mark.parametrize("hands", [0, 1, 128, 129, 5000, 10**6])
def test_stops_are_few_and_do_not_shift_with_the_next_hand(hands):
    now, then = stops(hands), stops(hands + 1)
    assert (now[0], now[-1], len(now) <= 129) == (0, hands, True)
    assert set(then[:-1]) <= set(now)


def test_a_recent_stretch_reaches_back_past_helped_hands():
    hands = [Totals(1, 1, 1, right=1)] * 29 + [Totals(1, 0, 1, 1)] * 40 + [Totals(1, 1, 1)] * 2
    found = recent(list(accumulate(hands, initial=Totals())), attrgetter("judged"))
    assert [(x.start, x.end, x.totals.accuracy) for x in found] == [
        (0, 70, 29 / 30),
        (1, 71, 28 / 30),
    ]
