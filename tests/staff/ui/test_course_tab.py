"""The course, by keyboard."""

from functools import partial

import pytest

from fcpengine.games import GAMES
from fcptrainer.staff.course import TITLES
from fcptrainer.storage import results


def reach_the_check(user, tab):
    """Half a minute is spent on each step."""
    user.until(lambda: tab.quiz)
    for _ in tab.quiz.lesson.steps:
        tab.player.clock = partial(float, tab.player.clock() + 30)
        user.press("Space")


def answer(user, tab, rightly=True):
    user.until(lambda: tab.quiz.choice is None)
    question = tab.quiz.question
    user.press(str(1 + (question.answer + (not rightly)) % len(question.choices)))


def test_trying_each_choice_in_turn_passes_nothing_and_goes_on_the_record(user, db, spoken):
    tab = user.open("Staff training", "Course")
    reach_the_check(user, tab)
    missed = tab.quiz.question
    answer(user, tab, rightly=False)
    assert [said.split(".")[0] for said in spoken] == ["Not quite"]
    for key in ("1", "2", "3", "Left", "Space", "1", "2", "3"):
        user.press(key)
    user.sees("0 of 8 passed, with 1 wrong try")
    for to_go in range(5, 0, -1):
        user.sees(f"{to_go} to go")
        user.press("Space")
        answer(user, tab)
        assert tab.quiz.question.step.deal != missed.step.deal
    user.sees("1 of 8 passed")
    (record,) = results.all_records(db)
    assert [(x.subject, x.called) for x in record.results] == [("game", False), ("game", True)]


def test_alternating_1_and_space_passes_nothing_and_reopening_is_no_fresh_start(user):
    tab = user.open("Staff training", "Course")
    tab.rng.seed(1)
    user.until(lambda: tab.quiz)
    for _ in tab.quiz.lesson.steps:
        user.press("Space")
    user.sees("Skipping the lesson adds questions. 9 to go")
    for _ in range(60):
        user.press("1")
        user.press("Space")
        user.until(lambda: user.window.context.is_idle)
    user.sees("0 of 8 passed")
    tab.lessons.setFocus()
    for key in ("Down", "Up", "Escape"):
        user.press(key)
    reach_the_check(user, tab)
    user.sees("15 to go")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_whole_course(start, db, game):
    user = start(game=game)
    tab = user.open("Staff training", "Course")
    for number, title in enumerate(TITLES.values(), 1):
        user.sees(f"{title}\n1 of")
        reach_the_check(user, tab)
        for _ in range(tab.quiz.to_go):
            answer(user, tab)
            user.press("Space")
        user.sees(f"{number} of {len(TITLES)} passed")
    user.sees("go on to See the leak")
    assert {x.game for x in results.all_records(db)[0].results} == {game}
