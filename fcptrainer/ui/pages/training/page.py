"""The Training tabs."""

from collections.abc import Callable

from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.staff import STAFF_GAME
from fcptrainer.ui.pages.base import TabbedPage
from fcptrainer.ui.pages.training.course import CourseTab
from fcptrainer.ui.pages.training.dealer_drill import DealerTab
from fcptrainer.ui.pages.training.exams import ExamsTab
from fcptrainer.ui.pages.training.roster import RosterTab
from fcptrainer.ui.pages.training.watch_drill import WatchTab
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records


class TrainingPage(TabbedPage):
    def __init__(self, context: Context, records: Records, lock: Callable[[bool], None]) -> None:
        def lock_all(locked: bool) -> None:
            lock(locked)
            self.tabs.tabBar().setVisible(not locked)
            for index in range(self.tabs.count()):  # Ctrl+Tab works without the bar
                self.tabs.setTabEnabled(index, not locked or index == self.tabs.currentIndex())

        super().__init__(
            {
                "Course": lambda: CourseTab(context, records),
                "Watch the player": lambda: WatchTab(context, records),
                "Check the dealer": lambda: DealerTab(context, records),
                "Exams": lambda: ExamsTab(context, records, lock_all),
                "Records": lambda: RosterTab(context, records),
            }
        )
        self.say_only_for(context, STAFF_GAME, "Training is in")

    def resume(self, trainee: Trainee, attempt: Attempt) -> None:
        tab = self.tabs.open("Exams")
        assert isinstance(tab, ExamsTab)
        tab.sit(trainee, attempt, interrupted=True)
