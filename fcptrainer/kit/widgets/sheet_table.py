"""A `Sheet` as a table."""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from fcptrainer.common.csv_out import clipboard_text
from fcptrainer.common.sheet import Bad, CardText, Sheet, shown
from fcptrainer.kit import theme
from fcptrainer.kit.fitting import fitting_size
from fcptrainer.kit.shapes import LEFT, RIGHT, font
from fcptrainer.kit.theme import TEXT, px
from fcptrainer.kit.widgets.zoom import when_zoomed

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ROW_HEIGHT = 24
_PADDING, _LEAST_PADDING, _WIDEST = 18, 10, 460  # of a column
_SMALLEST_TEXT = 11
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole


def _heading_lines(header: str) -> list[str]:
    """A heading like `Exams: passed` takes two lines."""
    return header.split(": ")


class _Model(QAbstractTableModel):
    sheet = Sheet("", (), ())
    font = font(TEXT)
    widths: Sequence[int] = ()

    def set_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        self._alignments = [
            RIGHT if sheet.is_numeric(c) else LEFT for c in range(len(sheet.headers))
        ]
        self.endResetModel()

    def needs(self, size: int) -> list[int]:
        """The width of each column's words in lettering of this size, judged by the first rows."""
        across = QFontMetrics(font(size)).horizontalAdvance
        widths = []
        for column, header in enumerate(self.sheet.headers):
            texts = {shown(row[column]) for row in self.sheet.rows[:60]}
            widest = max(map(across, [*texts, *_heading_lines(header)]))
            widths.append(min(across(self._indent(column)) + widest, px(_WIDEST)))
        return widths

    def is_cut(self, index: Index) -> bool:
        words = QFontMetrics(self.font).horizontalAdvance(self.data(index))
        return words + _LEAST_PADDING > self.widths[index.column()]

    def _indent(self, column: int) -> str:
        """Keeps words clear of a figure that ends the column before."""
        follows_figure = column > 0 and self._alignments[column - 1 : column + 1] == [RIGHT, LEFT]
        return "\u2003" if follows_figure else ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.sheet.headers)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        cell = self.sheet.rows[index.row()][index.column()]
        if role == _DISPLAY:
            return self._indent(index.column()) + shown(cell)
        if role == Qt.ItemDataRole.FontRole:
            return self.font
        if role == Qt.ItemDataRole.ToolTipRole and self.is_cut(index):
            return f"<p>{escape(shown(cell))}</p>"
        if role == Qt.ItemDataRole.ForegroundRole and isinstance(cell, Bad):
            return theme.current().color("bad")
        return self._alignments[index.column()] if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.sheet.headers):
            return None
        if role == _DISPLAY:
            return self._indent(section) + "\n".join(_heading_lines(self.sheet.headers[section]))
        if role == Qt.ItemDataRole.FontRole:
            return self.font
        return self._alignments[section] if role == _ALIGNMENT else None


class _Cells(QStyledItemDelegate):
    """Paints each card of a `CardText` in its suit's color."""

    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self._cards(index):
            option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        painter.setFont(self._model.font)
        box, measure = option.rect.adjusted(3, 0, 0, 0), painter.fontMetrics().horizontalAdvance
        for text, is_red in self._cards(index).runs:
            painter.setPen(theme.current().color("bad" if is_red else "text"))
            painter.drawText(box, LEFT, text)
            box.setLeft(min(box.left() + measure(text), box.right()))

    def _cards(self, index: Index) -> CardText:
        cell = self._model.sheet.rows[index.row()][index.column()]
        return cell if isinstance(cell, CardText) else CardText()


class SheetTable(QTableView):
    """Columns share the width in proportion to what they hold. Lettering shrinks to fit it."""

    row_chosen = Signal(int)
    tallest_row = ROW_HEIGHT

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self._needs = cache(self._model.needs)
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self._model))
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
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.selectionModel().currentRowChanged.connect(self._announce)
        when_zoomed(self, self._follow_zoom)

    @property
    def sheet(self) -> Sheet:
        return self._model.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        self._model.set_sheet(sheet)
        self.setAccessibleName(sheet.title)
        self._needs.cache_clear()
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText(clipboard_text(self.sheet))
        else:
            super().keyPressEvent(event)

    def _follow_zoom(self) -> None:
        self._needs.cache_clear()
        self._share_width()

    def _announce(self, current: QModelIndex) -> None:
        if current.isValid():
            self.row_chosen.emit(current.row())

    def _shows_every_column(self, size: int) -> bool:
        return sum(width + _LEAST_PADDING for width in self._needs(size)) <= self.viewport().width()

    def _share_width(self) -> None:
        """If even the smallest lettering is too wide, the table scrolls."""
        size = fitting_size(px(TEXT), _SMALLEST_TEXT, self._shows_every_column)
        room = self.viewport().width()
        self._model.font = font(size)
        share = self.viewport().height() // max(len(self.sheet.rows), 1)
        height = min(max(share, px(ROW_HEIGHT)), px(self.tallest_row))
        self.verticalHeader().setDefaultSectionSize(height)
        needs = self._needs(size)
        spare = (room - sum(needs)) // max(len(needs), 1)
        widths = [width + max(_LEAST_PADDING, min(spare, _PADDING)) for width in needs]
        scrolls = self.horizontalScrollBarPolicy() != Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        if widths and 0 < sum(widths) - room < max(widths) / (3 if scrolls else 1):  # trim instead
            widths[widths.index(max(widths))] -= sum(widths) - room
        self._model.widths = [max(width, width * room // sum(widths)) for width in widths]
        for column, width in enumerate(self._model.widths):
            self.setColumnWidth(column, width)
