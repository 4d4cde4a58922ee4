import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from fcpengine.cards import RANK_NAMES, format_cards, rank_of
from fcpengine.reads import Read, ReadKind, parse_reads
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.path import Work, stages_of
from fcptrainer.learn.reading import speed as reading_speed
from fcptrainer.learn.reading.run import history_of
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.ui.play.read_pad import ReadPad
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
from fcptrainer.table import flasher
from tests.driving.user import KEYS


def open_tab(user, **choices):
    tab = user.open("Learn", "Reading cards")
    for name, text in choices.items():
        user.choose(getattr(tab, name), text)
    return tab


def flashed(user, tab):
    user.press("Space")
    user.until(tab.drill.pad.isVisible)
    return tab.drill.run.cards


def type_in(user, text):
    for key in text.replace(" ", ""):
        user.press(key.lower())


@pytest.fixture
def frames(monkeypatch):
    """The flash and the progress of each frame that is drawn."""
    drawn, draw = [], flasher.draw_flash

    def record(*arguments, **named):
        drawn.append((named["flash"], named["progress"]))
        draw(*arguments, **named)

    monkeypatch.setattr(flasher, "draw_flash", record)
    return drawn


def test_a_misread_is_shown_kept_and_drilled(user, spoken):
    tab = open_tab(user, cards="1", speeds="0.05")
    user.click("Start")
    (card,) = flashed(user, tab)
    said = (card + 4) % 52
    user.click(RANK_NAMES[rank_of(said)])
    user.press(format_cards([said])[1])
    user.sees("Misread")
    assert spoken[-1].startswith("Misread. You took the ")
    assert [faces[0].value for faces in tab.drill.stage.hands.values()] == [card, said]
    user.press("t")  # one key too many, which elsewhere starts today's work
    user.press("Escape")
    user.sees("0 of 1 flash right")
    assert "0 of 1 flash right" in spoken[-1]
    user.sees("once")
    user.click("Drill these")
    flashed(user, tab)
    drilled = {read.cards[0] for reads in tab.drill.run.weak for read in reads}
    assert set(map(rank_of, drilled)) == {rank_of(card), rank_of(said)}
    user.press("x")
    user.sees("Not seen")
    user.quit()
    with Database(records_file()) as db:
        results = history_of(db, None, user.window.context.game).results
    assert [(len(each.trials), each.seconds) for each in results] == [(1, None)] * 2


@pytest.mark.slow
@pytest.mark.parametrize("game", ["four-card", "three-card"])
def test_a_speed_is_found_and_then_practiced(start, monkeypatch, game):
    monkeypatch.setattr(reading_speed, "MOST_FLASHES", 5)
    monkeypatch.setattr(reading_speed, "_FEWEST_FLASHES", 5)
    monkeypatch.setattr(reading_speed.SpeedSearch, "next_seconds", lambda _: 0.05)
    user = start(game=game)
    tab = open_tab(user)
    tab.find_speed()
    while not tab.drill.run.is_over:
        type_in(user, format_cards(reversed(flashed(user, tab))).replace("T", "10"))
    user.press("Space")
    user.sees("Your speed is")
    user.click("Practice hands at this speed")
    viewing = user.round.deal.viewing
    assert user.practice.isVisible()
    assert (viewing.game_key, viewing.flash) == (game, tab.history.results[-1].seconds)


@pytest.mark.slow
def test_the_path_hands_over_to_a_run_that_waits_for_a_key(user):
    page = user.open("Learn")
    stages = stages_of(Viewing.parse("2"), "short-card")
    page.path.handed_over.emit(next(each for each in stages if each.work is Work.READING))
    user.sees("Flash 1 of up to")
    tab = page.tabs.page
    assert tab.drill.stage.flasher.flash is None
    type_in(user, format_cards(flashed(user, tab)))
    user.press("Escape")
    user.click("Back to the path")
    assert page.path.isVisible()


def test_the_pad_takes_a_french_six_and_takes_it_back(user):
    pad, given = ReadPad(user.window.context), []
    pad.given.connect(given.append)
    pad.ask([ReadKind.CARD, ReadKind.PIP])
    for key in ("K", "Backspace"):
        user.qtbot.keyClick(pad, getattr(Qt.Key, f"Key_{key}"))
    six = 7 if sys.platform == "win32" else 15
    plain = Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(
        pad, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Minus, plain, six, 22, 0)
    )
    user.qtbot.keyClicks(pad, "hah")
    assert given == [parse_reads("6h A?")]


@pytest.mark.parametrize("animate", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_hand_waits_for_its_flash_which_shows_only_what_is_graded(start, frames, animate):
    user = start(animate=animate, show_welcome=False)
    user.open("Strategy")
    user.window.session.start_drill(Viewing.parse("2 partial=paint flash=0.3 clock=9"))
    user.qtbot.wait(50)
    assert frames == []  # it is not spent while another page is showing
    table = user.open("Practice").table
    user.qtbot.keyClick(user.window, "f")
    assert (user.round.answer, user.window.session.clock.timer.isActive()) == (None, False)
    user.until(lambda: table.flasher.flash is None)
    assert {flash.reads for flash, _ in frames} == {user.round.deal.seen[1:]}
    assert ({progress for _, progress in frames} != {0.5}) == animate
    assert not any(table.scene.dealer[1:])
    assert user.window.session.clock.timer.isActive()
    assert user.answer(analyze(user.round.deal).decision.best[0]).verdict.is_right


@pytest.mark.slow
def test_what_was_recalled_in_practice_counts_as_a_confusion(start):
    user = start(show_welcome=False)
    user.window.session.start_drill(Viewing.parse("1 flash=0.05"))
    decision = analyze(user.round.deal).decision
    user.sees_any_flash()
    user.press(KEYS[min(decision.ev, key=decision.ev.get)])
    user.until(lambda: user.round.recall)
    card = user.round.deal.dealer[1]
    type_in(user, format_cards([card ^ 1]))
    user.until(lambda: user.round.graded)
    tab = open_tab(user)
    user.sees("once")
    assert {*tab.history.confused[0].pair} == {Read(ReadKind.SUIT, x % 4) for x in (card, card ^ 1)}
