"""The tab that looks up a patron or a dealer in every case."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit

from fcptrainer.common.grammar import counted, shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.storage.cases import Case
from fcptrainer.surveillance.cases.look_up import History, audits_sheet, history_sheet, look_up
from fcptrainer.surveillance.findings.standing import LONGEST_NAME
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL

_FIELD_WIDTH = 240
_WELCOME = (
    "Look up a patron or a dealer",
    "Type a name or an ID to see each case, with its finding, payout errors and audits.",
)
_NO_ONE = (
    "An unnamed seat cannot be looked up. Open its case, and name it under This case > People."
)


class LookUpTab(Page):
    def __init__(
        self, context: Context, records: Records, open_case: Callable[[Case], object]
    ) -> None:
        super().__init__()
        self._context, self._records, self._open_case = context, records, open_case
        self._histories: list[History] = []
        self._asked = ""
        self.field = QLineEdit(placeholderText="Name or ID", maxLength=MAX_LABEL)
        self.field.setAccessibleName("Name or ID")
        keep_width(self.field, _FIELD_WIDTH)
        go = Button("Look up", self._ask, "primary")
        self._count, self.who = label(role="muted"), Choice[int]({}, "Who")
        self._several = holder(row(self._count, (self.who, 1), gap=GAP))
        self._runner = Runner(context)
        self._waiting = Placeholder(*_WELCOME, self._runner)
        self.cases, self.audits = SheetView(context, "", "In no case."), SheetView(context, "")
        self._opener = Button("Open the case", self._open)
        self.cases.header.insertWidget(1, self._opener)
        self._history = holder(column((self.cases, 3), (self.audits, 2), gap=GAP))
        self._pages = stack(self._waiting, self._history)
        bar = Panel(row(self.field, go, SPRING, (self._several, 2), gap=GAP))
        self.setLayout(column(bar, (self._pages, 1), gap=GAP))
        self.setFocusProxy(self.field)
        self._several.hide()
        self.field.returnPressed.connect(self._ask)
        self.who.activated.connect(self._show_one)
        self.cases.table.doubleClicked.connect(self._open)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            shortcut = QShortcut(key, self.cases.table, self._open)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._runner.stopped.connect(partial(self._wait, *_WELCOME))

    def showEvent(self, event: QShowEvent) -> None:
        """The cases may have been changed or deleted meanwhile."""
        if not event.spontaneous():
            self._search()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._runner.drop()

    def _ask(self) -> None:
        self._asked = self.field.text().strip()
        self.who.set_choices({})
        self._search()

    def _search(self) -> None:
        def start(_: None) -> None:
            work = partial(look_up, text=asked, settings=self._context.settings)
            if asked == self._asked and self.isVisible():
                self._runner.start(partial(self._records.reading, work), self._show)

        self._runner.drop()
        if asked := self._asked:
            self._wait("", "Looking through the cases…")
            self._records.use(lambda _: None, start)  # once every edit so far is saved
        else:
            self._wait(*_WELCOME)

    def _wait(self, title: str, text: str) -> None:
        self._histories = []
        self._several.hide()
        self.cases.show_sheet(None)
        self.audits.show_sheet(None)
        self._waiting.title.setText(title)
        self._waiting.text.setText(text)
        self._pages.setCurrentWidget(self._waiting)

    def _show(self, histories: list[History]) -> None:
        if not histories:
            self._wait(in_order(f"No case has “{shortened(self._asked, LONGEST_NAME)}”"), _NO_ONE)
            return
        self._histories = histories
        self.who.set_choices({place: in_order(x.title) for place, x in enumerate(histories)})
        self._count.setText(counted(len(histories), "match", "matches"))
        self._several.setVisible(len(histories) > 1)
        self._pages.setCurrentWidget(self._history)
        self._show_one()

    def _show_one(self) -> None:
        history = self._histories[self.who.value]
        self.cases.show_sheet(history_sheet(history))
        self.audits.show_sheet(audits_sheet(history))
        self.audits.setVisible(bool(history.audits))
        self._opener.setVisible(bool(history.results))
        self.cases.table.selectRow(0)

    def _open(self) -> None:
        results = self._histories[self.who.value].results
        self._open_case(results[self.cases.table.currentIndex().row()].case)
