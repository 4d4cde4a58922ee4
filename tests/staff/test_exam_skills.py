"""Sight lines and charting in an exam."""

import json
import random
from collections import Counter

import pytest

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.exams.exam_file import parse_exam, read_exam
from fcptrainer.staff.exams.questions import LeakToCall, RoundToChart
from fcptrainer.staff.exams.setting import usual_plan
from fcptrainer.staff.exams.soundness import check_answers
from tests.candidates import NOW, charted, key_to, sat
from tests.staff.charters import free_cards, keys_for, with_seat
from tests.staff.papers import STORED_EXAM, STORED_POOL, by_section, small_exam

both_games = pytest.mark.parametrize("game", [FOUR_CARD, THREE_CARD], ids=lambda game: game.key)


def skills_exam(game=FOUR_CARD):
    return small_exam((0, 0, 0, 3, 2), (0, 0, 0, 2, 1), game)


@pytest.mark.parametrize(
    ("path", "code"), [(STORED_EXAM, "BA36-4646-620E"), (STORED_POOL, "31BC-0A40-777A")]
)
def test_an_older_exam_keeps_its_code_and_asks_for_neither(path, code):
    exam = parse_exam(read_exam(path.read_text(), path.name))
    assert (exam.code, exam.counts["sight_lines"], exam.counts["charting"]) == (code, 0, 0)


@both_games
def test_right_answers_earn_full_marks(game):
    attempt = sat(read_exam(skills_exam(game), "x"), key_to)
    assert attempt.section_scores == {"sight_lines": (3, 3), "charting": (2, 2)}


@both_games
def test_any_slip_makes_a_chart_wrong_and_is_named(game):
    question = parse_exam(skills_exam(game)).questions[-1]
    (shown,) = question.tape.rounds
    place = next(place for place, seat in enumerate(shown.seats) if seat.cards)
    cards = shown.seats[place].cards

    def marked(seen):
        return question.mark(charted(question, keys_for(game, seen)), NOW)

    assert marked(with_seat(shown, place, cards=cards[::-1])).right
    for whose, seen in (
        ("Dealer", shown._replace(cards=(*shown.cards[1:], shown.cards[0]))),
        (f"Seat {place + 1}", with_seat(shown, place, cards=(free_cards(shown)[0], *cards[1:]))),
        (f"Seat {place + 1}", with_seat(shown, place, stake=0)),
    ):
        assert (marked(seen).right, marked(seen).why[: len(whose)]) == (False, whose)


@pytest.mark.parametrize("cell", ["", "Pair of nines", "K? ?? ??", "As " * 9, "AsKd ,"])
def test_a_chart_with_odd_cells_is_wrong_and_breaks_nothing(cell):
    question = parse_exam(skills_exam(THREE_CARD)).questions[-1]
    rows = [[*row[:4], cell] for row in json.loads(key_to(question))]
    assert not question.mark(json.dumps(rows), NOW).right


@pytest.mark.parametrize("answers", [["9"], ["1 1"], ["", "", "", "x"], ["", "", "", "[[1]]"]])
def test_an_answer_that_cannot_be_given_is_refused(answers):
    with pytest.raises(ValueError, match=r"."):
        check_answers(sat(skills_exam(), key_to)._replace(answers=json.dumps(answers)))


def test_sight_lines_are_as_hard_to_guess_as_the_manager_is_told():
    plan = usual_plan(House.usual(FOUR_CARD))._replace(counts=by_section((0, 0, 0, 30)))
    groups = finish(LeakToCall.pool(random.Random(1), plan))
    clean, (showing, variants, _) = LeakToCall.mix(plan)
    shows = Counter(frozenset(bool(x.case.carry.seen_by) for x in group) for group in groups)
    assert shows == {frozenset([False]): clean.questions, frozenset([True]): showing}
    seen = [x.case.carry for group in groups for x in group if x.case.carry.seen_by]
    answers = Counter(taken for taken, _ in {(each.taken, each.seen_by) for each in seen})
    assert set(answers.values()) == {variants}
    first = sum(each.taken[0] in each.seen_by for each in seen) / len(seen)
    assert first == pytest.approx(1 / variants, abs=0.1)


def test_a_tape_of_many_rounds_is_not_a_question_to_chart():
    question = parse_exam(skills_exam()).questions[-1]
    stored = question.stored()
    with pytest.raises(ValueError, match="not one round"):
        RoundToChart.load(stored | {"rounds": stored["rounds"] * 2}, House.usual(FOUR_CARD))
