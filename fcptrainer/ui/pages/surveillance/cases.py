"""Cases: start one by typing, from a file or from the sample; reopen it; see its finding."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent

from fcpengine.steps import one_step
from fcptrainer.cases.case_list import CaseList, new_case
from fcptrainer.cases.editor import CaseEditor
from fcptrainer.cases.sample import sample_entries
from fcptrainer.files.rundown_columns import write_rundown
from fcptrainer.files.rundown_file import Rundown
from fcptrainer.storage.cases import Case, Entries, all_cases, delete_case, entries_of
from fcptrainer.text.times import local_time, now
from fcptrainer.ui.dialogs.pin import with_pin
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.pages.surveillance.case_finding import CaseFinding
from fcptrainer.ui.pages.surveillance.grid import HandGrid
from fcptrainer.ui.pages.surveillance.importing import Importer
from fcptrainer.ui.pages.surveillance.open_case import OpenCase
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP, SIDE
from fcptrainer.ui.widgets.buttons import Button, MenuButton
from fcptrainer.ui.widgets.dialogs import NameDialog, ask
from fcptrainer.ui.widgets.fields import Choice
from fcptrainer.ui.widgets.files import CSV_FILES, choose_file, save_file
from fcptrainer.ui.widgets.layout import SPRING, column, holder, row, stack
from fcptrainer.ui.widgets.placeholder import Placeholder
from fcptrainer.ui.widgets.toggles import Segments

_RUNDOWNS = "Run-downs (*.csv *.tsv *.txt *.xlsx);;All files (*)"
_INTRO = (
    "Chart a player’s hands from the video, or open or drop a CSV, TSV or XLSX file. The program "
    "weighs whether the decisions followed cards that the player should not have known."
)
_HANDS_ONLY = (
    "The file holds the hands and their skip marks. Whoever opens it must give the ticks, odds and "
    "hands an hour under Finding again."
)


class CasesTab(Page):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self._context, self._records = context, records
        self.case, self._cases = OpenCase(context, records), CaseList()
        self.grid, self.review = HandGrid(context, self.case), CaseFinding(context, self.case)
        self.picker: Choice[str] = Choice({}, "Case")
        self.picker.setFixedWidth(SIDE)
        self.view = Segments("Show", {0: "Hands", 1: "Finding"}, 0)
        self._importer = Importer(context)
        starts: dict[str, Callable[[], object]] = {
            "Type a new case": lambda: self._start(f"Case of {local_time(now())}", {}),
            "Open a file…": lambda: choose_file(
                self, self._context, "Open a run-down", _RUNDOWNS, self.open_file
            ),
            "Try the sample": self._open_sample,
            "Save a blank template…": self._save_template,
        }
        self.new, self.more = MenuButton("New"), MenuButton("This case")
        for text, start in starts.items():
            self.new.add(text, start)
        self.more.add("Rename…", self._rename)
        self.more.add("Save as CSV…", self._save_csv)
        self.more.add("Delete…", partial(with_pin, self, context, self._delete))

        self._views = stack(self.grid, self.review)
        bar = row(self.picker, self.view, SPRING, self.new, self.more, gap=GAP)
        buttons = (
            Button(text, start, "" if place else "primary")
            for place, (text, start) in enumerate(starts.items())
        )
        self._pages = stack(
            Placeholder("Is this player reading hole cards?", _INTRO, *buttons),
            holder(column(bar, (self._views, 1), gap=GAP)),
        )
        self.setLayout(column(self._importer, (self._pages, 1), gap=0))
        self.setAcceptDrops(True)

        self.picker.activated.connect(lambda: self._reopen(self._cases[self.picker.value]))
        self.view.chosen.connect(lambda: self._show_view(self.view.value))
        self.grid.table_pasted.connect(partial(self._importer.read, then=self._append))
        self.case.copied.connect(self._list_open_case)
        self.review.problem_asked.connect(self._show_problem)

    @property
    def editor(self) -> CaseEditor:
        return self.case.editor

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        """A restore, or another window, may have changed the cases."""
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

    def open_file(self, path: Path) -> None:
        self._importer.read_file(path, lambda rundown: self._start(path.stem, rundown.entries))

    def _append(self, rundown: Rundown) -> None:
        self.editor.append(rundown.entries.values())

    def _open_sample(self) -> None:
        start = partial(self._start, "Sample: simulated play", dealt_order=True)
        self._importer.start(partial(one_step, sample_entries), start)

    def _start(self, title: str, entries: Entries, dealt_order: bool = False) -> None:
        self._open(new_case(title, dealt_order), entries, is_new=True)
        self._show_view(int(bool(entries)))

    def _reopen(self, case: Case) -> None:
        def found(entries: Entries) -> None:
            if (case, entries) != (self.editor.case, self.editor.entries):
                self._open(case, entries)

        self._records.use(partial(entries_of, case=case), found)

    def _open(self, case: Case, entries: Entries, is_new: bool = False) -> None:
        self._cases.switch(self.editor.case, case)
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
        self.picker.set_value(self.editor.case.uid)
        self._pages.setCurrentIndex(int(bool(self._cases.titles)))

    def _show_view(self, view: int) -> None:
        self.view.set_value(view)
        self._views.setCurrentIndex(view)
        if view == 0:
            self.grid.go_to_end()

    def _show_problem(self) -> None:
        self._show_view(0)
        self.grid.go_to_problem()

    def _save_template(self) -> None:
        write = partial(write_rundown, entries={})
        save_file(self, self._context, "Run-down template.csv", CSV_FILES, write)

    def _save_csv(self) -> None:
        def saved() -> None:
            if case != Case(case.uid, case.title):
                self._context.tell(Notice(_HANDS_ONLY, "export"))

        case, write = self.editor.case, partial(write_rundown, entries=dict(self.editor.entries))
        save_file(self, self._context, f"{case.title}.csv", CSV_FILES, write, saved)

    def _rename(self) -> None:
        def rename() -> None:
            self.editor.change(title=dialog.name.require())
            self._list_open_case()

        dialog = NameDialog(self, "Rename case", self.editor.case.title)
        dialog.accepted.connect(rename)
        dialog.open()

    def _delete(self) -> None:
        def delete() -> None:
            self._records.keep(partial(delete_case, case=case))
            self._reload()

        case = self.editor.case
        question = f"Delete {case.title} and its hands? This cannot be undone."
        ask(self, "Delete case", question, "Delete", delete)
