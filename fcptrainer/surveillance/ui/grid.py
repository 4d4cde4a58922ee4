"""The keyboard grid, for someone charting hands from a video."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QGuiApplication, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from fcpengine.errors import InputError
from fcptrainer.common.grammar import counted, sentence
from fcptrainer.common.names import in_order
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import set_role
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import ask
from fcptrainer.kit.widgets.keys import ENTER_KEYS
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, row
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT, Index
from fcptrainer.kit.widgets.toggles import check_box
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.storage.cases import FIELDS
from fcptrainer.surveillance.cases.editor import CaseEditor, Cell
from fcptrainer.surveillance.cases.grid_lines import (
    LAST_TYPED,
    cell_after,
    next_hand,
    next_problem,
    status_at,
)
from fcptrainer.surveillance.cases.pasting import has_headers
from fcptrainer.surveillance.rundown.cell_limits import MAX_NOTE
from fcptrainer.surveillance.rundown.checking.row_cells import cell_problem
from fcptrainer.surveillance.rundown.checking.status import Status
from fcptrainer.surveillance.rundown.layout.columns import header_score
from fcptrainer.surveillance.rundown.sheets.grids import Grid, text_grid
from fcptrainer.surveillance.ui.grid_model import GridModel
from fcptrainer.surveillance.ui.open_case import OpenCase

# What each column should have room for. Any room that is over is shared out.
_SAMPLES = {
    "player": "Seat 10",
    "up_card": "",
    "action": "raise 3",
    "ante": "1000",
    "dealer": "Dealer A",
    "time": "23:21:30",
    "net": "+1000",
}
_PADDING = 13
_ENDS, _LONGEST_NAME = 100, 20  # names are measured in so many rows at each end, to this length
_HINT = "Type ?? for an unseen card. Ctrl+V pastes from a spreadsheet. F8 finds the next problem."
_REDO_KEYS = (QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z"))  # on every system


class _Cells(QStyledItemDelegate):
    typed = Signal(str, str)  # the field, and its text so far
    entered = Signal()

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Qt's own asks the model seven times, and each time waits behind any busy thread."""
        model, role = index.model(), Qt.ItemDataRole
        option.index = cast(QModelIndex, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDisplay
        option.text = self.displayText(model.data(index), option.locale)
        option.palette.setColor(QPalette.ColorRole.Text, model.data(index, role.ForegroundRole))
        option.backgroundBrush = model.data(index, role.BackgroundRole) or QBrush()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor, field = QLineEdit(parent), FIELDS[index.column()]
        # Qt cuts text to this length without a word, so what it cuts must still be over the limit.
        editor.setMaxLength(max(len(index.data(Qt.ItemDataRole.EditRole)), MAX_NOTE) * 2)
        editor.textChanged.connect(lambda text: self.typed.emit(field, text))
        return editor

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in ENTER_KEYS
        ):
            self.commitData.emit(editor)  # at once: a quick typist's next key is right behind
            self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)
            self.entered.emit()
            return True
        return super().eventFilter(editor, event)


class _States(QHeaderView):
    """Its width is set for it. Qt would measure 200 rows after every edit, and only those."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical, sectionsClickable=True)

    def sizeHint(self) -> QSize:
        return self.minimumSize()


class _Table(QTableView):
    def __init__(self, keys: Callable[[QKeyEvent], bool]) -> None:
        super().__init__()
        self.setVerticalHeader(_States())
        self._keys = keys
        self._samples: dict[int, str] = {}  # of the columns that are shown

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keys(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._share_width()

    def show_columns(self, samples: dict[int, str]) -> None:
        if samples != self._samples:
            self._samples = samples
            for column in range(len(FIELDS)):
                self.setColumnHidden(column, column not in samples)
            self._share_width()

    def _share_width(self) -> None:
        """Too many for the window scroll sideways, rather than being cut short."""
        header, measure = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        needs = {
            column: max(measure(sample) + _PADDING, header.sectionSizeHint(column))
            for column, sample in self._samples.items()
        }
        total = sum(needs.values())
        for column, need in needs.items():
            self.setColumnWidth(column, max(need, need * self.viewport().width() // total))


class HandGrid(Panel):
    table_pasted = Signal(Grid)  # cells that came with their own headers

    def __init__(self, context: Context, case: OpenCase) -> None:
        self._context, self._case, self._worker = context, case, context.new_worker()
        self._refusal = ""  # of a paste. It is shown until the cursor moves or the rows change
        self.model, self.table = GridModel(case), _Table(self._key)
        self.message, self.count = label(_HINT, wrap=True), label(role="muted")
        self._problems = Button("Next problem", self.go_to_problem)
        self._money = check_box("All columns", False, self._show_money)
        self._tools = tools = (
            Button("Skip or use rows", self._toggle_skip),
            Button("Delete rows", self._delete_rows),
        )
        super().__init__(
            (self.table, 1), self.message, row((self.count, 1), self._money, self._problems, *tools)
        )
        cells = _Cells(self.table)
        self.table.setModel(self.model)
        self.table.setItemDelegate(cells)
        self.table.setAccessibleName("Hands")
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(True)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ContiguousSelection)
        self.table.verticalHeader().setDefaultSectionSize(ROW_HEIGHT + 2)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.horizontalHeader().setHighlightSections(False)
        self.setFocusProxy(self.table)
        cells.typed.connect(self._check_typing)
        cells.entered.connect(self._move_on)
        for signal in (self.table.selectionModel().currentChanged, case.rows_changed):
            signal.connect(self._forget_refusal)
        self.table.selectionModel().currentChanged.connect(self._refresh)
        case.rechecked.connect(self._refresh)
        case.rechecked.connect(self._show_columns)
        case.terms_changed.connect(self._show_columns)
        when_zoomed(self, self._show_columns)
        case.terms_changed.connect(self._follow_lock)
        case.edits_changed.connect(self._refresh)

    @property
    def _editor(self) -> CaseEditor:
        return self._case.editor

    @property
    def _cursor(self) -> Cell:
        here = self.table.currentIndex()
        return Cell(max(here.row(), 0), here.column())

    def go_to(self, line: int, column: int) -> None:
        self.table.setCurrentIndex(self.model.index(line, column))
        self.table.setFocus()

    def go_to_end(self) -> None:
        self.go_to(*next_hand(self._editor))

    def go_to_problem(self) -> None:
        if cell := next_problem(self._editor, self._cursor.line):
            self.go_to(*cell)

    def enter_typing(self) -> None:
        """Puts the text of a cell that is being typed into the case, as leaving the cell would."""
        if (typing := self.table.indexWidget(self.table.currentIndex())) is not None:
            self.table.commitData(typing)
            self.table.closeEditor(typing, QAbstractItemDelegate.EndEditHint.NoHint)

    def _key(self, event: QKeyEvent) -> bool:
        if edit := self._edit_for(event):
            if not event.isAutoRepeat():  # a held key would run through the whole case
                edit()
        elif event.key() == Qt.Key.Key_F8:
            self.go_to_problem()
        elif event.key() in ENTER_KEYS:
            self._move_on()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if 0 <= self.table.currentIndex().column() < len(FIELDS):
                self.model.setData(self.table.currentIndex(), "")
        else:
            return False
        return True

    def _edit_for(self, event: QKeyEvent) -> Callable[[], None] | None:
        if event.matches(QKeySequence.StandardKey.Paste):
            return self._read_clipboard
        if event.matches(QKeySequence.StandardKey.Undo):
            return self._undo
        if QKeySequence(event.keyCombination()) in _REDO_KEYS:
            return self._editor.redo
        return None

    def _read_clipboard(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._worker.run(partial(text_grid, "the clipboard", text, header_score, "\t"), self._paste)

    def _undo(self) -> None:
        """Taking back a charted round or a paste deletes rows, so it is guarded in the same way."""
        if (hands := self._editor.hands_undo_deletes) and not self._editor.is_signed:
            question = f"Undoing that would delete {counted(hands, 'hand')}. Go ahead?"
            self._confirm_deleting(question, self._editor.undo)
        else:
            self._editor.undo()

    def _confirm_deleting(self, question: str, delete: Callable[[], None]) -> None:
        confirm = partial(ask, self, "Delete rows", question, "Delete", delete)
        with_pin(self, self._context, confirm, needed_to("delete rows"))

    def _move_on(self) -> None:
        self.go_to(*cell_after(self._editor, self._cursor))

    def _paste(self, grid: Grid) -> None:
        if has_headers(grid):
            self.table_pasted.emit(grid)
            return
        line, column = self._cursor
        try:
            self._editor.paste(grid, Cell(line, max(column, 0)))
        except InputError as error:
            self._refusal = str(error)
            self._say(self._refusal)

    def _forget_refusal(self) -> None:
        self._refusal = ""

    def _selected(self) -> list[int]:
        spans = self.table.selectionModel().selection()
        return [
            n
            for i in range(spans.count())
            for n in self.model.numbers[spans.at(i).top() : spans.at(i).bottom() + 1]
        ]

    def _toggle_skip(self) -> None:
        self._editor.toggle_skip(self._selected())

    def _delete_rows(self) -> None:
        if numbers := self._selected():
            question = f"Delete {counted(len(numbers), 'row')}?"
            self._confirm_deleting(question, partial(self._editor.delete, numbers))

    def _follow_lock(self) -> None:
        for tool in self._tools:
            tool.setEnabled(not self._editor.is_signed)
        self._refresh()

    def _refresh(self) -> None:
        here = self.table.currentIndex()
        self.model.typing_in = here.row() if here.column() <= LAST_TYPED else -1
        self.table.viewport().update()
        self.table.verticalHeader().viewport().update()
        if self.table.state() != QAbstractItemView.State.EditingState:
            self._explain(here.row())
        if (checked := self._editor.checked) is not None:
            bad = len(checked.problems) - self.model.is_unfinished(here.row())
            warned, rows = len(checked.cautions), len(self._editor.entries)
            text = f"{counted(rows, 'row')} in {counted(len(checked.rounds), 'round')}"
            if bad:
                text += f", {bad:,} bad"
            if skipped := len(checked.bad_or_skipped) - len(checked.problems):
                text += f", {skipped:,} skipped"
            if warned:
                text += f", {counted(warned, 'warning')}"
            self.count.setText(text)
            self._problems.setEnabled(bool(bad or warned))

    def _explain(self, line: int) -> None:
        """The row at the cursor; or failing that, what is wrong with a whole column."""
        checked = self._editor.checked
        if self._refusal:
            self._say(self._refusal)
        elif problem := self.model.problem(line) if line >= 0 else "":
            self._say(problem, is_warning=status_at(self._editor, line) is Status.WARNED)
        elif line >= 0 and (note := self.model.edit_note(*self._cursor)):
            self.message.setText(in_order(note))
            set_role(self.message, "")
        else:
            self._say(next(iter(checked.column_faults.values()), "") if checked else "")

    def _check_typing(self, field: str, text: str) -> None:
        self._say(text and cell_problem(field, text, self._editor.game))

    def _say(self, problem: str, is_warning: bool = False) -> None:
        hint = "" if self._editor.is_signed else _HINT
        self.message.setText(sentence(problem) if problem else hint)
        set_role(self.message, "warning" if is_warning else "error" if problem else "")

    def _show_money(self, shown: bool) -> None:
        self._editor.shows_money = shown
        self._show_columns()

    def _widest(self, least: str, names: set[str]) -> str:
        shown = [least, *(name[:_LONGEST_NAME] for name in names)]
        return max(shown, key=self.table.fontMetrics().horizontalAdvance)

    def _show_columns(self) -> None:
        editor = self._editor
        self._money.setChecked(editor.shows_money)
        has_all = editor.last_check.lists_up_card
        holes = editor.game.dealer_cards if has_all else editor.game.hole_cards
        ends = [editor.entries[n] for n in (*editor.numbers[:_ENDS], *editor.numbers[-_ENDS:])]
        samples = _SAMPLES | {
            "player": self._widest(_SAMPLES["player"], {entry.player for entry in ends}),
            "dealer": self._widest(_SAMPLES["dealer"], {entry.dealer for entry in ends}),
            "player_cards": " ".join(["Qd"] * editor.game.player_cards),
            "hole_cards": " ".join(["Qd"] * holes),
            "board": " ".join(["Qd"] * editor.game.board_cards),
        }
        shown = {FIELDS.index(field): samples.get(field, "") for field in editor.fields}
        states = self.table.verticalHeader()
        room = states.fontMetrics().horizontalAdvance(self.model.widest_row_header)
        states.setFixedWidth(room + _PADDING)
        self.table.show_columns(shown)
