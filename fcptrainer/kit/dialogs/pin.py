"""Asking for the manager's PIN, and setting it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import form
from fcptrainer.storage.pin import opens, parse_pin, seal
from fcptrainer.storage.settings import PROTECTING

_ABOUT = (
    "The PIN guards exams, trainees, backups and the manager’s settings. It is also needed to sign "
    "off a case, or to delete one. Leave it empty for no PIN."
)


def needed_to(act: str) -> str:
    """The `why` of `with_pin`."""
    return f"The manager’s PIN is needed to {act}."


def _masked(parse: Callable[[str], str]) -> TextField[str]:
    field = TextField(parse)
    field.edit.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class _AskDialog(Dialog):
    def __init__(self, parent: QWidget, sealed: str, why: str) -> None:
        super().__init__(parent, "Manager’s PIN")
        self._sealed, self.pin = sealed, _masked(str)
        said = paragraph(why or needed_to("do this"), "body")
        self.fill(said, form({"Manager’s PIN": self.pin}), confirm="Continue", cancel="Cancel")

    def accept(self) -> None:
        if opens(self.pin.edit.text(), self._sealed):
            super().accept()
        else:
            self.pin.edit.clear()
            self.pin.complain("that is not the PIN")


def with_pin(parent: QWidget, context: Context, then: Callable[[], object], why: str = "") -> None:
    if not context.settings.pin:
        then()
        return
    dialog = _AskDialog(parent, context.settings.pin, why)
    dialog.accepted.connect(then)
    dialog.open()


class SetPinDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, "Manager’s PIN")
        self._context, self.pin, self.again = context, _masked(parse_pin), _masked(str)
        fields = form({"New PIN": self.pin, "Repeat it": self.again})
        self.fill(paragraph(_ABOUT, "body"), fields, confirm="Set", cancel="Cancel")
        self.needs(self.pin)

    def accept(self) -> None:
        if self.again.value != (pin := self.pin.require()):
            self.again.complain("the two are not the same")
            return
        self._context.change(pin=seal(pin), used_for=PROTECTING)
        self._context.confirm("The PIN is set." if pin else "There is no PIN now.")
        super().accept()
