"""The Staff training tabs."""

from collections.abc import Callable

from fcpengine.games import Game
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.ui.pages.base import TabbedPage
from fcptrainer.ui.pages.training.charting.tab import ChartTab
from fcptrainer.ui.pages.training.course import CourseTab
from fcptrainer.ui.pages.training.dealer_drill import DealerTab
from fcptrainer.ui.pages.training.exams.tab import ExamsTab
from fcptrainer.ui.pages.training.leaks.tab import LeakTab
from fcptrainer.ui.pages.training.roster import RosterTab
from fcptrainer.ui.pages.training.watching.tab import WatchTab
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records


class TrainingPage(TabbedPage):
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
                "Course": lambda: CourseTab(context, game, records),
                "See the leak": lambda: LeakTab(context, game, records),
                "Watch": lambda: WatchTab(context, game, records),
                "Chart a table": lambda: ChartTab(context, game, records),
                "Check the dealer": lambda: DealerTab(context, game, records),
                "Exams": lambda: ExamsTab(context, game, records, lock_all),
                "Records": lambda: RosterTab(context, game, records),
            }
        )

    def hold_exam(self, trainee: Trainee, attempt: Attempt) -> None:
        tab = self.tabs.open("Exams")
        assert isinstance(tab, ExamsTab)
        tab.hold(trainee, attempt)
