import random
from dataclasses import replace

import pytest

from fcpengine import AnteBonus, decide
from fcpengine.games import FOUR_CARD
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import grade, replay
from tests.support import deal, graded, presets


def test_grading_against_a_card_keeps_the_true_cost():
    answer = graded("fold").answer  # the card folds this hand; best play raises
    hand = grade(replace(deal(), standard="card"), answer)
    assert (hand.correct, hand.record.standard, round(hand.cost, 2)) == (True, "card", 0.07)
    uncovered = grade(replace(deal(viewing="2 partial=rank"), standard="card"), answer)
    assert uncovered.standard == "optimal"


def test_a_partial_read_is_graded_on_what_was_glimpsed_and_replays():
    hand = graded("fold", viewing="2 partial=paint,suit seats=2 flash=1.5")
    assert hand.record.seen == "2c ?h paint"
    assert hand.decision == decide(hand.record.player, "2c ?h paint", hand.record.dead)
    assert (len(hand.deal.dead), replay(hand.record).record) == (10, hand.record)


def test_viewings_are_stored_and_named():
    assert all(Viewing.parse(viewing.code) == viewing for viewing in presets(FOUR_CARD).values())
    label = "1 clear card and a paint read on 60% of hands, 1.5 s flash, 10 s clock"
    assert presets(FOUR_CARD)["Real table"].label == label
    assert Viewing.parse("0 partial=rank share=5") == Viewing.parse("0")


def test_only_the_set_share_of_hands_is_exposed():
    rng = random.Random(1)
    shown = [
        len(deal_natural(rng, Viewing.parse("3 share=30"), AnteBonus()).seen) for _ in range(2000)
    ]
    assert (set(shown), shown.count(4) / 2000) == ({1, 4}, pytest.approx(0.3, abs=0.03))
