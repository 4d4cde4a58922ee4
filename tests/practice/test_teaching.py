import random
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from fcpengine import Action, AnteBonus, decide
from fcpengine.games import FOUR_CARD
from fcptrainer.practice import review, verdict
from fcptrainer.practice.analysis import analyse
from fcptrainer.practice.deal import deal_natural
from fcptrainer.practice.drills import Drill, deal_for, drill_of_kind
from fcptrainer.practice.grading import Answer, grade, replay
from fcptrainer.terms import sources
from fcptrainer.terms.viewing import Viewing, presets
from tests.support import deal, graded

NOON = datetime(2026, 3, 2, 12).astimezone()


def dealt(drill, viewing="2", count=15):
    rng = random.Random(1)
    return [deal_for(drill, rng, Viewing.parse(viewing), AnteBonus()) for _ in range(count)]


def test_grading_against_a_card_keeps_the_true_cost():
    answer = graded("fold").answer  # the card folds this hand; best play raises
    hand = grade(replace(deal(), standard="card"), answer)
    assert (hand.correct, hand.record.standard, round(hand.cost, 2)) == (True, "card", 0.07)
    assert verdict.headline(hand) == "Right. The card says fold."
    uncovered = grade(replace(deal(viewing="2 partial=rank"), standard="card"), answer)
    assert uncovered.standard == "optimal"


def test_a_partial_read_is_graded_on_what_was_glimpsed_and_replays():
    hand = graded("fold", viewing="2 partial=paint,suit seats=2 flash=1.5")
    assert hand.record.seen == "2c ?h paint"
    assert hand.decision == decide(hand.record.player, "2c ?h paint", hand.record.dead)
    assert (len(hand.deal.dead), replay(hand.record).record) == (10, hand.record)


def test_viewings_are_stored_and_named():
    assert all(Viewing.parse(viewing.code) == viewing for viewing in presets(FOUR_CARD).values())
    label = "2 hole cards (1 paint or not) on 60% of hands, 1.5 s flash, 10 s clock"
    assert presets(FOUR_CARD)["Real table"].label == label
    assert Viewing.parse("0 partial=rank share=5").effective() == Viewing(0)


def test_only_the_set_share_of_hands_is_exposed():
    rng = random.Random(1)
    shown = [len(deal_natural(rng, Viewing(3, share=30), AnteBonus()).seen) for _ in range(2000)]
    assert (set(shown), shown.count(4) / 2000) == ({1, 4}, pytest.approx(0.3, abs=0.03))


def test_drills_deal_what_they_promise():
    for hand in dealt(Drill(sources.CLOSE), "2 partial=colour"):
        evs = sorted(decide(hand.player, [read.text for read in hand.seen]).ev.values())
        assert (hand.drill, evs[2] - evs[1] < 0.15) == ("close", True)
    for hand in dealt(Drill(sources.CHANGED), "3 share=10"):
        assert (
            decide(hand.player, hand.dealer[:4]).best != decide(hand.player, hand.dealer[:1]).best
        )
    rare = Drill(
        sources.CHOSEN,
        FOUR_CARD.playbook.map_hands[3],
        FOUR_CARD.playbook.map_columns(3)[-1].pattern,
    )
    for hand in dealt(rare, count=4):
        assert FOUR_CARD.hands.best(hand.player).value.name == "Pair of twos"
        assert len({card >> 2 for card in hand.dealer[:3]}) == 1


def test_a_mistake_comes_back_as_fresh_hands_of_its_kind():
    kind = graded("fold").analysis.kind
    assert kind.label == "King or ace high; dealer shows a top card of 9 to queen"
    hands = dealt(drill_of_kind(kind))
    assert ({analyse(hand).kind for hand in hands}, len(set(hands))) == ({kind}, 15)


@pytest.mark.parametrize(
    ("drill", "viewing", "why"),
    [
        (Drill(sources.CHANGED), "0", "needs at least one"),
        (Drill(sources.CLOSE), "5", "no decision is close"),
    ],
)
def test_an_impossible_drill_says_why(drill, viewing, why):
    with pytest.raises(ValueError, match=why):
        dealt(drill, viewing)


def reviewed(db, kind, action, when):
    hand = replace(deal(), drill=sources.REVIEW, reviewing=kind.code)
    review.save_graded(db, None, grade(hand, Answer(Action(action), 1, when)))
    queue = review.queue_for(db, None, when.date())
    assert kind not in queue.today
    return queue.next_due and (queue.next_due - when.date()).days


def test_reviews_spread_out_while_right_and_come_back_when_wrong(db):
    review.save_graded(db, None, graded("raise_1", at=NOON))
    assert review.queue_for(db, None, NOON.date()) == ([], None)
    review.save_graded(db, None, graded("fold", at=NOON))
    (kind,), when, gaps = review.queue_for(db, None, NOON.date()).today, NOON, []
    for action in ("raise_1", "raise_1", "raise_1", "fold"):
        gaps.append(reviewed(db, kind, action, when))
        when += timedelta(gaps[-1])
    assert 1 <= gaps[0] < gaps[1] < gaps[2] > gaps[3]


def test_the_daily_queue_ends(db):
    rng = random.Random(1)
    for _ in range(80):
        hand = deal_natural(rng, Viewing(), AnteBonus())
        review.save_graded(db, None, grade(hand, Answer(Action.RAISE_1, 1, NOON)))
    count = 0
    while today := review.queue_for(db, None, NOON.date()).today:
        reviewed(db, today[0], "fold", NOON)
        count += 1
    assert count == review.DAILY_LIMIT
    assert review.queue_for(db, None, NOON.date() + timedelta(1)).today
