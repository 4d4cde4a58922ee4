"""A `Sheet` in a panel."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStackedWidget,
    QTableView,
)

from fcptrainer.files.csv_out import clipboard_text
from fcptrainer.text.sheet import Sheet, shown
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import TIGHT
from fcptrainer.ui.widgets.export import ExportButton
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import Panel, row

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ROW_HEIGHT = 24
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Model(QAbstractTableModel):
    sheet = Sheet("", (), ())

    def set_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        self._alignments = [
            _RIGHT if sheet.is_numeric(c) else _LEFT for c in range(len(sheet.headers))
        ]
        self.endResetModel()

    def _indent(self, column: int) -> str:
        """Keeps words clear of a figure that ends the column before."""
        return "\u2003" * (
            column > 0 and self._alignments[column - 1 : column + 1] == [_RIGHT, _LEFT]
        )

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.sheet.headers)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self._indent(index.column()) + shown(
                self.sheet.rows[index.row()][index.column()]
            )
        return self._alignments[index.column()] if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.sheet.headers):
            return None
        if role == _DISPLAY:
            return self._indent(section) + self.sheet.headers[section]
        return self._alignments[section] if role == _ALIGNMENT else None


class SheetTable(QTableView):
    """Columns share the width in proportion to what they hold."""

    row_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._model, self._widths = _Model(self), list[int]()
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.selectionModel().currentRowChanged.connect(self._announce)

    @property
    def sheet(self) -> Sheet:
        return self._model.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        self._model.set_sheet(sheet)
        self.setAccessibleName(sheet.title)
        measure = self.fontMetrics().horizontalAdvance
        columns = zip(sheet.headers, *sheet.rows[:60], strict=True)
        self._widths = [max(measure(shown(cell)) for cell in cells) + 18 for cells in columns]
        self._widths = [min(width, 460) for width in self._widths]
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText(clipboard_text(self.sheet))
        else:
            super().keyPressEvent(event)

    def _announce(self, current: QModelIndex) -> None:
        if current.isValid():
            self.row_chosen.emit(current.row())

    def _share_width(self) -> None:
        widths, room = list(self._widths), self.viewport().width()
        if widths and 0 < sum(widths) - room < max(widths) / 3:  # trim the widest, not scroll
            widths[widths.index(max(widths))] -= sum(widths) - room
        for column, width in enumerate(widths):
            self.setColumnWidth(column, max(width, width * room // sum(widths)))


class SheetView(Panel):
    def __init__(self, context: Context, title: str, empty: str = "", rows: int = 0) -> None:
        """`rows`, if given, is how many there is always room for."""
        super().__init__(gap=TIGHT)
        self.table = SheetTable()
        self.table.setMinimumHeight((max(rows, 2) + 1) * ROW_HEIGHT + 8)
        self.table.sizeHint = self.table.minimumSize  # type: ignore[method-assign]
        self.title, self.empty = label(title, "heading"), label(empty, "muted", wrap=True)
        self.title.setMinimumWidth(1)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.export = ExportButton(context, lambda: self.table.sheet)
        self.header = row((self.title, 1), self.export)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.table)
        self.body.addLayout(self.header)
        self.body.addWidget(self._pages, 1)
        self.show_sheet(None)

    def show_sheet(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        filled = bool(sheet and sheet.rows)
        self.export.setVisible(filled)
        self._pages.setCurrentWidget(self.table if filled else self.empty)
        if sheet is not None:
            self.title.setText(sheet.title)
            self.table.show_sheet(sheet)
