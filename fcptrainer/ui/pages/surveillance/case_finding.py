"""The finding for the open case, and the questions that it rests on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.surveillance import Audit, audit
from fcptrainer.cases.status import Checked
from fcptrainer.reports.audit import audit_document
from fcptrainer.text import surveillance as words
from fcptrainer.text.grammar import counted
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui.pages.surveillance.open_case import OpenCase
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, SIDE
from fcptrainer.ui.views.finding import FindingView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.fields import amount_field, whole_field
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import (
    SPRING,
    Panel,
    SidePanel,
    column,
    form,
    row,
    scrolling,
    stack,
)
from fcptrainer.ui.widgets.placeholder import Placeholder
from fcptrainer.ui.widgets.printing import Printable, PrintButtons
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.sheet_view import SheetView
from fcptrainer.ui.widgets.toggles import Question


class CaseFinding(QWidget):
    problem_asked = Signal()

    def __init__(self, context: Context, case: OpenCase) -> None:
        super().__init__()
        self._context, self._case = context, case
        self.audit: Audit | None = None
        self._weighed: object = None
        self.order = Question(words.ORDER_QUESTION, lambda yes: case.editor.change(dealt_order=yes))
        self.gaps = Question(
            words.GAPS_QUESTION, lambda yes: case.editor.change(gaps_unrelated=yes)
        )
        self.one_in = whole_field(limits.ONE_IN, case.editor.case.one_in)
        self.pace = amount_field(limits.HANDS_AN_HOUR, case.editor.case.hands_per_hour)
        self.one_in.edit.editingFinished.connect(
            lambda: case.editor.change(one_in=self.one_in.value or case.editor.case.one_in)
        )
        self.pace.edit.editingFinished.connect(
            lambda: case.editor.change(
                hands_per_hour=self.pace.value or case.editor.case.hands_per_hour
            )
        )
        self.players = SheetView(context, "Players", rows=3)
        self.players.table.row_chosen.connect(self._show_player)
        self._guarantee = paragraph(role="small")
        self._printing = PrintButtons(context)
        self._conditions = paragraph(role="muted")
        assumed = Panel(label("What this assumes", "heading"), self._conditions)
        self._runner, self.finding = Runner(context), FindingView(context, assumed)
        self._runner.stopped.connect(lambda: self._wait("Not weighed", "", again=True))
        self.fix = Button("Show me", self.problem_asked.emit, "primary")
        self._again = Button("Weigh the hands", self._weigh_again)
        self._waiting = Placeholder("", "", self.fix, self._again, self._runner)
        self._pages = stack(self._waiting, self.finding)
        self._gap = Button("Show the hand with unseen cards", self.problem_asked.emit)
        settings = form({"Flag at odds of": self.one_in, "Hands an hour": self.pace})
        questions = column(
            paragraph("Tick only what you know to be true:"),
            self.order,
            self.gaps,
            self._gap,
            settings,
            self._guarantee,
            SPRING,
        )
        side = scrolling(column(self.players, (Panel(questions), 1), gap=GAP))
        side.setFixedWidth(SIDE)
        report = SidePanel(label("The report", "heading"), self._printing)
        self.setLayout(row(column((side, 1), report, gap=GAP), (self._pages, 1), gap=GAP))
        for signal in (case.rows_changed, case.rechecked, case.terms_changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _weigh_again(self) -> None:
        self._weighed = None
        self._refresh()

    def _refresh(self) -> None:
        case, checked = self._case.editor.case, self._case.editor.checked
        state = case.uid, checked, self._case.terms
        if not self.isVisible() or state == self._weighed:
            return
        self._weighed = state
        self._show_terms()
        if self._runner.running:
            self._runner.stop()
        if checked is None:
            self._wait("", "Checking the rows…")
        elif checked.problems:
            title = f"{counted(len(checked.problems), 'row')} cannot be read"
            self._wait(
                title, "Fix or skip each one. Nothing is dropped without your say.", fix=True
            )
        elif not checked.record:
            self._wait("No hands yet", "Type or paste some into the grid.", fix=True)
        else:
            self._wait("", "Weighing each hand against all that the hole cards could have been.")
            self._runner.start(partial(audit, checked.record, self._case.terms), self._show)

    def _show_terms(self) -> None:
        case = self._case.editor.case
        self.order.box.setChecked(bool(case.dealt_order))
        self.gaps.box.setChecked(bool(case.gaps_unrelated))
        self.one_in.edit.setText(f"{case.one_in:,}")
        self.pace.edit.setText(f"{case.hands_per_hour:g}")

    def _wait(self, title: str, text: str, fix: bool = False, again: bool = False) -> None:
        self.audit = None
        self._waiting.title.setText(title)
        self._waiting.text.setText(text)
        self.fix.setVisible(fix)
        self._again.setVisible(again)
        self._printing.offer(None)
        self._gap.hide()
        self.players.show_sheet(None)
        self._guarantee.clear()
        self._pages.setCurrentWidget(self._waiting)

    def _show(self, result: Audit) -> None:
        self.audit = result
        rows = [
            (each.name, each.verdict.capitalize().removesuffix(" of extra information"))
            for each in result.findings
        ]
        self.players.show_sheet(Sheet("Players", ("Player", "Finding"), rows))
        title = self._case.editor.case.title
        checked = self._case.editor.checked or Checked.of({})
        notes = words.skipped_note(checked.bad_or_skipped) + words.unseen_note(checked.unseen)
        self._printing.offer(Printable(title, partial(audit_document, title, result, notes)))
        self._conditions.setText("\n".join(words.conditions(result)))
        self._gap.setVisible(result.withheld and bool(checked.raised_unseen))
        self._guarantee.setText(words.guarantee(result))
        self._pages.setCurrentWidget(self.finding)
        strongest = max(range(len(rows)), key=lambda place: result.findings[place].log10_evidence)
        self.players.table.selectRow(strongest)

    def _show_player(self, place: int) -> None:
        if self.audit is not None:
            self.finding.show_finding(self.audit.findings[place], self.audit)
