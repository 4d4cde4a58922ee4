import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from fcpengine import format_cards
from fcpengine.games import FOUR_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff import course, roster
from fcptrainer.staff.dealer_check import TRAPS, plant, settled_round
from fcptrainer.staff.exams import results_file
from fcptrainer.staff.exams.exam import set_exam
from fcptrainer.staff.exams.exam_file import exam_text, parse_exam
from fcptrainer.staff.exams.marking import mark, outcome
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.storage import results
from fcptrainer.storage.database import Database
from fcptrainer.storage.merging import merge
from fcptrainer.storage.screening import DAMAGE
from fcptrainer.storage.trainees import all_trainees, save_trainee
from tests import plain

STORED_EXAM = Path(__file__).parents[1] / "data" / "format-1.fcpexam"
KEY = ["raise_3", "raise_1", "fold", "flag", "flag", "pass"]
HANDS = "5c 5d 5h Ks 2c", "--dealer", "9h 9s 9d Kc Qd 3h"


def attempt(answers, text=None):
    begun = results.Attempt(*results.stamp(), text or STORED_EXAM.read_text(), json.dumps(answers))
    return finish(mark(None, begun)).attempt


@pytest.mark.parametrize(
    ("flags", "gains"),
    [
        ("--ante 10 --raise 3 --aces-up 5", [-10, -30, 20, 45, 25]),
        ("--ante 2,5 --raise 2 --bonus 30-15-3", [-2.5, -5, 7.5, 0, 0]),
        ("--ante 10 --raise 0 --aces-up 5 --aces-up-pays 50-30-7-6-5-2-1", [-10, 0, 0, 35, 25]),
        ("--ante 10 --raise 0 --aces-up 5 --fold-forfeits-aces-up", [-10, 0, 0, -5, -15]),
    ],
)
def test_settle(fcp, flags, gains):
    paid = fcp("settle", *HANDS, *flags.split(), "--json")
    assert paid == dict(zip(("ante", "raise", "bonus", "aces_up", "net"), gains, strict=True))


def test_settle_refuses_what_cannot_be(fcp):
    assert "from 0 to 3" in fcp("settle", *HANDS, "--ante", 5, "--raise", 4, status=2)
    assert "needs 6 cards" in fcp(
        "settle", HANDS[0], "--dealer", "As", "--ante", 5, "--raise", 1, status=2
    )


@pytest.mark.parametrize("name", TRAPS)
@pytest.mark.parametrize("forfeits", [False, True])
def test_each_planted_error_is_an_error_and_is_named_from_the_cards(name, forfeits):
    house = replace(House.usual(FOUR_CARD), fold_forfeits_side=forfeits)
    wrong, right = (plant(random.Random(1), house, TRAPS[name], error) for error in (True, False))
    assert (wrong.error_name, right.error_name, wrong.wagers) == (name, "", right.wagers)
    assert wrong.explanation.startswith(TRAPS[name].lesson)


def test_the_key_agrees_with_the_plain_rules():
    rng = random.Random(1)
    rounds = [settled_round(rng, House.usual(FOUR_CARD.with_bonus("30-15-3"))) for _ in range(60)]
    for each in rounds:
        player, dealer = (
            format_cards(cards).split() for cards in (each.wagers.player, each.wagers.dealer)
        )
        category, top = plain.value(player)[:2]
        odds = {7: 50, 6: 40, 5: 9, 4: 6, 3: 4, 2: 2}.get(
            category, 1 if (category, top) == (1, 14) else -1
        )
        due = each.wagers.ante * plain.payout(player, dealer, each.wagers.stake, (30, 15, 3))
        assert each.has_error == (each.paid.net != due + odds * each.wagers.side)
    assert {each.wagers.stake for each in rounds} == {0, 1, 2, 3}
    assert 15 < sum(each.has_error for each in rounds) < 40


@pytest.mark.parametrize("key", watching.PLAYERS)
def test_every_case_can_be_decided(key):
    case = finish(watching.draw_case(random.Random(2), key))
    informed = key in ("hole-carder", "signalled")
    assert watching.is_informed(case.audit) == informed == bool(case.audit.players[0].flagged_at)


def test_the_lessons_hands_show_what_their_words_say():
    assert [step.action for step in course.lesson("normal").steps] == ["fold", "raise_1", "raise_3"]
    tells = course.lesson("tells").steps
    assert [step.action for step in tells] == ["fold", "raise_1", "raise_3"]
    blind = ["best play is to raise 1", "best play is to fold", "best play is to raise 1"]
    assert all(words in step.text for words, step in zip(blind, tells, strict=True))
    assert course.lesson("edge").choices == ["130", "279"]
    assert course.lesson("worth").choices[course.lesson("worth").answer] == "Two"


def test_an_exam_file_holds_its_questions_and_no_answers():
    counts = {"decisions": 4, "watching": 1, "dealer": 3}
    exam = finish(set_exam(random.Random(1), "Один", 10, 60, counts, 2, House.usual(FOUR_CARD)))
    text = exam_text(exam)
    assert exam_text(parse_exam(text)) == text
    assert parse_exam(text).sections["dealer"] == exam.sections["dealer"]
    stored = json.loads(text)
    keys = {
        key
        for each in (*stored["decisions"], *stored["watching"][0], *stored["dealer"])
        for key in each
    }
    assert keys == {"player", "dealer", "hole_cards", "raise", "ante", "aces_up", "paid"}


def test_a_stored_exam_is_written_back_unchanged():
    assert exam_text(parse_exam(STORED_EXAM.read_text())).encode() == STORED_EXAM.read_bytes()


def test_scores_are_stored_as_format_1_has_them():
    assert attempt(KEY[:4]).scores == '{"decisions": [3, 3], "watching": [1, 1], "dealer": [0, 2]}'


@pytest.mark.parametrize("answers", [["flag"], [*KEY[:3], "fold"], [None], {"fold": 1}])
def test_answers_must_fit_their_questions(answers):
    with pytest.raises(DAMAGE):
        fits_its_exam(results.Attempt("", "", STORED_EXAM.read_text(), json.dumps(answers)))


def test_a_stored_exam_is_still_marked_as_it_was():
    """The file was written by format 1. Never write it again."""
    exam = parse_exam(STORED_EXAM.read_text())
    assert outcome(exam, attempt(KEY)) == (1, True)
    assert outcome(exam, attempt(KEY[:4])) == (pytest.approx(2 / 3), False)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "is damaged, or is not"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text.replace('"minutes": 5', '"minutes": 1e9'), "wrong kind"),
        (lambda text: text.replace('"player": "', '"player": "1x ', 1), '"1x" is not a card'),
        (lambda text: text.replace('"paid"', '"owed"'), "a part is missing"),
    ],
)
def test_a_bad_exam_file_is_explained(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        parse_exam(spoil(STORED_EXAM.read_text()), "x.fcpexam")


def test_results_merge_once_and_attempts_are_numbered_across_computers(db, tmp_path):
    with Database(tmp_path / "other.sqlite3") as other:
        for each, answers in ((other, []), (db, KEY)):
            results.save(
                each,
                save_trainee(each, "=1+1 李"),
                [attempt(answers), results.new_result("lesson", "game")],
            )
            results.save(each, None, [results.new_result("watch", "expert", False, True, 9)])
        carried = results_file.parse_results(
            results_file.results_text(results.all_records(other)).encode(), "x"
        )
    assert [merge(db, carried) for _ in range(2)] == [3, 0]
    names = [trainee.name for trainee in all_trainees(db)]
    assert (len(names), names.count("=1+1 李")) == (
        3,
        1,
    )  # two computers' first trainees stay apart
    rows = roster.attempts_sheet(results.all_records(db)[1]).rows
    assert [(row[2], row[5]) for row in rows] == [(1, "Not passed"), (2, "Passed")]
