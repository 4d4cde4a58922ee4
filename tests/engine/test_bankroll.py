import numpy as np
import pytest

from fcpengine.cycle import Tally
from fcpengine.games import FOUR_CARD
from fcpengine.simulation import Stakes
from fcpengine.simulation.bankroll import outlook
from fcpengine.steps import finish


def test_the_outlook_is_in_money_and_hours():
    """Each hand wins or loses 10, and wins 60% of the time; the bankroll covers three losses."""
    played, wins, _, _ = counts = np.zeros((4, 8, 3), np.int64)
    played[0, 1], wins[0, 1] = 100, 60
    stakes = Stakes(ante=5, hands_per_hour=50, bankroll=30, hours=2)
    money = finish(outlook(Tally(FOUR_CARD, counts, 1), stakes, seed=1))
    hours = 10 * (2 * np.random.default_rng(1).binomial(50, 0.6, 50_000) - 50)
    assert money.hourly_deviation == pytest.approx(hours.std(), rel=0.02)
    assert money.ruin_ever == pytest.approx((40 / 60) ** 3)
    assert (money.hours[0], money.hours[-1]) == (0, 2)
