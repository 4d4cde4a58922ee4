import random

import numpy as np
import pytest

from fcpengine import AnteBonus, Decision
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.game_words import win_chance
from fcptrainer.common.numbers import chance, cost, signed
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import verdict
from fcptrainer.practice.grading import grade
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.practice.ui.plots import accuracy_plot, antes_plot
from tests.support import graded


def test_a_right_play_that_loses_is_still_right():
    hand = graded("raise_1")
    assert verdict.tell(hand)[:2] == ("Right.", "Raise 1 was best.")
    assert verdict.payout(hand) == ("You lose 2 antes", "Ante −1, raise −1")


@pytest.mark.parametrize("action", ["fold", "raise_1"])
def test_both_answers_of_a_tie_are_right(action):
    hand = graded(action, "2c 2d 2h 7s 9c", "Ac Ad Ah 3s 5d 8h", bonus="1-1-1")
    assert (hand.correct, hand.cost) == (True, 0)
    assert verdict.tell(hand)[:2] == ("Right.", "Fold and raise 1 were equally good.")


def test_the_bonus_is_paid_on_a_loser_and_moves_the_first_line():
    hand = graded("raise_1", "2c 2d 2h 7s 9c", "Ac Ad Ah 3s 5d 8h")
    assert verdict.payout(hand) == ("You break even", "Ante −1, raise −1, bonus +2")
    assert "Never fold a bonus" in win_chance(hand.decision)


def test_rounding_never_hides_the_point():
    assert "24.997%" in win_chance(Decision(24_997, 100_000, 0))
    assert cost(0.0004) == "0.0004"
    assert (chance(1e-5), chance(0), signed(-0.001)) == ("under 0.1%", "0.0%", "0.00")


def test_a_cost_over_the_toss_up_limit_never_reads_as_the_limit():
    amounts = 0.016, 0.02, 0.0201, 0.0231, 0.0249, 0.026
    assert list(map(cost, amounts)) == ["0.02", "0.02", "0.0201", "0.023", "0.025", "0.03"]


def test_the_scoreboard_against_plain_averages():
    rng, board, hands = random.Random(1), Scoreboard(), []
    for _ in range(600):
        answer = graded(rng.choice(["fold", "raise_1", "raise_3"])).answer
        hands.append(grade(deal_natural(rng, Viewing.parse("2"), AnteBonus()), answer))
        board.add(hands[-1])
    chosen = np.array([hand.decision.ev[hand.answer.action] for hand in hands])
    actual = np.array([hand.settlement.net for hand in hands])
    best = np.array([max(hand.decision.ev.values()) for hand in hands])
    *lines, luck = antes_plot(board.trend, board.luck).series
    for line, each in zip(lines, (actual, chosen, best), strict=True):
        assert line.y == pytest.approx(np.append(0, each.cumsum())[::8])
    margin = luck.high[-1] - chosen.sum()
    assert margin == pytest.approx(1.96 * (actual - chosen).std() * 600**0.5, rel=0.1)
    right = [hand.cost <= 0.02 for hand in hands]
    recent, whole = accuracy_plot(board.trend).series
    assert (recent.y[-1], whole.y[-1]) == pytest.approx((np.mean(right[-64:]), np.mean(right)))
