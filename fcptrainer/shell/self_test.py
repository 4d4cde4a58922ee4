"""The part of `fcp self-test` that needs the real window."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from fcpengine.games import Game
from fcptrainer.common.game_words import action_mark
from fcptrainer.kit import theme
from fcptrainer.kit.page import TabbedPage
from fcptrainer.practice.ui.page import PracticePage
from fcptrainer.shell.app import create_application, show_uncaught_errors
from fcptrainer.shell.pages import PAGES, PageId
from fcptrainer.shell.window import MainWindow
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.paths import log_file, records_file

_PATIENCE = 300  # seconds: some pages wait for a compile, perhaps on a slow PC


class WindowChecks:
    """Each returns what it found, or raises. They run in the order written."""

    def open(self) -> str:
        app = create_application()
        self._window = MainWindow(known=3, seed=1)
        show_uncaught_errors(self._window)
        self._window.resize(1280, 690)
        self._window.show()
        self._until(self._window.windowHandle().isExposed)
        return f"on the {app.platformName()} platform"

    def play(self) -> str:
        self._answer(Qt.Key.Key_1)
        self._until(lambda: self._window.session.round.graded)
        with Database(records_file(), read_only=True) as db:
            ((_, hand),) = all_hands(db)
        return f"{hand.player} against {hand.seen} was graded and saved"

    def chart(self) -> str:
        page = self._window.open_page(PageId.PRACTICE)
        assert isinstance(page, PracticePage)
        self._window.session.next_hand()  # a verdict may leave the chart no room
        self._until(lambda: page.score.antes.plot and self._window.context.is_idle)
        image, line = page.score.antes.grab().toImage(), theme.current().color("accent")
        below_legend = range(image.height() // 3, image.height())
        if not any(
            image.pixelColor(x, y) == line for x in range(image.width()) for y in below_legend
        ):
            raise AssertionError("the chart is blank")
        return "its line is on the screen"

    def pages(self) -> str:
        count = 0
        for page_id in reversed(PAGES):
            page = self._window.open_page(page_id)
            for index in range(page.tabs.count() if isinstance(page, TabbedPage) else 1):
                if isinstance(page, TabbedPage):
                    page.tabs.setCurrentIndex(index)
                self._until(lambda: self._window.context.is_idle)
                self._window.repaint()
                count += 1
        if log_file().exists():
            raise AssertionError(log_file().read_text("utf-8"))
        return f"{count} pages and tabs"

    def play_streets(self, game: Game) -> str:
        """It checks to the last street, and folds."""
        window, before = self._window, self._window.context.game
        window.context.change(game=game.key)
        for street in game.streets:
            current = window.session.round
            self._answer(ord(action_mark(game, street.passive)))
            self._until(partial(getattr, current, "graded"))
            window.session.next_street()  # if a mistake stopped it
        window.context.change(game=before.key)
        with Database(records_file(), read_only=True) as db:
            saved = [hand for _, hand in all_hands(db) if hand.game == game.key]
        if [hand.street for hand in saved] != list(range(len(game.streets))):
            raise AssertionError(f"it saved {saved}")
        return f"{len(saved)} decisions of {game.title} were graded and saved"

    def close(self, screenshot: Path | None) -> str:
        if screenshot and not self._window.grab().save(str(screenshot)):
            raise AssertionError(f"cannot write {screenshot}")
        finished: list[bool] = []
        self._window.finished.connect(lambda: finished.append(True))
        self._window.close()
        self._until(lambda: finished)
        return "cleanly"

    def _answer(self, key: int) -> None:
        page = self._window.open_page(PageId.PRACTICE)
        assert isinstance(page, PracticePage)
        self._until(lambda: not page.play.first_look.is_waiting)
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self._window, press)

    def _until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while True:
            QApplication.processEvents()
            if self._window.notices.texts:
                raise AssertionError(" ".join(self._window.notices.texts))
            if condition():
                return
            if time.monotonic() > deadline:
                raise TimeoutError(f"nothing happened in {_PATIENCE} seconds")
            time.sleep(0.005)
