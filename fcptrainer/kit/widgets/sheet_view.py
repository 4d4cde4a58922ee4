"""A `Sheet` in a panel."""

from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import TIGHT, px
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, row, stack
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT, SheetTable
from fcptrainer.kit.widgets.zoom import when_zoomed


class SheetView(Panel):
    def __init__(self, context: Context, title: str, empty: str = "", rows: int = 0) -> None:
        """`rows`, if given, is how many there is always room for."""
        super().__init__(gap=TIGHT)
        self.table = SheetTable()
        self._rows = rows
        when_zoomed(self, lambda: self.make_room(self._rows))
        self.table.sizeHint = self.table.minimumSize  # type: ignore[method-assign]
        self.title = label(title, "heading", wrap=True)
        self.empty = label(empty, "body", wrap=True)
        self.empty.setAlignment(CENTER)
        self.export = ExportButton(context, lambda: self.table.sheet)
        self.header = row((self.title, 1), self.export)
        self._problem = label(role="error", wrap=True)
        self._pages = stack(self.empty, self.table, self._problem)
        self.body.addLayout(self.header)
        self.body.addWidget(self._pages, 1)
        self.show_sheet(None)

    def make_room(self, rows: int) -> None:
        self._rows = rows
        self.table.setMinimumHeight(px((max(rows, 2) + 1) * ROW_HEIGHT + 8))

    def show_sheet(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        filled = bool(sheet and sheet.rows)
        self.export.setVisible(filled)
        self._pages.setCurrentWidget(self.table if filled else self.empty)
        if sheet is not None:
            self.title.setText(sheet.title)
            self.table.show_sheet(sheet)

    def show_problem(self, problem: str) -> None:
        """In place of the table, until there is another."""
        self.show_sheet(None)
        self._problem.setText(problem)
        self._pages.setCurrentWidget(self._problem)
