"""The sheet as it is, with what each column was taken to hold written over it."""

from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QPoint, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QMenu, QTableView

from fcptrainer.common.grammar import shortened
from fcptrainer.common.names import plain
from fcptrainer.kit import theme
from fcptrainer.kit.widgets.keys import ENTER_KEYS
from fcptrainer.kit.widgets.sheet_table import ROOT, Index
from fcptrainer.surveillance.cases.preview import RowMarks
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.headers import SEAT_FIELDS, field_labels
from fcptrainer.surveillance.rundown.sheets.grids import Grid, cell_at

_ROLE = Qt.ItemDataRole
_NOT_USED, _EVERY_SEAT = "Not used", "Every seat"
_SEATS = [f"Seat {number}" for number in range(1, 8)]
_ROW_HEIGHT, _WIDEST, _MEASURED, _LONGEST_CELL = 22, 190, 300, 200


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView, grid: Grid, columns: Columns) -> None:
        super().__init__(parent)
        self.grid, self.columns, self.marks = grid, columns, RowMarks()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns.names)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        (number, cells), place = self.grid.rows[index.row()], index.column()
        color = theme.current().color
        if role == _ROLE.DisplayRole:
            return plain(cell_at(cells, place)[:_LONGEST_CELL])
        if role == _ROLE.ToolTipRole and (text := self.data(index)):
            return f"<p>{escape(text)}</p>"
        if role == _ROLE.ForegroundRole:
            is_used = number in self.marks.used and self.columns.fields[place]
            return color("text" if is_used else "muted")
        if role == _ROLE.BackgroundRole and (mark := self._mark(number)):
            return color("accent" if mark == "?" else "bad", 0.18)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            number = self.grid.rows[section][0]
            return f"{number} {self._mark(number)}" if role == _ROLE.DisplayRole else None
        field, seat = self.columns.fields[section], self.columns.seats[section]
        if role == _ROLE.FontRole:
            font = QFont()
            font.setBold(bool(field))
            return font
        if role != _ROLE.DisplayRole:
            return None
        meaning = field_labels(self.columns.game).get(field or "", _NOT_USED)
        return f"{shortened(seat, 16)}\n{meaning} ▾" if seat and field else f"{meaning} ▾"

    def _mark(self, number: int) -> str:
        return "?" if number in self.marks.asked else "!" if number in self.marks.bad else ""


class SheetPreview(QTableView):
    """A click on a column's meaning, or Space in the column, offers the others."""

    column_changed = Signal(int, object, str)  # its place, its field and its seat

    def __init__(self, grid: Grid, columns: Columns) -> None:
        super().__init__()
        self._model, self._is_fixed = _Model(self, grid, columns), False
        self.setModel(self._model)
        self.setAccessibleName("The sheet. Space changes what a column holds")
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW_HEIGHT))
        across = self.horizontalHeader()
        across.setHighlightSections(False)
        across.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        across.sectionClicked.connect(self._drop_down)
        self.choices = QMenu(self)
        self._span_lone_cells()

    def show_sheet(self, grid: Grid, columns: Columns, marks: RowMarks, is_fixed: bool) -> None:
        """The columns of a sheet that `is_fixed` cannot be changed."""
        model, self._is_fixed = self._model, is_fixed
        if grid is not model.grid or len(columns.names) != len(model.columns.names):
            model.beginResetModel()
            model.grid, model.columns = grid, columns
            model.endResetModel()
            self._span_lone_cells()
        model.columns, model.marks = columns, marks
        model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(columns.names) - 1)
        self._size_columns()
        self.verticalHeader().viewport().update()
        self.viewport().update()

    def go_to_row(self, number: int) -> None:
        place = next((n for n, (own, _) in enumerate(self._model.grid.rows) if own >= number), 0)
        self.scrollTo(self._model.index(place, 0), QAbstractItemView.ScrollHint.PositionAtCenter)

    def offer(self, place: int) -> None:
        """Fills `choices` for that column."""
        columns, menu = self._model.columns, self.choices
        held, whose = columns.fields[place], columns.seats[place]

        def add(to: QMenu, text: str, field: str | None, seat: str, is_on: bool) -> None:
            action = to.addAction(text.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(is_on)
            action.triggered.connect(lambda: self.column_changed.emit(place, field, seat))

        menu.clear()
        if held in SEAT_FIELDS:
            seats = menu.addMenu("Which seat")
            for seat in dict.fromkeys(["", *columns.seat_names, *_SEATS]):
                add(seats, shortened(seat, 30) or _EVERY_SEAT, held, seat, seat == whose)
            menu.addSeparator()
        add(menu, _NOT_USED, None, "", held is None)
        for field, text in field_labels(columns.game).items():
            add(menu, text, field, whose, field == held)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._drop_down(max(self.currentIndex().column(), 0))
        elif event.key() in ENTER_KEYS:
            event.ignore()  # for the dialog's button
        else:
            super().keyPressEvent(event)

    def _drop_down(self, place: int) -> None:
        if not self._is_fixed:
            across = self.horizontalHeader()
            self.offer(place)
            corner = QPoint(across.sectionViewportPosition(place), across.height())
            self.choices.popup(across.mapToGlobal(corner))

    def _span_lone_cells(self) -> None:
        """A title or a remark runs on over the blanks beside it, as in a spreadsheet."""
        self.clearSpans()
        width = self._model.columnCount()
        for place, (_, cells) in enumerate(self._model.grid.rows[: 10 * _MEASURED]):
            if cells[0] and not any(cells[1:]) and width > 1:
                self.setSpan(place, 0, 1, width)

    def _size_columns(self) -> None:
        """By the hands, since a title would make its column wide."""
        model, measure = self._model, self.fontMetrics().horizontalAdvance
        body = model.grid.rows[model.columns.headers.start :][:_MEASURED]
        for place in range(model.columnCount()):
            texts = {cell_at(cells, place)[:60] for _, cells in body if any(cells[1:])}
            widths = map(measure, sorted(texts, key=len)[-10:])
            cells = min(max(widths, default=0) + theme.px(theme.MARGIN), theme.px(_WIDEST))
            self.setColumnWidth(place, max(cells, self.horizontalHeader().sectionSizeHint(place)))
