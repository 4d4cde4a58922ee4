"""Choosing Three Card Poker from the sidebar, and practicing it."""

from PySide6.QtCore import Qt

from tests.staff.ui.test_exams import begin_exam
from tests.support import stored_hands


def choose(user, title):
    user.menu(user.window.game, title)
    assert user.practice.session.game.title == title


def test_three_card_poker_is_played_kept_apart_and_remembered(start):
    user = start()
    first = user.round
    choose(user, "Three Card Poker")
    assert (len(user.round.deal.player), len(user.round.deal.seen)) == (3, 1)
    user.press("3")
    assert user.round.answer is None
    for key in "p1f":
        user.press(key)
        user.until(lambda: user.round.graded)
        user.press("Space")
    assert [(hand.game, hand.action) for hand in stored_hands()] == [
        ("three-card", action) for action in ("raise_1", "raise_1", "fold")
    ]
    for _ in range(4):
        user.press("+")
    assert len(user.round.deal.seen) == 3
    user.open("Progress", "History")
    user.sees("Hands 1 to 3 of 3")
    user.click("Replay")
    user.sees("Press F or P")
    user.click("Close")
    for game in ("ultimate", "four-card"):
        user.press("g", Qt.KeyboardModifier.ControlModifier)
        assert user.window.context.game.key == game
    user.sees("No hands yet")
    user.open("Practice")
    assert user.round is first  # changing the game skips no hand
    choose(user, "Three Card Poker")
    user.quit()
    assert len(start().round.deal.seen) == 3 == len(start().round.deal.dealer)


def test_each_game_has_its_own_settings_and_help(user):
    choose(user, "Three Card Poker")
    user.click("Settings")
    user.type(user.dialog.bonus.edit, "5-3-1")
    user.click("Done")
    user.press("F1")
    for words in ("<b>qualifies</b>", "Three of a kind (trips)\nBonus pays 3", "P\nPlay"):
        assert words in user.text
    user.click("Close")
    user.open("Staff training", "Exams")
    user.click("Create an exam…")
    user.sees("Ante Bonus 5-3-1. Pair Plus pays")


def test_the_game_cannot_be_changed_during_an_exam(user):
    begin_exam(user)
    user.press("g", Qt.KeyboardModifier.ControlModifier)
    assert user.window.context.game.key == "four-card"
