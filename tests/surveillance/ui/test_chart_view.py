"""Charting from video in the window, by keys alone."""

import gc
import threading
import time
import weakref

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fcpengine.steps import Progress
from fcptrainer.storage.cases import Case, Entry, add_case
from fcptrainer.surveillance.charting.order import Position
from fcptrainer.surveillance.ui.chart import live_evidence
from tests.driving.answering import answer_beside_the_chart
from tests.shell import test_keyboards as keyboards

NAMED = {"⏎": "Return", "⌫": "Backspace", "⎋": "Escape", "⇥": "Tab"}
ROUND = "2cqhjs4d9c7sf5c3c10ckc8d3⏎"


def keys(user, text, window=None):
    """Through the window, where its shortcuts have first call."""
    window = window or user.window
    user.until(window.isActiveWindow)
    for key in text:
        named = getattr(Qt.Key, f"Key_{NAMED[key]}") if key in NAMED else key
        QTest.keyClick(window.windowHandle(), named)


def new_case(user, is_answered=True):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    if is_answered:
        answer_beside_the_chart(user, "Yes")
    keys(user, "b100⏎+⇥50⏎")
    return tab


def cells(tab, *fields):
    return [" ".join(getattr(row, each) for each in fields) for row in tab.editor.entries.values()]


def test_two_seats_with_one_fold_take_at_most_32_keys_and_are_weighed_at_once(user):
    tab = new_case(user)
    user.sees("Video time? Press V, or go straight on to the up-card.")
    assert len(ROUND) <= 32
    keys(user, ROUND[:-1])
    user.until(lambda: "Due +200" in tab.chart.entry.felt.accessibleDescription())
    keys(user, "⏎9h6dqhtdad7hff⏎")
    assert cells(tab, "hand", "player", "ante", "player_cards", "action")[:3] == [
        "1 Seat 1 100 mucked fold",
        "1 Seat 2 50 5c 3c Tc Kc 8d raise 3",
        "2 Seat 1 100 mucked fold",
    ]
    user.sees("Evidence: 2 rounds")
    assert {each.said for each in tab.chart.evidence.meters.lines} == {"Not settled"}
    user.sees("more rounds")
    assert [line[0] for line in tab.chart.evidence.meters.lines] == [
        *("Seat 1", "Seat 2", "The dealer")
    ]
    assert tab.chart.evidence.audit.terms.dealt_order
    assert tab.chart.last_rounds.lines[0][0].startswith("2:  9♥ 6♦")


@pytest.mark.slow
def test_mistakes_are_named_and_mended(user, monkeypatch):
    beeps = []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(1))
    tab = new_case(user)
    keys(user, "2cqh2c")
    user.sees("The 2♣ is already in the dealer’s hand.")
    keys(user, "mff⏎")
    user.sees("The 2♣ is already in the dealer’s hand.")
    entry = tab.chart.entry
    user.until(lambda: entry.message.y() < entry.prompt.y())
    user.sees("Stopped. 4 keys were ignored.")
    assert (len(beeps), cells(tab)) == (5, [])
    keys(user, "⎋jsbten⏎20⏎")
    user.sees("is not a number")
    assert len(beeps) == 9
    keys(user, "⎋75⏎mff⏎")
    user.press("z", Qt.KeyboardModifier.ControlModifier)
    felt = tab.chart.entry.felt
    spot = felt.place_of(Position(0, 1)).center().toPoint()
    user.qtbot.mouseClick(felt, Qt.MouseButton.LeftButton, pos=spot)
    keys(user, "kd⏎")
    assert cells(tab, "ante", "hole_cards") == ["75 Kd Js ?? ?? ??", "50 Kd Js ?? ?? ??"]


def test_a_half_typed_round_outlasts_other_views_and_cases(user):
    tab = new_case(user)
    keys(user, ROUND[:7])
    user.click("Show: Hands")
    user.window.context.change(game="three-card")
    user.menu(tab.new, "Type a new case")
    user.sees("on to the decisions or cards")
    user.choose(tab.picker, "Case")
    user.qtbot.keyClick(tab.picker, Qt.Key.Key_Down)
    user.sees("Up-card first")
    keys(user, ROUND[7:])
    assert cells(tab, "hole_cards") == ["Qh Js 4d 9c 7s"] * 2
    assert user.window.close()


def test_the_small_window_takes_the_keys_and_loses_none_when_it_goes(start):
    def small_window(user, tab):
        user.until(user.window.isActiveWindow)
        QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_F6)
        user.until(tab.chart.small.isActiveWindow)
        return tab.chart.small

    user = start()
    tab = new_case(user)
    small = small_window(user, tab)
    assert small.width() == 360
    assert small.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    keys(user, "v210410⏎2cf3qhjs4d9c7s5c3ctckc8d⏎v532⏎9h", small)
    assert cells(tab, "time", "action") == ["21:04:10 fold", "21:04:10 raise 3"]
    small.move(40, 30)
    user.click("Settings")
    user.until(small.isHidden)
    user.press("Escape")
    user.until(small.isVisible)
    user.window.activateWindow()
    user.click("Show: Hands")
    assert tab.chart.small is None
    user.click("Show: Chart")
    keys(user, "2")
    keys(user, "f6", small_window(user, tab))
    user.quit()
    assert tab.chart.small is None

    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.until(tab.chart.isVisible)
    small = small_window(user, tab)
    assert (small.x(), small.y()) == (40, 30)
    keys(user, "dqhtd", small)
    small.close()
    keys(user, "ad7hm⏎")
    assert cells(tab, "time", "hole_cards", "action")[2] == "21:05:32 6d Qh Td Ad 7h raise 2"


@pytest.mark.slow
def test_a_stored_case_goes_on_with_its_seats(start, db):
    row = Entry("Ann", "7", "mucked", "9h", "6d Qh Td Ad 7h", action="f", ante="25", dealer="Dee")
    add_case(db, Case("1", "Old"), {1: row})
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.until(tab.chart.isVisible)
    keys(user, "mf⏎")
    assert cells(tab, "hand", "player", "ante", "dealer")[1] == "8 Ann 25 Dee"


def test_greek_russian_and_french_keyboards_the_number_pad_and_a_held_key(user):
    tab = new_case(user)
    felt, pad = tab.chart.entry.felt, Qt.KeyboardModifier.KeypadModifier
    for typed in ("6η4δφφ", "6р4ваа", "-h'dff"):  # noqa: RUF001
        strokes = list(zip("6H4DFF", typed, strict=True))
        for place, letter in strokes[:4]:
            keyboards.press(user, place, letter)
        for is_repeat in (False, True, True):
            nine = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_9, pad, "9", is_repeat)
            QApplication.sendEvent(felt, nine)
        for key in (Qt.Key.Key_Asterisk, Qt.Key.Key_Slash):
            user.qtbot.keyClick(felt, key, pad)
        for place, letter in strokes[4:]:
            keyboards.press(user, place, letter)
        user.qtbot.keyClick(felt, Qt.Key.Key_Enter, pad)
    assert cells(tab, "up_card", "hole_cards", "action") == ["6h 4d 9? ?? ?? ?? fold"] * 6


def test_a_case_that_is_still_opening_takes_no_typing(start):
    first = start()
    new_case(first)
    keys(first, ROUND)
    first.quit()
    user = start(used_for="playing")
    user.until(lambda: user.window.context.is_idle)
    checking = threading.Event()
    tab = user.window.open_page("surveillance").tabs.page
    tab.case._checker.run(checking.wait)
    user.until(lambda: tab.editor.entries)
    user.sees("Opening the case…")
    keys(user, "9h6dqhtdad7hf⏎")
    checking.set()
    user.until(tab.chart.isVisible)
    user.sees("14 keys were ignored while the case was opening.")
    keys(user, "⎋9h6dqhtdad7hff⏎")
    assert cells(tab, "hand", "player", "ante")[2:] == ["2 Seat 1 100", "2 Seat 2 50"]


def test_a_long_case_is_weighed_beside_the_chart_with_progress_and_cancel(user, monkeypatch):
    def endless(*_):
        while True:
            time.sleep(0.01)
            yield Progress(0.5)

    monkeypatch.setattr(live_evidence, "_LONG", 0)
    monkeypatch.setattr(live_evidence, "audit", endless)
    new_case(user)
    keys(user, ROUND)
    user.sees("50%")
    user.click("Cancel")
    user.sees("Not weighed")


def test_a_round_typed_again_stops_the_chart(user):
    tab = new_case(user)
    keys(user, ROUND + "9h6dqhtdad7hff⏎2cqhjs4d9c7sff⏎")
    user.sees("Round 3 has the dealer’s cards of round 1, and joins it.")
    user.sees("Stopped.")
    keys(user, "⎋u--")
    user.sees("Evidence: 2 rounds")
    assert {each.said for each in tab.chart.evidence.meters.lines} == {"Not settled"}
    assert len(tab.editor.entries) == 4
    assert not tab.chart.entry.chart.refusal


def test_a_case_that_is_left_is_let_go(user):
    tab = new_case(user)
    keys(user, ROUND)
    for view, sign in (("Finding", "The guarantee"), ("Money", "Won against expected")):
        user.click(f"Show: {view}")
        user.sees(sign)
    editor, ledger = weakref.ref(tab.editor), weakref.ref(tab.money.books.ledger)
    audit = weakref.ref(tab.review.audit)
    gc.disable()
    try:
        user.menu(tab.new, "Type a new case")
        user.until(lambda: (editor(), ledger(), audit()) == (None, None, None))
    finally:
        gc.enable()


def test_hands_has_room_for_a_name(user):
    tab = new_case(user)
    keys(user, "+Male, green hat⏎2cqhjs4d9c7sfff⏎")
    user.click("Show: Hands")
    user.sees("3 rows")
    table = tab.grid.table
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance("Male, green hat")
