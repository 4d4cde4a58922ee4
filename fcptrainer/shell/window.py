"""The main window: a sidebar of pages, each built when it is first opened.

Most pages are built for each game, and keep their state.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

import fcpresources
from fcpengine.games import Game
from fcptrainer.common.grammar import sentence
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.dialogs.trainees import TraineeButton
from fcptrainer.kit.page import Page, TabbedPage
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.services.jobs import paint_first
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.services.turns import Turns, imports
from fcptrainer.kit.theme import apply_theme
from fcptrainer.kit.widgets.dialogs import Dialog, ask
from fcptrainer.kit.widgets.keys import CtrlKeys, command
from fcptrainer.kit.widgets.layout import column, row
from fcptrainer.kit.widgets.notices import Notices
from fcptrainer.kit.widgets.toast import Toast
from fcptrainer.kit.widgets.zoom import restyle, text_size_for
from fcptrainer.practice.drills import Drill, drill_of
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.shell.closing import Closing
from fcptrainer.shell.game_button import GameButton
from fcptrainer.shell.page_stack import PageStack
from fcptrainer.shell.pages import PAGES, PARTS, TOOLS, PageId, group_of, opening_place
from fcptrainer.shell.placement import Placement
from fcptrainer.shell.sidebar import Sidebar
from fcptrainer.storage.results import Attempt, unfinished_attempt
from fcptrainer.storage.trainees import Trainee

if TYPE_CHECKING:
    from fcptrainer.lab.ui.page import LabPage
    from fcptrainer.learn.ui.page import LearnPage
    from fcptrainer.shell.backups import Backups
    from fcptrainer.staff.ui.page import StaffPage

TITLE = "Four Card Poker Trainer"
_RESTYLE_AFTER_MS = 150  # of rest, so that dragging the frame stays smooth


def _fits_its_exam(attempt: Attempt) -> None:
    """Exams are imported only if one is under way."""
    from fcptrainer.staff.exams.soundness import fits_its_exam

    fits_its_exam(attempt)


class MainWindow(QWidget):
    finished = Signal()  # closed, with everything saved

    def __init__(self, known: int | None = None, seed: int | None = None, game: str = "") -> None:
        """`known` is for the game that it opens on: the one given, or else the one last played."""
        super().__init__()
        self.context = Context()
        if game:
            self.context.change(game=game)
        self.setMinimumSize(1000, 540)
        self.placement = Placement(self, self.context)
        self._look = self._wanted_look
        apply_theme(*self._look)
        self._resized = QTimer(self, singleShot=True, interval=_RESTYLE_AFTER_MS)
        self._resized.timeout.connect(self._restyle)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(QIcon(str(fcpresources.path("icons/app.svg"))))
        self.notices = Notices()
        self.context.noticed.connect(self.notices.show_notice)
        self._toast = Toast(self)
        self.context.confirmed.connect(self._toast.say)
        if self.context.settings_warning:
            self.context.tell(Notice(sentence(self.context.settings_warning), "settings"))
        self.records = Records(self.context)
        self._seed, self._sessions = seed, dict[str, Session]()
        self._add_session(known)
        self.pages: dict[PageId, Page] = {}  # those of the chosen game that have been opened
        self._built: dict[tuple[PageId, str], Page] = {}
        self._stack = PageStack()
        self._backups: Backups | None = None  # built with the first Settings
        self.loading = Turns(self)  # of a page that was chosen in the sidebar
        self.trainee = TraineeButton(self.context, self.records)
        self.game = GameButton(self.context)
        self.sidebar = Sidebar(self.game, self.trainee)
        self._purpose = self.context.settings.purpose
        self.sidebar.serve(self._purpose)
        self.sidebar.page_chosen.connect(self._load_and_open)
        self.sidebar.page_chosen.connect(self._toast.hide)
        self.sidebar.settings.clicked.connect(self._open_settings)
        self.sidebar.help.clicked.connect(self._open_help)
        self._content = column(self.notices, (self._stack, 1), gap=0)
        self.setLayout(row(self.sidebar, (self._content, 1), gap=0))
        self._restyle_the_rest()

        self._add_shortcuts()
        self._follow_requests()
        self._closing = Closing(self, self.context, self.records, self._sessions)
        self._closing.finished.connect(self.finished)
        self._may_lose_typing = False
        self._open_first_page(is_asked_to_deal=known is not None)
        self.records.use(
            partial(unfinished_attempt, fits=_fits_its_exam), self._hold_exam, lambda _: None
        )

    @property
    def session(self) -> Session:
        """The chosen game's."""
        return self._sessions[self.context.game.key]

    def _add_shortcuts(self) -> None:
        shortcuts: dict[str, Callable[[], object]] = {
            "F1": self.sidebar.help.click,
            "F2": self._open_glossary,
            "Ctrl+,": self.sidebar.settings.click,
            "Ctrl+G": self.game.choose_next,
            "Ctrl+Q": self.close,
        }
        for number, button in enumerate(self.sidebar.buttons.values(), 1):
            shortcuts[f"Ctrl+{number}"] = button.click
        for keys, act in shortcuts.items():
            QShortcut(QKeySequence(keys), self, autoRepeat=False).activated.connect(act)
        CtrlKeys(self)

    def _follow_requests(self) -> None:
        context = self.context
        context.settings_changed.connect(self._restyle)
        context.settings_changed.connect(self._follow_purpose)
        context.game_changed.connect(self._follow_game)
        context.lab_asked.connect(lambda deal: self._open_lab().open_hand(deal))
        context.simulation_asked.connect(lambda test: self._open_lab().simulate_test(test))
        context.viewing_asked.connect(self._start_drill_under)
        context.today_asked.connect(lambda: self._open_learn().start_today())
        context.path_asked.connect(lambda: self._open_learn().open_path())
        context.glossary_asked.connect(self._open_glossary)

    def _open_first_page(self, is_asked_to_deal: bool) -> None:
        left = self.context.settings
        page_id, tab_id = opening_place(left.purpose, left.page, left.tab)
        page = self.open_page(PageId.PRACTICE if is_asked_to_deal else page_id)
        if isinstance(page, TabbedPage):
            page.tabs.open(tab_id)

    def open_page(self, page_id: PageId) -> Page:
        self.loading.cancel()
        if self.isVisible():
            paint_first()
        page = self.pages[page_id] = self._page(page_id)
        self.sidebar.mark(page_id)
        self._stack.show_page(page)
        page.setFocus()
        return page

    def _load_and_open(self, page_id: PageId) -> None:
        self.sidebar.mark(page_id)
        page = self._built.get(self._key(page_id))
        tasks = self._stack.catching_up(page) if page else imports(PARTS.get(page_id, ()))
        if tasks:
            self.setFocus()  # keys are no longer meant for the page that shows
            build, show = partial(self._page, page_id), partial(self.open_page, page_id)
            self.loading.start(*tasks, build, show)
        else:
            self.open_page(page_id)

    def _key(self, page_id: PageId) -> tuple[PageId, str]:
        return page_id, self.context.game.key if PAGES[page_id].is_for_one_game else ""

    def _page(self, page_id: PageId) -> Page:
        if (key := self._key(page_id)) not in self._built:
            self._built[key] = self._build(page_id, self.context.game)
        return self._built[key]

    def _build(self, page_id: PageId, game: Game) -> Page:
        """Each page is imported only now, so that the window waits for none but the first."""
        context, records = self.context, self.records
        match page_id:
            case PageId.PRACTICE:
                from fcptrainer.practice.ui.page import PracticePage

                return PracticePage(context, self._sessions[game.key])
            case PageId.LEARN:
                from fcptrainer.learn.ui.page import LearnPage

                return LearnPage(context, game, records, self._start_drill, self._seed)
            case PageId.PROGRESS:
                from fcptrainer.progress.ui.page import ProgressPage

                return ProgressPage(context, game, records, self._start_drill)
            case PageId.STRATEGY:
                from fcptrainer.strategy.ui.page import StrategyPage

                return StrategyPage(context, game, lambda row: self._start_drill(drill_of(row)))
            case PageId.LAB:
                from fcptrainer.lab.ui.page import LabPage

                return LabPage(context, game, records)
            case PageId.SURVEILLANCE:
                from fcptrainer.surveillance.ui.page import SurveillancePage

                return SurveillancePage(context, records)
            case PageId.STAFF:
                from fcptrainer.staff.ui.page import StaffPage

                return StaffPage(context, game, records, self._lock, self._seed)
            case PageId.HOLDEM:
                from fcptrainer.holdem.ui.page import HoldemPage

                return HoldemPage(context)
            case PageId.LOG:
                from fcptrainer.lab.ui.log import LogPage

                return LogPage(context)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.loading.busy:
            return
        page = self._stack.page
        if event.key() == Qt.Key.Key_Escape:
            page.setFocus()
        if event.isAutoRepeat() or (key := command(event)) is None or not page.handle_key(key):
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._resized.start()
        else:
            self._restyle()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._closing.is_under_way:
            return
        unfinished = " ".join(filter(None, (page.unfinished for page in self._built.values())))
        if unfinished and not self._may_lose_typing:
            event.ignore()
            question = f"{unfinished} Close anyway?"
            ask(self, "Not yet saved", question, "Close and lose it", self._close_anyway)
        else:
            self._begin_closing()

    def _close_anyway(self) -> None:
        self._may_lose_typing = True
        self.close()
        self._may_lose_typing = False

    def _begin_closing(self) -> None:
        self.loading.cancel()
        page = self._stack.page
        tab = page.tabs.current_id if isinstance(page, TabbedPage) else ""
        self.placement.remember(page=self.sidebar.chosen, tab=tab)
        self._closing.begin()

    def _start_drill(self, drill: Drill) -> None:
        self.session.start_drill(self.context.dealer(self.context.game).viewing, drill)
        self.open_page(PageId.PRACTICE)

    def _start_drill_under(self, viewing: Viewing) -> None:
        self.session.start_drill(viewing, Drill())
        self.open_page(PageId.PRACTICE)

    def _open_lab(self) -> "LabPage":
        return cast("LabPage", self.open_page(PageId.LAB))

    def _open_learn(self) -> "LearnPage":
        return cast("LearnPage", self.open_page(PageId.LEARN))

    def _lock(self, locked: bool) -> None:
        self.sidebar.setEnabled(not locked)

    def _hold_exam(self, found: tuple[Trainee, Attempt] | None) -> None:
        """At once, or closing the window would be a way to look the answers up."""
        if found is not None and not self._closing.is_under_way:
            cast("StaffPage", self.open_page(PageId.STAFF)).hold_exam(*found)

    def _follow_purpose(self) -> None:
        if (purpose := self.context.settings.purpose) != self._purpose:
            self._purpose = purpose
            self.sidebar.serve(purpose)
            page, _ = opening_place(purpose, self.sidebar.chosen, "")
            if page is not self.sidebar.chosen:
                self._load_and_open(page)

    def _follow_game(self) -> None:
        if self.context.game.key not in self._sessions:
            paint_first()
            self._add_session(None)
        self.pages = {
            key: page for key, page in self.pages.items() if not PAGES[key].is_for_one_game
        }
        page = self.sidebar.chosen
        if group_of(page) == TOOLS:  # which do not follow the game
            page, _ = opening_place(self._purpose, page, "")
        self.open_page(page)

    def _add_session(self, known: int | None) -> None:
        game = self.context.game
        viewing = self.context.dealer(game).viewing if known is None else Viewing.clear(game, known)
        self._sessions[game.key] = Session(self.context, self.records, viewing, self._seed)

    @property
    def _wanted_look(self) -> tuple[str, int]:
        return self.context.settings.theme, text_size_for(self.placement.size)

    def _restyle(self) -> None:
        if self._wanted_look != self._look:
            self._look = self._wanted_look
            apply_theme(*self._look)
            self._restyle_the_rest()
            self._stack.restyle()
            if self.loading.busy:  # it may have been given the old look
                self._load_and_open(self.sidebar.chosen)

    def _restyle_the_rest(self) -> None:
        bars = filter(None, (self.sidebar, self.notices, self._toast, self._backups))
        for part in *bars, *self.findChildren(Dialog):
            restyle(part)

    def _open_settings(self) -> None:
        from fcptrainer.shell.backups import Backups
        from fcptrainer.shell.settings import SettingsDialog

        if self._backups is None:
            self._backups = Backups(self.context, self.records)
            self._content.addWidget(self._backups)
            restyle(self._backups)
        SettingsDialog(self, self.context, self._backups).open()

    def _open_glossary(self) -> None:
        from fcptrainer.learn.ui.path.glossary import GlossaryDialog

        if self.sidebar.isEnabled():  # not during an exam
            GlossaryDialog(self, self.context, self.context.game).open()

    def _open_help(self) -> None:
        from fcptrainer.shell.help import HelpDialog

        HelpDialog(self, self.context).open()
