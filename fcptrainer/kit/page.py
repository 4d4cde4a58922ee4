"""What the window expects of a page, and the shapes that most pages take."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from fcptrainer.kit.services.jobs import paint_first
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, SMALLER_TITLES, TIGHT, px, set_sheet
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.keys import ENTER_KEYS
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import (
    SPRING,
    Item,
    Panel,
    Part,
    SidePanel,
    column,
    holder,
    row,
    scrolling,
)
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.wheel import TabBar
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.storage.trainees import Trainee

_RUNNER_WIDTH = 190


class Page(QWidget):
    def handle_key(self, key: int) -> bool:
        """A fresh press, never a held key, that no focused control wanted. True if it was used."""
        return False

    @property
    def unfinished(self) -> str:
        """A sentence about typing that closing the window would lose, if there is any."""
        return ""


class RecordsPage(Page):
    """Reads the current trainee's records when it is shown, and again if they change meanwhile."""

    def __init__(self, records: Records) -> None:
        super().__init__()
        self.records = records
        records.trainees_changed.connect(self.reload)
        records.changed.connect(self.reload)

    def load(self, trainee: Trainee) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        if self.isVisible() and self.records.trainee is not None:
            self.load(self.records.trainee)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()


class Tab(NamedTuple):
    title: str
    build: Callable[[], Page]


class Tabs(QTabWidget):
    """Tabs by their ids, which the settings store. Each is built when it is first opened."""

    def __init__(self, tabs: Mapping[str, Tab]) -> None:
        super().__init__()
        self._tabs = tabs
        self.opened: dict[str, Page] = {}
        self.setTabBar(TabBar())
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for tab in tabs.values():
            inside = column()
            inside.setContentsMargins(0, GAP, 0, 0)
            self.addTab(holder(inside), tab.title)
        self.currentChanged.connect(self._build)
        self._build()

    @property
    def page(self) -> Page:
        return self.opened[self.current_id]

    @property
    def current_id(self) -> str:
        return list(self._tabs)[self.currentIndex()]

    def open(self, tab_id: str) -> Page:
        """Returns the page in front. An unknown id, such as another version's, changes nothing."""
        if tab_id in self._tabs:
            self.setCurrentIndex(list(self._tabs).index(tab_id))
        return self.page

    def _build(self) -> None:
        if (tab_id := self.current_id) not in self.opened:
            if self.isVisible():
                paint_first()
            self.opened[tab_id] = self._tabs[tab_id].build()
            inside = self.currentWidget().layout()
            assert inside is not None
            inside.addWidget(self.opened[tab_id])
            self.opened[tab_id].show()
        if not self.tabBar().hasFocus():
            self.opened[tab_id].setFocus()


class TabbedPage(Page):
    def __init__(self, tabs: Mapping[str, Tab]) -> None:
        super().__init__()
        self.tabs = Tabs(tabs)
        self.body = column((self.tabs, 1), gap=0)
        when_zoomed(self, lambda: self.body.setContentsMargins(px(GAP), TIGHT, px(GAP), px(GAP)))
        self.setLayout(self.body)
        when_cramped(self, lambda cramped: set_sheet(self, SMALLER_TITLES if cramped else ""))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.tabs.page.setFocus()  # inside the tabs, where Ctrl+Tab works

    def handle_key(self, key: int) -> bool:
        return self.tabs.page.handle_key(key)

    @property
    def unfinished(self) -> str:
        return " ".join(filter(None, (page.unfinished for page in self.tabs.opened.values())))


class FormPage(Page):
    """A form and its results. Enter starts the runner; with none, the results follow live."""

    _runner: Runner | None = None

    def lay_out(
        self, about: str, settings: Iterable[Item], runner: Runner | None, results: Part
    ) -> None:
        """For a long form: down the left. Results that are a widget do their own scrolling."""
        self._runner = runner
        intro = [paragraph(about, "body")] if about else []
        fields = scrolling(column(*intro, *settings, SPRING, gap=GAP))
        panel = SidePanel((fields, 1), *filter(None, [runner]))
        shown = scrolling(results) if isinstance(results, QLayout) else results
        self.setLayout(row(panel, (shown, 1), gap=GAP))

    def lay_out_across(self, fields: QLayout, runner: Runner, results: QWidget) -> None:
        """For a short form: along the top."""
        self._runner = runner
        keep_width(runner, _RUNNER_WIDTH)
        bar = row((fields, 1), runner, gap=GAP)
        bar.setAlignment(runner, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(Panel(bar), (results, 1), gap=GAP))

    def handle_key(self, key: int) -> bool:
        if self._runner is None or key not in ENTER_KEYS:
            return False
        self._runner.press()
        return True
