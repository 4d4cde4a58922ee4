"""Save as PDF, and Print: the two buttons that every report has."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from fcptrainer.reports.document import Document
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.files import PDF_FILES, file_name, save_file
from fcptrainer.ui.widgets.layout import row


class Printable(NamedTuple):
    name: str
    build: Callable[[], Document]  # called on a worker


class PrintButtons(QWidget):
    """Disabled while there is nothing to print."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setLayout(row(Button("Save as PDF…", self._save), Button("Print…", self._print)))
        self.offer(None)

    def offer(self, printable: Printable | None) -> None:
        self._printable = printable
        self.setEnabled(printable is not None)

    def _save(self) -> None:
        assert self._printable is not None
        name, build = self._printable
        save_file(self, self._context, f"{name}.pdf", PDF_FILES, lambda path: build().save(path))

    def _print(self) -> None:
        assert self._printable is not None
        context, (name, build) = self._context, self._printable
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_name(name))

        def send() -> None:
            where = printer.outputFileName() or printer.printerName()
            context.files.run(
                lambda: build().print_on(printer), lambda _: context.confirm(f"Printed to {where}")
            )

        dialog = QPrintDialog(printer, self.window())
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.accepted.connect(send)
        dialog.finished.connect(dialog.deleteLater)
        dialog.setModal(True)
        dialog.setVisible(True)
