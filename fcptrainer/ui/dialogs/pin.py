"""Asking for the manager's PIN, and setting it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from fcptrainer.storage.pin import opens, parse_pin, seal
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import TextField
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import form


class _AskDialog(Dialog):
    def __init__(self, parent: QWidget, sealed: str) -> None:
        super().__init__(parent, "Manager’s PIN")
        self._sealed, self.pin = sealed, TextField(str)
        self.pin.edit.setEchoMode(QLineEdit.EchoMode.Password)
        self.fill(form({"Manager’s PIN": self.pin}), confirm="Continue", cancel="Cancel")

    def accept(self) -> None:
        if opens(self.pin.edit.text(), self._sealed):
            super().accept()
        else:
            self.pin.edit.clear()
            self.pin.complain("that is not the PIN")


def with_pin(parent: QWidget, context: Context, then: Callable[[], object]) -> None:
    if not context.settings.pin:
        then()
        return
    dialog = _AskDialog(parent, context.settings.pin)
    dialog.accepted.connect(then)
    dialog.open()


class SetPinDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, "Manager’s PIN")
        self.pin = TextField(parse_pin)
        about = (
            "It guards setting and reviewing exams, renaming, deleting and restoring on this "
            "computer, against casual tampering only. Leave it empty for no PIN."
        )
        self.fill(paragraph(about), form({"New PIN": self.pin}), confirm="Set", cancel="Cancel")
        self.needs(self.pin)
        self.accepted.connect(lambda: context.change(pin=seal(self.pin.require())))
