"""The Learn page of one game."""

from enum import StrEnum

from PySide6.QtCore import Qt

from fcpengine.games import Game
from fcptrainer.kit.page import Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import set_sheet
from fcptrainer.learn.path import Stage, Work
from fcptrainer.learn.ui.path.tab import PathTab
from fcptrainer.learn.ui.readiness.tab import ReadinessTab
from fcptrainer.learn.ui.reading.tab import ReadingTab
from fcptrainer.practice.drills import StartDrill


class TabId(StrEnum):
    PATH = "path"
    READING = "reading"
    READINESS = "readiness"


class LearnPage(TabbedPage):
    def __init__(
        self,
        context: Context,
        game: Game,
        records: Records,
        start_drill: StartDrill,
        seed: int | None,
    ) -> None:
        path = PathTab(context, game, records, start_drill, seed)
        super().__init__(
            {
                TabId.PATH: Tab("Path", lambda: path),
                TabId.READING: Tab(
                    "Reading cards", lambda: ReadingTab(context, game, records, seed)
                ),
                TabId.READINESS: Tab(
                    "Am I ready?", lambda: ReadinessTab(context, game, records, start_drill)
                ),
            }
        )
        self.path = path
        path.handed_over.connect(self._hand_over)
        path.turned.connect(self._make_room)
        self.tabs.currentChanged.connect(self._make_room)

    def handle_key(self, key: int) -> bool:
        if super().handle_key(key):
            return True
        if key == Qt.Key.Key_T:
            self.start_today()
        return key == Qt.Key.Key_T

    def open_path(self) -> None:
        self.tabs.open(TabId.PATH)
        self.path.show_overview()

    def start_today(self) -> None:
        self.tabs.open(TabId.PATH)
        self.path.start_today()

    def _hand_over(self, stage: Stage) -> None:
        self.path.show_overview()
        tab = self.tabs.open(TabId.READING if stage.work is Work.READING else TabId.READINESS)
        if isinstance(tab, ReadingTab):
            tab.find_speed()
        elif isinstance(tab, ReadinessTab):
            tab.offer_table_speed()

    def _make_room(self) -> None:
        """A sitting has a header of its own."""
        is_sitting = self.tabs.page is self.path and self.path.is_in_a_sitting
        self.tabs.tabBar().setVisible(not is_sitting)
        set_sheet(self.tabs, "QTabWidget::pane { border: none; top: 0; }" if is_sitting else "")
