"""No key, crash, full disk or save loses work on a case."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from fcptrainer.common.disk import DiskError, forget_inputs
from fcptrainer.kit.services import records
from fcptrainer.storage import cases
from fcptrainer.storage.pin import seal
from fcptrainer.surveillance.ui import open_case
from tests.cli.test_audit import DATA
from tests.driving.opening import open_rundown
from tests.surveillance.ui.test_chart_view import ROUND, cells, keys, new_case

CTRL = Qt.KeyboardModifier.ControlModifier


def idle(user):
    user.until(lambda: user.window.context.is_idle)


def test_a_held_undo_key_takes_one_step(user):
    tab = new_case(user)
    keys(user, ROUND)
    user.click("Show: Hands")
    for line, name in enumerate("AB"):
        tab.grid.go_to(line, 0)
        user.press(name)
        user.press("Return")
    for is_repeat in (False, True, True):
        held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Z, CTRL, "", is_repeat)
        QApplication.sendEvent(tab.grid.table, held)
    assert (cells(tab, "player"), user.dialog) == (["A", "Seat 2"], None)


def test_undoing_a_charted_round_needs_the_pin_and_can_be_redone(start):
    user = start(pin=seal("1234"))
    tab = new_case(user)
    keys(user, ROUND)
    charted = tab.editor.entries
    user.click("Show: Hands")
    user.press("z", CTRL)
    user.sees("PIN is needed to delete rows")
    user.type(user.dialog.pin.edit, "1234")
    user.click("Continue")
    user.sees("would delete 2 hands")
    assert tab.editor.entries == charted
    user.click("Delete")
    assert tab.editor.entries == {}
    user.press("y", CTRL)
    assert tab.editor.entries == charted


def test_a_narrative_and_half_a_round_are_stored_as_they_are_typed(user, db):
    new_case(user)
    keys(user, ROUND + "9h6d")
    user.until(lambda: any("6d" in case.draft for case in cases.all_cases(db)))
    user.click("Show: Finding")
    user.click("Details…")
    writes = []
    user.window.records.changed.connect(lambda: writes.append(1))
    user.dialog.narrative.setFocus()
    user.qtbot.keyClicks(user.dialog.narrative, story := "The pit called at ten.")
    user.until(lambda: cases.all_cases(db)[0].narrative == story)
    idle(user)
    assert len(writes) <= 2


def test_closing_keeps_half_a_round_without_asking(start, monkeypatch):
    monkeypatch.setattr(open_case, "_TYPING_MS", 600_000)
    user = start()
    new_case(user)
    keys(user, ROUND[:15])
    assert user.window.close()
    user.until(lambda: user.has_quit)
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.until(tab.chart.isVisible)
    keys(user, ROUND[15:])
    assert cells(tab, "ante", "player_cards") == ["100 mucked", "50 5c 3c Tc Kc 8d"]


def test_a_case_deleted_with_typing_in_hand_stays_deleted(user, db):
    tab = new_case(user)
    keys(user, ROUND[:6])
    user.menu(tab.more, "Delete")
    user.click("Delete")
    user.sees("Is anyone at this table seeing")
    user.quit()
    assert cases.all_cases(db) == []


def test_a_round_is_said_to_be_saved_only_once_it_is(start, monkeypatch):
    def full(*_):
        raise DiskError("the disk is full")

    monkeypatch.setattr(records, "_RETRY_MS", 20)
    user = start()
    new_case(user)
    idle(user)
    with monkeypatch.context() as patch:
        patch.setattr(cases, "change_rows", full)
        keys(user, ROUND)
        assert "is saved" not in user.text
        user.sees("Not saved yet")
        assert "is saved" not in user.text
    user.sees("Round 1 is saved.")


def test_no_save_replaces_a_source_file_after_a_restart(start, tmp_path):
    original = (DATA / "rundowns" / "table.csv").read_bytes()
    (path := tmp_path / "table.csv").write_bytes(original)
    user = start()
    open_rundown(user, path)
    user.sees("Three questions first")
    user.open("Practice")
    user.quit()
    forget_inputs()
    user = start()
    user.open("Strategy log")
    idle(user)
    user.click("Write the log…")
    user.dialog.setOption(user.dialog.Option.DontConfirmOverwrite)
    user.pick_file(path)
    user.sees("would replace a file that was opened here")
    assert path.read_bytes() == original


def test_a_case_with_no_stored_source_is_not_offered_a_name_that_could_be_it(start, db, tmp_path):
    cases.add_case(db, cases.Case("1", "Run-down template"), {})
    user = start(folder=str(tmp_path))
    tab = user.open("Surveillance", "Review a table")
    user.until(tab.chart.isVisible)
    user.menu(tab.more, "Save as CSV")
    assert Path(user.dialog.selectedFiles()[0]).name.startswith("Run-down template - saved 2")
    user.dialog.reject()
    (tmp_path / "Run-down template.csv").touch()
    user.menu(tab.new, "Save a blank template")
    assert Path(user.dialog.selectedFiles()[0]).name == "Run-down template (2).csv"
