import tracemalloc

import numpy as np
import pytest

from fcpengine.auditing import weigh_result
from fcpengine.auditing.money.luck import chance_of_at_least
from fcpengine.cycle import exact_tally, fixed_tally
from fcpengine.derive import fixed_entry
from fcpengine.games import FOUR_CARD
from fcptrainer.surveillance.money.luck import luck_lines
from tests.support import ONE_STREET

RICHEST = FOUR_CARD.with_bonus("1000-1000-1000")


@pytest.mark.parametrize(("hands", "ante"), [(100, 25), (7, 0.1), (1, 5)])
def test_the_words_agree_with_the_range(hands, ante):
    def said(result):
        luck = weigh_result(FOUR_CARD, hands, ante, round(result, 2))
        return luck_lines(luck)[0].split()[3]

    luck = weigh_result(FOUR_CARD, hands, ante, 0)
    results = luck.low - 0.01, luck.low, luck.high, luck.high + 0.01
    assert [*map(said, results)] == ["worse", "within", "within", "better"]


@pytest.mark.parametrize(("hands", "game"), [(1, FOUR_CARD), (200, FOUR_CARD), (20, RICHEST)])
def test_the_range_and_the_curve_agree_with_plain_convolution(hands, game):
    pays, chances = exact_tally(game, 1).distribution()
    one = shares = np.bincount(pays - pays[0], chances)
    for _ in range(hands - 1):
        shares = np.convolve(shares, one)
    luck, least = weigh_result(game, hands, 1, 0), hands * pays[0]
    assert [luck.low, luck.high] == [*least + np.searchsorted(shares.cumsum(), [0.025, 0.975])]
    at_least = shares[::-1].cumsum()[::-1]
    assert luck.at_least == pytest.approx(at_least[luck.amounts.astype(int) - least], abs=1e-10)


@pytest.mark.parametrize("game", ONE_STREET, ids=lambda game: game.key)
def test_the_shipped_cycles_of_the_fixed_strategies_are_current(game):
    for name in game.playbook.fixed:
        assert fixed_tally(game, name).as_json() == fixed_entry(game, name)


def test_the_limits_take_little_memory():
    tracemalloc.start()
    try:
        luck = weigh_result(RICHEST, 1_000_000, 1, 25_000_000)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 20e6
    assert 0 < luck.chance < 1e-9
    deviation = 1000 * exact_tally(RICHEST, 1).standard_deviation
    assert luck.high - luck.low == pytest.approx(2 * 1.96 * deviation, rel=0.001)


@pytest.mark.parametrize(
    ("result", "advice"),
    [(-1001, "Nobody can lose"), (-1000, "Poor play"), (-25, "A loss clears"), (25, "A win alone")],
)
def test_the_advice_fits_the_result(result, advice):
    assert luck_lines(weigh_result(FOUR_CARD, 10, 25, result))[-1].startswith(advice)


@pytest.mark.parametrize("hands", [1, 3, 60])
def test_luck_agrees_with_plain_convolution(hands):
    pays, chances = exact_tally(FOUR_CARD, 1).distribution()
    one = total = np.bincount(pays - pays[0], chances)
    for _ in range(hands - 1):
        total = np.convolve(total, one)
    for target in (
        np.linspace(hands * pays[0] - 1, min(hands * pays[-1] + 1, 500), 25).astype(int).tolist()
    ):
        expected = total[max(target - hands * pays[0], 0) :].sum()
        assert chance_of_at_least(target, hands, pays, chances) == pytest.approx(
            expected, rel=1e-6, abs=0
        )


def test_theoretical_win_is_on_the_ante():
    luck = weigh_result(FOUR_CARD, 1_000_000, 10, 0, "basic")
    assert luck.expected == pytest.approx(-339_711.4, abs=0.1)
    assert (luck.high - luck.low) / 2 == pytest.approx(1.96 * 2.7 * 10_000, rel=0.03)
