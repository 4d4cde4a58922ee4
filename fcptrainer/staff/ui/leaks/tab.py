"""See the leak: its lessons, or its drill."""

from fcpengine.games import Game
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.layout import column, show_alone, stack
from fcptrainer.staff.ui.leaks.drill import LeakDrill
from fcptrainer.staff.ui.leaks.lessons import LeakLessons


class LeakTab(Page):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__()
        self.lessons = LeakLessons(context, game, self._to_drill)
        self.drill = LeakDrill(context, game, records, self._to_lessons)
        self._pages = stack(self.lessons, self.drill)
        self.setLayout(column(self._pages))
        show_alone(self._pages, self.lessons)

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def _to_lessons(self) -> None:
        self.setFocus()
        show_alone(self._pages, self.lessons)

    def _to_drill(self) -> None:
        self.setFocus()
        show_alone(self._pages, self.drill)
        self.drill.deal()
