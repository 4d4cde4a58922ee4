"""The training manager's settings."""

from functools import partial

from fcptrainer.storage.settings import PASS_MONTHS
from fcptrainer.ui.dialogs.pin import SetPinDialog, needed_to, with_pin
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.fields import Choice
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, Panel, row


class StaffPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.pin = Button(
            "", partial(with_pin, self, context, self._set_pin, needed_to("change or remove it"))
        )
        self.months = Choice({x: f"{x} months" for x in PASS_MONTHS}, "A pass lasts")
        self.body.addLayout(row(label("Staff training", "heading"), SPRING, self.pin))
        self.body.addLayout(row(label("A pass lasts"), SPRING, self.months))
        self.months.activated.connect(self._change_months)
        context.settings_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        settings = self._context.settings
        self.pin.set_label("Change the PIN…" if settings.pin else "Set a manager’s PIN…")
        self.months.set_value(settings.pass_months)

    def _set_pin(self) -> None:
        SetPinDialog(self, self._context).open()

    def _change_months(self) -> None:
        change = partial(self._context.change, pass_months=self.months.value)
        self._refresh()  # it stays as it was unless the PIN is given
        with_pin(self, self._context, change, needed_to("change how long a pass lasts"))
