"""Save as PDF, and Print: the two buttons that every report has."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from fcptrainer.common.names import plain
from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.paper.page_layout import Copies, local_paper
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import styled_parent
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import ask
from fcptrainer.kit.widgets.files import PDF_FILES, file_name, save_file
from fcptrainer.kit.widgets.layout import row

_WE_PICK_PAGES = sys.platform != "darwin"  # a Mac's own dialog does it
_SAVE = "Save as PDF…"
_NO_PRINTER = "No printer is set up on this computer. You can save a PDF instead."


class Printable(NamedTuple):
    name: str
    build: Callable[[], Document]  # called on a worker


class PrintButtons(QWidget):
    """Disabled while there is nothing to print."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._finder = context, context.new_worker()
        self._finder.idle.connect(self.unsetCursor)
        save = Button(_SAVE, lambda: self._save(self._offered))
        self.setLayout(row(save, Button("Print…", self._print)))
        self.offer(None)

    def offer(self, printable: Printable | None) -> None:
        self._printable = printable
        self.setEnabled(printable is not None)

    @property
    def _offered(self) -> Printable:
        assert self._printable is not None
        return self._printable

    def _save(self, printable: Printable) -> None:
        name, build = printable
        save_file(self, self._context, f"{name}.pdf", PDF_FILES, lambda path: build().save(path))

    def _print(self) -> None:
        self.setCursor(Qt.CursorShape.BusyCursor)
        self._finder.cancel()
        self._finder.run(_find_printer, self._ask_how)

    def _ask_how(self, printer: QPrinter | None) -> None:
        """It prints what is on show now, which may have changed while the printer was sought."""
        printable = self._printable
        if printable is None or not isValid(self) or not self.isVisible():  # the user has moved on
            return
        if printer is None:  # Windows would show no dialog at all
            offer = ask(self, "No printer", _NO_PRINTER, _SAVE, partial(self._save, printable))
            offer.confirm.setFocus()
            return
        context = self._context
        printer.setDocName(file_name(plain(printable.name)))

        def send() -> None:
            where = printer.outputFileName() or printer.printerName()
            context.files.run(
                lambda: _send(printable.build(), printer),
                lambda _: context.confirm(f"Printed to {where}"),
            )

        dialog = QPrintDialog(printer, styled_parent(self))
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, _WE_PICK_PAGES)
        # Windows asks for the file's name and writes it behind our back, over whatever is there.
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, sys.platform != "win32")
        dialog.accepted.connect(send)
        dialog.finished.connect(dialog.deleteLater)
        dialog.setModal(True)
        dialog.setVisible(True)


def _find_printer() -> QPrinter | None:
    """Slow, if a printer on the network does not answer."""
    if not QPrinterInfo.availablePrinterNames():
        return None
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:  # a real one knows its paper
        printer.setPageSize(local_paper().pageSize())
    return printer


def _send(document: Document, printer: QPrinter) -> None:
    """Qt leaves pages and their order to us, and copies too unless the printer makes them."""
    file = printer.outputFileName()
    ranges = printer.pageRanges()
    is_part = _WE_PICK_PAGES and printer.printRange() == QPrinter.PrintRange.PageRange
    copies = Copies(
        printer.copyCount() if file or not printer.supportsMultipleCopies() else 1,
        printer.collateCopies(),
        printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
        lambda page: not is_part or ranges.contains(page),
    )
    if file:
        document.save(Path(file), printer.pageLayout(), copies)
    else:
        document.print_on(printer, copies)
