import numpy as np
import pytest

from fcpengine.cycle import Tally, exact_tally
from fcpengine.games import FOUR_CARD
from fcpengine.intervals import Rate
from fcpengine.simulation import Stakes
from fcpengine.simulation.bankroll import outlook
from fcpengine.steps import finish


def test_the_outlook_is_in_money_and_hours():
    """Each hand wins or loses 10, and wins 60% of the time; the bankroll covers three losses."""
    played, wins, _, _ = counts = np.zeros((4, 8, 3), np.int64)
    played[0, 1], wins[0, 1] = 100, 60
    stakes = Stakes(ante=5, hands_per_hour=50, bankroll=30, hours=2)
    money = finish(outlook(Tally(FOUR_CARD, counts, 1), stakes, seed=1))
    assert money.ruin_ever == pytest.approx((40 / 60) ** 3)
    assert (money.hours[0], money.hours[-1]) == (0, 2)


def test_the_paths_rest_on_the_edge_itself_however_lopsided_its_range():
    """A readiness test's range reaches much further down than up."""
    tally, stakes = exact_tally(FOUR_CARD, 3), Stakes(10, 40, 100_000, 100)
    money = finish(outlook(tally, stakes, 1, Rate(0.00355, -0.07, 0.02)))
    assert money.median[-1] - stakes.bankroll == pytest.approx(0.00355 * 10 * 4000, abs=100)
    assert money.fan[0, -1] + money.fan[-1, -1] < 2 * stakes.bankroll  # the bands keep the doubt
