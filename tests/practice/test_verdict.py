from dataclasses import replace

from fcptrainer.practice import verdict
from fcptrainer.practice.grading import grade
from tests.support import deal, graded


def test_a_tie_is_told_as_a_win():
    hand = graded("raise_3", "Ac Ad Kh Qs 2c", "3h 7d Qc Ah As Kd")
    assert (hand.correct, verdict.note(hand)) == (True, "")
    assert verdict.payout(hand) == ("Tie: you win 4 antes", "Ante +1, raise +3")


def test_a_mistake_is_called_lucky_only_if_it_made_money():
    won = graded("raise_1", "5c 5d 5h Ks 2c", "9h 4s 8d Kc Qd 3h")
    assert verdict.note(won).startswith("It won this time.")
    even = graded("raise_1", "5c 5d 5h Ks 2c", "9h 4s Qd 9c 9d 3h")
    assert (even.correct, even.settlement.net, verdict.note(even)) == (False, 0, even.why)


def test_leaving_the_card_for_the_best_play_is_not_said_to_cost_anything():
    hand = grade(replace(deal(), standard="card"), graded("raise_1").answer)
    assert verdict.headline(hand) == "Right. Raise 1 was best."
