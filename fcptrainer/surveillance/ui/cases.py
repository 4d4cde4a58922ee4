"""The tab that reviews a table: the open case in four views, and where keys and files go."""

from enum import Enum
from functools import partial
from pathlib import Path

from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy

from fcptrainer.common.grammar import counted
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, column, holder, row, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.storage.cases import Case, Entries
from fcptrainer.storage.settings import form_name
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.rundown.reading import Rundown
from fcptrainer.surveillance.rundown.sheets.grids import Grid
from fcptrainer.surveillance.ui.case_finding import CaseFinding
from fcptrainer.surveillance.ui.case_menus import NewCaseMenu, ThisCaseMenu
from fcptrainer.surveillance.ui.case_switcher import CaseSwitcher
from fcptrainer.surveillance.ui.chart.case_chart import CaseChart
from fcptrainer.surveillance.ui.chart.entry import chart_key
from fcptrainer.surveillance.ui.grid import HandGrid
from fcptrainer.surveillance.ui.money import MoneyView
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.opening.importer import Importer
from fcptrainer.surveillance.ui.signing import SignedBanner
from fcptrainer.surveillance.ui.welcome import Welcome

_LEFT_AT = form_name("review", "")  # the case and the view that were open at closing


class _View(Enum):
    CHART = "Chart"
    HANDS = "Hands"
    FINDING = "Finding"
    MONEY = "Money"


class CasesTab(Page):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__()
        self.case = case = OpenCase(context, records)
        self.grid, self.chart = HandGrid(context, case), CaseChart(context, case)
        self.money = MoneyView(context, case)
        self.review = CaseFinding(context, case, self.money.books)
        self._views = {
            _View.CHART: self.chart,
            _View.HANDS: self.grid,
            _View.FINDING: self.review,
            _View.MONEY: self.money,
        }
        self._context, left = context, context.settings.forms.get(_LEFT_AT, {})
        self._switcher = CaseSwitcher(case, records, self.grid.enter_typing, left.get("case", ""))
        self.picker = self._switcher.picker
        first = _View.__members__.get(left.get("view", ""), _View.CHART)
        self.view = Segments("Show", {view: view.value for view in _View}, first)
        self._game = label(role="muted")
        self._importer = Importer(context, case.memo)
        self.new = NewCaseMenu(self, context, case, self._importer, self._start)
        self.more = ThisCaseMenu(
            self, context, case, self._switcher, self.grid.enter_typing, self.new.add_a_file
        )

        self._keys_lost = 0  # while a case was opening
        self._opening = Placeholder("Opening the case…", "Wait until it is open before you type.")
        self._locked = Placeholder("Charting is closed", "Reopen the case to chart more rounds.")
        self._stack = stack(*self._views.values(), self._opening, self._locked)
        bar = row(self.picker, self.view, SPRING, self._game, self.new, self.more, gap=GAP)
        buttons = (
            Button(text, start, "" if place else "primary")
            for place, (text, start) in enumerate(self.new.starts.items())
        )
        self._pages = stack(
            Welcome(context, *buttons),
            holder(column(bar, SignedBanner(context, case), (self._stack, 1), gap=GAP)),
        )
        self.setLayout(column(self._importer, (self._pages, 1), gap=0))
        self.setAcceptDrops(True)

        self._switcher.listed.connect(self._show_cases_or_welcome)
        self._switcher.opening_changed.connect(self._show_chosen_view)
        self._switcher.picked.connect(self._take_keys_from_picker)
        self.view.chosen.connect(self._show_chosen_view)
        self.review.money_asked.connect(partial(self._show_view, _View.MONEY))
        self.review.problem_asked.connect(self._show_problem)
        self.grid.table_pasted.connect(self._append_pasted)
        case.terms_changed.connect(self._show_game)
        case.terms_changed.connect(self._follow_lock)
        records.closing.connect(self.grid.enter_typing)
        records.closing.connect(self._remember_place)

    @property
    def editor(self) -> CaseEditor:
        return self.case.editor

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.chart.isVisible():
            self.chart.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Cards go to the chart, even from a button; pasted cells go to the grid."""
        if self.chart.isVisible() and event.matches(QKeySequence.StandardKey.Paste):
            self._show_view(_View.HANDS)
            self.grid.table.keyPressEvent(event)
        elif self._switcher.is_opening and self.view.value is _View.CHART and chart_key(event):
            self._keys_lost += 1
            QApplication.beep()
        elif not (self.chart.isVisible() and self.chart.entry.take_key(event)):
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self._switcher.reload()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        self.open_file(Path(next(files)))

    def open_file(self, path: Path) -> None:
        self.new.open_file(path)

    def show_finding(self, case: Case) -> None:
        self._switcher.choose(case)
        self._show_view(_View.FINDING)

    def _remember_place(self) -> None:
        if uid := self.editor.case.uid:
            self._context.change(**{_LEFT_AT: {"case": uid, "view": self.view.value.name}})

    def _append_pasted(self, grid: Grid) -> None:
        def append(rundown: Rundown) -> None:
            rows = map(self.editor.at_last_sitting, rundown.entries.values())
            self.editor.append(rows, (*rundown.notes, *rundown.assumed))

        self._importer.read(grid, append, self.editor.game)

    def _start(self, case: Case, entries: Entries) -> None:
        self.view.set_value(_View.FINDING if entries else _View.CHART)
        self._switcher.add(case, entries)

    def _take_keys_from_picker(self) -> None:
        if self.view.value is _View.CHART:
            self.setFocus()  # the list would take a card's keys as a search

    def _show_cases_or_welcome(self, has_cases: bool) -> None:
        self._pages.setCurrentIndex(1 if has_cases else 0)

    def _show_chosen_view(self) -> None:
        self._show_view(self.view.value)

    def _show_view(self, view: _View) -> None:
        is_opening = self._switcher.is_opening
        self.view.set_value(view)
        if self._keys_lost and not is_opening:  # the keys that follow would be out of step
            lost = counted(self._keys_lost, "key was", "keys were")
            self.chart.entry.stop(f"{lost} ignored while the case was opening")
            self._keys_lost = 0
        shown = self._locked if view is _View.CHART and self.editor.is_signed else self._views[view]
        self._stack.setCurrentWidget(shown := self._opening if is_opening else shown)
        if shown is self.grid:
            self.grid.go_to_end()
        elif view is _View.CHART and self.isVisible():
            (self.chart if shown is self.chart else self).setFocus()

    def _follow_lock(self) -> None:
        if self.chart.isEnabled() == self.editor.is_signed:
            self.chart.setEnabled(not self.editor.is_signed)
            ways = QSizePolicy.Policy  # a closed chart leaves its room to the banner
            height = ways.Ignored if self.editor.is_signed else ways.Preferred
            self.chart.setSizePolicy(ways.Preferred, height)
            self._stack.updateGeometry()
            self._show_chosen_view()

    def _show_game(self) -> None:
        self._game.setText(self.editor.game.title)

    def _show_problem(self) -> None:
        self._show_view(_View.HANDS)
        self.grid.go_to_problem()
