"""A deal, and the buttons that say who could see a card. The drill and the exam share it."""

from functools import partial

from PySide6.QtCore import Signal

from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.layout import SPRING, Slot, column, row
from fcptrainer.staff.leaks.drill import LeakCase
from fcptrainer.staff.leaks.geometry import PEAK
from fcptrainer.staff.ui.leaks.art.canvas import Moment
from fcptrainer.staff.ui.leaks.film import Film


class LeakView(Page):
    """Its owner may add to `shown`, beside the film, and to `bar`."""

    called = Signal(object)  # the seats that were named

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.film, self._choices = Film(context), Slot()
        self._seats: dict[int, KeyButton] = {}
        self._no_one = KeyButton("No one", "N", partial(self._call, frozenset()))
        self._call_it = KeyButton("Call it", "Space", lambda: self._call(self._named), "primary")
        self._call_it.setEnabled(False)
        self.shown = row((self.film, 1), gap=GAP)
        self.bar = row(SPRING, self._choices, self._no_one, self._call_it)
        self.setLayout(column((self.shown, 1), self.bar, gap=GAP))

    @property
    def _named(self) -> frozenset[int]:
        return frozenset(seat for seat, button in self._seats.items() if button.isChecked())

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def ask(self, case: LeakCase) -> None:
        self._seats = {
            seat: KeyButton(f"Seat {seat}", str(seat), self._pick, "segment")
            for seat in case.carry.taken
        }
        for button in self._seats.values():
            button.setCheckable(True)
        self._choices.fill(row(*self._seats.values()))
        self._choices.setEnabled(True)
        self._no_one.setEnabled(True)
        self._call_it.setEnabled(False)
        self._call_it.show()
        self.film.show_deal(Moment(case.carry, PEAK, case.card, reveals=False))

    def reveal(self, case: LeakCase, named: frozenset[int]) -> None:
        """Draw the lines of sight, and take no more calls."""
        self.film.show_deal(Moment(case.carry, PEAK, case.card, named=named), play=False)
        for seat, button in self._seats.items():
            button.setChecked(seat in named)
        self._choices.setEnabled(False)
        self._no_one.setEnabled(False)
        self._call_it.hide()

    def _pick(self) -> None:
        self.film.ring(self._named)
        self._call_it.setEnabled(bool(self._named))

    def _call(self, named: frozenset[int]) -> None:
        self.setFocus()
        self.called.emit(named)
