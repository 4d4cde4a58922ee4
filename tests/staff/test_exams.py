import json
import math
import random
from collections import Counter
from itertools import compress, product
from operator import eq

import pytest

from fcpengine import format_cards
from fcpengine.cards import rank_of
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.exams.chances import is_too_easy
from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import paper_text, parse_exam, read_exam
from fcptrainer.staff.exams.marking import mark, outcome
from fcptrainer.staff.exams.questions import SECTIONS
from fcptrainer.staff.exams.setting import prospects, set_exam, usual_plan
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.storage import results
from fcptrainer.storage.screening import DAMAGE
from tests.benchmarks.exams import best_guess_at_the_tables
from tests.candidates import NOW, answers_to, key_to, pass_rates, sat
from tests.plain_reasons import Spot
from tests.staff.papers import KEY, STORED_EXAM, STORED_POOL, attempt, by_section, small_exam

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
both_games = pytest.mark.parametrize("game", [FOUR_CARD, THREE_CARD], ids=lambda game: game.key)


def papers(exam, count):
    return [parse_exam(paper_text(exam, Sitter("A", 1, str(uid), ""))) for uid in range(count)]


@both_games
def test_each_attempt_has_its_own_questions_in_the_same_proportions(game):
    drawn = papers(small_exam(game=game), 12)
    mixes = [Counter(map(key_to, each.questions)) for each in drawn]
    plays = {action.value: 6 // len(game.actions) for action in game.actions}
    assert mixes == [plays | {"flag": 2, "pass": 2}] * 12
    assert len({frozenset(each.questions) for each in drawn}) == 12
    assert len({tuple(map(key_to, each.questions)) for each in drawn}) > 9
    assert {each.code for each in drawn} == {parse_exam(small_exam(game=game)).code}


@both_games
def test_a_decision_has_one_clear_answer_and_its_reason_makes_no_exception(game):
    for asked in (x for paper in papers(small_exam(game=game), 2) for x in paper.questions[:6]):
        deal = asked.deal
        seen, pays = (x.text for x in deal.seen), map(int, str(deal.bonus).split("-"))
        ev = Spot(tuple(format_cards(deal.player).split()), tuple(seen), (), tuple(pays)).ev
        second, best = sorted(ev, key=ev.get)[-2:]
        assert ev[best] - ev[second] >= 0.25
        for marked in (asked.mark(answer, NOW) for answer in answers_to(asked)):
            assert (marked.key.lower(), "exception" in marked.why) == (best, False)


def test_the_dealers_card_alone_does_not_settle_the_decisions():
    (paper,) = papers(small_exam((8, 0, 0), (0, 0, 0), THREE_CARD), 1)
    kinds = Counter((rank_of(x.deal.dealer[0]) >= 10, key_to(x)) for x in paper.questions)
    assert kinds == {(True, "fold"): 4, (True, "raise_1"): 2, (False, "raise_1"): 2}


def test_decisions_that_one_answer_would_pass_are_refused():
    with pytest.raises(ValueError, match="one answer would pass"):
        small_exam(game=THREE_CARD, hole_cards=0)


def test_a_paper_gives_away_neither_answers_nor_the_rest_of_the_pool():
    groups = json.loads(sat(small_exam(), key_to).exam)["sections"]["decisions"]
    kept = [[each for each in group if isinstance(each, dict)] for group in groups]
    assert [list(map(sorted, each)) for each in kept] == [[["dealer", "hole_cards", "player"]]] * 6


def test_a_section_under_its_minimum_fails_a_score_over_the_pass_mark():
    exam, checks = small_exam(pass_mark=70), iter([False, False, True, True])

    def answer(asked):
        is_right = asked.section != "dealer" or next(checks)
        return next(each for each in answers_to(asked) if (each == key_to(asked)) == is_right)

    paper = finish(mark(None, sat(exam, answer)))
    assert paper.result == "Not passed: 75.0%, but under the minimum in dealer checks"


@pytest.mark.parametrize(
    ("old", "new"),
    [('"pass_mark": 80', '"pass_mark": 8'), ('"dealer": 3,', '"dealer": 0,'), ("false", "true")],
)
def test_an_edited_exam_is_refused(old, new):
    assert old in small_exam()
    with pytest.raises(ValueError, match="changed since it was created"):
        read_exam(small_exam().replace(old, new), "x.fcpexam")


def test_a_paper_belongs_to_one_attempt():
    own, other = (sat(small_exam(), key_to, "Ann") for _ in range(2))
    fits_its_exam(own)
    for copied in (
        other._replace(exam=own.exam),
        own._replace(at="2030-01-01T00:00:00+00:00"),
        own._replace(exam=own.exam.replace('"Ann"', '"Bob"')),
        own._replace(exam=small_exam()),
    ):
        with pytest.raises(ValueError, match="drawn for"):
            fits_its_exam(copied)
    with pytest.raises(ValueError, match="one trainee’s paper"):
        read_exam(own.exam, "x.fcpexam")


def test_a_stored_pool_keeps_its_code_its_draw_and_its_key():
    """The file was written by format 2. Never write it again."""
    (paper,) = papers(read_exam(STORED_POOL.read_bytes(), ""), 1)
    key = ["fold", "raise_1", "raise_1", "fold", "60 2 1", "flag", "pass", "flag", "pass"]
    assert (paper.code, list(map(key_to, paper.questions))) == ("31BC-0A40-777A", key)
    tape = paper.questions[paper.counts["decisions"]]
    early = tape.mark("1" + key_to(tape).removeprefix("60"), NOW)
    assert (early.right, "it was a guess" in early.why) == (False, True)


def test_the_hand_that_is_shown_for_a_table_is_the_hole_carders():
    for tape in {paper.questions[4] for paper in papers(STORED_POOL.read_text(), 12)}:
        marked = tape.mark("1", NOW)
        assert marked.caption.startswith(f"Here is {marked.key.partition(',')[0].lower()} in")
        assert "Here is" not in marked.why  # which is printed with no picture


def test_an_exam_of_format_1_is_still_marked_as_it_was():
    """The file was written by format 1. Never write it again."""
    text = read_exam(STORED_EXAM.read_bytes(), "")
    assert text == STORED_EXAM.read_text() == paper_text(text, Sitter("A", 1, "", ""))
    assert outcome(parse_exam(text), attempt(KEY)) == (1, True, ())
    assert attempt(KEY[:4]).section_scores == {
        "decisions": (3, 3),
        "watching": (1, 1),
        "dealer": (0, 2),
    }
    assert outcome(parse_exam(text), attempt(KEY[:4])) == (pytest.approx(2 / 3), False, ("dealer",))


@pytest.mark.parametrize("answers", [["flag"], [*KEY[:3], "fold"], [None], {"fold": 1}])
def test_answers_must_fit_their_questions(answers):
    with pytest.raises(DAMAGE):
        fits_its_exam(results.Attempt("", "", STORED_EXAM.read_text(), json.dumps(answers)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "is damaged, or is not"),
        (lambda text: text.replace('"version": 1', '"version": 4'), "newer version"),
        (lambda text: text.replace('"minutes": 5', '"minutes": 1e9'), "wrong kind"),
        (lambda text: text.replace('"player": "', '"player": "1x ', 1), '"1x" is not a card'),
        (lambda text: text.replace('"paid"', '"owed"'), "a part is missing"),
    ],
)
def test_a_bad_exam_file_is_explained(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        read_exam(spoil(STORED_EXAM.read_text()), "x.fcpexam")


@pytest.mark.parametrize("counts", [(6, 3, 4, 3, 2), (2, 0, 1)])
def test_the_chances_that_a_manager_is_told_agree_with_a_simulation(counts):
    counts = by_section(counts)
    minimums = {name: count // 2 for name, count in counts.items()}
    plan = usual_plan(House.usual(FOUR_CARD))._replace(
        counts=counts, minimums=minimums, pass_mark=50
    )
    rng = random.Random(1)

    def passes():
        marks = {x: sum(rng.random() < 0.9 for _ in range(n)) for x, n in counts.items() if n}
        score = sum(marks[x] / counts[x] for x in marks) / len(marks)
        return score >= 0.5 - 1e-9 and all(marks[x] >= minimums[x] for x in marks)

    found = sum(passes() for _ in range(8000)) / 8000
    assert prospects(plan).if_able == pytest.approx(found, abs=0.015)


@pytest.mark.parametrize(
    ("game", "counts", "pass_mark"),
    [(FOUR_CARD, (3, 0, 3), 90), (FOUR_CARD, (4, 0, 2), 70), (THREE_CARD, (3, 0, 4), 60)],
)
@pytest.mark.slow
def test_no_guesser_who_knows_the_mix_beats_the_stated_chance(game, counts, pass_mark):
    exam = small_exam(counts, (0, 0, 0), game, pass_mark=pass_mark)
    drawn = papers(exam, 1500)
    first, keys = drawn[0], Counter(tuple(map(key_to, each.questions)) for each in drawn)
    weights = [100 / 2 / first.counts[each.section] for each in first.questions]

    def passes(answers, key):
        return sum(compress(weights, map(eq, answers, key))) >= pass_mark - 1e-9

    ways = product(*map(answers_to, first.questions))
    best = max(sum(n for key, n in keys.items() if passes(way, key)) for way in ways) / len(drawn)
    plan = usual_plan(first.house)._replace(
        counts=first.counts, minimums=first.minimums, pass_mark=pass_mark
    )
    told = prospects(plan).by_guessing
    assert told / 2 < best < told + 3 * (told / len(drawn)) ** 0.5
    assert is_too_easy(first)


@pytest.mark.parametrize(
    ("counts", "camera", "chance"),
    [
        ((3, 0, 3), True, 1 / 6 / 3),
        ((0, 1, 0), False, 1),  # a lone player is always informed
        ((0, 4, 0), False, 1 / 6),
        ((0, 3, 0), True, 1 / 3 / 6**2),
        ((0, 0, 0, 3), True, 1 / 3 / 2**2),
        ((0, 0, 100), True, 1 / math.comb(100, 50)),
    ],
)
def test_full_marks_by_guessing(counts, camera, chance):
    plan = usual_plan(House.usual(FOUR_CARD))._replace(
        camera=camera,
        counts=by_section(counts),
        minimums=dict.fromkeys(SECTIONS, 0),
        pass_mark=100,
    )
    assert prospects(plan).by_guessing == pytest.approx(chance, rel=1e-9, abs=0)


@each_game
def test_the_usual_exam_is_sound_and_a_lax_one_is_not(game):
    plan = usual_plan(House.usual(game))
    lax = plan._replace(minimums=dict.fromkeys(SECTIONS, 0), pass_mark=40)
    assert [prospects(x).is_sound for x in (plan, lax, plan._replace(minutes=20))] == [1, 0, 0]


@each_game
def test_no_one_section_of_the_usual_exam_can_be_guessed(game):
    found = prospects(usual_plan(House.usual(game)))
    assert max(found.by_section.values()) < 0.01
    assert (found.if_able >= 0.8, found.minutes <= (90 if game.board_cards else 72)) == (True, True)
    single = prospects(usual_plan(House.usual(game))._replace(camera=False))
    assert (single.is_sound, "Watching alone can be guessed" in single.words) == (False, True)


def test_the_best_guess_at_the_tables_agrees_with_enumeration():
    plan = usual_plan(House.usual(FOUR_CARD))
    best = best_guess_at_the_tables(plan)
    assert (best, prospects(plan).by_section["watching"]) == pytest.approx((1 / 120, 1 / 120))


@pytest.mark.slow
def test_only_skill_passes_the_usual_exam():
    exam = finish(set_exam(random.Random(2), usual_plan(House.usual(THREE_CARD))))
    rates = pass_rates(exam, 400)
    assert rates.pop("Right 9 times in 10") >= 0.8
    assert max(list(rates.values())[:5]) < 0.01
