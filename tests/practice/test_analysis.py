import random
from dataclasses import replace

import pytest

from fcpengine import Action, AnteBonus, Decision, parse_cards
from fcpengine.games import FOUR_CARD
from fcpengine.reads import parse_reads
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import drills
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.grading import grade, replay
from tests.support import deal, graded


def test_a_clear_play_is_obvious_only_if_the_up_card_alone_gives_it():
    hopeless = "Kd 4c Ks 9h 7d 3s"
    assert graded("fold", "Jc 9d 6h 5s 2c", hopeless).record.obvious
    assert not graded("fold", "Jc Jd 8h 5s 2c", hopeless).record.obvious


def test_hole_cards_that_only_make_a_tie_change_nothing():
    tie, fold, play = (Decision(wins, 40, 0) for wins in (10, 9, 11))
    assert not replace(analyze(deal()), decision=tie, up_card_only=fold).hole_cards_matter
    assert replace(analyze(deal()), decision=play, up_card_only=fold).hole_cards_matter


@pytest.mark.parametrize(
    ("standard", "viewing", "used"),
    [("card", "2", "card"), ("short-card", "2", "short-card"), ("short-card", "0", "card")],
)
def test_a_hand_is_graded_and_replayed_on_the_chosen_card(standard, viewing, used):
    hand = grade(replace(deal(viewing=viewing), standard=standard), graded().answer)
    assert hand.record.standard == used
    assert replay(hand.record).record == hand.record


def test_the_stored_result_includes_the_bonus():
    assert graded("raise_3", "5c 5d 5h Ks 2c", "9h 9s 8d Kc Qd 3h").record.net == 1 + 3 + 2


@pytest.mark.parametrize(
    ("player", "seen", "label"),
    [
        ("5c 5d Ah Ks Qc", "8h 8s 2d", "Pair of 2s to 5s; dealer shows a pair of 8s or lower"),
        ("2c 2d 3h 3s 9c", "9h 9s 2h", "Two pair, straight or flush; dealer shows a pair of 9s"),
        ("2c 2d 2h 3s 4c", "Kh 8s 3d", "Trips or better; dealer shows a top card of king or ace"),
        ("Qc Jd 9h 8s 2c", "9d 5s 2h", "Queen high or less; dealer shows a top card of 9 to queen"),
    ],
)
def test_hands_at_the_edge_of_a_kind_are_named_truly(player, seen, label):
    assert Kind.of(FOUR_CARD, parse_cards(player), parse_reads(seen), Action.FOLD).label.startswith(
        label
    )


def test_a_drill_on_one_kind_of_hand_passes_over_the_obvious_ones():
    aces = next(kind for kind in FOUR_CARD.playbook.map_hands if kind.label == "Pair of aces")
    rng, drill = random.Random(1), drills.Drill(sources.CHOSEN, aces)
    hands = [drills.deal_for(drill, rng, Viewing.parse("2"), AnteBonus()) for _ in range(10)]
    hands = [analyze(hand) for hand in hands]
    own = [found for found in hands if aces.weakest <= found.placing.strength < aces.end]
    assert [found.obvious for found in own[:3]] == [False] * 3
