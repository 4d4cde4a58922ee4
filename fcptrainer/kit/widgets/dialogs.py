"""Dialogs. They are opened, never run in a loop of their own, so workers keep being heard."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from fcptrainer.kit.theme import GAP, MARGIN, px, style_sheet
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, Item, column, form, row
from fcptrainer.storage.trainees import clean_name

_LEAST_WIDTH = 420


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self._grows = False
        self.setWindowTitle(title)
        self.setStyleSheet(style_sheet())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    @property
    def is_open(self) -> bool:
        """For a result that arrives from a worker, perhaps after the dialog has gone."""
        return isValid(self) and self.isVisible()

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
        self.lay_out(*items, buttons)
        self.confirm.setDefault(True)

    def lay_out(self, *items: Item) -> None:
        """For contents that bring their own buttons."""
        self.setLayout(body := column(*items, gap=GAP, margin=MARGIN))
        self._grows = True
        body.addStrut(px(_LEAST_WIDTH))

    def prefer_size(self, width: int, height: int) -> None:
        """It grows with the lettering, but never past the window."""
        room = self.parentWidget().size() - QSize(MARGIN, MARGIN)  # type: ignore[union-attr]
        self.resize(QSize(px(width), px(height)).boundedTo(room))

    def event(self, event: QEvent) -> bool:
        """Grow when a message appears. Qt allows for wrapped text only when a window opens."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible() and self._grows:
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        return handled

    def needs(self, *fields: TextField[Any]) -> None:
        """The dialog can be confirmed only while these hold good values."""

        def check() -> None:
            self.confirm.setEnabled(all(field.value is not None for field in fields))

        for field in fields:
            field.changed.connect(check)
        check()


class NameDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, name: str) -> None:
        super().__init__(parent, title)
        self.name = TextField(clean_name, name)
        self.name.edit.selectAll()
        self.fill(form({"Name": self.name}), confirm="Rename", cancel="Cancel")
        self.needs(self.name)


def ask(parent: QWidget, title: str, question: str, yes: str, then: Callable[[], object]) -> Dialog:
    """Ask before something that cannot be undone. Enter alone does not say yes."""
    dialog = Dialog(parent, title)
    dialog.fill(paragraph(question, "body"), confirm=yes, cancel="Cancel")
    dialog.resize(width := px(_LEAST_WIDTH) + 2 * MARGIN, dialog.heightForWidth(width))
    dialog.cancel.setFocus()
    dialog.accepted.connect(then)
    dialog.open()
    return dialog
