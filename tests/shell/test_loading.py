"""A large page loads over several turns of the event loop, and its work waits for its painting."""

import sys
from importlib import import_module

import pytest
from PySide6.QtCore import Qt

from fcptrainer.kit.services.jobs import paint_first
from fcptrainer.kit.theme import style_sheet
from fcptrainer.shell.pages import PARTS, PageId


@pytest.fixture
def user(start, monkeypatch):
    """He has just chosen the Lab, which has a part that is not loaded yet."""
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    monkeypatch.setitem(PARTS, PageId.LAB, ["colorsys"])
    user = start()
    user.click("Lab")
    assert user.window.loading.busy
    return user


def test_every_part_exists():
    for parts in PARTS.values():
        assert all(map(import_module, parts))


def test_a_key_pressed_meanwhile_answers_no_hand(user):
    user.qtbot.keyClick(user.window.focusWidget(), Qt.Key.Key_F)
    user.until(lambda: not user.window.loading.busy)
    assert user.window.pages[PageId.LAB].isVisible()
    assert user.round.answer is None


def test_a_page_chosen_meanwhile_stays(user):
    user.click("Practice")
    user.qtbot.wait(50)
    assert user.practice.isVisible()


def test_a_job_waits_for_the_painting(start):
    user, done = start(), []
    worker = user.window.context.new_worker()
    paint_first()
    worker.run(lambda: done.append(True))
    assert not worker.join(0.05)
    user.until(lambda: done)


def test_a_page_that_is_catching_up_takes_a_newer_look(start):
    user = start()
    user.open("Strategy")
    user.window.context.change(theme="light")
    held = user.practice.parentWidget()
    user.click("Practice")
    user.window.loading._do_one()
    user.window.loading._do_one()
    assert (user.window.loading.busy, held.styleSheet()) == (True, style_sheet())
    user.window.context.change(theme="dark")
    user.until(user.practice.isVisible)
    assert held.styleSheet() == style_sheet()
