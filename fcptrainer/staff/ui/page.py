"""The Staff training tabs."""

from collections.abc import Callable
from enum import StrEnum

from fcpengine.games import Game
from fcptrainer.kit.page import Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.staff.ui.charting.tab import ChartTab
from fcptrainer.staff.ui.course import CourseTab
from fcptrainer.staff.ui.dealer_drill import DealerTab
from fcptrainer.staff.ui.exams.tab import ExamsTab
from fcptrainer.staff.ui.leaks.tab import LeakTab
from fcptrainer.staff.ui.roster import RosterTab
from fcptrainer.staff.ui.watching.tab import WatchTab
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee


class TabId(StrEnum):
    COURSE = "course"
    LEAKS = "leaks"
    WATCH = "watch"
    CHART = "chart"
    DEALER = "dealer"
    EXAMS = "exams"
    RECORDS = "records"


class StaffPage(TabbedPage):
    def __init__(
        self, context: Context, game: Game, records: Records, lock: Callable[[bool], None]
    ) -> None:
        def lock_all(locked: bool) -> None:
            lock(locked)
            self.tabs.tabBar().setVisible(not locked)
            for index in range(self.tabs.count()):  # Ctrl+Tab works without the bar
                self.tabs.setTabEnabled(index, not locked or index == self.tabs.currentIndex())

        super().__init__(
            {
                TabId.COURSE: Tab("Course", lambda: CourseTab(context, game, records)),
                TabId.LEAKS: Tab("See the leak", lambda: LeakTab(context, game, records)),
                TabId.WATCH: Tab("Watch", lambda: WatchTab(context, game, records)),
                TabId.CHART: Tab("Chart a table", lambda: ChartTab(context, game, records)),
                TabId.DEALER: Tab("Check the dealer", lambda: DealerTab(context, game, records)),
                TabId.EXAMS: Tab("Exams", lambda: ExamsTab(context, game, records, lock_all)),
                TabId.RECORDS: Tab("Records", lambda: RosterTab(context, game, records)),
            }
        )

    def hold_exam(self, trainee: Trainee, attempt: Attempt) -> None:
        tab = self.tabs.open(TabId.EXAMS)
        assert isinstance(tab, ExamsTab)
        tab.hold(trainee, attempt)
