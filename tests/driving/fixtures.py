import gc
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from fcptrainer.shell.window import MainWindow
from fcptrainer.storage.paths import log_file, settings_file
from fcptrainer.storage.settings import PLAYING, PROTECTING, load_settings, save_settings
from fcptrainer.table import first_look, flasher
from tests.driving.user import User


@pytest.fixture
def start(qtbot, monkeypatch, request):
    """Open a window. A test fails if it leaves a thread running or an error in the log."""
    users, is_casinos = [], {"staff", "surveillance"} & set(request.path.parts[-3:])
    purpose = PROTECTING if is_casinos else PLAYING
    monkeypatch.setattr(flasher, "BEAT", 0.02)
    monkeypatch.setattr(first_look, "REACTION_MS", 0)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    gc.disable()  # as in the program: see fcptrainer.shell.collector
    gc.freeze()
    threads = set(threading.enumerate())

    def open_window(known=None, seed=1, **settings):
        stored, damage = load_settings(settings_file())
        if not (stored.purpose or damage or settings_file().parent.is_file()):
            settings = {"used_for": purpose} | settings
        if settings:
            save_settings(settings_file(), settings)
        window = MainWindow(known, seed)
        window.resize(1280, 690)
        with qtbot.waitActive(window):
            window.show()
        users.append(User(qtbot, window))
        return users[-1]

    yield open_window
    for user in users:
        user.quit()
        user.window.deleteLater()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads, timeout=30_000)
    qtbot.wait(1)
    gc.collect()
    gc.enable()
    assert not log_file().exists(), log_file().read_text()


@pytest.fixture
def user(start):
    return start()


@pytest.fixture
def spoken(monkeypatch):
    """What screen readers are told."""
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda x: said.append(x.message()))
    return said
