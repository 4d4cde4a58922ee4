"""A case's rows as a table, with an empty row at the end to type the next hand into."""

from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from fcptrainer.common.grammar import sentence, shortened
from fcptrainer.kit import theme
from fcptrainer.kit.widgets.sheet_table import ROOT, Index
from fcptrainer.storage.cases import FIELDS
from fcptrainer.surveillance.cases.editor import CaseEditor, Cell
from fcptrainer.surveillance.cases.grid_lines import (
    lacks_its_action,
    problem_at,
    round_at,
    status_at,
)
from fcptrainer.surveillance.report.change_log import cell_words
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL
from fcptrainer.surveillance.rundown.checking.problems import Problem
from fcptrainer.surveillance.rundown.checking.status import Status
from fcptrainer.surveillance.rundown.checking.summaries import heading
from fcptrainer.surveillance.ui.open_case import OpenCase

_ROLE = Qt.ItemDataRole
_TEXT_ROLES = {_ROLE.DisplayRole, _ROLE.EditRole}
_ROLES = {*_TEXT_ROLES, _ROLE.ToolTipRole, _ROLE.ForegroundRole, _ROLE.BackgroundRole}
_LOCKED = Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEnabled
_EDITABLE = _LOCKED | Qt.ItemFlag.ItemIsEditable
_STATES = {  # beside the row's number, which never scrolls out of view
    Status.USABLE: "",
    Status.WARNED: "Warning",
    Status.BAD: "Fix or skip",
    Status.SKIPPED: "Skipped",
}
_COLORS = {Status.BAD: "bad", Status.WARNED: "accent"}


class GridModel(QAbstractTableModel):
    def __init__(self, case: OpenCase) -> None:
        super().__init__(case)
        self._case = case
        self.numbers: list[int] = []  # the editor's, as the view was last told them
        self.typing_in = -1  # a row
        self._typed_last = -1  # a row's number
        case.rows_changed.connect(self._follow_rows)
        case.rechecked.connect(self._follow_check)
        case.edits_changed.connect(self._follow_check)

    @property
    def _editor(self) -> CaseEditor:
        return self._case.editor

    def is_unfinished(self, row: int) -> bool:
        """The row is being typed, and all that it lacks is its action, which comes last."""
        if row < 0 or row != self.typing_in or self._editor.number_at(row) != self._typed_last:
            return False
        return lacks_its_action(self._editor, row)

    def problem(self, row: int) -> str:
        if not (found := self._fault(row)):
            return ""
        checked = self._editor.checked
        is_bad = status_at(self._editor, row) is Status.BAD
        if is_bad and checked and (shared := checked.column_faults.get(found.field)):
            return shared
        return sentence(f"{self._heading(found.field)}: {found.cause}")

    def edit_note(self, row: int, column: int) -> str:
        """Empty unless the cell is no longer as it was first entered."""
        original = self._originals(row).get(FIELDS[column])
        return "" if original is None else f"Edited. It was first: {cell_words(original)}"

    def _heading(self, field: str) -> str:
        return heading(field, self._editor.game, self._editor.last_check.lists_up_card)

    def _originals(self, row: int) -> dict[str, str | bool]:
        return self._case.edits.originals.get(self._editor.number_at(row), {})

    def _fault(self, row: int) -> Problem | None:
        is_marked = status_at(self._editor, row) in _COLORS and not self.is_unfinished(row)
        return problem_at(self._editor, row) if is_marked else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(FIELDS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _LOCKED if self._editor.is_signed else _EDITABLE

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        row, column = index.row(), index.column()
        if role in _TEXT_ROLES:
            text = str(self._editor.entry_at(row)[column])
            return text if role == _ROLE.EditRole else shortened(text, MAX_LABEL)
        if role == _ROLE.ToolTipRole:  # a narrow column cuts its words short
            said = self.data(index), self.edit_note(row, column)
            return "".join(f"<p>{escape(text)}</p>" for text in said if text)
        problem = self._fault(row)
        at_fault = problem is not None and FIELDS[column] == problem.field
        color = theme.current().color
        if at_fault:
            mark = _COLORS[status_at(self._editor, row)]
            return color(mark, 0.18) if role == _ROLE.BackgroundRole else color(mark)
        if role == _ROLE.BackgroundRole and FIELDS[column] in self._originals(row):
            return color("blue", 0.3)
        if role == _ROLE.BackgroundRole:  # every other round is shaded
            return color("muted", 0.11) if (round_at(self._editor, row) or 0) % 2 else None
        dim = row == len(self.numbers) or self._editor.entry_at(row).skipped
        return color("muted" if dim else "text")

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        self._typed_last = self._editor.number_at(index.row())
        self._editor.set_cell(Cell(index.row(), index.column()), str(value))
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if role != _ROLE.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self._heading(FIELDS[section])
        if section >= len(self.numbers):
            return "new"
        return f"{self.numbers[section]}  {self._status(section)}".strip()

    @property
    def widest_row_header(self) -> str:
        return f"{max([100, *self.numbers[-1:]])}  {_STATES[Status.BAD]}"

    def _status(self, row: int) -> str:
        if row >= len(self._editor.numbers):  # the view has yet to hear that rows have gone
            return ""
        status = status_at(self._editor, row)
        unfinished = status is Status.BAD and self.is_unfinished(row)
        if status is Status.USABLE and self._originals(row):
            return "Edited"
        return "No action" if unfinished else _STATES[status]

    def _follow_rows(self) -> None:
        numbers, before = self._editor.numbers, len(self.numbers)
        if numbers is not self.numbers and numbers[:before] != self.numbers:
            self.beginResetModel()
            self.numbers = numbers
            self.endResetModel()
        elif len(numbers) > before:  # the empty row was filled, and keeps the cursor
            self.beginInsertRows(ROOT, before + 1, len(numbers))
            self.numbers = numbers
            self.endInsertRows()
        self.numbers = numbers
        self._follow_check()

    def _follow_check(self) -> None:
        # Not `dataChanged`, which would wipe what is being typed in an open cell.
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(self.numbers))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(FIELDS) - 1)
