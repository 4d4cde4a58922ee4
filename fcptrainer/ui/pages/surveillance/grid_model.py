"""A case's rows as a table, with an empty row at the end to type the next hand into."""

from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from fcptrainer.cases.rows import Checked, Problem
from fcptrainer.files.cell_limits import MAX_LABEL
from fcptrainer.files.rundown_columns import LABELS
from fcptrainer.storage.cases import FIELDS, Entry
from fcptrainer.text.grammar import sentence, shortened
from fcptrainer.ui import theme
from fcptrainer.ui.pages.surveillance.open_case import OpenCase
from fcptrainer.ui.widgets.sheet_table import ROOT, Index

CHECK = len(FIELDS)  # the last column, which says whether the row can be used
_RAISED_UNSEEN = "This hand was raised, and some of its eleven cards are missing."
_ROLE = Qt.ItemDataRole


class GridModel(QAbstractTableModel):
    def __init__(self, case: OpenCase) -> None:
        super().__init__(case)
        self._case = case
        self.numbers: list[int] = []
        self.typing_in = -1  # a row
        self._checked = Checked([], {}, {})  # the last one, so that marks do not flicker
        case.rows_changed.connect(self._follow_rows)
        case.rechecked.connect(self._follow_check)

    def number(self, row: int) -> int:
        beyond = row - len(self.numbers)
        return self.numbers[row] if beyond < 0 else self._case.next_number + beyond

    def entry(self, row: int) -> Entry:
        """Past the end: the next hand, with the last one's player, ante and dealer carried down."""
        if row < len(self.numbers):
            return self._case.entries.get(self.numbers[row], Entry())
        last = next(reversed(self._case.entries.values()), Entry())
        counted_on = last.hand.isdecimal() and len(last.hand) < 10
        hand = str(int(last.hand) + 1 + row - len(self.numbers)) if counted_on else ""
        return Entry(last.player, hand, ante=last.ante, dealer=last.dealer)

    def is_unfinished(self, row: int) -> bool:
        """The row is being typed, and all that it lacks is its action, which comes last."""
        if row < 0 or row != self.typing_in or self.entry(row).action:
            return False
        found = self._checked.problems.get(self.number(row))
        return found is not None and found.field == "action"

    def problem(self, row: int) -> str:
        found = self._fault(row)
        if found is None:
            return _RAISED_UNSEEN if self._checked.unseen.get(self.number(row)) else ""
        return sentence(f"{LABELS[found.field]}: {found.cause}")

    def _fault(self, row: int) -> Problem | None:
        return None if self.is_unfinished(row) else self._checked.problems.get(self.number(row))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return CHECK + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() == CHECK else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role in (_ROLE.DisplayRole, _ROLE.EditRole):
            text = self._status(row) if column == CHECK else str(self.entry(row)[column])
            return text if role == _ROLE.EditRole else shortened(text, MAX_LABEL)
        if role == _ROLE.ToolTipRole:  # a narrow column cuts its words short
            return (text := self.data(index)) and f"<p>{escape(text)}</p>"
        if role not in (_ROLE.ForegroundRole, _ROLE.BackgroundRole):
            return None
        problem = self._fault(row)
        at_fault = problem is not None and column in (CHECK, FIELDS.index(problem.field))
        if role == _ROLE.BackgroundRole:
            return theme.current().colour("bad", 0.18) if at_fault else None
        if column == CHECK and self._checked.unseen.get(self.number(row)):
            return theme.current().colour("accent")
        dim = row == len(self.numbers) or self.entry(row).skipped or column == CHECK
        return theme.current().colour("bad" if at_fault else "muted" if dim else "text")

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        entry, text = self.entry(index.row()), str(value).strip()
        if text != entry[index.column()]:
            changes: dict[str, Any] = {FIELDS[index.column()]: text}
            self._case.put({self.number(index.row()): entry._replace(**changes)})
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if role != _ROLE.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.numbers[section]) if section < len(self.numbers) else "new"
        return "Check" if section == CHECK else LABELS[FIELDS[section]]

    def _status(self, row: int) -> str:
        if row == len(self.numbers):
            return ""
        if self.entry(row).skipped:
            return "Skipped"
        if self.numbers[row] in self._checked.problems:
            return "Needs an action" if self.is_unfinished(row) else "Fix or skip"
        raised = self._checked.unseen.get(self.numbers[row])
        return "OK" if raised is None else "Raised, unseen" if raised else "Unseen cards"

    def _follow_rows(self) -> None:
        numbers, before = list(self._case.entries), len(self.numbers)
        if numbers[:before] != self.numbers:
            self.beginResetModel()
            self.numbers = numbers
            self.endResetModel()
        elif len(numbers) > before:  # the empty row was filled, and keeps the cursor
            self.beginInsertRows(ROOT, before + 1, len(numbers))
            self.numbers = numbers
            self.endInsertRows()
        self._follow_check()

    def _follow_check(self) -> None:
        self._checked = self._case.checked or self._checked
        # Not `dataChanged`, which would wipe what is being typed in an open cell.
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(self.numbers))
