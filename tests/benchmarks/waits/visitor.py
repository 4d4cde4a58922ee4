"""The child process of `pages.py`: it starts the real program, and times one visit's clicks."""

import json
import os
import shutil
import sys
import time
from functools import partial

from PySide6.QtCore import QAbstractAnimation, QEventLoop, Qt, QTimer

from fcpengine.games import GAMES
from fcptrainer.kit.page import TabbedPage
from fcptrainer.shell import app
from fcptrainer.shell.pages import PAGES, PageId
from fcptrainer.storage.paths import records_file

READING = 0.5  # seconds that a user spends on the first hand before he clicks
QUIET = 0.2  # seconds with nothing to do, after which a click's work is taken to be over
_BUSY = 0.008  # a turn of the event loop that lasts longer did some of that work


class Visitor:
    def __init__(self, window):
        self.window, self.found = window, {}

    def time(self, name, act=lambda: None, quiet=QUIET):
        """Notes the seconds until all is done, until the first paint, and of the longest freeze."""
        loop, heart = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        began = last = busy = time.perf_counter()
        painted, freeze = None, 0

        def beat():
            nonlocal last, busy, painted, freeze
            gap, last = time.perf_counter() - last, time.perf_counter()
            freeze = max(freeze, gap)
            if self.window.loading.busy:
                return
            painted = painted or last - began
            if (gap > _BUSY and not self._is_animated()) or not self.window.context.is_idle:
                busy = last
            elif last > busy + quiet:
                loop.quit()

        act()
        loop.processEvents()
        heart.timeout.connect(beat)
        heart.start()
        loop.exec()
        heart.stop()
        if name:
            self.found[name] = max(busy - began, painted), painted, freeze

    def _is_animated(self):
        running = QAbstractAnimation.State.Running
        return any(each.state() == running for each in self.window.findChildren(QAbstractAnimation))

    def page(self, page_id, is_timed=True):
        title = PAGES[page_id].title
        self.time(is_timed and title, self.window.sidebar.buttons[page_id].click)
        if isinstance(page := self.window.pages[page_id], TabbedPage):
            for index in range(1, page.tabs.count()):
                name = f"{title}: {page.tabs.tabText(index)}"
                self.time(is_timed and name, partial(page.tabs.setCurrentIndex, index))

    def practice(self, game):
        self.time("Practice, from another game", partial(self.window.context.change, game=game))

    def mixed(self):
        context = self.window.context
        context.change_for(context.game, dealer="real")
        self.time("", self.window.sidebar.buttons[PageId.LAB].click)
        tabs = self.window.pages[PageId.LAB].tabs
        self.time("Lab: Simulator, a mix of views", partial(tabs.open, "simulator"))

    def looks(self):
        window = self.window
        for page_id in PAGES:
            self.page(page_id, is_timed=False)
        self.page(PageId.PRACTICE, is_timed=False)
        theme = "light" if window.context.settings.theme == "dark" else "dark"
        self.time("Another theme, every tab opened", partial(window.context.change, theme=theme))
        self.time("Larger lettering, every tab opened", partial(window.resize, 1600, 900), 0.4)
        for page_id in PageId.LAB, PageId.STAFF:
            self.time(f"{PAGES[page_id].title}, after those", window.sidebar.buttons[page_id].click)

    def much(self):
        window = self.window
        self.time("Progress, a million hands", window.sidebar.buttons[PageId.PROGRESS].click)
        tabs = window.pages[PageId.PROGRESS].tabs
        self.time("History, a million hands", partial(tabs.open, "history"))
        header = tabs.page.list.table.horizontalHeader()
        self.time("History, sorted by cost", partial(header.setSortIndicator, 7, Qt.SortOrder(1)))
        self.time("Learn, a million hands", window.sidebar.buttons[PageId.LEARN].click)
        self.time("", window.sidebar.buttons[PageId.STAFF].click)
        tabs = window.pages[PageId.STAFF].tabs
        self.time("Records, 300 trainees, 3,000 exams", partial(tabs.open, "records"))


def main(name, game, records=None):
    def visit(visitor):
        try:
            visitor.window.resize(1280, 720)
            visitor.time("", quiet=READING)
            if name == PageId.PRACTICE:
                visitor.practice(game)
            elif name in PAGES:
                visitor.page(PageId(name))
            else:
                getattr(visitor, name)()
            log = records_file().with_name("errors.log")
            assert not log.exists(), log.read_text()
        except Exception:
            sys.__excepthook__(*sys.exc_info())
            os._exit(1)
        print(json.dumps(visitor.found), flush=True)
        os._exit(0)  # closing would make the next run open on this page

    def visited_window(*arguments, build=app.MainWindow):
        window = build(*arguments)
        QTimer.singleShot(0, partial(visit, Visitor(window)))
        return window

    if records and not records_file().exists():
        shutil.copy(records, records_file())
    app.MainWindow = visited_window
    app.run(None, 1, next(key for key in GAMES if (key == game) != (name == PageId.PRACTICE)))


if __name__ == "__main__":
    main(*sys.argv[1:])
