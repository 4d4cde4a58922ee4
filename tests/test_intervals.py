"""Every interval that is shown holds the truth at least nine times in ten."""

import numpy as np
import pytest

from fcpengine.cycle import bonus_variance, exact_tally
from fcpengine.games import GAMES
from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.common.numbers import sampled_edge, sampled_share
from tests import intervals
from tests.intervals import FOURS, GAMBLES, STUDIES, THREES

FEW = FEWEST_HANDS
QUICK = {
    "luck_free_edge": (100, {"codes": ["2 share=50"], "games": FOURS[:2], "sizes": [FEW, 300]}),
    "expected_edge": (200, {"codes": ["5 seats=1"], "games": FOURS[:2], "sizes": [FEW, 300]}),
    "normal_luck": (1000, {"deals": 5000}),
    "simulated_edge": (100, {"knowns": [6], "games": FOURS[:2], "sizes": [1, 100]}),
    "risk_of_ruin": (25, {"gambles": GAMBLES[1:2], "sizes": [100]}),
    "bankroll_fan": (25, {"gambles": GAMBLES[1:2], "sizes": [100]}),
    "log_mean": (60, {"knowns": [6], "games": FOURS[:1], "sizes": [2]}),
    "holdem_equity": (40, {"sizes": [3]}),
    "jackpot_rate": (1000, {}),
}


def missed(cases):
    cases = list(cases)
    assert cases
    return [case for case in cases if case.coverage < 0.9]


@pytest.mark.parametrize("name", QUICK)
def test_coverage_where_it_is_hardest(name):
    trials, only = QUICK[name]
    assert missed(getattr(intervals, name)(trials, **only)) == []


def test_coverage_in_three_card_poker():
    assert missed(intervals.luck_free_edge(100, ["1"], games=THREES[:1], sizes=[FEW])) == []
    assert missed(intervals.normal_luck(1000, THREES[0], [1], deals=5000)) == []
    assert missed(intervals.simulated_edge(100, [1], THREES[:2], [1, 100])) == []


@pytest.mark.slow
@pytest.mark.parametrize("title", STUDIES)
def test_coverage_everywhere(title):
    study, trials = STUDIES[title]
    assert missed(study(trials)) == []


def test_a_good_players_interval_is_narrow_enough_to_use():
    cases = intervals.luck_free_edge(20, ["2"], games=FOURS[:1], sizes=[1000])
    widths = {case.name.split(",")[0]: case.width for case in cases}
    assert 0 < widths["perfect"] < widths["short-card"] < 0.015


def test_a_printed_margin_is_a_95_percent_one():
    texts = sampled_edge(0.05, 0.01), sampled_share(0.05, 0.1)
    assert texts == ("+5.00% ± 1.96", "5.0% ± 19.6")


@pytest.mark.parametrize("usual", GAMES.values(), ids=GAMES)
def test_the_variance_of_the_bonus_agrees_with_the_full_cycle(usual):
    game = usual if usual.bonus.stake else usual.with_bonus("70-30-5")
    dealt = exact_tally(usual, 0).played.sum(axis=1)
    pays = [game.bonus.pays(category) for category in game.hands.categories]
    assert bonus_variance(game) == pytest.approx(np.cov(pays, fweights=dealt, ddof=0))
