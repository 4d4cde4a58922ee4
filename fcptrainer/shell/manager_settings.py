"""The manager's settings, which are behind the PIN."""

from functools import partial

from fcptrainer.kit.dialogs.pin import SetPinDialog, needed_to, with_pin
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel, row
from fcptrainer.storage.settings import FLAG_ODDS, PASS_MONTHS


class StaffPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.pin = Button(
            "", partial(with_pin, self, context, self._set_pin, needed_to("change or remove it"))
        )
        self._allowed: dict[Choice[int], int] = {}  # each choice, as the PIN last let it be
        self.body.addLayout(row(label("Manager", "heading"), SPRING, self.pin))
        self.months = self._add_choice(
            "A pass lasts",
            {months: f"{months} months" for months in PASS_MONTHS},
            context.settings.pass_months,
            needed_to("change how long a pass lasts"),
        )
        self.odds = self._add_choice(
            "Flag at odds of",
            {odds: f"{odds:,} to 1" for odds in FLAG_ODDS},
            context.settings.flag_odds,
            needed_to("change the odds for a flag"),
        )
        self.odds.setToolTip("Longer odds flag fewer honest players, and take more rounds")
        context.settings_changed.connect(self._label_pin)
        self._label_pin()

    def save(self) -> None:
        allowed = self._allowed
        self._context.change(pass_months=allowed[self.months], flag_odds=allowed[self.odds])

    def _add_choice(self, name: str, choices: dict[int, str], value: int, why: str) -> Choice[int]:
        choice = Choice(choices, name)
        self._allow(choice, value)
        choice.activated.connect(lambda: self._ask_to_allow(choice, why))
        self.body.addLayout(row(label(name), SPRING, choice))
        return choice

    def _ask_to_allow(self, choice: Choice[int], why: str) -> None:
        if (chosen := choice.value) != self._allowed[choice]:
            choice.set_value(self._allowed[choice])  # it stays so unless the PIN is given
            with_pin(self, self._context, partial(self._allow, choice, chosen), why)

    def _allow(self, choice: Choice[int], value: int) -> None:
        self._allowed[choice] = value
        choice.set_value(value)

    def _label_pin(self) -> None:
        has_pin = self._context.settings.pin
        self.pin.set_label("Change the PIN…" if has_pin else "Set a manager’s PIN…")

    def _set_pin(self) -> None:
        SetPinDialog(self, self._context).open()
