"""One trainee's record: how they are doing, and every hand."""

from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from fcpengine.games import GAMES, Game
from fcpengine.steps import Steps
from fcptrainer.common.grammar import counted
from fcptrainer.kit.page import Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.files import CSV_FILES, choose_file
from fcptrainer.kit.widgets.layout import holder, row
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.practice.drills import StartDrill
from fcptrainer.progress.history_csv import write_history
from fcptrainer.progress.ui.history import HistoryTab
from fcptrainer.progress.ui.overview import OverviewTab
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.history import Query, find_hands
from fcptrainer.storage.trainees import Trainee


def _export(path: Path, trainee: Trainee, db: Database) -> Steps[int]:
    count = sum(find_hands(db, trainee, Query(game=key))[1] for key in GAMES)
    return write_history(path, all_hands(db, trainee), count)


class TabId(StrEnum):
    OVERVIEW = "overview"
    HISTORY = "history"


class ProgressPage(TabbedPage):
    def __init__(
        self, context: Context, game: Game, records: Records, start_drill: StartDrill
    ) -> None:
        super().__init__(
            {
                TabId.OVERVIEW: Tab(
                    "Overview", lambda: OverviewTab(context, game, records, start_drill)
                ),
                TabId.HISTORY: Tab("History", lambda: HistoryTab(context, game, records)),
            }
        )
        self._context, self._records = context, records
        self._runner = Runner(context)
        self.body.addWidget(self._runner)
        corner = row(Button("Export hands…", self._export))
        corner.setContentsMargins(0, 0, 0, TIGHT)
        self.tabs.setCornerWidget(holder(corner), Qt.Corner.TopRightCorner)

    def handle_key(self, key: int) -> bool:
        if key == Qt.Key.Key_T:
            self._context.today_asked.emit()
        return key == Qt.Key.Key_T or super().handle_key(key)

    def _export(self) -> None:
        if (trainee := self._records.trainee) is None:
            return

        def write(path: Path) -> None:
            self._runner.start(
                partial(self._records.reading, partial(_export, path, trainee)),
                lambda count: self._context.confirm(f"Saved {counted(count, 'hand')} to {path}"),
            )

        choose_file(
            self,
            self._context,
            "Export hands",
            CSV_FILES,
            write,
            save_as=f"Hands of {trainee.name}.csv",
        )
