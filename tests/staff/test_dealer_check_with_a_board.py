"""Check the dealer in Ultimate Texas Hold'em, against the plain enumerator."""

import json
import random
from dataclasses import replace
from decimal import Decimal

import pytest

from fcpengine import parse_cards
from fcpengine.dealt import DealtRound
from fcpengine.games import ULTIMATE
from fcpengine.payouts import House, Payout
from fcptrainer.staff.dealer_check import SettledRound, mix_of, plant, settled_round
from fcptrainer.staff.exams.questions import FLAG, PayoutToCheck
from tests.engine import plain_ultimate as plain
from tests.staff.test_dealer_check import CUES, NOW, best_score

HOUSE, STRICT = House.usual(ULTIMATE), House.paying(ULTIMATE, (50, 40, 20, 7, 6, 5, 3), True)


def check_against_the_plain_rules(settled):
    dealt, (cards, stake, ante, (side,)) = settled.placed, settled.placed.seat
    category = plain.value(frozenset(cards + dealt.board))[0]
    odds = settled.house.side_pays[9 - category] if category >= 3 else -1
    if settled.house.fold_forfeits_side and not stake:
        odds = -1
    due = int(ante) * plain.net(cards, dealt.cards, dealt.board, stake) + int(side) * odds
    assert settled.has_error == (float(settled.paid.net) != float(due))
    assert ("settled correctly" in settled.explanation) != settled.has_error


@pytest.mark.parametrize("house", [HOUSE, pytest.param(STRICT, marks=pytest.mark.slow)])
def test_every_trap_is_keyed_and_stored_by_the_plain_rules(house):
    for seed, trap in enumerate(mix_of(ULTIMATE)):
        for error in (True, False):
            settled = plant(random.Random(seed), house, trap, error)
            assert settled.error_name == (trap.name if error else "")
            check_against_the_plain_rules(settled)
            stored = json.loads(json.dumps(PayoutToCheck(settled).stored()))
            question = PayoutToCheck.load(stored, house)
            marked = question.mark(FLAG, NOW)
            assert (question.settled, marked.right) == (settled, error)
            assert marked.deal.board == settled.placed.board


PAID, PUSHED, TAKEN = (10, 10, 0), (0, 0, 0), (-10, -10, -10)


@pytest.mark.parametrize(
    ("player", "dealer", "board", "paid", "name"),
    [
        ("Ks 3c", "Ac Qc", "Kd 9c 7s 4h 2d", PAID, "ante paid without a qualifier"),
        ("Ks 3c", "Ac Qc", "Kd 9c 7s 4h 2d", (0, 10, 0), ""),
        ("Js 3c", "Ac Qc", "Kd 9c 7s 4h 2d", TAKEN, "ante taken without a qualifier"),
        ("As 3c", "Qc Jc", "Kd Kc 7s 4h 2d", (0, 10, 0), "qualifier missed"),
        ("As Ac", "3c 2c", "9d 8c 7s 6h 5d", (10, 10, 10), "board plays"),
        ("Ks 4c", "Kh 3c", "Kd Ac Qs Jh 2d", PAID, "sixth card"),
        ("Ks 9c", "Kh 8c", "Kd Ac Qs 3h 2d", PUSHED, "false tie"),
        ("Ks 9c", "Kh 8c", "Kd Ac Qs 3h 2d", TAKEN, "kicker misread"),
        ("5s 5c", "Ah 2c", "Kd Kc 9s 9h 3d", PAID, "counterfeited pair"),
        ("Ks Kc", "8h 2c", "Jd Tc 9s 7h 3d", PAID, "straight missed"),
        ("Ks Kc", "4d 2c", "Jd Td 9s 6d 3d", PAID, "flush missed"),
        ("Ks Qc", "Ad Ac", "Jd Td 4s 6d 3d", PAID, "loser paid"),  # the aces win without the flush
        ("Ad 2d", "Js 2c", "Jd Td 9s 6d 3c", (10, 10, 10), "blind at wrong odds"),
        ("Ad 2d", "Js 2c", "Jd Td 9s 6d 3c", PAID, "blind missed"),
        ("Ts Tc", "Js 2c", "Jd Td 9s 6d 3c", (10, 10, 10), "blind on a small hand"),
        ("Ad 2d", "Js Jc", "Jd Td Ts 6d 3c", (-10, -10, 15), "blind on a loser"),
    ],
)
def test_an_error_gets_the_name_that_fits_its_cards(player, dealer, board, paid, name):
    dealt = DealtRound.heads_up(parse_cards(player), parse_cards(dealer), 1, Decimal(10))
    dealt = dealt._replace(board=parse_cards(board))
    assert SettledRound(dealt, dealt, HOUSE, Payout(*map(Decimal, (*paid, 0)))).error_name == name


def test_a_house_with_a_cap_is_drilled_on_it():
    rng, house = random.Random(1), replace(HOUSE, cap=Decimal(500))
    rounds = [settled_round(rng, house) for _ in range(100)]
    assert all(each.placed.seat.ante for each in rounds)
    assert "cap ignored" in {each.error_name for each in rounds}


@pytest.mark.slow
def test_no_rule_that_ignores_the_cards_scores_much_over_half():
    rng = random.Random(1)
    rounds = [settled_round(rng, HOUSE) for _ in range(4000)]
    for each in rounds:
        check_against_the_plain_rules(each)
    cues = {name: cue for name, cue in CUES.items() if "hand" not in name}
    scores = {name: best_score(rounds, cue) for name, cue in cues.items()}
    assert max(scores.values()) < 0.56, scores
