"""Cases: start one by typing, from a file or from the sample; reopen it; show each view of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication

from fcpengine.games import GAMES, Game
from fcpengine.steps import one_step
from fcptrainer.common.grammar import counted
from fcptrainer.common.times import local_time, now
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.buttons import Button, MenuButton
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.dialogs import NameDialog, ask
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.files import CSV_FILES, choose_file, save_file
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, column, holder, row, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.storage.cases import DETAILS, Case, Entries, all_cases, delete_case, entries_of
from fcptrainer.surveillance.cases.answers import is_answered
from fcptrainer.surveillance.cases.case_list import CaseList, new_case
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.cases.sample import sample_case, sample_entries
from fcptrainer.surveillance.rundown.reading import Rundown
from fcptrainer.surveillance.rundown.writing import write_rundown
from fcptrainer.surveillance.sheets.grids import Grid
from fcptrainer.surveillance.ui.case_finding import CaseFinding
from fcptrainer.surveillance.ui.chart.case_chart import CaseChart
from fcptrainer.surveillance.ui.chart.entry import chart_key
from fcptrainer.surveillance.ui.grid import HandGrid
from fcptrainer.surveillance.ui.importing import Importer
from fcptrainer.surveillance.ui.money import MoneyView
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.welcome import Welcome

_RUNDOWNS = "Run-downs (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods);;All files (*)"
_HANDS_ONLY = (
    "The file holds the hands, and which are skipped. Your answers, the report’s details and the "
    "notes about the record stay with this case."
)


class _Imported(NamedTuple):
    """The file that was opened last, and what it became."""

    path: Path
    uid: str
    entries: Entries


class CasesTab(Page):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self._context, self._records = context, records
        self.case, self._cases = OpenCase(context, records), CaseList()
        self.grid, self.chart = HandGrid(context, self.case), CaseChart(context, self.case)
        self.money = MoneyView(context, self.case)
        self.review = CaseFinding(context, self.case, self.money.books)
        self._views = {
            "Chart": self.chart,
            "Hands": self.grid,
            "Finding": self.review,
            "Money": self.money,
        }
        self.picker: Choice[str] = Choice({}, "Case")
        narrow_when_cramped(self.picker)
        self.view = Segments("Show", {name: name for name in self._views}, "Chart")
        self._game = label(role="muted")
        self._importer = Importer(context)
        starts: dict[str, Callable[[], object]] = {
            "Type a new case": self._type_new,
            "Open a file…": self._choose_file,
            "Try the sample": self._open_sample,
            "Save a blank template…": self._save_template,
        }
        self.new, self.more = MenuButton("New"), MenuButton("This case")
        for text, start in starts.items():
            self.new.add(text, start)
        self.new.add("Choose a file’s columns…", partial(self._choose_file, ask_columns=True))
        self.more.add("Rename…", self._rename)
        self._to_game = {
            key: self.more.add(f"Change to {game.title}", partial(self._change_game, game))
            for key, game in GAMES.items()
        }
        self.more.add("Save as CSV…", self._save_csv)
        self.more.add(
            "Delete…", partial(with_pin, self, context, self._delete, needed_to("delete a case"))
        )

        # Until a case's rows are read and checked, its seats are not known, so it takes no typing.
        self._awaited, self._keys_lost = "", 0
        self._opening = Placeholder("Opening the case…", "Wait until it is open before you type.")
        self._imported: _Imported | None = None
        self._stack = stack(*self._views.values(), self._opening)
        bar = row(self.picker, self.view, SPRING, self._game, self.new, self.more, gap=GAP)
        buttons = (
            Button(text, start, "" if place else "primary")
            for place, (text, start) in enumerate(starts.items())
        )
        self._pages = stack(
            Welcome(context, *buttons),
            holder(column(bar, (self._stack, 1), gap=GAP)),
        )
        self.setLayout(column(self._importer, (self._pages, 1), gap=0))
        self.setAcceptDrops(True)

        self.picker.activated.connect(self._pick)
        self.review.money_asked.connect(partial(self._show_view, "Money"))
        self.view.chosen.connect(lambda: self._show_view(self.view.value))
        self.grid.table_pasted.connect(self._read_pasted)
        self.case.rechecked.connect(self._finish_opening)
        self.case.terms_changed.connect(self._show_game)
        self.case.copied.connect(self._list_open_case)
        self.review.problem_asked.connect(self._show_problem)
        records.closing.connect(self.grid.enter_typing)

    @property
    def editor(self) -> CaseEditor:
        return self.case.editor

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.chart.isVisible():
            self.chart.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Cards go to the chart, even from a button; pasted cells go to the grid."""
        if self.chart.isVisible() and event.matches(QKeySequence.StandardKey.Paste):
            self._show_view("Hands")
            self.grid.table.keyPressEvent(event)
        elif self._awaited and self.view.value == "Chart" and chart_key(event):
            self._keys_lost += 1
            QApplication.beep()
        elif not (self.chart.isVisible() and self.chart.entry.take_key(event)):
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        """A restore, or another window, may have changed the cases."""
        self.case.save_typing()
        before = self.editor.case

        def listed(cases: list[Case]) -> None:
            if (
                self.editor.case is before and not self._records.unsaved
            ):  # or the list is out of date
                self._list(cases)

        self._records.use(all_cases, listed, lambda _: None)  # trouble there is shown already

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        self.open_file(Path(next(files)))

    def open_file(self, path: Path, ask_columns: bool = False) -> None:
        opened, rechosen = partial(self._open_rundown, path), partial(self._replace_rundown, path)
        self._importer.read_file(path, opened, rechosen, ask_columns)

    def _choose_file(self, ask_columns: bool = False) -> None:
        chosen = partial(self.open_file, ask_columns=ask_columns)
        choose_file(self, self._context, "Open a run-down", _RUNDOWNS, chosen)

    def _open_rundown(self, path: Path, rundown: Rundown) -> None:
        details: dict[str, Any] = dict(rundown.details)
        case = new_case(path.stem, rundown.game)._replace(
            source=str(path.absolute()), reader_notes=rundown.notes, **details
        )
        self._start(case, rundown.entries)
        self._imported = _Imported(path, self.editor.case.uid, self.editor.entries)

    def _replace_rundown(self, path: Path, rundown: Rundown) -> None:
        """The file's own case takes the new columns, unless that would undo corrections to it."""
        if self._imported != (path, self.editor.case.uid, self.editor.entries):
            self._open_rundown(path, rundown)
            return
        self.editor.replace_rows(rundown.entries, rundown.notes)
        self.editor.change(game=rundown.game.key)
        self._imported = _Imported(path, self.editor.case.uid, self.editor.entries)

    def _read_pasted(self, grid: Grid) -> None:
        self._importer.read(grid, self._append, self.editor.game)

    def _append(self, rundown: Rundown) -> None:
        self.editor.append(rundown.entries.values(), rundown.notes)

    def _open_sample(self) -> None:
        game = self._context.game
        start = partial(self._start, sample_case(game))
        self._importer.start(partial(one_step, sample_entries, game), start)

    def _type_new(self) -> None:
        self._start(new_case(f"Case of {local_time(now())}", game=self._context.game), {})

    def _start(self, case: Case, entries: Entries) -> None:
        self.view.set_value("Finding" if entries else "Chart")
        self._open(case._replace(title=self._cases.free_title(case.title)), entries, is_new=True)

    def _pick(self) -> None:
        self._cases.update(self.editor.case)
        self._reopen(self._cases[self.picker.value])
        if self.view.value == "Chart":
            self.setFocus()  # the list would take a card's keys as a search

    def _reopen(self, case: Case) -> None:
        def found(entries: Entries) -> None:
            if case.uid != (self._awaited or self.editor.case.uid):
                return  # another has been chosen since
            now_open = self.editor.case, self.editor.entries
            is_edited_since = case.uid == self.editor.case.uid and now_open != was_open
            if (case, entries) != now_open and not is_edited_since:
                self._open(case, entries)
            else:
                self._finish_opening()

        was_open = self.editor.case, self.editor.entries
        if case.uid != self.editor.case.uid or self._awaited:
            self._awaited = case.uid
            self._show_view(self.view.value)
        self._records.use(partial(entries_of, case=case), found)

    def _finish_opening(self) -> None:
        if self._awaited == self.editor.case.uid and self.editor.checked is not None:
            self._awaited = ""
            self._show_view(self.view.value)

    def _open(self, case: Case, entries: Entries, is_new: bool = False) -> None:
        self.grid.enter_typing()
        self._cases.switch(self.editor.case, case)
        self._awaited = case.uid if entries else ""
        if self._imported and self._imported.uid != case.uid:
            self._imported = None
        self.case.load(case, entries, is_new)
        self._show_list()
        self._show_view(self.view.value)

    def _list(self, cases: list[Case]) -> None:
        self._cases = CaseList(cases)
        if case := self._cases.to_open(self.editor.case):
            self._reopen(case)
        self._show_list()

    def _list_open_case(self) -> None:
        self._cases.note(self.editor.case)
        self._show_list()

    def _show_list(self) -> None:
        self.picker.set_choices(self._cases.titles)
        self.picker.set_value(self._awaited or self.editor.case.uid)
        self._pages.setCurrentIndex(int(bool(self._cases.titles)))

    def _show_view(self, view: str) -> None:
        self.view.set_value(view)
        if self._keys_lost and not self._awaited:  # the keys that follow would be out of step
            lost = counted(self._keys_lost, "key was", "keys were")
            self.chart.entry.stop(f"{lost} ignored while the case was opening")
            self._keys_lost = 0
        self._stack.setCurrentWidget(shown := self._opening if self._awaited else self._views[view])
        if shown is self.grid:
            self.grid.go_to_end()
        elif view == "Chart" and self.isVisible():
            (self if self._awaited else self.chart).setFocus()

    def _show_game(self) -> None:
        self._game.setText(self.editor.game.title)
        for key, action in self._to_game.items():
            action.setVisible(key != self.editor.game.key)

    def _change_game(self, game: Game) -> None:
        self.editor.change(game=game.key)

    def _show_problem(self) -> None:
        self._show_view("Hands")
        self.grid.go_to_problem()

    def _save_template(self) -> None:
        write = partial(write_rundown, entries={}, game=self._context.game)
        save_file(self, self._context, "Run-down template.csv", CSV_FILES, write)

    def _save_csv(self) -> None:
        def saved() -> None:
            if is_answered(case) or case.reader_notes or any(getattr(case, x) for x in DETAILS):
                self._context.tell(Notice(_HANDS_ONLY, "export"))

        self.grid.enter_typing()
        case = self.editor.case
        write = partial(write_rundown, entries=dict(self.editor.entries), game=self.editor.game)
        # A case is named after its file, so the title alone would offer to replace the original.
        name = f"{case.title} - saved {now():%Y-%m-%d %H%M}.csv"
        save_file(self, self._context, name, CSV_FILES, write, saved)

    def _rename(self) -> None:
        def rename() -> None:
            self.editor.change(title=dialog.name.require())
            self._list_open_case()

        dialog = NameDialog(self, "Rename case", self.editor.case.title)
        dialog.accepted.connect(rename)
        dialog.open()

    def _delete(self) -> None:
        def delete() -> None:
            self.grid.enter_typing()
            self.case.save_typing()  # any later write would bring the case back as a copy
            self._records.keep(partial(delete_case, case=case))
            self._list(self._cases.without(case))

        case = self.editor.case
        question = f"Delete “{case.title}” and its hands? This cannot be undone."
        ask(self, "Delete case", question, "Delete", delete)
