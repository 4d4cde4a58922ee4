"""The drill: watch a deal, and say who could see a card."""

import random
from collections.abc import Callable
from functools import partial

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.layout import SPRING, Slot, column, row
from fcptrainer.staff.leaks.drill import LeakCase, draw_case, seats_text
from fcptrainer.staff.leaks.geometry import PEAK
from fcptrainer.staff.ui.drill import DrillPage
from fcptrainer.staff.ui.leaks.art.canvas import Moment
from fcptrainer.staff.ui.leaks.film import Film
from fcptrainer.storage.results import LEAK

_STEPS = {
    "Watch the packet": "Does it stay on the felt, or does the dealer lift it?",
    "Find its high edge": "If the packet tips, that edge is drawn in gold.",
    "Pick the seats that it faces": "Only they can see the bottom card. Pick every one.",
    "Call it": "If no card could be seen, answer “No one”.",
}


class LeakDrill(DrillPage):
    def __init__(
        self, context: Context, game: Game, records: Records, to_lessons: Callable[[], None]
    ) -> None:
        super().__init__(game, records, LEAK, "Did a card show?", _STEPS)
        self._worker, self.rng = context.new_worker(), random.Random()
        self.case: LeakCase | None = None  # None once it has been called
        self.film, self._choices = Film(context), Slot()
        self._seats: dict[int, KeyButton] = {}
        self._no_one = KeyButton("No one", "N", partial(self._call, frozenset()))
        self._onward = KeyButton("Call it", "Space", self._go_on, "primary")
        lessons = KeyButton("Lessons", "L", to_lessons)
        buttons = row(lessons, SPRING, self._choices, self._no_one, self._onward)
        shown = row(self.side, (self.film, 1), gap=GAP)
        self.setLayout(column((shown, 1), buttons, gap=GAP))

    @property
    def _named(self) -> frozenset[int]:
        return frozenset(seat for seat, button in self._seats.items() if button.isChecked())

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def deal(self) -> None:
        """Unless a deal is still waiting for its call."""
        if self.case is None:
            self._onward.setEnabled(False)
            self._worker.cancel()
            self._worker.run(partial(draw_case, self.rng), self._show)

    def _show(self, case: LeakCase) -> None:
        self.case = case
        self.ask()
        self._seats = {
            seat: KeyButton(f"Seat {seat}", str(seat), self._pick, "segment")
            for seat in case.carry.taken
        }
        for button in self._seats.values():
            button.setCheckable(True)
        self._choices.fill(row(*self._seats.values()))
        self._choices.setEnabled(True)
        self._no_one.setEnabled(True)
        self._onward.setText("Call it")
        self.film.show_deal(Moment(case.carry, PEAK, case.card, reveals=False))

    def _pick(self) -> None:
        self.film.ring(self._named)
        self._onward.setEnabled(bool(self._named))

    def _go_on(self) -> None:
        self.setFocus()
        if self.case is None:
            self.deal()
        else:
            self._call(self._named)

    def _call(self, named: frozenset[int]) -> None:
        case, self.case = self.case, None
        if case is None:
            return
        self.setFocus()
        call = case.judge(named, self.game)
        said = f" You named {seats_text(named).lower()}." if named and not call.is_right else ""
        self.judge(call, case.explanation + said)
        self.film.show_deal(Moment(case.carry, PEAK, case.card, named=named), play=False)
        for seat, button in self._seats.items():
            button.setChecked(seat in named)
        self._choices.setEnabled(False)
        self._no_one.setEnabled(False)
        self._onward.setText("Next deal")
        self._onward.setEnabled(True)
