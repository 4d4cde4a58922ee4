"""The open case's log, to read or export."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.surveillance.report.change_log import TITLE, edits_summary, log_sheet
from fcptrainer.surveillance.ui.open_case import OpenCase


class LogDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, case: OpenCase) -> None:
        super().__init__(parent, TITLE)
        self._case, self._summary = case, paragraph(role="body")
        self.lines = SheetView(context, TITLE, "Nothing has been changed.")
        self.fill((self.lines, 1), self._summary)
        self.prefer_size(1000, 520)
        case.closed.connect(self.reject)
        case.edits_changed.connect(self._read)
        self._read()

    def _read(self) -> None:
        case, editor = self._case, self._case.editor
        summary = edits_summary(editor.log, case.edits, bool(editor.case.sources))
        self._summary.setText(f"{summary} Your changes are logged under “{case.who}”.")
        case.log_reader.run(partial(log_sheet, editor.log, editor.game), self._show)

    def _show(self, sheet: Sheet) -> None:
        if self.is_open:
            self.lines.show_sheet(sheet)
            self.lines.table.scrollToBottom()
