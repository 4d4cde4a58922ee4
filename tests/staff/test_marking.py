import json
from dataclasses import replace

import pytest

from fcpengine.steps import finish
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.marking import mark, outcome, score_text
from fcptrainer.staff.exams.questions import HandToPlay
from fcptrainer.storage.results import Attempt, stamp
from tests.staff.papers import STORED_EXAM
from tests.support import deal

FOLD = deal("Jc Jd 8h 5s 2c", "Kd 4c Ks 9h 7d 3s")
DECISIONS = [HandToPlay(each).stored() for each in (deal(), FOLD)]
CHANGES = {"pass_mark": 50, "decisions": DECISIONS, "watching": [], "dealer": []}
EXAM = json.dumps(json.loads(STORED_EXAM.read_text()) | CHANGES)


def marked(*answers, scores=""):
    attempt = Attempt(*stamp(), EXAM, json.dumps(answers), scores=scores)
    return finish(mark(None, attempt))


def result(pass_mark, **scores):
    attempt = Attempt(*stamp(), EXAM, scores=json.dumps(scores))
    return outcome(replace(parse_exam(EXAM), pass_mark=pass_mark), attempt)


def test_every_pass_mark_is_met_by_exactly_that_score():
    for pass_mark in range(1, 101):
        assert result(pass_mark, decisions=(2 * pass_mark, 200))[1], pass_mark
        assert not result(pass_mark, decisions=(2 * pass_mark - 1, 200))[1], pass_mark


def test_a_short_section_weighs_as_much_as_a_long_one():
    assert result(60, decisions=(90, 100), watching=(0, 1)) == (
        pytest.approx(0.45),
        False,
        ("watching",),
    )


def test_a_question_that_was_not_reached_is_wrong_and_hides_its_key():
    answered, left = marked("raise_1", "fold"), marked("raise_1")
    assert [(each.right, each.key) for each in answered.questions] == [
        (True, "Raise 1"),
        (True, "Fold"),
    ]
    last = left.questions[1]
    assert (last.given, last.right, last.key, last.stake) == ("No answer", False, "", None)
    assert last.why == "This question was not reached."
    assert left.result == "Passed: 50.0% (50% needed)"


def test_a_decision_is_listed_with_only_the_dealer_cards_that_were_seen():
    (question, _) = marked("fold").questions
    shown = question.cards.partition(" against ")[2].split()
    assert len(shown) == len(deal().seen) < 6


def test_a_recorded_score_gives_way_to_the_one_that_is_earned():
    paper = marked("fold", "raise_1", scores='{"decisions": [2, 2]}')
    assert paper.result.startswith("Not passed: 0.0%")
    assert "It was recorded as 100.0%, passed (Decisions 2 of 2)." in paper.details


def test_a_void_attempt_is_not_shown_as_a_pass():
    paper = finish(mark(None, marked("raise_1", "fold").attempt.with_void("Had help")))
    assert (paper.passed, paper.result) == (False, "Void: this attempt does not count")
    assert "with the reason “Had help”" in paper.details


def test_a_near_miss_does_not_read_as_the_pass_mark():
    assert [score_text(score) for score in (0.4996, 0.5, 0.57)] == ["49.9%", "50.0%", "57.0%"]
