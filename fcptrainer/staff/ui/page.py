"""The Staff training tabs."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QShowEvent

from fcpengine.games import Game
from fcptrainer.kit.page import Page, Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.services.turns import Turns, imports
from fcptrainer.staff.ui.training_clock import TrainingClock
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee

if TYPE_CHECKING:
    from fcptrainer.staff.ui.exams.tab import ExamsTab


class TabId(StrEnum):
    COURSE = "course"
    LEAKS = "leaks"
    WATCH = "watch"
    CHART = "chart"
    DEALER = "dealer"
    EXAMS = "exams"
    RECORDS = "records"
    AUDITS = "audits"


_TITLES = {
    TabId.COURSE: "Course",
    TabId.LEAKS: "See the leak",
    TabId.WATCH: "Watch",
    TabId.CHART: "Chart a table",
    TabId.DEALER: "Check the dealer",
    TabId.EXAMS: "Exams",
    TabId.RECORDS: "Records",
    TabId.AUDITS: "Dealer audits",
}
_TRAINING = TabId.COURSE, TabId.LEAKS, TabId.WATCH, TabId.CHART, TabId.DEALER  # whose time counts
_CHARTING = (  # loaded while the first tab is read, or "Chart a table" would freeze on opening
    "fcptrainer.surveillance.rundown.checking.checker",
    "fcptrainer.surveillance.ui.chart.entry",
)


class StaffPage(TabbedPage):
    def __init__(
        self,
        context: Context,
        game: Game,
        records: Records,
        lock: Callable[[bool], None],
        seed: int | None,
    ) -> None:
        """`seed` is for the drills. The course and exams can be passed, so they never repeat."""

        def lock_all(locked: bool) -> None:
            lock(locked)
            self.tabs.tabBar().setVisible(not locked)
            for index in range(self.tabs.count()):  # Ctrl+Tab works without the bar
                self.tabs.setTabEnabled(index, not locked or index == self.tabs.currentIndex())

        def build(tab_id: TabId) -> Page:
            page = _build(tab_id, context, game, records, lock_all, seed)
            if tab_id in _TRAINING:
                TrainingClock(page, game, records)
            return page

        super().__init__({key: Tab(title, partial(build, key)) for key, title in _TITLES.items()})
        self._loading = Turns(self)

    def showEvent(self, event: QShowEvent) -> None:
        self._loading.start(*imports(_CHARTING))

    def hold_exam(self, trainee: Trainee, attempt: Attempt) -> None:
        cast("ExamsTab", self.tabs.open(TabId.EXAMS)).hold(trainee, attempt)


def _build(
    tab_id: TabId,
    context: Context,
    game: Game,
    records: Records,
    lock: Callable[[bool], None],
    seed: int | None,
) -> Page:
    """Each tab is imported only now, since together they use most of the program."""
    match tab_id:
        case TabId.COURSE:
            from fcptrainer.staff.ui.course import CourseTab

            return CourseTab(context, game, records)
        case TabId.LEAKS:
            from fcptrainer.staff.ui.leaks.tab import LeakTab

            return LeakTab(context, game, records, seed)
        case TabId.WATCH:
            from fcptrainer.staff.ui.watching.tab import WatchTab

            return WatchTab(context, game, records, seed)
        case TabId.CHART:
            from fcptrainer.staff.ui.charting.tab import ChartTab

            return ChartTab(context, game, records, seed)
        case TabId.DEALER:
            from fcptrainer.staff.ui.dealer_drill import DealerTab

            return DealerTab(context, game, records, seed)
        case TabId.EXAMS:
            from fcptrainer.staff.ui.exams.tab import ExamsTab

            return ExamsTab(context, game, records, lock)
        case TabId.RECORDS:
            from fcptrainer.staff.ui.roster import RosterTab

            return RosterTab(context, game, records)
        case TabId.AUDITS:
            from fcptrainer.staff.ui.audits import AuditsTab

            return AuditsTab(context, game, records)
