"""A PC's clock may be set back, or run a year ahead."""

from datetime import timedelta

from fcptrainer.practice import review
from fcptrainer.staff.attempts import attempt_number, attempts_of
from fcptrainer.storage import results
from fcptrainer.storage.merging import merge
from fcptrainer.storage.trainees import all_trainees
from tests.practice.test_review import misplay, noon, pass_review, queue
from tests.staff.papers import KEY, attempt
from tests.support import graded, stored_hands

NOON, YEAR = noon(0), timedelta(365)


def on_day(day, answers=()):
    return attempt(list(answers))._replace(at=(NOON + timedelta(day)).isoformat())


def test_a_retake_is_a_retake_though_the_clock_was_set_back(db):
    trainee, retake = all_trainees(db)[0], on_day(-30, KEY)
    results.save(db, trainee, [on_day(0)])
    assert attempt_number(db, trainee, retake.exam) == 2
    results.save(db, trainee, [retake])
    assert attempt_number(db, trainee, retake.exam, retake.uid) == 2
    own = attempts_of(results.record_of(db, trainee))
    assert [(each.number, each.outcome.passed) for each in own] == [(1, False), (2, True)]


def test_each_computers_order_survives_a_merge(db):
    trainee, (a, b, c, d, e) = all_trainees(db)[0], map(on_day, (1, 2, -9, 5, -20))
    results.save(db, trainee, [a, d])
    for carried in ([b, c], [b, c], [b, c, e]):
        merge(db, [results.Record(trainee, [], carried)])
    assert results.record_of(db, trainee).attempts == [a, b, c, e, d]


def test_a_mistake_made_a_year_ahead_is_due_now(db):
    line = misplay(db, 365)
    assert queue(db, 0).today == [line]


def test_a_review_made_a_year_ahead_starts_afresh(db):
    pass_review(db, 0, line := misplay(db, 0))
    assert queue(db, -1).today == []  # a flight west
    assert pass_review(db, 365, line) > 5
    assert queue(db, 5).today == [line]
    assert pass_review(db, 5, line) < 5


def test_hands_keep_the_order_of_play(db):
    for action, when in (("fold", NOON + YEAR), ("raise_1", NOON)):
        review.save_graded(db, None, graded(action, at=when))
    assert [hand.action for hand in stored_hands()] == ["fold", "raise_1"]
