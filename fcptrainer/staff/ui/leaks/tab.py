"""See the leak: its lessons, or its drill."""

from fcpengine.games import Game
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.layout import column
from fcptrainer.learn.ui.exercise_host import Screens
from fcptrainer.staff.ui.leaks.drill import LeakDrill
from fcptrainer.staff.ui.leaks.lessons import LeakLessons


class LeakTab(Page):
    def __init__(self, context: Context, game: Game, records: Records, seed: int | None) -> None:
        super().__init__()
        self.lessons = LeakLessons(context, game, self._to_drill)
        self.drill = LeakDrill(context, game, records, seed, self._to_lessons)
        self._screens = Screens(self.lessons, self.drill)
        self.setLayout(column(self._screens))

    def handle_key(self, key: int) -> bool:
        return self._screens.handle_key(key)

    def _to_lessons(self) -> None:
        self._screens.turn_to(self.lessons)

    def _to_drill(self) -> None:
        self._screens.turn_to(self.drill)
        self.drill.deal()
