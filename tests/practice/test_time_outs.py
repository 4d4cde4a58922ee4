"""A time-out is never a right answer, even where the clock's fold was the best play."""

import csv

import pytest

from fcpengine import Action
from fcpengine.steps import finish
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.practice import verdict
from fcptrainer.practice.grading import Answer, grade, replay
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.progress.history_csv import write_history
from fcptrainer.progress.report import report_on
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.history import Query, find_hands, latest_mistakes
from fcptrainer.storage.trainees import all_trainees
from tests.practice.test_review import JACKS, noon
from tests.support import deal, stored_hands


def late_fold():
    return grade(deal(*JACKS), Answer(Action.FOLD, 6, noon(0), timed_out=True))


@pytest.fixture
def trainee(db):
    """With such a hand, as release 2.0 stored it."""
    add_hands(db, None, [late_fold().record._replace(correct=True)])
    return all_trainees(db)[0]


def test_it_is_not_right_and_its_money_is_that_of_a_fold():
    hand, board = late_fold(), Scoreboard()
    board.add(hand)
    assert (hand.verdict, hand.correct, hand.record.correct) == (Verdict.TIME_OUT, False, False)
    assert (hand.cost, hand.settlement.net, board.totals.accuracy) == (0, -1, 0)
    assert (hand.shown, hand.lapse) == (([], None), None)
    assert verdict.tell(hand).headline == "Out of time."
    assert "does not count as right" in verdict.tell(hand).sentence


def test_one_that_was_stored_as_correct_is_not_right_in_history_or_progress(db, trainee):
    matches = {each: find_hands(db, trainee, Query(verdict=each))[1] for each in Verdict}
    assert matches == dict.fromkeys(Verdict, 0) | {Verdict.TIME_OUT: 1}
    assert latest_mistakes(db, trainee, "four-card", 10) == []
    assert replay(*stored_hands()).verdict is Verdict.TIME_OUT
    totals = finish(report_on(db, trainee)).overall.totals
    assert (totals.right, totals.mistakes, totals.time_outs) == (0, 0, 1)


def test_nor_where_it_is_exported(db, trainee, fcp, tmp_path):
    (hand,) = fcp("history", "--json")
    told = [hand[key] for key in ("verdict", "correct", "timed_out", "action", "net")]
    assert told == ["mistake", False, True, "fold", -1]
    assert "Too late" in fcp("history")
    finish(write_history(path := tmp_path / "hands.csv", all_hands(db), 1))
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (row["verdict"], row["correct"], row["timed_out"]) == ("mistake", "0", "1")
