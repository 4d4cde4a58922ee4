"""Midnight is not a rest. Days are counted from noon, so 0.5 is midnight."""

import random

from fcpengine.games import FOUR_CARD
from fcptrainer.common.terms.topics import both_sides
from fcptrainer.learn.plans import for_row, today_of
from fcptrainer.learn.standing import standing_of
from fcptrainer.practice.mastery import Level
from fcptrainer.practice.spacing import study_day
from fcptrainer.progress.known_rows import known_of
from fcptrainer.storage.milestones import PATH, new_milestone, save_milestone
from fcptrainer.storage.reviews import reviews_of
from tests.learn.test_sittings import sit
from tests.practice.test_mastery import ROW, level, pass_all
from tests.practice.test_review import PAIR, SHORT, answer, misplay, noon

BEFORE, AFTER, MORNING = 0.49, 0.51, 0.85


def standing(db, day):
    return standing_of(db, None, SHORT.viewing, "optimal", noon(day))


def test_one_sitting_across_midnight_masters_nothing(db):
    pass_all(db, BEFORE, 2)
    pass_all(db, AFTER)
    assert level(db) is Level.KNOWN
    assert today_of(standing(db, AFTER)).weak == []
    assert today_of(standing(db, MORNING)).weak == [ROW]
    pass_all(db, MORNING)
    assert level(db) is Level.MASTERED


def test_nor_does_a_sitting_that_is_begun_after_it(db):
    pass_all(db, BEFORE, 2)
    now = standing(db, AFTER)
    list(sit(for_row(now, ROW, random.Random(1)), day=AFTER))
    assert now.mastery.of(ROW).level is Level.KNOWN


def test_nor_does_a_rest_within_one_day(db):
    pass_all(db, -0.2, 2)
    pass_all(db, 0.3)
    assert level(db) is Level.KNOWN


def test_what_was_put_right_before_midnight_is_not_due_until_after_a_rest(db):
    for side in both_sides(misplay(db, BEFORE)):
        answer(db, BEFORE, side)
    before = reviews_of(db, None, FOUR_CARD.key)
    assert standing(db, AFTER).schedule.queue().today == []
    assert standing(db, AFTER).due_rows(SHORT) == set()
    for side in both_sides(PAIR):
        answer(db, AFTER, side)
    assert reviews_of(db, None, FOUR_CARD.key) == before
    assert standing(db, MORNING).schedule.queue().today == [PAIR]


def test_a_night_of_play_is_one_day_however_long_it_is(db):
    for day in (0.4, 0.55, 0.7):
        misplay(db, day)
    days = [study_day(db, None, noon(day)) for day in (0.9, 0.96, -30)]
    assert days == [noon(day).date() for day in (0, 1, -30)]


def test_progress_calls_no_row_due_that_waits_for_its_lesson(db):
    misplay(db, BEFORE)
    asked = db, None, SHORT, SHORT.viewing, "optimal", noon(BEFORE)
    assert standing(db, BEFORE).schedule.is_due(PAIR)
    assert known_of(*asked).due == set()
    save_milestone(db, None, new_milestone(FOUR_CARD.key, PATH, PAIR.row.code))
    assert known_of(*asked).due == {PAIR.row}
