import sys
import threading

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from fcptrainer.storage.paths import log_file, records_file
from fcptrainer.ui.app import show_uncaught_errors
from tests.support import stored_hands


def test_a_damaged_database_is_kept_and_no_hand_is_lost(start, home):
    home.mkdir()
    records_file().write_text("rubbish " * 99)
    user = start()
    user.answer("fold")
    user.sees("is damaged. It was left as it is. You can carry on; 1 result will be saved")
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
        for name in user.window.sidebar.buttons:
            page = user.open(name)
            for index in range(page.tabs.count() if hasattr(page, "tabs") else 0):
                user.open(name, page.tabs.tabText(index))
    finally:
        QApplication.instance().removeEventFilter(watcher)
    assert strays == []
