"""Practicing Three Card Poker: what is dealt, what is said, and what is kept."""

import random
from datetime import date

import pytest

from fcpengine import Action, decide
from fcpengine.cards import QUEEN
from fcpengine.games import GAMES, THREE_CARD
from fcpengine.steps import finish
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.dealers import ready_made_with
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.practice import verdict
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.drills import Drill, deal_for, drill_of
from fcptrainer.practice.grading import replay
from fcptrainer.practice.review import queue_for, save_graded
from fcptrainer.practice.scoreboard import result_variance
from fcptrainer.progress.report import report_on
from fcptrainer.storage.trainees import all_trainees
from tests.support import graded, presets, stored_hands, three_card

KEY = THREE_CARD.key


def dealt(drill, code, count=10):
    rng = random.Random(1)
    return [deal_for(drill, rng, Viewing.parse(code, KEY), THREE_CARD.bonus) for _ in range(count)]


@pytest.mark.parametrize(
    ("player", "dealer", "result"),
    [
        ("2s 4d 7c", "Js 9h 3d", ("You win 1 ante", "Ante +1, play pushes")),
        ("Ks 9d 2c", "Qh 8d 3c", ("You win 2 antes", "Ante +1, play +1")),
        ("Qs 9d 2c", "Qh 9c 2d", ("Tie: a push", "Ante pushes, play pushes")),
        ("4s 5d 6c", "7h 7d 7c", ("You lose 1 ante", "Ante −1, play −1, bonus +1")),
    ],
)
def test_each_outcome_is_paid_and_named(player, dealer, result):
    assert verdict.payout(three_card("raise_1", player, dealer)) == result


def test_a_coarse_read_tells_ace_paint_and_pip_apart():
    viewing = presets(THREE_CARD)["Ace, paint, pip"]
    assert ready_made_with(viewing).name == "Ace, paint, pip"
    rng = random.Random(1)
    seen = {deal_natural(rng, viewing, THREE_CARD.bonus).seen[0].text for _ in range(100)}
    assert seen == {"A?", "paint", "pip"}
    assert worth(viewing, THREE_CARD.bonus).edge == pytest.approx(0.02407443)


def test_a_hand_with_no_exposure_shows_no_card():
    assert {len(deal.seen) for deal in dealt(Drill(), "2 share=50", 30)} == {0, 2}
    half = worth(Viewing.parse("1 share=50", KEY), THREE_CARD.bonus).edge
    assert half == pytest.approx((0.03482862 - 0.03372981) / 2, abs=1e-8)


def test_drills_deal_what_they_promise():
    for deal in dealt(Drill(sources.CHANGED), "1"):
        blind, seeing = (decide(deal.player, deal.dealer[:n], game=KEY).best for n in (0, 1))
        assert blind != seeing
    kind = three_card("raise_1", "Qs 8d 7c", "Qh 9c 2d").analysis.kind
    assert kind.label == "Queen high; dealer shows a top card of queen"
    assert {analyze(x).kind for x in dealt(drill_of(kind), "1") if x.asks.above} == {kind}


@pytest.mark.parametrize("viewing", ["0", "1", "1 partial=pip", "2 seats=3", "3"])
def test_close_decisions_fall_on_both_sides_of_a_line(viewing):
    deals = dealt(Drill(sources.CLOSE), viewing, 20)
    assert 5 <= sum(analyze(deal).decision.best == (Action.FOLD,) for deal in deals) <= 15
    for deal in deals:
        assert len({*deal.player, *deal.dealer, *deal.dead}) == 6 + len(deal.dead)
    if viewing == "1":  # the line is the dealer's rank with 9-2
        assert sum(max(x.player) // 4 == x.dealer[0] // 4 >= QUEEN for x in deals) >= 13
        assert any(x.dealer[0] // 4 < QUEEN for x in deals)


def test_only_dealer_cards_that_can_show_are_offered():
    offered = [list(THREE_CARD.playbook.dealer_kinds_with(known)) for known in range(4)]
    singles = ["ace", "king", "queen", "low"]
    assert offered == [[], singles, ["pair", *singles], ["made", "pair", *singles]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whatever_the_dealer_does_show_is_offered(game):
    rng = random.Random(1)
    for known in game.exposures[1:]:
        deals = (deal_natural(rng, Viewing.clear(game, known), game.bonus) for _ in range(150))
        kinds = {Kind.of(game, x.player, x.seen, Action.FOLD).dealer for x in deals}
        assert kinds <= set(game.playbook.dealer_kinds_with(known))


def test_the_spread_of_a_result_allows_for_pushes():
    decision = decide("2s 4d 7c", "Js", game=KEY)
    unqualified = decision.unqualified / decision.total  # wins 1; all the rest lose 2
    assert result_variance(decision, Action.RAISE_1) == pytest.approx(
        9 * unqualified * (1 - unqualified)
    )


def test_games_are_kept_apart_and_replay(db):
    hands = [three_card("fold", "2s 4d 7c", "Js 9h 3d", "1 partial=pip seats=6"), graded("fold")]
    for hand in hands:
        save_graded(db, None, hand)
    assert [replay(record).record for record in stored_hands()] == [hand.record for hand in hands]
    trainee = all_trainees(db)[0]
    for hand in hands:
        key = hand.deal.game.key
        (summary,) = finish(report_on(db, trainee, key)).summaries
        assert summary.totals.chosen == pytest.approx(-1)
        due = queue_for(db, trainee, date.max, key).today
        assert due == [hand.lapse] * (not hand.correct)
    assert not any(db.damaged.values())
