"""The course says only what is true of each game, and its checks cannot be passed by rote."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from fcpengine.cards import DECK, card_label
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD, ULTIMATE
from fcptrainer.staff.course import TITLES, Quiz, lesson, questions

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
lesson = cache(lesson)


def asked(ask, game, times):
    rng = random.Random(1)
    return [(each, each.choices[each.answer]) for each in (ask(game, rng) for _ in range(times))]


def test_the_keys_in_trainees_records_are_kept():
    assert {"game", "normal", "worth", "tells", "winning", "edge", "next"} <= set(TITLES)


@pytest.mark.parametrize(
    ("game", "key", "seeing", "blind"),
    [
        (FOUR_CARD, "normal", ["fold", "raise_1", "raise_3"], ["fold", "raise 1"]),
        (
            FOUR_CARD,
            "tells",
            ["fold", "raise_1", "raise_3", "raise_1"],
            ["raise 1", "fold", "raise 1", "raise 3"],
        ),
        (THREE_CARD, "normal", ["fold", "raise_1", "raise_1"], ["fold", "play"]),
        (THREE_CARD, "tells", ["raise_1", "fold"], ["fold", "play"]),
    ],
)
def test_the_lessons_hands_show_what_their_words_say(game, key, seeing, blind):
    steps = lesson(game, key).steps
    assert [step.action for step in steps if step.action] == seeing
    assert re.findall(r"an expert would (.+?)\.", " ".join(step.text for step in steps)) == blind


def test_the_rules_are_shown_by_hands_that_end_as_is_said():
    def endings(game):
        steps = lesson(game, "game").steps[1:]
        return [game.settle(x.deal.player, x.deal.dealer, 1).outcome.name for x in steps]

    assert endings(FOUR_CARD) == ["WIN", "TIE", "WIN"]
    assert endings(THREE_CARD) == ["WIN", "UNQUALIFIED", "WIN"]


@pytest.mark.parametrize(
    ("game", "edges"), [(FOUR_CARD, "2.79 0.54 4.90 15.79"), (THREE_CARD, "3.37 3.48 17.20 37.88")]
)
def test_the_edges_are_the_published_ones(game, edges):
    for step, edge in zip(lesson(game, "worth").steps, edges.split(), strict=True):
        assert f"{edge}% of each ante" in step.text
    for question, right in asked(questions.theoretical_win, game, 10):
        hands, ante = re.search(
            r"plays (\S+) hands at an ante of (\d+)", question.step.text
        ).groups()
        win = int(hands.replace(",", "")) * int(ante) * float(edges.split()[0]) / 100
        assert int(right.replace(",", "")) == pytest.approx(win, abs=0.51)


def test_the_course_follows_the_casinos_bonus_unless_that_gives_the_game_away():
    assert "3.07%" in lesson(FOUR_CARD.with_bonus("30-15-2"), "edge").steps[0].text
    assert lesson(FOUR_CARD.with_bonus("5000-20-2"), "winning").game == FOUR_CARD


def plainly_best(player, seen):
    """Three Card Poker, by dealing out every hand that the dealer may hold."""
    rest = [card for card in DECK if card not in (*player, *seen)]
    hands = [(*seen, *more) for more in combinations(rest, 3 - len(seen))]
    gain = sum(THREE_CARD.settle(player, hand, 1).net for hand in hands)
    return "Play" if gain > -len(hands) else "Fold"


def test_an_informed_play_is_keyed_as_plain_counting_has_it():
    for question, right in asked(questions.informed_play, THREE_CARD, 8):
        deal = question.step.deal
        assert right == plainly_best(deal.player, deal.dealer[:1])


@pytest.mark.parametrize(
    "game", [FOUR_CARD, THREE_CARD, pytest.param(ULTIMATE, marks=pytest.mark.slow)], ids=GAMES
)
def test_a_tell_is_an_odd_play_that_the_exposed_cards_call_for(game):
    for question, right in asked(questions.tell, game, 15):
        chosen = re.search(r"chose to (.+?)\.", question.step.text)[1]
        blind, seeing = re.findall(r"would (.+?)\.", question.because)
        odd = "Odd, fits the cards" if chosen == seeing else "Odd, a plain mistake"
        assert right == ("Normal play" if chosen == blind else odd)


@each_game
def test_the_order_to_chart_is_the_one_at_the_turn_over(game):
    for question, right in asked(questions.what_to_chart, game, 20):
        on_table = " ".join(map(card_label, question.step.deal.dealer))
        is_arranged = "has arranged" in question.step.text
        assert (right in question.step.text, right == on_table) == (is_arranged, not is_arranged)


def quiz_on(game, key, is_read=True):
    quiz = Quiz(key, lesson(game, key), random.Random(1))
    for place, step in enumerate(quiz.lesson.steps if is_read else ()):
        quiz.note_reading(place, len(step.text.split()) / 8)  # 480 words a minute
    return quiz


def test_a_wrong_try_is_recorded_and_ends_the_question_and_adds_more():
    quiz = quiz_on(THREE_CARD, "game")
    assert quiz.answer(quiz.question.answer) is None
    quiz.pose(quiz.draw())
    missed = quiz.question
    wrong = quiz.answer((missed.answer + 1) % len(missed.choices))
    assert (wrong.subject, wrong.game, wrong.is_right) == ("game", "three-card", False)
    assert (quiz.answer(missed.answer), quiz.to_go) == (None, 4)
    results = []
    for _ in range(4):
        quiz.pose(quiz.draw())
        assert quiz.question.step.deal != missed.step.deal
        results.append(quiz.answer(quiz.question.answer))
    assert [each and each.is_right for each in results] == [None, None, None, True]


@each_game
@pytest.mark.parametrize("key", TITLES)
def test_a_reader_has_a_short_check_and_random_keys_do_not_pass(game, key):
    assert quiz_on(game, key).to_go == (5 if key == "normal" and game != FOUR_CARD else 3)
    quiz, rng = quiz_on(game, key, is_read=False), random.Random(2)
    questions = [ask(game, rng) for ask in quiz.lesson.asks]
    for _ in range(3600):  # one a second, for an hour
        quiz.pose(question := questions[quiz.right_answers % len(questions)])
        quiz.answer(rng.randrange(len(question.choices)))
        assert not quiz.is_passed


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("key", TITLES)
def test_no_fixed_place_or_answer_does_well(game, key):
    asks, best = lesson(game, key).asks, {}
    for ask in set(asks):
        found = asked(ask, game, 200)
        places = Counter(each.answer for each, _ in found)
        answers = Counter(right for _, right in found)
        assert len(places) == len(found[0][0].choices)
        best[ask] = max(*places.values(), *answers.values()) / len(found)
    chance = 1
    for ask in asks:
        chance *= best[ask]
    assert chance < 0.07


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_lesson_on_luck_speaks_of_the_hand_that_it_shows(game):
    text, deal, action, *_ = lesson(game, "winning").steps[0]
    net = game.settle(deal.player, deal.dealer, action.stake, deal.board).net
    assert f"wins {net:g} antes" in text
