import json
import random
import re
from collections import Counter, defaultdict
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from fcpengine import format_cards, parse_cards
from fcpengine.dealt import DealtRound
from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.payouts import House, Payout
from fcpengine.steps import finish
from fcptrainer.staff.dealer_check import SettledRound, mix_of, plant, settled_round, spread, traps
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.questions import FLAG, PASS, PayoutToCheck
from fcptrainer.staff.exams.setting import usual_plan
from tests.engine import plain, plain_three_card

FOUR, THREE = House.usual(FOUR_CARD), House.usual(THREE_CARD)
HOUSES = {
    "four": FOUR,
    "three": THREE,
    "four, other tables": House.paying(
        FOUR_CARD.with_bonus("30-15-3"), (50, 30, 7, 6, 5, 2, 1), True
    ),
    "three, other tables": House.paying(THREE_CARD.with_bonus("9-3-2"), (35, 33, 6, 3, 1), False),
    "four, flat": House.paying(FOUR_CARD.with_bonus("1-1-1"), (0,) * 7, False),
    "three, flat": House.paying(THREE_CARD.with_bonus("1-1-1"), (10**9,) * 5, True),
}
COMMON = {"loser paid", "winner taken", "wrong amount", "wrong odds", "bet added to"}
QUALIFIER = {"paid without a qualifier", "qualifier missed"}
NOW = datetime(2026, 1, 1, tzinfo=UTC)
both_games = pytest.mark.parametrize("house", [FOUR, THREE], ids=["four", "three"])


def values(settled):
    rules = plain if settled.house.game.key == FOUR_CARD.key else plain_three_card
    return [
        rules.value(tuple(format_cards(cards).split()))
        for cards in (settled.placed.seat.cards, settled.placed.cards)
    ]


def ending(settled):
    mine, theirs = values(settled)
    if settled.house.game.key == THREE_CARD.key:
        return plain_three_card.ending(mine, theirs)
    return "win" if mine > theirs else "tie" if mine == theirs else "lose"


def plainly_due(settled):
    house, (_, stake, ante, (side,)) = settled.house, settled.placed.seat
    (mine, theirs), table = values(settled), tuple(house.game.bonus.lines.values())
    if house.game.key == FOUR_CARD.key:
        on_ante = on_play = 1 if mine >= theirs else -1
        bonus = dict(zip((7, 6, 5), table, strict=True)).get(mine[0], 0)
        odds = house.side_pays[7 - mine[0]] if mine >= (1, 14) else -1
    else:
        on_ante, on_play = plain_three_card.wagers(mine, theirs)
        bonus = plain_three_card.bonus(mine, table)
        odds = plain_three_card.pair_plus(mine, house.side_pays)
    if not stake:
        return -ante, 0, 0, -side if house.fold_forfeits_side else side * odds
    return ante * on_ante, ante * stake * on_play, ante * bonus, side * odds


def check_against_the_plain_rules(settled):
    due, words, end = plainly_due(settled), settled.explanation, ending(settled)
    is_wrong = due != settled.paid or settled.placed != settled.lying
    assert settled.has_error == is_wrong
    assert ("settled correctly" in words) == (not is_wrong)
    extra = sum(settled.paid) - sum(due)
    cost = [("house" if extra > 0 else "player", f"{abs(extra):,}")] * is_wrong
    assert re.findall(r"It cost the (\w+) ([\d,]+)\.", words) == cost
    said = {"win": "player wins", "lose": "dealer wins", "tie": "hands tie"}
    said["unqualified"] = "and needs queen high"
    assert [key for key in said if said[key] in words] == [end] * bool(settled.placed.seat.stake)
    fixes = [
        f"paid {right:,}" if right > 0 else "taken" if right else "pushed"
        for place, (right, paid) in enumerate(zip(due, settled.paid, strict=True))
        if right != paid and (right or place != 2)
    ]
    assert re.findall(r"should have been ([^.]+)\.", words) == fixes
    name = settled.error_name
    if name.startswith("tie") or name == "fifth card":
        assert end == "tie"
    if "without a qualifier" in name:
        assert end == "unqualified"
    if name == "qualifier missed":
        assert values(settled)[1][:2] == plain_three_card.QUEEN_HIGH
    if name in ("winner taken", "wrong amount", "bet added to", "loser paid"):
        assert end == ("lose" if name == "loser paid" else "win")


@pytest.mark.parametrize("house", HOUSES.values(), ids=HOUSES)
def test_every_trap_is_keyed_explained_and_stored_by_the_plain_rules(house):
    for seed, trap in enumerate(mix_of(house.game)):
        wrong, right = (plant(random.Random(seed), house, trap, error) for error in (True, False))
        assert (wrong.error_name, right.error_name) == (trap.name, "")
        assert right.lying in (wrong.placed, wrong.lying)  # the same cards, paid rightly
        for settled in wrong, right:
            check_against_the_plain_rules(settled)
            stored = json.loads(json.dumps(PayoutToCheck(settled).stored()))
            assert list(stored) == [
                "player",
                "dealer",
                "raise",
                "ante",
                "aces_up",
                "placed",
                "paid",
            ]
            question = PayoutToCheck.load(stored, house)
            assert question.settled == settled
            assert question.mark(FLAG, NOW).right == (settled is wrong)
            assert question.mark(PASS, NOW).right == (settled is right)


def settled(player, dealer, paid, raised=1):
    """An ante of 10, raised once before the cards were turned."""
    dealt = DealtRound.heads_up(parse_cards(player), parse_cards(dealer), 1, Decimal(10))
    house = THREE if len(dealt.seat.cards) == 3 else FOUR
    paid = Payout(*map(Decimal, (*paid, 0)))
    return SettledRound(dealt, dealt.with_seat(stake=raised), house, paid)


LOW_STRAIGHT = "Ac 2d 3h 4s 9c"
FIVES = "5c 5d 5h Ks 2c"


@pytest.mark.parametrize(
    ("player", "dealer", "paid", "name"),
    [
        ("9c 9d Ah Ks 2c", "9h 9s Ad Kc 7d 3h", (-10, -10, 0), "fifth card"),
        ("9c 9d Ah Ks 7c", "9h 9s Ad Kc 4d 3h", (-10, -10, 0), "tie taken"),
        (LOW_STRAIGHT, "Kh Ks Jd 8c 7d 2h", (-10, -10, 0), "low straight"),
        (LOW_STRAIGHT, "Kh Qs 9d 8c 7d 2h", (-10, -10, 0), "winner taken"),  # ace high wins too
        (FIVES, "9h 9s 9d Kc Qd 3h", (-10, -10, 0), "bonus missed"),
        (FIVES, "9h 9s 8d Kc Qd 3h", (10, 15, 20), "wrong amount"),
        (FIVES, "9h 9s 8d Kc Qd 3h", (0, 70, 20), "other"),
        ("Kc 9d 2h", "Jh Ts 8d", (10, 10, 0), "paid without a qualifier"),
        ("9c 7d 2h", "Jh Ts 8d", (-10, -10, 0), "taken without a qualifier"),
        ("9c 7d 2h", "Jh Ts 8d", (10, 0, 0), ""),
        ("Kc 9d 2h", "Qh 3s 2d", (10, 0, 0), "qualifier missed"),
        ("Kc 9d 2h", "2c 2s 3d", (10, 10, 0), "loser paid"),  # a pair qualifies with no queen
        ("Kc 9d 2h", "Kh 9s 2d", (10, 10, 0), "tie paid"),
        ("Kc 9d 3h", "Kh 9s 2d", (0, 0, 0), "false tie"),
        ("Ac 9c 3c", "4h 5s 6d", (10, 10, 0), "flush over straight"),
        ("Ac 9c 3c", "Kh 5s 6d", (10, 10, 10), "bonus on a flush"),
        ("Ac 2d 3c", "5h 5s 6d", (-10, -10, 10), "low straight"),
        ("Ac 2d 3c", "Kh 5s 6d", (-10, -10, 10), "winner taken"),
    ],
)
def test_an_error_gets_the_name_that_fits_its_cards(player, dealer, paid, name):
    assert settled(player, dealer, paid).error_name == name


def test_a_raise_that_was_added_to_is_an_error_though_it_was_paid_as_it_lay():
    late = settled(FIVES, "9h 9s 8d Kc Qd 3h", (10, 30, 20), raised=3)
    assert late.paragraphs == [
        "Chips were added after the cards were seen, and the dealer paid them. "
        "It cost the house 20.",
        "The player wins: three fives, against pair of nines.",
        "Raise went from 10 to 30 and was paid 30; it should have been paid 10.",
    ]


@both_games
def test_the_errors_that_cost_real_money_are_the_common_ones(house):
    mix = {trap.name: share for trap, share in mix_of(house.game).items()}
    common = COMMON | (QUALIFIER if house is THREE else set())
    rare = [share for name, share in mix.items() if name not in common]
    assert (sum(mix.values()), sum(rare), max(rare) <= 3) == (100, 15, True)
    assert min(mix[name] for name in common) >= 5
    rng = random.Random(1)
    assert Counter(trap.name for trap in spread(rng, house.game, 100)) == mix
    drawn = Counter(trap.name for _ in range(3000) for trap in spread(rng, house.game, 1))
    assert {name: count / 30 for name, count in drawn.items()} == pytest.approx(mix, abs=2.5)


@both_games
def test_half_of_a_pools_groups_hold_an_error_and_each_is_of_one_kind(house):
    groups = finish(PayoutToCheck.pool(random.Random(1), usual_plan(house)))
    names = [{each.settled.error_name for each in group} for group in groups]
    assert [len(each) for each in names] == [1] * 24
    assert names.count({""}) == 12
    assert set.union(*names) >= (COMMON - {"wrong odds"}) | (QUALIFIER if house is THREE else {""})
    assert len({each.settled.lying for group in groups for each in group}) == 192


def test_the_checks_in_a_format_1_exam_are_marked_as_before():
    exam = parse_exam((Path(__file__).parents[1] / "data" / "format-1.fcpexam").read_text())
    checks = [each for each in exam.questions if isinstance(each, PayoutToCheck)]
    assert [each.mark(FLAG, NOW).right for each in checks] == [True, False]
    assert [each.settled.error_name for each in checks] == ["tie pushed", ""]


def test_stored_bets_are_checked_as_they_were_placed_too():
    stored = PayoutToCheck(plant(random.Random(1), FOUR, traps.ADDED_TO, True)).stored()
    with pytest.raises(InputError, match="the raise"):
        PayoutToCheck.load(stored | {"placed": {"raise": 4}}, FOUR)


def signs(amounts):
    return tuple((amount > 0) - (amount < 0) for amount in amounts)


# What can be noticed without comparing the hands, counting a payment or looking back.
CUES = {
    "the player is paid": lambda x: x.paid.ante > 0,
    "the player is ahead": lambda x: x.paid.net > 0,
    "ante and raise paid, pushed or taken": lambda x: signs(x.paid[:2]),
    "each bet paid, pushed or taken": lambda x: signs(x.paid),
    "the bets as placed": lambda x: x.placed.seat[1:3],
    "the bets as settled": lambda x: x.lying.seat[1:3],
    "the side bet": lambda x: x.lying.seat.side,
    "the raise, and who is paid": lambda x: (x.lying.seat.stake, x.paid.ante > 0),
    "both kinds of hand": lambda x: frozenset(value[0] for value in values(x)),
    "the player's hand, and who is paid": lambda x: (values(x)[0][:2], x.paid.ante > 0),
    "the dealer's hand, and who is paid": lambda x: (values(x)[1][:2], x.paid.ante > 0),
}


@cache
def drilled(house):
    rng = random.Random(1)
    return [settled_round(rng, house) for _ in range(6000)]


def best_score(rounds, cue):
    """Of the best rule on that cue: learned from half of the rounds, and tried on the others."""
    leaning = defaultdict(int)
    for each in rounds[::2]:
        leaning[cue(each)] += 1 if each.has_error else -1
    return sum((leaning[cue(x)] > 0) == x.has_error for x in rounds[1::2]) / len(rounds[1::2])


@pytest.mark.slow
@both_games
def test_no_rule_that_ignores_who_won_scores_much_over_half(house):
    scores = {name: best_score(drilled(house), cue) for name, cue in CUES.items()}
    assert max(scores.values()) < 0.56, scores


@pytest.mark.slow
@both_games
def test_a_long_drill_keeps_to_the_mix_and_to_the_plain_rules(house):
    rounds = drilled(house)
    for each in rounds:
        check_against_the_plain_rules(each)
    shares = {name: n / len(rounds) for name, n in Counter(x.error_name for x in rounds).items()}
    mix = {trap.name: share / 200 for trap, share in mix_of(house.game).items()}
    assert shares == pytest.approx(mix | {"": 0.5}, abs=0.02)
