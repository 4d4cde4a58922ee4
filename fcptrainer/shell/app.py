"""Running the window as a program."""

import ctypes
import os
import signal
import sys
import threading

from PySide6.QtCore import QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from fcpengine import __version__
from fcptrainer.shell.collector import Collector
from fcptrainer.shell.one_window import Claim, Doorbell
from fcptrainer.shell.window import TITLE, MainWindow


class _Uncaught(QObject):
    """Carries an exception that nothing handled, from any thread, to the GUI thread."""

    raised = Signal(object)


def create_application() -> QApplication:
    app = QApplication.instance() or QApplication([TITLE])
    assert isinstance(app, QApplication)
    app.setApplicationName(TITLE)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("fcptrainer")
    app.setQuitOnLastWindowClosed(False)
    QLocale.setDefault(QLocale(QLocale.Language.English))  # numbers read the same everywhere
    QPixmapCache.setCacheLimit(24 * 1024)
    _switch_threads_often()
    Collector(app)
    return app


def _switch_threads_often() -> None:
    """Painting calls into Python thousands of times, and each call may wait for a busy worker."""
    if sys.platform == "win32":
        # Windows waits whole milliseconds, so less is none, and waiting threads would spin.
        sys.setswitchinterval(0.001)
        ctypes.windll.winmm.timeBeginPeriod(1)  # or that millisecond lasts up to 16
    else:
        sys.setswitchinterval(0.0001)


def show_uncaught_errors(window: MainWindow) -> None:
    uncaught = _Uncaught(window)
    uncaught.raised.connect(window.context.report)
    sys.excepthook = lambda _kind, error, _trace: uncaught.raised.emit(error)
    threading.excepthook = lambda failure: uncaught.raised.emit(failure.exc_value)


def answer_second_starts(window: MainWindow, claim: Claim) -> None:
    def come_forward() -> None:
        if window.isVisible():  # or it is closing, and the second start should take over
            bell.answer()
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            (QApplication.activeModalWidget() or window).activateWindow()

    bell = Doorbell(claim, window)
    bell.rang.connect(come_forward)


def run(known: int | None, seed: int | None, game: str = "", claim: Claim | None = None) -> int:
    app = create_application()
    window = MainWindow(known, seed, game)
    show_uncaught_errors(window)
    if claim is not None:
        answer_second_starts(window, claim)
        window.finished.connect(claim.release)
    window.finished.connect(app.quit)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close))
    window.placement.show()
    app.exec()
    # Everything is saved. A compile cannot be interrupted, and tearing down the interpreter
    # around one would be slow at best, so leave without.
    window.context.join(0.3)
    os._exit(0)
