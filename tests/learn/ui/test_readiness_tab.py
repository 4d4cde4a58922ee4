import pytest
from PySide6.QtCore import Qt

from fcptrainer.learn.readiness import deals as readiness_deals
from fcptrainer.learn.readiness import results as readiness_results
from fcptrainer.learn.readiness import words
from fcptrainer.storage.trainees import save_trainee
from tests.driving.user import KEYS
from tests.support import stored_hands


@pytest.fixture
def short(monkeypatch):
    for module in (readiness_deals, readiness_results):
        monkeypatch.setattr(module, "HANDS", 12)


def started(user):
    tab = user.open("Learn", "Am I ready?")
    user.press("Return")
    user.until(lambda: tab.trial)
    return tab


def test_a_test_gives_no_verdict_until_it_ends_in_a_result(start, short):
    user = start()
    tab = started(user)
    user.press("c")
    user.press("t")
    user.press("3")
    user.sees("Hand 2 of 12")
    assert "best" not in user.text.lower()
    user.sit_the_test(tab, lambda found: max(KEYS, key=found.decision.cost))
    user.sees("Not yet")
    assert [(hand.drill, hand.helped) for hand in stored_hands()] == [("test", False)] * 12
    user.qtbot.mouseClick(tab.outcome.content.look, Qt.MouseButton.LeftButton)
    user.sees("Hand 1 of 1")
    user.click("Close")
    user.click("Is it worth it?")
    simulator = user.window.pages["lab"].tabs.opened["simulator"]
    assert simulator.form.strategy.currentText() == "As I do"
    user.quit()

    user = start()
    tab = user.open("Learn", "Am I ready?")
    user.until(lambda: tab.results)
    assert tab.earlier.sheet.rows[0][1:3] == ("2 hole cards", "Not yet")
    table = tab.earlier.table
    cell = table.visualRect(table.model().index(0, 0)).center()
    user.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    user.sees("Not yet, in clear view")
    user.sees("“Real table” loses: cards show on only 60% of hands")


def test_the_test_at_table_speed_keeps_the_share_of_hands(start, short, monkeypatch):
    monkeypatch.setattr(words, "has_harder_test", lambda _: True)
    user = start(game="three-card", **{"three-card.viewing": "1 share=60"})
    tab = user.open("Learn", "Am I ready?")
    user.choose(tab.setup.view, "As in Practice")
    for _ in range(2):
        user.click("Start the test (Enter)")
        user.until(lambda: tab.trial)
        user.sit_the_test(tab, lambda found: found.decision.best[0])
    user.sees("From this test and the one before it")
    user.click("Test at table speed")
    assert tab.setup.view.currentText() == "Table speed, 60%"
    assert tab.setup.conditions.viewing.code == "1 share=60 flash=1 clock=6"


def test_it_warns_of_a_game_that_cannot_be_won_and_of_leaving(user):
    tab = user.open("Learn", "Am I ready?")
    user.sees("The short card gets +4.16%")
    user.choose(tab.setup.known, "1 hole card")
    user.sees("Even best play loses here: −0.54%")
    user.choose(tab.setup.known, "2 hole cards")
    user.click("Start the test (Enter)")
    user.until(lambda: tab.trial)
    assert tab.session.round.deal.viewing.code == "2"
    user.press("f")
    user.sees("Hand 2 of 150")
    user.window.close()
    user.sees("gives no result")
    user.click("Cancel")
    user.click("Stop the test")
    user.sees("gives no result")
    user.click("Stop with no result")
    user.sees("Would your play beat the game?")
    assert (tab.unfinished, tab.results, len(stored_hands())) == ("", [], 1)


@pytest.mark.slow
def test_flashes_and_the_clock_apply_and_a_time_out_is_told_apart(start, monkeypatch):
    for module in (readiness_deals, readiness_results):
        monkeypatch.setattr(module, "HANDS", 6)
    user = start(game="three-card", **{"three-card.viewing": "1 flash=0.2 clock=1"})
    tab = user.open("Learn", "Am I ready?")
    user.choose(tab.setup.view, "As in Practice")
    user.click("Start the test (Enter)")
    user.sees("You ran out of time on 6 hands")
    assert [hand.timed_out for hand in stored_hands()] == [True] * 6


@pytest.mark.slow
def test_a_test_does_not_pass_to_another_trainee(user, db):
    tab = started(user)
    user.window.records.switch_to(save_trainee(db, "Second"))
    user.until(lambda: tab.trial is None)
    assert tab.setup.isVisible()
