"""The drill: watch a deal, and say who could see a card."""

import random
from collections.abc import Callable
from functools import partial

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.key_button import KeyButton
from fcptrainer.kit.widgets.layout import column
from fcptrainer.staff.leaks.drill import LeakCase, draw_case, seats_text
from fcptrainer.staff.ui.drill import DrillPage
from fcptrainer.staff.ui.leaks.view import LeakView
from fcptrainer.storage.results import LEAK

_STEPS = {
    "Watch the packet": "Does the dealer lift it off the felt?",
    "Find its high edge": "That edge is drawn in gold.",
    "Pick every seat it faces": "Only those seats can see the bottom card.",
}


class LeakDrill(DrillPage):
    def __init__(
        self,
        context: Context,
        game: Game,
        records: Records,
        seed: int | None,
        to_lessons: Callable[[], None],
    ) -> None:
        super().__init__(game, records, LEAK, "Did a card show?", _STEPS)
        self._worker, self.rng = context.new_worker(), random.Random(seed)
        self.case: LeakCase | None = None  # None once it has been called
        self.view = LeakView(context)
        self._next = KeyButton("Next deal", "Space", self.deal, "primary")
        self.view.shown.insertWidget(0, self.side)
        self.view.bar.insertWidget(0, KeyButton("Lessons", "L", to_lessons))
        self.view.bar.addWidget(self._next)
        self._next.hide()
        self.setLayout(column(self.view))
        self.view.called.connect(self._call)

    def handle_key(self, key: int) -> bool:
        return self.view.handle_key(key)

    def deal(self) -> None:
        """Unless a deal is still waiting for its call."""
        if self.case is None:
            self.setFocus()
            self._next.setEnabled(False)
            self._worker.cancel()
            self._worker.run(partial(draw_case, self.rng), self._show)

    def _show(self, case: LeakCase) -> None:
        self.case = case
        self.ask()
        self._next.hide()
        self.view.ask(case)

    def _call(self, named: frozenset[int]) -> None:
        case, self.case = self.case, None
        if case is None:
            return
        call = case.judge(named, self.game)
        said = f" You named {seats_text(named).lower()}." if named and not call.is_right else ""
        self.judge(call, case.explanation + said)
        self.view.reveal(case, named)
        self._next.setEnabled(True)
        self._next.show()
