from dataclasses import replace
from datetime import datetime, timedelta

from fcpengine import Action
from fcptrainer.practice import review
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.terms import sources
from tests.support import deal, graded

JACKS = "Jc Jd 8h 5s 2c", "Kd 4c Ks 9h 7d 3s"  # a fold, against the kings


def noon(day):
    return (datetime(2025, 3, 1, 12) + timedelta(day)).astimezone()  # noqa: DTZ001 (local)


def queue(db, day):
    return review.queue_for(db, None, noon(day).date())


def misplay(db, day, *cards):
    hand = graded("raise_3", *cards, at=noon(day))
    review.save_graded(db, None, hand)
    return hand.analysis.kind


def pass_review(db, day, kind, *cards):
    hand = replace(deal(*cards), drill=sources.REVIEW, reviewing=kind.code)
    review.save_graded(db, None, grade(hand, Answer(kind.best, 1, noon(day))))


def test_a_relapse_in_practice_brings_a_learned_kind_back_at_once(db):
    kind = misplay(db, 0)
    pass_review(db, 0, kind)
    assert queue(db, 1).today == []
    misplay(db, 1)
    assert queue(db, 1).today == [kind]


def test_a_kind_is_not_reviewed_twice_in_a_day(db):
    pass_review(db, 0, misplay(db, 0))
    misplay(db, 0)
    assert queue(db, 0).today == []


def test_a_relapse_does_not_cost_an_overdue_kind_its_place(db):
    older, newer = misplay(db, 0), misplay(db, 1, *JACKS)
    misplay(db, 2)
    assert queue(db, 2).today == [older, newer]


def test_running_out_of_time_is_not_a_mistake_to_review(db):
    late = grade(deal(), Answer(Action.FOLD, 10, noon(0), timed_out=True))
    review.save_graded(db, None, late)
    assert (late.correct, queue(db, 0)) == (False, ([], None))


def test_the_next_review_is_the_soonest_one(db):
    first, second = misplay(db, 0), misplay(db, 0, *JACKS)
    pass_review(db, 0, first)
    pass_review(db, 1, second, *JACKS)
    soonest = next(day for day in range(1, 30) if queue(db, day).today)
    assert queue(db, soonest).today == [first]
    assert queue(db, 1) == ([], noon(soonest).date())
