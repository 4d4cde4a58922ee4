"""The Path tab, used by its keys."""

import pytest
from PySide6.QtCore import Qt

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.learn.ui.path import summary
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.ui.welcome import Welcome
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
from fcptrainer.strategy.ui.card_panel import CardPanel
from tests.driving.fit import SCREEN
from tests.driving.student import Student, own_dealer
from tests.shell.test_looks import faults_in

CTRL = Qt.KeyboardModifier.ControlModifier


def stored(sql):
    with Database(records_file(), read_only=True) as db, db.connected() as connection:
        return [tuple(row) for row in connection.execute(sql)]


def at_the_path(user):
    user.open("Learn", "Path")
    student = Student(user)
    assert student.at == "overview"
    return student


def at_a_hand(user, stage="3"):
    student = at_the_path(user)
    user.press(stage)
    if student.at == "lesson":
        user.press("s")
    student.go_to("play")
    return student


@pytest.fixture
def user(start):
    return start(animate=False)


@pytest.mark.parametrize("game", ["four-card", pytest.param("three-card", marks=pytest.mark.slow)])
def test_teach_me_leads_to_the_first_row_of_the_card_within_five_screens(start, game):
    user = start(game=game, animate=False)
    user.click("Teach me")
    student = Student(user)
    for _ in range(4):
        if student.at == "lesson":
            user.click("Next")
    assert student.at == "row"
    assert student.sitting.sitting.step.row.card.viewing.shows_hole_cards


def test_a_card_that_the_dealer_lacks_is_made_before_its_lesson(start):
    user = start(animate=False, **own_dealer(THREE_CARD, "1 partial=paint share=90"))
    student = at_the_path(user)
    user.press("t")
    assert user.dialog.windowTitle() == "Making the strategy card"
    user.until(lambda: student.path.is_in_a_sitting)
    student.go_to("play")
    assert student.round.deal.card.partial == ("paint",)
    user.press("Escape")
    user.menu(student.path.overview.dealer, "Clear view")
    user.sees("A poor look")


def test_a_lesson_waits_for_the_right_answer_and_is_checked_off(user, spoken):
    student = at_the_path(user)
    user.sees("Start here")
    user.press("1")
    assert student.at == "lesson"
    for _ in range(6):
        user.press("Space")
    student.answer(right=False)
    user.press("Space")
    user.sees("Look for cards of one rank.")
    student.answer()
    user.sees("Pair beats high card")
    assert [said.split(".")[0] for said in spoken] == ["Not quite", "Right"]
    user.press("F2")
    user.sees("Hole card.")
    user.click("Close")
    user.press("s")
    assert student.at == "overview"
    assert user.button("Again: The rules in full")
    assert stored("SELECT subject FROM milestones")[-1] == ("rules",)


@pytest.mark.slow
def test_the_next_start_finds_his_page_until_he_practices(start):
    user = start(animate=False)
    student = at_the_path(user)
    user.press("t")
    assert student.at == "lesson"
    user.press("Space")
    user.quit()
    user = start()
    user.sees("Pick up where you stopped")
    user.press("t")
    user.sees("Page 2 of")
    user.open("Practice")
    user.answer("fold")
    user.quit()
    assert list(start().window.pages) == ["practice"]


def test_the_opening_pages_are_one_lesson_after_which_he_is_no_newcomer(user):
    student = at_the_path(user)
    user.press("t")
    assert student.at == "lesson"
    user.press("Space")
    user.press("Space")
    user.sees("Page 3 of 4")
    user.press("Left")
    user.sees("Page 2 of 4")
    user.press("s")
    assert student.at == "row"
    assert {"basics read", "hole-cards read"} <= student.sitting.sitting.standing.reached
    user.open("Practice")
    assert not any(each.isVisible() for each in user.window.findChildren(Welcome))


def test_a_row_is_taught_dealt_and_summed_up(user, monkeypatch):
    student = at_a_hand(user)
    assert user.window.context.settings.of(FOUR_CARD).standard == "optimal"
    assert student.round.deal.standard == "short-card"
    user.sees(f"About {student.sitting.sitting.hands_left} to go")
    student.answer(right=False)
    assert student.sitting.play.feedback.verdict.bars.isVisible()
    user.press("Space")
    student.go_to("row")
    hands = stored("SELECT cost FROM decisions")
    user.sees(f"“Pair” is done: {len(hands) - 1} of {len(hands)} right")
    student.go_to("which")
    student.answer(right=False)
    user.sees("Not quite")
    monkeypatch.setattr(summary, "DEAF_MS", 10**6)
    user.press("Escape")
    user.press("Space")
    assert student.at == "summary"
    user.sees(f"{hands[0][0]:.2f}")
    user.sees("Your costliest mistake")
    user.sees("Lesson done: “Pair”")
    monkeypatch.setattr(summary, "DEAF_MS", 0)
    user.press("Space")
    student.go_to("row")
    user.sees("lesson 2 of 7")


@pytest.mark.slow
def test_a_look_at_the_card_helps_one_hand_only(user):
    student = at_a_hand(user)
    user.press("c")
    student.answer()
    user.press("Space")
    student.answer()
    assert stored("SELECT helped FROM decisions ORDER BY hand") == [(1,), (0,)]


@pytest.mark.slow
def test_the_path_teaches_the_card_that_he_has_chosen(start):
    user = start(standard="card")
    assert at_a_hand(user).round.deal.card == CardId("four-card", 3)


@pytest.mark.slow
def test_an_answer_given_just_before_stopping_is_in_the_summary(user):
    student = at_a_hand(user)
    user.press("f")
    user.press("Escape")
    assert student.at == "summary"
    user.sees(" of 1\n")
    user.sees("stopped")


@pytest.mark.slow
def test_a_sitting_waits_through_other_pages_and_games(user):
    student = at_a_hand(user)
    hand = student.round
    for _ in range(2):  # the other games
        user.press("g", CTRL)
        user.sees("Start here")
    user.press("g", CTRL)
    user.open("Practice")
    user.window.context.today_asked.emit()
    assert student.at == "play"
    assert student.round is hand
    user.press("f")
    user.quit()
    assert stored("SELECT action FROM decisions") == [("fold",)]


@pytest.mark.slow
def test_another_trainee_has_a_path_of_his_own(user):
    student = at_the_path(user)
    for key in "1s":
        user.press(key)
        assert student.at
    at_a_hand(user)
    user.menu(user.window.trainee, "New")
    user.type(user.dialog.name.edit, "Second")
    user.click("Add")
    user.sees("Start here")
    assert student.at == "overview"
    assert user.button("Start: The strategy card")


@pytest.mark.slow
def test_a_summary_leads_to_practice(start):
    user = start(game="three-card", animate=False)
    student = at_a_hand(user, stage="4")
    assert not any(row.label in user.text for row in student.round.deal.card.rows)
    user.press("Escape")
    student = at_a_hand(user)
    student.go_to("summary")
    user.press("p")
    assert user.practice.isVisible()
    assert (len(user.round.deal.seen), user.round.deal.standard) == (1, "optimal")


@pytest.mark.slow
def test_two_stages_are_done_on_other_tabs_which_lead_back(user):
    student = at_the_path(user)
    tabs = user.window.pages["learn"].tabs
    user.click("Open: Am I ready?")
    assert tabs.page is tabs.opened["readiness"]
    user.open("Learn", "Path")
    user.click("Open: Your reading speed")
    user.press("t")
    assert tabs.page.drill
    user.window.context.path_asked.emit()
    assert student.at == "overview"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["four-card", "three-card"])
def test_one_key_leads_from_the_start_to_reading_cards(start, game):
    user = start(game=game, animate=False)
    student = at_the_path(user)
    for _ in range(20):
        user.press("t")
        user.until(lambda: user.window.context.is_idle)
        if not student.path.isVisible():
            break
        while student.at not in ("overview", "summary"):
            student.answer()
            user.press("Space")
    assert [line.share for line in student.path.overview.stages.lines[2:6]] == [1, 1, 1, 0]
    assert user.window.pages["learn"].tabs.opened["reading"].isVisible()


def test_the_longest_names_of_rows_fit_a_small_window(user):
    user.window.resize(SCREEN)
    user.window.context.change_for(FOUR_CARD, standard="card")
    student = Student(user)
    user.open("Learn", "Path")
    user.press("3")
    student.go_to("which")
    longest = max((row.label for row in CardId("four-card", 3).rows), key=len)
    student.path.sitting.which.talk.say("Which row is this?", "", {"1": longest})
    assert faults_in(user) == []


def test_the_clock_waits_until_he_is_ready(user):
    student = at_the_path(user)
    user.press("7")
    assert student.at == "lesson"
    user.sees("6 seconds to answer, including a short look")


def test_a_summary_is_announced_and_follows_what_he_does_elsewhere(user, spoken):
    student = at_a_hand(user)
    student.go_to("row")
    user.press("Escape")
    assert student.at == "summary"
    assert student.path.summary.cards.about_row.text() == "A row to look over"
    assert "hands right. Lesson done: “Pair”." in spoken[-1]
    assert "to review" not in user.text
    user.open("Strategy")
    user.click("Drill: Pair")
    user.until(lambda: user.round and user.round.deal.drill == "row")
    decision = analyze(user.round.deal).decision
    user.answer(max(decision.actions, key=decision.cost))
    user.open("Learn")
    assert student.at == "summary"
    user.sees("to review, then “The strategy card”")
    assert student.path.summary.cards.about_row.text() == "Your weakest row"


def test_the_open_card_starts_at_a_rows_heading(user):
    user.window.resize(1093, 600)
    student = at_a_hand(user)
    user.press("c")
    card = student.sitting.play.card.findChild(CardPanel) or student.sitting.play.card
    bar = card.area.verticalScrollBar()
    user.until(lambda: bar.value() > 0 and bar.value() in [each.y() for each in card.rows])
