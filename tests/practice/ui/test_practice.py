import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from fcpengine import decide, format_cards
from fcpengine.games import FOUR_CARD
from fcptrainer.practice import grading, session
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.ui.play import view as play
from tests import support
from tests.support import stored_hands


def best(user):
    return analyze(user.round.deal).decision.best[0]


def worst(user):
    ev = analyze(user.round.deal).decision.ev
    return min(ev, key=ev.get)


def faces(user):
    return [face and face.text for face in user.practice.table.scene.dealer]


@pytest.fixture
def slow_engine(monkeypatch):
    """Grading waits until the test sets this."""
    ready = threading.Event()

    def grade(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        ready.wait(30)
        return grading.grade(*arguments)

    monkeypatch.setattr(session, "grade", grade)
    yield ready
    ready.set()


def test_a_first_start(user):
    assert user.window.windowTitle() == "Four Card Poker Trainer"
    assert faces(user) == [*format_cards(user.round.deal.dealer[:3]).split(), None, None, None]
    user.sees("New to Four Card Poker?")
    user.answer("fold")  # the welcome does not block play
    user.press("Space")
    user.sees("Fold, raise 1 or raise 3?")


def test_the_verdict_shows_everything(start, monkeypatch):
    monkeypatch.setattr(session, "deal_natural", lambda *_: support.deal())
    user = start()
    user.answer("raise_3")
    user.sees("Raise 1 was best.\nRaising 3 costs 0.93 antes on average.")
    scene = user.practice.table.scene
    assert faces(user) == support.EXAMPLE[1].split()
    assert scene.player_hand == "King high (K-J-10-6)"
    assert scene.dealer_hand == "Final hand: Pair of jacks"
    assert scene.result == ("You lose 4 antes", "Ante −1, raise −3")
    user.press("Space")
    user.answer("raise_1")  # after a right answer, the cards that play are outlined
    assert format_cards(sorted(user.practice.table.scene.playing)) == "6h 6s 8d Tc Jc Jh Js Kd"


def test_keys_and_mouse_play_hands_that_are_stored(user):
    for answer, deal_on in [("f", "Space"), ("1", "Return"), ("3", "Enter")]:
        user.press(answer)
        user.until(lambda: user.round.graded)
        user.press(deal_on)
    for name in ("Raise 3", "Fold"):
        user.click(name)
        user.until(lambda: user.round.graded)
        user.click("Next hand")
    hands = stored_hands()
    assert [hand.action for hand in hands] == ["fold", "raise_1", "raise_3", "raise_3", "fold"]
    assert len({hand.player for hand in hands}) == 5
    for hand in hands:
        assert hand.cost == decide(hand.player, hand.seen).cost(hand.action)


def test_a_held_key_a_double_click_and_a_second_key_answer_once(user):
    user.sees_any_hand()
    user.qtbot.mouseClick(fold := user.button("Fold"), Qt.MouseButton.LeftButton)
    user.press("3")
    user.until(lambda: user.round.graded)
    user.press("Space")
    fresh = user.round
    user.sees_any_hand()
    user.qtbot.mouseDClick(fold, Qt.MouseButton.LeftButton)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_F, Qt.KeyboardModifier.NoModifier, "f", True)
    QApplication.sendEvent(user.window.focusWidget(), held)
    user.press("Space")  # nor can a hand be skipped
    assert (user.round, fresh.answer) == (fresh, None)
    assert [hand.action for hand in stored_hands()] == ["fold"]


def test_an_early_answer_is_kept_and_never_lands_on_another_hand(slow_engine, user):
    first = user.round
    user.press("3")
    user.press("Space")
    slow_engine.set()
    user.until(lambda: first.graded)
    assert user.round.graded is None
    assert not user.practice.feedback.verdict.isVisible()
    assert faces(user)[3:] == [None] * 3
    assert [(h.player, h.action) for h in stored_hands()] == [
        (format_cards(first.deal.player), "raise_3")
    ]


def test_closing_waits_for_an_answer_to_be_graded(slow_engine, user):
    user.press("1")
    user.window.close()
    assert not user.window.isVisible()
    slow_engine.set()
    user.quit()
    assert len(stored_hands()) == 1


def test_a_hand_keeps_the_rules_it_was_shown_with(user):
    user.click("Settings")
    user.type(user.dialog.bonus.edit, "30-15")
    user.sees("is not 3 whole numbers")
    user.type(user.dialog.bonus.edit, "30-15-3")
    user.click("Done")
    user.answer("fold")
    user.press("Space")
    user.answer("fold")
    assert [hand.bonus for hand in stored_hands()] == ["25-20-2", "30-15-3"]


def test_exposures_are_set_on_the_table_and_scored_apart(user):
    user.answer(best(user))
    user.click("Exposed hole cards: 5")
    assert None not in faces(user)
    user.answer(worst(user))
    user.press("Space")
    user.answer(best(user))
    user.sees("1 of 2")
    user.click("Exposed hole cards: 2")
    user.sees("1 of 1")
    assert [hand.known for hand in stored_hands()] == [3, 6, 6]


def test_auto_advance_stops_on_a_mistake(start, monkeypatch):
    monkeypatch.setattr(play, "AUTO_ADVANCE_MS", 1)
    user = start(auto_advance=True)
    first = user.round
    user.click(FOUR_CARD.labels[best(user)])
    user.until(lambda: user.round is not first)
    user.answer(worst(user))
    user.qtbot.wait(50)
    assert user.round.graded is not None


@pytest.mark.parametrize("known", [0, 1, 6])
def test_known_and_seed(start, known):
    user = start(known, seed=9)
    assert sum(face is not None for face in faces(user)) == known
    assert user.answer("fold").decision.total == decide(range(5), range(5, 5 + known)).total
    assert start(seed=9).round.deal.player == user.round.deal.player


def test_settings_change_the_picture_and_are_remembered(start):
    user = start(animate=False)
    pictures = [user.window.grab().toImage()]
    for name in ("Theme: Light", "Four-color deck", "Sort my hand by rank"):
        user.click("Settings")
        user.click(name)
        user.click("Done")
        pictures.append(user.practice.table.grab().toImage())
        assert pictures[-1] != pictures[-2]
    user.click("Exposed hole cards: 4")
    user.quit()
    again = start()
    assert again.window.context.settings == user.window.context.settings
    assert len(again.round.deal.seen) == 5


def test_f1_shows_rules_hand_order_and_keys(user):
    user.press("F1")
    for words in (
        "ties go to you",
        FOUR_CARD.hands.best(range(4)).value.category.label,
        "Next hand",
    ):
        user.sees(words)
    user.click("About and licenses")
    assert "Lesser General Public License" in user.dialog.notices.toPlainText()


def test_the_table_and_the_tabs_need_no_mouse(user):
    user.press("+")
    assert len(user.round.deal.seen) == 4
    user.practice.controls.exposure.buttons[3].setFocus()
    user.press("Left")
    user.press("Left")
    assert len(user.round.deal.seen) == 2
    user.answer("fold")
    for key in ("3", "Tab"):
        user.press(key, Qt.KeyboardModifier.ControlModifier)
        user.until(lambda: not user.window.loading.busy)
    user.sees("Hands 1 to 1 of 1")
    user.press("Return")
    user.sees("What would you do?")
    user.press("Escape")
    user.open("Practice")
    user.press("v")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        user.qtbot.keyClick(QApplication.activePopupWidget(), key)
    assert user.round.deal.viewing.flash == 1
