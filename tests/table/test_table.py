"""The card, the verdicts and the menus of the table."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import Qt

from fcpengine.games import FOUR_CARD, GAMES
from fcpengine.simulation import Worth
from fcpengine.steps import Progress
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.game_words import card_key
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.common.worth_words import worth_figure
from fcptrainer.practice import review, session
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.drills import Drill, LedHand
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.ui.play import view as play
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.storage.reviews import Review, save_review
from fcptrainer.table import worth_line
from tests import support
from tests.support import BEYOND_THE_SHORT_CARD, presets, stored_hands

SHORT = CardId(FOUR_CARD.key, 3, short=True)
PAIR = next(row for row in SHORT.rows if row.label == "Pair")
TOSS_UP = "6d 4h 6h Tc 7d", "Ts 3d Kc 2h 4c Qh"  # between the two raises


@pytest.fixture
def sit(start, monkeypatch):
    """Opens a table at which every natural deal is these cards."""

    def open_table(cards=BEYOND_THE_SHORT_CARD, **settings):
        def deal(rng, viewing, bonus):
            return support.deal(*cards, viewing.code)

        monkeypatch.setattr(session, "deal_natural", deal)
        return start(**{"show_welcome": False, **settings})

    return open_table


def mark(user):
    return user.practice.feedback.verdict.mark.kind


def entries(user, key, menu):
    user.press(key)
    user.until(lambda: user.window.context.is_idle)
    menu.choices.close()
    return [each.text() for each in menu.choices.actions() if each.isVisible() and each.text()]


def test_the_card_is_chosen_on_the_table_for_the_hand_that_lies_there(sit):
    user = sit()
    user.menu(menu := user.practice.controls.card, "Short card")
    user.answer("raise_1")
    assert (mark(user), menu.text()) == ("by-the-card", "Short card")
    user.sees("1 of 1\nright")
    assert user.window.context.settings.of(FOUR_CARD).standard == "short-card"
    user.click("Exposed hole cards: 4")
    assert user.round.deal.card.title == "Strategy card: 4 hole cards"
    assert menu.text() == "Short card"


@pytest.mark.slow
def test_a_game_offers_only_its_own_cards(start):
    user = start(game="three-card")
    offered = entries(user, "g", user.practice.controls.card)
    assert offered[1:] == ["Strategy card\t2 rows to learn", "Best play\tthe exact odds"]


def test_the_open_card_lights_the_row_and_the_hand_is_counted_apart(sit):
    user = sit()
    user.press("c")
    card = user.practice.play.card
    user.until(lambda: card.panel.lit == PAIR)
    (lit,) = (row for row in card.panel.rows if row.is_lit)
    assert "Raise 1: Higher pair: here, " in lit.accessibleDescription()
    user.sees("This hand counts as helped.")
    user.answer("raise_1")
    assert (mark(user), user.practice.controls.card.text()) == ("wrong", "Best play")
    assert user.window.context.settings.of(FOUR_CARD).standard == "optimal"
    user.press("c")
    assert "1 helped (not scored)" in user.practice.score.key.accessibleName()
    assert (card.isVisible(), user.practice.score.right.value.text()) == (False, "–")
    assert user.practice.score.cost.value.text() == "–"


def test_a_first_hand_that_is_timed_lies_face_down_until_it_is_asked_for(sit):
    user = sit(viewing="2 clock=30")
    user.sees("Press Space to deal")
    user.press("f")
    assert (user.round.answer, set(user.practice.table.scene.player)) == (None, {None})
    user.press("Space")
    assert user.answer("fold").deal.viewing.clock == 30


def test_a_flash_lights_no_row_and_shows_no_card_until_he_has_said_what_he_saw(sit):
    user = sit()
    user.press("c")
    panel = user.practice.play.card.panel
    user.until(lambda: panel.lit)
    user.window.session.start_drill(Viewing.parse("2 flash=0.1"))
    user.until(lambda: user.window.context.is_idle and user.button("Fold").isEnabled())
    assert panel.lit is None
    user.press("f")
    user.sees("What did you see?")
    assert (panel.lit, user.practice.table.scene.dealer[1:]) == (None, (None,) * 5)
    for key in "tdts":
        user.press(key)
    user.until(lambda: user.round.graded)
    assert (mark(user), panel.lit, stored_hands()[0].recalled) == ("misread", PAIR, "Td Ts")
    first = user.round
    user.press("Space")
    assert user.round is not first


def test_a_card_that_was_named_counts_though_the_next_was_not_seen(sit):
    user = sit()
    user.window.session.start_drill(Viewing.parse("2 flash=0.1"))
    user.until(lambda: user.window.context.is_idle and user.button("Fold").isEnabled())
    user.press("f")
    user.sees("What did you see?")
    for key in "2hx":
        user.press(key)
    user.until(lambda: user.round.graded)
    user.press("w")
    user.sees("Folding was wrong even for what you saw.")
    assert (mark(user), stored_hands()[0].recalled) == ("wrong", "2h")


@pytest.mark.parametrize("leaves", [False, True])
@pytest.mark.slow
def test_the_recall_can_be_skipped(sit, leaves):
    user = sit(viewing="2 flash=0.1")
    user.press("Space")  # the first flash waits to be dealt
    user.until(lambda: user.button("Fold").isEnabled())
    user.press("f")
    user.sees("What did you see?")
    first = user.round
    user.open("Strategy") if leaves else user.press("Space")
    user.until(lambda: first.graded)
    assert (user.round, mark(user)) == (first, "wrong")


def test_a_mistakes_cards_are_ringed_at_once_and_a_right_answers_on_request(sit):
    user = sit()
    table, graded = user.practice.table, user.answer("raise_3")
    assert (mark(user), table.scene.ringed) == ("right", set())
    user.press("w")
    assert table.scene.ringed == graded.reason.ringed
    user.press("Space")
    assert user.answer("fold").reason.ringed == table.scene.ringed != set()


def test_a_toss_up_deals_on_by_itself(sit, monkeypatch):
    monkeypatch.setattr(play, "AUTO_ADVANCE_MS", 1)
    user = sit(TOSS_UP, auto_advance=True)
    first = user.round
    user.press("1")
    user.until(lambda: user.round is not first)
    assert (first.graded.correct, mark(user)) == (False, "toss-up")


@pytest.mark.slow
def test_the_lab_and_the_days_work_are_one_key_away(sit):
    user = sit()
    context = user.window.context
    with user.qtbot.waitSignal(context.lab_asked) as asked:
        user.press("l")
    assert asked.args == [user.round.deal]
    user.open("Practice")
    assert user.answer("fold").record.helped
    with user.qtbot.waitSignal(context.today_asked):
        user.press("t")


def test_a_row_is_chosen_by_its_picture_or_the_whole_card_is_drilled(sit):
    user = sit()
    user.menu(user.practice.controls.drill, "A row of the card")
    user.click("Pair")
    user.sees("“Pair”\n0 hands")
    assert analyze(user.round.deal).placing.row == PAIR
    user.menu(user.practice.controls.drill, "A row of the card")
    user.click("Drill the whole card")
    user.sees(f"“{SHORT.title}”\n0 hands")
    assert list(user.window.session.drill.topics) == SHORT.rows


@pytest.mark.slow
def test_one_key_passes_the_daily_limit(sit, monkeypatch):
    monkeypatch.setattr(review, "DAILY_LIMIT", 0)
    user = sit()
    due = Review(PAIR.lines[0].code, "2020-01-01")
    user.window.records.keep(lambda db: save_review(db, None, due, FOUR_CARD.key))
    menu = user.practice.controls.drill
    assert entries(user, "d", menu)[-2:] == ["Review\tnone due", "Go past today’s limit"]
    user.menu(menu, "Review")
    user.sees("That is enough review for one day")
    user.press("r")
    user.sees("Review: 2 hands to get right today")


def test_each_viewing_says_its_worth_and_a_losing_one_is_warned_of(sit):
    user = sit()
    said = dict(each.split("\t") for each in entries(user, "v", user.practice.controls.dealer)[:-1])
    for name, viewing in presets(FOUR_CARD).items():
        assert said[name].startswith(worth_figure(worth(viewing, FOUR_CARD.bonus)))
    assert ("loses" in said["Real table"], "loses" in said["Clear view"]) == (True, False)
    assert "best play" not in user.text.lower()
    user.menu(user.practice.controls.dealer, "Real table")
    user.sees("Even best play loses here")


@pytest.mark.slow
def test_a_custom_viewing_is_measured_if_its_worth_is_not_known(sit, monkeypatch):
    def measure(viewing, bonus):
        yield Progress(0)
        return Worth(viewing.seats / 100, 0.001)

    monkeypatch.setattr(worth_line, "measure_worth", measure)
    user = sit()
    user.menu(user.practice.controls.dealer, "New dealer")
    user.sees("Best play wins here")
    user.type(user.dialog.form.rows[0].share.edit, "10")
    user.sees("Even best play loses here")
    user.click("Flash, clock and other seats")
    user.choose(user.dialog.form.seats, "2")
    user.sees(worth_figure(Worth(0.02, 0.001)))


@pytest.mark.parametrize("choice", ["Teach me", "Just play"])
@pytest.mark.slow
def test_the_path_is_offered_once(start, choice):
    user = start()
    user.click(choice)
    assert ("learn" in user.window.pages) == (choice == "Teach me")
    user.quit()
    user = start()
    user.open("Practice")
    user.sees("Fold, raise 1 or raise 3?")


def test_a_blind_table_gives_nothing_away_and_asks_for_the_next_hand_once(sit):
    user = sit()
    context, viewing = user.window.context, Viewing.parse("2")
    led = Session(context, user.window.records, viewing, 1, led=True)
    view, asked = play.PlayView(context, led, blind=True), []
    user.qtbot.addWidget(view)
    view.next_asked.connect(lambda: asked.append(len(stored_hands())))
    view.show()
    assert view.table.scene is None
    led.lead(LedHand(Drill(), viewing, "card"))
    user.until(lambda: not view.first_look.is_waiting)
    for key in (Qt.Key.Key_C, Qt.Key.Key_L, Qt.Key.Key_F):
        view.handle_key(key)
    user.until(lambda: asked and context.is_idle)
    assert (asked, led.round.helped, view.feedback.verdict.isVisible()) == ([1], False, False)
    assert view.table.scene.dealer[3:] == (None,) * 3
    assert context.settings.of(FOUR_CARD).standard == "optimal"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("size", [(1000, 540), (1260, 620), (1920, 1080)])
@pytest.mark.parametrize("with_card", [False, True])
def test_no_reason_is_cut_or_shrunk_below_the_other_text(start, game, size, with_card):
    user, rng = start(game=game.key), random.Random(1)
    user.window.resize(*size)
    if with_card:
        user.press(card_key(game).lower())
    user.answer(list(game.streets[0].labels)[-1] if game.board_cards else "fold")
    user.qtbot.wait(50)
    view = user.practice.feedback.verdict
    for viewing in list(presets(game).values()) * 12:
        deal = replace(deal_natural(rng, viewing, game.bonus), standard="card")
        if game.board_cards:
            deal = replace(deal, street=rng.randrange(len(game.streets)))
        if deal.card or not with_card:
            action = rng.choice(list(deal.spot.street.labels))
            answer = Answer(action, 1, datetime.now(UTC), helped=with_card)
            for explained, text in ((False, view.sentence), (True, view.more)):
                view.show_graded(grade(deal, answer), explained)
                user.qtbot.wait(1)
                assert text.font().pixelSize() >= 13, text.text()
                assert text.heightForWidth(text.width()) <= text.height()
            assert view.remark.sizeHint().width() <= view.remark.width(), view.remark.text()
