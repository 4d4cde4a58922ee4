"""Dialogs. They are opened, never run in a loop of their own, so workers keep being heard."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget
from shiboken6 import isValid

from fcptrainer.ui.theme import GAP, MARGIN
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.fields import TextField
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import SPRING, Item, column, row

_LEAST_WIDTH = 420


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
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
        self.setLayout(body := column(*items, buttons, gap=GAP, margin=MARGIN))
        self.confirm.setDefault(True)
        body.addStrut(_LEAST_WIDTH)

    def event(self, event: QEvent) -> bool:
        """Grow when a message appears. Qt allows for wrapped text only when a window opens."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        return handled

    def needs(self, *fields: TextField[Any]) -> None:
        """The dialog can be confirmed only while these hold good values."""

        def check() -> None:
            self.confirm.setEnabled(all(field.value is not None for field in fields))

        for field in fields:
            field.changed.connect(check)
        check()


def ask(parent: QWidget, title: str, question: str, yes: str, then: Callable[[], object]) -> Dialog:
    """Ask before something that cannot be undone. Enter alone does not say yes."""
    dialog = Dialog(parent, title)
    dialog.fill(paragraph(question, "body"), confirm=yes, cancel="Cancel")
    dialog.cancel.setFocus()
    dialog.accepted.connect(then)
    dialog.open()
    return dialog


def choose_file(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object], save_as: str = ""
) -> None:
    """Ask for a file to open or, given a name to suggest, for where to save one."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent.window(), title, parent.window().property("last_folder") or folder, kinds
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix[1:])
        dialog.selectFile(re.sub(r'[\\/:*?"<>|\s]+', " ", save_as).strip())
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        parent.window().setProperty("last_folder", str(path.parent))
        then(path)

    dialog.accepted.connect(chosen)
    dialog.open()
