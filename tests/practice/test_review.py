import random
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from fcpengine import Action
from fcpengine.games import FOUR_CARD
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.card_rows import CardId, Line, all_lines
from fcptrainer.common.terms.topics import Side, both_sides
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import review
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.drills import Drill, deal_for
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.storage.reviews import Review, save_review
from tests.support import deal, graded

JACKS = "Jc Jd 8h 5s 2c", "Kd 4c Ks 9h 7d 3s"  # a fold, against the kings
SHORT = CardId(FOUR_CARD.key, 3, short=True)
PAIR = Line(SHORT.rows[5], 0)


def noon(day):
    return (datetime(2025, 3, 1, 12) + timedelta(day)).astimezone()  # noqa: DTZ001 (local)


def queue(db, day, **options):
    return review.queue_for(db, None, noon(day).date(), **options)


def misplay(db, day, cards=JACKS, action="raise_3", **options):
    review.save_graded(db, None, hand := graded(action, *cards, at=noon(day), **options))
    return hand.lapse


def answer(db, day, side, right=True, **how):
    hand = deal_for(
        Drill(sources.REVIEW, side=side), random.Random(day), Viewing.parse("2"), FOUR_CARD.bonus
    )
    (action, *_) = sorted(FOUR_CARD.actions, key=analyze(hand).decision.cost, reverse=not right)
    review.save_graded(db, None, grade(hand, Answer(action, 1, noon(day), **how)))


def pass_review(db, day, topic):
    """Returns the days until it is next due."""
    for side in both_sides(topic):
        answer(db, day, side)
    return (queue(db, day).next_due - noon(day).date()).days


def test_a_miss_is_filed_under_the_line_that_was_crossed(db):
    assert (misplay(db, 0), queue(db, 0).sides) == (PAIR, both_sides(PAIR))
    assert (PAIR.label, PAIR.weakest, PAIR.action) == ("Pair", "Higher pair", Action.RAISE_1)
    timid = graded("fold", "Qc Qd Qh 5s 2c", JACKS[1])
    assert timid.lapse == Line(PAIR.row, 1)


def test_a_miss_comes_back_that_day_until_both_sides_are_right(db):
    below, above = both_sides(misplay(db, 0))
    answer(db, 0, below)
    assert queue(db, 0).sides == [above]
    answer(db, 0, below)
    answer(db, 0, above, helped=True)
    assert queue(db, 0).sides == [above]
    misplay(db, 0)
    assert queue(db, 0).sides == [below, above]
    assert (pass_review(db, 0, PAIR), queue(db, 0).sides) == (1, [])
    misplay(db, 0)
    assert queue(db, 0).today == [PAIR]


def test_reviews_spread_out_while_they_are_right(db):
    day, gaps = 0, []
    misplay(db, 0)
    for _ in range(5):
        gaps.append(pass_review(db, day, PAIR))
        day += gaps[-1]
        assert (queue(db, day - 1).today, queue(db, day).today) == ([], [PAIR])
    assert gaps == sorted(set(gaps))
    assert gaps[-1] > 14


def test_a_line_that_is_missed_every_week_never_waits_longer_than_a_week(db):
    gaps = []
    for day in range(36):
        if day % 7 == 0:
            misplay(db, day)
        if queue(db, day).today:
            gaps.append(pass_review(db, day, PAIR))
    assert len(gaps) > 10
    assert max(gaps) <= 7


def test_a_right_answer_beside_a_due_line_counts_wherever_it_is_given(db):
    misplay(db, 0)
    misplay(db, 0, ("Jc 9d 6h 5s 2c", JACKS[1]), "fold")  # far from it
    assert queue(db, 0).sides == both_sides(PAIR)
    misplay(db, 0, action="fold")
    assert queue(db, 0).sides == [Side(PAIR, True)]


def test_a_row_that_is_taught_without_a_miss_is_still_reviewed(db):
    misplay(db, 0, action="fold")
    assert queue(db, 0) == ([], 0, None)
    assert queue(db, pass_review(db, 0, PAIR)).today == [PAIR]


def test_only_a_mistake_of_strategy_is_reviewed(db):
    late = grade(deal(), Answer(Action.FOLD, 10, noon(0), timed_out=True))
    by_the_card = grade(replace(deal(), standard="short-card"), Answer(Action.FOLD, 1, noon(0)))
    for hand in (late, by_the_card):
        review.save_graded(db, None, hand)
        assert hand.cost > 0.02
    assert queue(db, 0) == ([], 0, None)


def test_a_glimpsed_hand_is_filed_and_reviewed_by_what_was_seen(db):
    looks = [(JACKS[0], f"Kd 4c {card} 9h 7d 3s") for card in ("Ks", "Qh")]
    (kind,) = {misplay(db, 0, cards, viewing="2 partial=pip") for cards in looks}
    assert kind.label == (
        "Pair of 10s or higher. In full view: a top card of king or ace. Glimpsed: a paint card"
    )
    assert queue(db, 0).today == [kind]
    hands = [
        deal_for(
            Drill(sources.REVIEW, side=side), random.Random(1), Viewing.parse("2"), FOUR_CARD.bonus
        )
        for side in both_sides(kind)
    ]
    assert [hand.seen[2].text for hand in hands] == ["paint", "paint"]
    assert [kind.best in analyze(hand).decision.best for hand in hands] == [False, True]
    answer(db, 0, Side(kind, False), right=False)
    assert queue(db, 0).today == [kind]
    assert pass_review(db, 0, kind) == 1


def test_the_lines_of_a_card_that_is_put_aside_wait(db):
    misplay(db, 0)
    assert [queue(db, 0, standard=each).today for each in ("card", "short-card")] == [[], [PAIR]]


@pytest.mark.parametrize("done", [0, 1])
def test_the_daily_limit_holds_back_old_reviews_until_it_is_passed(db, done):
    lines = all_lines([CardId(FOUR_CARD.key, 1), CardId(FOUR_CARD.key, 2, short=True)])
    for line in lines:
        save_review(db, None, Review(line.code, "2025-02-20", "2025-02-10", 5.0, 5.0), "four-card")
    for line in lines[:done]:
        pass_review(db, 0, line)
    misplay(db, 0)
    limited = queue(db, 0)
    assert limited.today == [*lines[done : review.DAILY_LIMIT], PAIR]
    assert limited.held_back == len(lines) - review.DAILY_LIMIT
    assert queue(db, 0, past_limit=True).today == [*lines[done:], PAIR]


def test_a_line_on_which_the_card_only_hedges_can_be_passed(db):
    line = Line(CardId(FOUR_CARD.key, 4).rows[13], 0)
    save_review(db, None, Review(line.code, "2025-03-01"), "four-card")
    for side in both_sides(line):
        answer(db, 0, side, right=True)
    assert (line.weakest, queue(db, 0, standard="card").today) == ("Two pair (same top)", [])


@pytest.mark.parametrize("day", [0, 1])
def test_a_miss_takes_back_the_side_that_was_passed(db, day):
    below, above = both_sides(misplay(db, 0))
    answer(db, 0, above)
    assert queue(db, day).sides == [below]
    misplay(db, day)
    assert queue(db, day).sides == [below, above]
