import math

import numpy as np
import pytest

from fcpengine.cycle import Tally, exact_tally
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.intervals import Rate
from fcpengine.reads import ReadKind
from fcpengine.simulation import Stakes, prospects_of
from fcpengine.simulation.appraisal import Appraisal, appraise
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcptrainer.lab.prospects import BANKROLL, answers, edge_sentence, headline
from tests.engine.players import player_of

STAKES = Stakes(ante=5, hands_per_hour=50, bankroll=1000, hours=1)


def test_a_weighted_coin_has_the_gamblers_answers():
    played, wins, _, _ = counts = np.zeros((4, 8, 3), np.int64)
    played[0, 1], wins[0, 1] = 100, 60  # two antes up or down
    coin = Appraisal(Rate(0.4, 0.4, 0.4), Tally(FOUR_CARD, counts, 1))
    found = prospects_of(coin, STAKES, (40 / 60) ** 3)
    assert found.bankroll_needed == pytest.approx([3 * 2 * 5] * 3)
    assert found.kelly_ante.value == pytest.approx(1000 * (0.6 - 0.4) / 2)
    assert found.n0.value == pytest.approx((4 - 0.4**2) / 0.4**2)
    assert found.take_home.value == pytest.approx(0.4 * 5 * 50)


def test_a_solved_game_follows_the_textbook():
    found = prospects_of(finish(appraise(player_of(FOUR_CARD, 3, exposed=0.8), 1)), STAKES, 0.01)
    edge, variance = 0.8 * 0.04903 - 0.2 * 0.02788, 0.8 * 2.733**2 + 0.2 * 2.710**2
    assert found.n0.value == pytest.approx(variance / edge**2, rel=0.002)
    assert found.kelly_ante.value == pytest.approx(1000 * edge / variance, rel=0.02)
    needed = 5 * variance / (2 * edge) * math.log(100)
    assert found.bankroll_needed.value == pytest.approx(needed, rel=0.02)
    assert found.hourly_deviation == pytest.approx(5 * math.sqrt(50 * variance), rel=0.002)
    assert edge_sentence(found).startswith("Exact")


def test_an_edge_in_doubt_is_said_to_be_and_no_edge_has_no_answers():
    tally = exact_tally(FOUR_CARD, 3)
    found = prospects_of(Appraisal(Rate(0.01, -0.01, 0.02), tally), STAKES, 0.05)
    best = prospects_of(Appraisal(Rate(0.02, 0.02, 0.02), tally), STAKES, 0.05)
    assert found.bankroll_needed[1:] == (best.bankroll_needed.value, math.inf)
    assert found.kelly_ante[1:] == (0, best.kelly_ante.value)
    assert headline(found) == "Edge +1.00%: too close to call"
    assert edge_sentence(found).endswith("likely −1.00% to +2.00%.")
    assert answers(found, None)[BANKROLL].detail.endswith("and perhaps far more).")
    losing = prospects_of(finish(appraise(player_of(FOUR_CARD, 3, "ko"), 1)), STAKES, 0.05)
    assert losing.edge == pytest.approx([-0.03543304] * 3)
    assert losing.bankroll_needed is losing.kelly_ante is losing.n0 is None
    assert headline(losing) == "Edge −3.54%: you lose $8.86 per hour"


@pytest.mark.slow
@pytest.mark.parametrize(
    "player",
    [
        player_of(FOUR_CARD, 3, "short-card", exposed=0.7, misread=0.2, mistakes=0.03),
        player_of(FOUR_CARD, 5, "basic", mistakes=0.1, seats=2),
        player_of(FOUR_CARD, 6, misread=0.3, partial=(ReadKind.RANK,)),
        player_of(THREE_CARD, 1, "card", 0.8, 0.2, partial=(ReadKind.PIP,)),
        player_of(THREE_CARD.with_bonus("50-40-3"), 2, misread=0.1, mistakes=0.05, seats=1),
    ],
)
def test_an_imperfect_players_edge_is_what_he_wins_when_dealt_to(player):
    (edge, low, high), shape = finish(appraise(player, 1))
    dealt = finish(simulate(player, 2_000_000, 2)).tally
    assert abs(edge - dealt.edge) < 3 * dealt.standard_error + (high - low) / 2
    assert 0 < high - low < 0.015
    assert shape.standard_deviation == pytest.approx(dealt.standard_deviation, rel=0.015)
