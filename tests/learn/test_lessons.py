"""The lessons say what is true, ask what has one answer, and explain each word before using it."""

import re
from dataclasses import replace

import pytest

from fcpengine import parse_cards
from fcpengine.games import GAMES, THREE_CARD, ULTIMATE
from fcptrainer.learn import steps
from fcptrainer.learn.lessons.facts import Facts
from fcptrainer.learn.lessons.pages import (
    lesson_pages,
    lessons_before,
    order_of_hands,
    simple_rule,
    words_of,
)
from fcptrainer.learn.lessons.pictures import Group, Show, Table
from fcptrainer.learn.lessons.questions import ASKED
from fcptrainer.learn.path import first_card
from tests.support import ONE_STREET

LESSONS = steps.RULES, steps.NORMAL_GAME, steps.HOLE_CARDS, steps.PRACTICE, steps.FLASHES
FOUR_CARD = GAMES["four-card"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def pages(game, lessons=LESSONS):
    card = first_card(game, "optimal")
    lessons = [x for x in lessons if x != steps.NORMAL_GAME or game in ONE_STREET]
    return [page for lesson in lessons for page in lesson_pages(steps.Teach(lesson, card), game)]


def captions(page):
    return [group.caption for group in page.picture] if isinstance(page.picture, list) else []


def page_called(game, title):
    return next(page for page in pages(game) if page.title == title)


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        (FOUR_CARD, ["Hand 2", "The dealer", "6 antes", "Paint"]),
        (THREE_CARD, ["You", "3 antes", "Paint"]),
        (ULTIMATE, ["The dealer", "6 antes"]),
    ],
)
def test_the_questions_have_the_answers_that_the_rules_give(game, answers):
    questions = [page.question for page in pages(game) if page.question]
    assert [each.answer_text for each in questions] == answers
    for question in questions:
        assert question.choices.count(question.answer_text) == 1
        assert len(set(question.keys)) == len(question.choices) > 1


def test_an_answer_follows_the_cards():
    def asked(kind, game, player, dealer, stake):
        facts = Facts(game, first_card(game, ""), parse_cards(player), parse_cards(dealer))
        return ASKED[kind](game, Table.of(facts, Show.TURNED_UP, stake)).answer_text

    assert asked("winner", FOUR_CARD, "Ac Ad Js 7h 2d", "As Ah Jc 7d 4c 3h", 1) == "You"
    assert asked("winner", THREE_CARD, "Ac 9d 4s", "Ad 9s 4h", 1) == "Neither"
    assert asked("paid", THREE_CARD, "5s 6d 7c", "Jh 8c 4d", 1) == "2 antes"
    hands = [Group.of(parse_cards(x), x) for x in ("9s 9d 4h 4c", "8s 8d 7h 7c")]
    assert ASKED["better"](FOUR_CARD, hands).answer_text == "9s 9d 4h 4c"


def test_the_figures_follow_the_ante_bonus():
    usual, other = FOUR_CARD, FOUR_CARD.with_bonus("30-15-3")
    title = "One hand, three plays"
    assert "win about 4 antes in 100 hands, instead of losing 3" in page_called(usual, title).text
    assert page_called(other, title).text != page_called(usual, title).text
    assert page_called(other, "What are you paid?").question.answer_text == "7 antes"
    assert "quads 30" in words_of(other)["Ante Bonus"]


def test_one_hand_is_shown_with_every_play():
    _, *against = captions(page_called(FOUR_CARD, "One hand, three plays"))
    assert {caption.split(": ")[1] for caption in against} == {"fold", "raise 1", "raise 3"}


@pytest.mark.parametrize("game", ONE_STREET, ids=lambda game: game.key)
def test_the_rings_that_are_spoken_of_are_there(game):
    assert page_called(game, "How a play is judged").picture.reason.ringed


def test_the_rule_that_is_taught_is_the_one_that_marks_the_first_hands():
    assert captions(page_called(FOUR_CARD, "One simple rule")) == ["Raise 3", "Raise 1", "Fold"]
    assert captions(page_called(THREE_CARD, "One simple rule")) == ["Play", "Play", "Fold", "Fold"]
    weakest = [FOUR_CARD.hands.values[x].spelled for x in FOUR_CARD.playbook.simplest.weakest]
    assert weakest == ["2-2-4-3", "10-10-3-2"]
    assert "pair of 10s or better" in simple_rule(FOUR_CARD)


@each_game
@pytest.mark.parametrize("lessons", [LESSONS, (steps.BASICS, steps.HOLE_CARDS)])
def test_no_word_of_the_glossary_is_used_before_its_page(game, lessons):
    read = ""
    for page in pages(game, lessons):
        asked = [*page.question.choices, page.question.because] if page.question else []
        words = " ".join([page.title, page.text, *captions(page), *asked]).lower()
        read += " ".join(re.findall(r"\*(.+?)\*", page.text)).lower() + " "
        for word in map(str.lower, words_of(game)):
            is_used = re.search(rf"(?<!in a )\b{word}s?\b", words)
            assert word in read or not is_used, (word, page.title)


@each_game
def test_no_card_is_dealt_twice(game):
    for page in pages(game):
        if isinstance(table := page.picture, Table):
            dealt = table.deal.player + table.deal.dealer + table.deal.board
            assert len(set(dealt)) == game.player_cards + game.dealer_cards + game.board_cards, (
                page.title
            )


def test_the_order_of_hands_is_each_games_own():
    assert [x.caption for x in order_of_hands(FOUR_CARD)[2:5]] == [
        "3. Trips",
        "4. Flush",
        "5. Straight",
    ]
    assert [x.caption for x in order_of_hands(THREE_CARD)[2:4]] == ["3. Straight", "4. Flush"]


def test_a_game_with_no_lessons_has_its_welcome(monkeypatch, tmp_path):
    folder = tmp_path / "help" / "third"
    folder.mkdir(parents=True)
    (folder / "welcome.txt").write_text("Beat the dealer.")
    (folder / "hands.txt").write_text("Qs 6c 4h\nTh Tc As\n\nNo note.")
    words_of(THREE_CARD)  # the shared file is read before the resources move
    monkeypatch.setattr("fcpresources.path", tmp_path.joinpath)
    third = replace(THREE_CARD, key="third")
    (page,) = lesson_pages(steps.Teach(steps.RULES, first_card(THREE_CARD, "")), third)
    assert (page.text, captions(page)) == ("Beat the dealer.", ["1. Pair", "2. High card"])


def test_a_lesson_waits_for_the_rows_that_ask_about_its_subject():
    rows = first_card(FOUR_CARD, "").rows
    assert list(map(lessons_before, rows)) == [*[["draws"]] * 5, [], ["trips"]]
