"""Each game's hands and reviews are kept apart, and one of them has no raise of 3."""

import csv
from datetime import date
from functools import partial

import pytest

from fcpengine.steps import finish
from fcptrainer.practice.review import queue_for
from fcptrainer.progress.history_csv import write_history
from fcptrainer.progress.report import costly_rows_of, report_on
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.history import Query, find_hands
from fcptrainer.storage.reviews import Review, reviews_of, save_review
from fcptrainer.storage.trainees import all_trainees
from tests.support import graded, three_card

THREE = partial(three_card, "fold", "As Ad 7c", "Js 9h 3d", "3")


@pytest.fixture
def hands(db):
    four = graded().record
    three = THREE().record
    add_hands(db, None, [four, three])
    return four, three


def test_each_game_has_its_own_history_and_progress(db, hands):
    (trainee,) = all_trainees(db)
    for hand in hands:
        assert find_hands(db, trainee, Query(game=hand.game)) == ([hand], 1)
        (summary,) = finish(report_on(db, trainee, hand.game)).summaries
        assert summary.totals.chosen == pytest.approx(hand.ev_by_action["fold"])
        (costly,) = costly_rows_of(db, trainee, hand.game, "optimal")
        assert (summary.totals.cost, costly.cost) == pytest.approx((hand.cost, hand.cost))
    assert not any(db.damaged.values())


def test_each_game_has_its_own_reviews(db):
    soon = Review(graded().record.kind, "2030-01-01")
    later = Review(THREE().record.kind, "2030-02-01", "2030-01-01", 2.0, 5.0)
    save_review(db, None, soon, "four-card")
    save_review(db, None, later, "three-card")
    assert reviews_of(db, None, "four-card") == {soon.kind: soon}
    assert queue_for(db, None, date(2030, 1, 2), "three-card") == ([], 0, date(2030, 2, 1))


def test_exports_name_the_game_and_leave_out_a_missing_ev(db, hands, fcp, tmp_path):
    four, three = fcp("history", "--json")
    assert (four["game"], list(four["ev"])) == ("four-card", ["fold", "raise_1", "raise_3"])
    assert (three["game"], three["ev"]) == ("three-card", {"fold": -1, "raise_1": 1})
    finish(write_history(path := tmp_path / "out.csv", all_hands(db), 2))
    _, row = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (row["ev_raise_3"], row["game"], row["verdict"]) == ("", "three-card", "mistake")
    assert list(row)[24:30] == ["kind", "game", "helped", "recalled", "misread", "verdict"]
