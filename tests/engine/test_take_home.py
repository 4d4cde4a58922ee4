"""The bankroll figures, against gamblers who are played out here hand by hand, in dollars.

They share only the cycle's payouts with the engine, and pay their costs as each hour ends.
"""

import math
from dataclasses import replace

import numpy as np
import pytest

from fcpengine.cycle import exact_tally
from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.simulation import Player, Sight, Stakes, appraise, outlook, prospects_of
from fcpengine.steps import finish

MIX = {Sight(4): 0.7, Sight(3): 0.2, Sight(1): 0.1}
STAKES = Stakes(ante=25, hands_per_hour=20, bankroll=2000, hours=60, tips=8, expenses=12)


def pay_outs(game, shares):
    parts = [(exact_tally(game, x.known).distribution(), share) for x, share in shares.items()]
    pays = np.concatenate([pays for (pays, _), _ in parts])
    return pays, np.concatenate([share * chances for (_, chances), share in parts])


def gamblers(game, shares, stakes, count):
    """[gambler, hour]: his profit so far, and the lowest that it has been."""
    rng, (pays, chances) = np.random.default_rng(1), pay_outs(game, shares)
    profit, lowest, hours = np.zeros(count), np.zeros(count), []
    for _ in range(stakes.hours):
        for hand in rng.choice(pays, (stakes.hands_per_hour, count), p=chances):
            profit = profit + stakes.ante * hand
            lowest = np.minimum(lowest, profit)
        profit = profit - stakes.tips - stakes.expenses
        lowest = np.minimum(lowest, profit)
        hours.append((profit, lowest))
    return np.moveaxis(hours, 0, -1)


def worked_out(stakes, game=FOUR_CARD, shares=MIX):
    appraisal = finish(appraise(Player(game, shares), 1))
    return appraisal, prospects_of(appraisal, stakes, 0.2)


@pytest.mark.parametrize(
    ("game", "shares"), [(FOUR_CARD, MIX), (THREE_CARD, {Sight(2): 0.7, Sight(0): 0.3})]
)
def test_gamblers_who_tip_and_pay_their_way_bear_the_figures_out(game, shares):
    stakes = replace(STAKES, bankroll=2000 if game is FOUR_CARD else 750)
    (edge, tally), found = worked_out(stakes, game, shares)
    profit, lowest = gamblers(game, shares, replace(stakes, hours=200), 3000)
    assert profit[:, -1].mean() / 200 == pytest.approx(found.take_home.value, abs=1.5)
    assert np.diff(profit).std() == pytest.approx(found.hourly_deviation, rel=0.01)
    assert (lowest[:, -1] <= -found.bankroll_needed.value).mean() == pytest.approx(0.2, abs=0.03)
    ahead = profit[:, round(found.n0.value / stakes.hands_per_hour) - 1] > 0
    assert ahead.mean() == pytest.approx(5 / 6, abs=0.025)

    paths, broke = finish(outlook(tally, stakes, 1, edge)), lowest <= -stakes.bankroll
    assert paths.ruin_low < broke[:, stakes.hours - 1].mean() < paths.ruin_high
    assert broke[:, -1].mean() == pytest.approx(paths.ruin_ever, abs=0.035)
    left = np.where(broke, 0, stakes.bankroll + profit)[:, stakes.hours - 1]
    assert np.median(left) == pytest.approx(paths.median[-1], rel=0.08)


@pytest.mark.parametrize(
    ("bankroll", "table_max"), [(20_000, math.inf), (20_000, 100), (900, math.inf), (20_000, 8)]
)
def test_the_most_to_ante_is_the_best_of_all_that_the_table_allows(bankroll, table_max):
    """Each dollar of ante is tried. The last two cannot outgrow their costs."""
    stakes = replace(STAKES, ante=5, bankroll=bankroll, table_max=table_max)
    pays, chances = pay_outs(FOUR_CARD, MIX)
    antes = np.arange(1, min(table_max, bankroll / 5) + 1)
    growth = np.log((bankroll + np.outer(antes, pays) - 20 / 20) / bankroll) @ chances
    _, found = worked_out(stakes)
    if growth.max() > 0:
        assert found.kelly_ante.value == pytest.approx(antes[growth.argmax()], abs=1)
    else:
        assert found.kelly_ante is None
    assert found.least_ante * (pays @ chances) * 20 == pytest.approx(20)


def test_an_ante_over_the_table_maximum_is_refused():
    with pytest.raises(InputError, match="over the table maximum of 15"):
        replace(STAKES, table_max=15)
