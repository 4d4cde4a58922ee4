"""Dialogs. They are opened, never run in a loop of their own, so workers keep being heard."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from fcptrainer.ui.theme import GAP, MARGIN
from fcptrainer.ui.widgets.controls import Button, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Item, column, row


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def fill(
        self,
        *items: Item,
        confirm: str = "Close",
        cancel: str = "",
        extra: tuple[QWidget, ...] = (),
    ) -> None:
        """Lay out the contents above the buttons. Enter confirms and Esc cancels."""
        self.confirm = Button(confirm, self.accept, "primary")
        self.cancel = Button(cancel, self.reject)
        buttons = row(*extra, SPRING, *([self.cancel] if cancel else []), self.confirm)
        self.setLayout(column(*items, buttons, gap=GAP, margin=MARGIN))
        self.confirm.setDefault(True)


def ask(parent: QWidget, title: str, question: str, yes: str, then: Callable[[], object]) -> Dialog:
    """Ask before something that cannot be undone. Enter alone does not say yes."""
    dialog = Dialog(parent, title)
    dialog.fill(paragraph(question, "body"), confirm=yes, cancel="Cancel")
    dialog.setMinimumWidth(440)
    dialog.cancel.setFocus()
    dialog.accepted.connect(then)
    dialog.open()
    return dialog
