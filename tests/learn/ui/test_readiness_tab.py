import pytest
from PySide6.QtCore import Qt

from fcpengine.games import THREE_CARD
from fcptrainer.learn.readiness import trial
from fcptrainer.storage.trainees import save_trainee
from tests.driving.student import own_dealer
from tests.support import stored_hands


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(trial, "FEWEST_HANDS", 6)


def started(user):
    tab = user.open("Learn", "Am I ready?")
    user.press("Return")
    user.until(lambda: tab.trial)
    return tab


def test_a_test_gives_no_verdict_until_it_can_tell(start, short, spoken):
    user = start()
    tab = started(user)
    user.press("c")
    user.press("t")
    user.press("3")
    user.sees("Hand 2 of about")
    assert "best" not in user.text.lower()
    user.sit_the_test(tab, lambda found: max(found.decision.actions, key=found.decision.cost))
    user.sees("Not yet")
    (said,) = spoken
    assert said.startswith("Not yet, in clear view with no clock. Your edge is −")
    assert [(hand.drill, hand.helped) for hand in stored_hands()] == [("test", False)] * 6
    user.qtbot.mouseClick(tab.outcome.content.look, Qt.MouseButton.LeftButton)
    user.sees("Hand 1 of ")
    user.click("Close")
    user.click("Is it worth it?")
    assert user.window.pages["lab"].tabs.opened["simulator"].isVisible()
    user.quit()

    user = start()
    tab = user.open("Learn", "Am I ready?")
    user.until(lambda: tab.results)
    assert tab.earlier.sheet.rows[0][1:3] == ("2 hole cards", "Not yet")
    table = tab.earlier.table
    cell = table.visualRect(table.model().index(0, 0)).center()
    user.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    user.sees("Not yet, in clear view")


def test_it_is_taken_against_his_dealer(start, short):
    user = start(**own_dealer(THREE_CARD, "3 share=60 + 2 share=35"))
    tab = started(user)
    user.sit_the_test(tab, lambda found: found.placing.action)
    user.sees("Ready, in clear view")
    assert tab.earlier.sheet.rows[0][1] == "Joe"
    assert {hand.known for hand in stored_hands()} >= {2, 3}
    user.click("Test at table speed")
    assert tab.setup.conditions.viewing.code == "3 share=60 flash=1 clock=6 + 2 share=35"
    assert user.window.context.settings.of(THREE_CARD).standard == "optimal"


def test_it_says_what_the_dealer_is_worth_and_can_be_stopped_with_a_result(user, monkeypatch):
    tab = user.open("Learn", "Am I ready?")
    user.sees("By the strategy card you win: +4.16%.\nWith no mistakes, expect 225 hands")
    user.menu(tab.setup.dealer, "Real table")
    user.sees("Even best play loses")
    user.menu(tab.setup.dealer, "Clear view")
    user.click("Start the test (Enter)")
    user.until(lambda: tab.trial)
    user.press("f")
    user.sees("Hand 2 of about 225")
    user.window.close()
    user.sees("gives no result")
    user.click("Cancel")
    user.click("Stop the test")
    user.click("Stop")
    assert (tab.unfinished, tab.results) == ("", [])
    monkeypatch.setattr(trial, "FEWEST_HANDS", 1)
    user.click("Start the test (Enter)")
    user.until(lambda: tab.trial)
    user.sees_any_hand()
    user.press("f")
    user.sees("Hand 2 of")
    user.click("Stop the test")
    user.click("Stop and see it")
    user.sees("From 1 hand,")
    assert (tab.unfinished, len(tab.results)) == ("", 1)


@pytest.mark.slow
def test_flashes_and_the_clock_apply_and_a_time_out_is_told_apart(start, short):
    user = start(**own_dealer(THREE_CARD, "1 flash=0.2 clock=1"))
    started(user)
    user.sees("You ran out of time on 6 hands")
    assert [hand.timed_out for hand in stored_hands()] == [True] * 6


@pytest.mark.slow
def test_a_test_does_not_pass_to_another_trainee(user, db):
    tab = started(user)
    user.window.records.switch_to(save_trainee(db, "Second"))
    user.until(lambda: tab.trial is None)
    assert tab.setup.isVisible()
