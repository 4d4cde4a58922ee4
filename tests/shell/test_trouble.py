import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from fcptrainer.common.disk import DiskError
from fcptrainer.kit.services import records
from fcptrainer.kit.widgets import fields
from fcptrainer.shell.app import show_uncaught_errors
from fcptrainer.shell.pages import PAGES
from fcptrainer.storage.paths import log_file, records_file, settings_file
from fcptrainer.storage.trainees import all_trainees
from tests.support import DATA, stored_hands

PLACES = (
    *(("Progress", tab) for tab in ("Overview", "History")),
    *(("Staff training", tab) for tab in ("Check the dealer", "Records")),
)


def test_a_damaged_database_is_kept_and_no_hand_is_lost(start, home):
    home.mkdir()
    records_file().write_text("rubbish " * 99)
    user = start()
    user.answer("fold")
    user.sees("is damaged. Nothing was changed. You can keep going. 1 result will be saved")
    user.click("Set it aside and start a new file")
    user.until(lambda: "is damaged" not in user.text and not user.window.records.unsaved)
    user.until(stored_hands)
    assert (home / "records-unreadable-1.sqlite3").read_text() == "rubbish " * 99


def test_closing_with_unsaved_hands_asks_first(start, home):
    home.write_text("a file where the folder should be")
    user = start()
    user.answer("fold")
    user.window.close()
    user.sees("1 result could not be saved")
    user.click("Cancel")
    home.unlink()
    user.quit()
    assert len(stored_hands()) == 1


def test_two_windows_keep_their_hands(start):
    for user in (start(seed=1), start(seed=2)):
        user.answer("raise_1")
    assert len({hand.player for hand in stored_hands()}) == 2


def test_an_unexpected_error_is_logged_and_shown(user, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    show_uncaught_errors(user.window)
    threading.Thread(target=lambda: 1 / 0).start()
    user.sees("Something went wrong (ZeroDivisionError")
    user.window.context.new_worker().run(lambda: {}["absent"])
    user.sees("Something went wrong (KeyError")
    assert log_file().read_text().count("Traceback") == 2
    log_file().unlink()


def test_no_widget_flashes_up_as_a_window_of_its_own(user):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                strays.append(repr(watched))
            return False

    strays, watcher = [], Watcher()
    QApplication.instance().installEventFilter(watcher)
    try:
        for name in (listing.title for listing in PAGES.values()):
            page = user.open(name)
            for index in range(page.tabs.count() if hasattr(page, "tabs") else 0):
                user.open(name, page.tabs.tabText(index))
    finally:
        QApplication.instance().removeEventFilter(watcher)
    assert strays == []


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        ("hands", "viewing bonus played_at player drill"),
        ("decisions", "kind known seen action cost seconds ev"),
        ("reviews", "due"),
        ("reviews", "kind"),
        ("results", "at hands"),
        ("attempts", "exam"),
        ("attempts", "scores answers seconds"),
    ],
)
def test_a_damaged_row_takes_no_page_down(start, db, home, table, columns):
    home.mkdir()
    shutil.copy(DATA / "format-1.sqlite3", db.path)
    trainee = all_trainees(db)[1]
    with db.transaction() as connection:
        connection.execute(
            f"UPDATE {table} SET {', '.join(f'{c} = ?1' for c in columns.split())}", "x"
        )
    user = start(trainee=trainee.uid)
    user.menu(user.practice.controls.drill, "Review")
    for page, tab in PLACES:
        user.open(page, tab)
        user.until(lambda: user.window.records.trainee and user.window.context.is_idle)
    user.sees("Exams: Zoë")
    assert all(text.startswith("Left out: 1 damaged") for text in user.window.notices.texts)


def test_damaged_settings_are_named_and_kept(start, home):
    home.mkdir()
    settings_file().write_text('{"theme": ')
    user = start()
    user.sees("settings.json is damaged, so the usual settings are in use")
    user.click("Playing")
    user.quit()
    assert (home / "settings-unreadable-1.json").read_text() == '{"theme": '


def test_a_full_disk_loses_nothing_and_leaves_no_scraps(user, tmp_path):
    resource = pytest.importorskip("resource")
    user.answer("fold")
    user.press("Space")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))  # no file may grow past this
    try:
        user.answer("raise_1")
        user.sees("1 result will be saved once that is fixed")
        user.open("Strategy")
        user.click("Save as PDF…")
        user.pick_file(tmp_path / "new.pdf")
        user.sees("Cannot write")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    user.click("Try again")
    user.until(lambda: len(stored_hands()) == 2)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home"]


@pytest.mark.parametrize(("comma", "won"), [(True, 1250), (False, None)])
def test_numbers_are_read_as_the_locale_has_them(user, monkeypatch, comma, won):
    monkeypatch.setattr(fields, "uses_decimal_comma", lambda: comma)
    tab = user.open("Surveillance", "Is the table dumping?")
    assert tab.result.value == 1500  # which the window wrote as 1,500
    for field, text in ((tab.hands, "2.000"), (tab.ante, "12,50 €"), (tab.result, "1.250")):
        user.type(field.edit, text)
    user.sees("theoretical win is $696.96" if won else "write 1250 or 1.25")
    assert tab.result.value == won


def test_a_bug_in_an_event_handler_is_shown_and_survived(user, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    show_uncaught_errors(user.window)
    monkeypatch.setattr(user.practice, "handle_key", lambda key: [][key])
    user.press("x")
    user.sees("Something went wrong (IndexError")
    log_file().unlink()


def test_a_page_that_cannot_read_the_records_says_so(user, monkeypatch):
    def refuse(_):
        raise DiskError("the disk is failing")

    user.until(lambda: user.window.records.trainee)
    monkeypatch.setattr(user.window.records, "reading", refuse)
    for page, tab in (*PLACES[:2], PLACES[3]):
        user.open(page, tab)
        user.sees("The disk is failing.")
        assert "Reading the records" not in user.text


def test_hands_played_while_the_records_are_held_go_in_by_themselves(start, db, monkeypatch):
    monkeypatch.setattr(records, "_RETRY_MS", 10)
    user = start()
    user.until(lambda: user.window.records.trainee)
    with db.transaction():
        user.answer("fold")
        user.sees("another program is using it")
    user.until(lambda: stored_hands() and not user.window.notices.texts)


def test_a_report_never_replaces_a_file_of_another_kind(user, tmp_path):
    (path := tmp_path / "last week.csv").write_text("a run-down")
    user.open("Strategy")
    user.click("Save as PDF…")
    user.until(lambda: user.dialog)
    user.dialog.setOption(user.dialog.Option.DontConfirmOverwrite)
    user.pick_file(path)
    user.sees("is not a .pdf file")
    assert path.read_text() == "a run-down"
