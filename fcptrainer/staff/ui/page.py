"""The Staff training tabs."""

from collections.abc import Callable
from enum import StrEnum

from fcpengine.games import Game
from fcptrainer.kit.page import Page, Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.staff.ui.audits import AuditsTab
from fcptrainer.staff.ui.charting.tab import ChartTab
from fcptrainer.staff.ui.course import CourseTab
from fcptrainer.staff.ui.dealer_drill import DealerTab
from fcptrainer.staff.ui.exams.tab import ExamsTab
from fcptrainer.staff.ui.leaks.tab import LeakTab
from fcptrainer.staff.ui.roster import RosterTab
from fcptrainer.staff.ui.training_clock import TrainingClock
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
    AUDITS = "audits"


class StaffPage(TabbedPage):
    def __init__(
        self, context: Context, game: Game, records: Records, lock: Callable[[bool], None]
    ) -> None:
        def lock_all(locked: bool) -> None:
            lock(locked)
            self.tabs.tabBar().setVisible(not locked)
            for index in range(self.tabs.count()):  # Ctrl+Tab works without the bar
                self.tabs.setTabEnabled(index, not locked or index == self.tabs.currentIndex())

        def timed(title: str, build: Callable[[Context, Game, Records], Page]) -> Tab:
            def build_with_clock() -> Page:
                TrainingClock(page := build(context, game, records), game, records)
                return page

            return Tab(title, build_with_clock)

        super().__init__(
            {
                TabId.COURSE: timed("Course", CourseTab),
                TabId.LEAKS: timed("See the leak", LeakTab),
                TabId.WATCH: timed("Watch", WatchTab),
                TabId.CHART: timed("Chart a table", ChartTab),
                TabId.DEALER: timed("Check the dealer", DealerTab),
                TabId.EXAMS: Tab("Exams", lambda: ExamsTab(context, game, records, lock_all)),
                TabId.RECORDS: Tab("Records", lambda: RosterTab(context, game, records)),
                TabId.AUDITS: Tab("Dealer audits", lambda: AuditsTab(context, game, records)),
            }
        )

    def hold_exam(self, trainee: Trainee, attempt: Attempt) -> None:
        tab = self.tabs.open(TabId.EXAMS)
        assert isinstance(tab, ExamsTab)
        tab.hold(trainee, attempt)
