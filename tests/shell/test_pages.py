"""Each user sees his own program: what the computer is for, and what follows from the answer."""

import pytest
from PySide6.QtCore import QSize, Qt

from fcptrainer.shell.pages import PAGES, PageId
from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.pin import seal
from fcptrainer.storage.settings import PLAYING, PROTECTING, load_settings
from tests.driving.fit import misfits

PLAYERS = ["Practice", "Learn", "Progress", "Strategy", "Lab"]
CASINOS = ["Surveillance", "Staff training"]
QUESTION = "What is this computer for?"


def listed(user):
    user.until(lambda: not user.window.loading.busy)
    user.qtbot.wait(20)
    bar = user.window.sidebar
    assert misfits(bar, user.window.size()) == []
    parts = sorted([*bar.headings.values(), *bar.buttons.values()], key=lambda each: each.y())
    return [each.text().strip() for each in parts if each.isVisible()]


def test_every_page_is_in_the_sidebar():
    assert list(PAGES) == list(PageId)


def test_a_player_answers_once_and_never_meets_the_pin(start):
    user = start(used_for="")
    user.window.resize(QSize(1000, 540))
    user.sees(QUESTION)
    assert listed(user) == [*PLAYERS, "▾ Casinos", *CASINOS, "▸ Tools"]
    user.click("Playing")
    user.sees("New to Four Card Poker?")
    assert listed(user) == [*PLAYERS, "▸ Casinos", "▸ Tools"]
    user.click("Settings")
    assert "Manager" not in user.text
    user.quit()
    assert QUESTION not in start().text


def test_a_casino_opens_on_surveillance_from_then_on(start):
    user = start(used_for="")
    user.click("Protecting games")
    assert listed(user) == [*CASINOS, "▸ Players", "▸ Tools"]
    assert user.window.pages["surveillance"].isVisible()
    user.open("Hold’em odds")
    user.quit()
    assert list(start().window.pages) == ["surveillance"]


def test_the_table_is_live_meanwhile_and_playing_it_is_no_answer(start):
    user = start(used_for="")
    user.answer("fold")
    assert QUESTION not in user.text
    user.quit()
    start(used_for="").sees(QUESTION)
    assert load_settings(settings_file())[0].purpose == ""


def test_one_other_group_opens_at_a_time_by_a_click_or_by_its_page_s_key(user):
    user.click("Tools")
    assert listed(user) == [*PLAYERS, "▸ Casinos", "▾ Tools", "Hold’em odds", "Strategy log"]
    user.press("7", Qt.KeyboardModifier.ControlModifier)
    assert listed(user) == [*PLAYERS, "▾ Casinos", *CASINOS, "▸ Tools"]
    assert user.window.pages["staff"].isVisible()


@pytest.mark.parametrize(("ending", "purpose"), [("Done", PROTECTING), ("Cancel", PLAYING)])
def test_the_answer_is_changed_in_settings(user, ending, purpose):
    user.click("Settings")
    user.click("Protecting games")
    user.sees("Manager")
    user.click(ending)
    assert user.window.context.settings.purpose == purpose
    assert listed(user)[0] == {PLAYING: "Practice", PROTECTING: "Surveillance"}[purpose]


def test_a_computer_with_a_pin_is_a_casino_s_until_the_pin_is_given_up(start):
    user = start(used_for="", pin=seal("4321"), page="Progress")  # as 2.0 left it
    assert list(user.window.pages) == ["surveillance"]
    for gives_it in (False, True):
        user.click("Settings")
        user.click("Playing")
        user.type(user.dialog.pin.edit, "4321")
        user.click("Continue" if gives_it else "Cancel")
        user.click("Done")
        settings = user.window.context.settings
        assert (settings.purpose == PLAYING, not settings.pin) == (gives_it, gives_it)
