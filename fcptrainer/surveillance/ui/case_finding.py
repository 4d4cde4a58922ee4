"""The finding for the open case, once the questions that it rests on are answered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Audit, Finding, audit, settle_record
from fcptrainer.common.grammar import counted
from fcptrainer.common.names import in_order
from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import (
    Panel,
    Slot,
    column,
    holder,
    row,
    scrolling,
    stack,
)
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.storage.cases import DETAILS, Answer
from fcptrainer.surveillance.cases.edits import edits_in
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.advice import advice
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.report.contents import CaseReport
from fcptrainer.surveillance.report.record_notes import record_notes
from fcptrainer.surveillance.ui.books import Books
from fcptrainer.surveillance.ui.finding_view import FindingView
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.questions import Answers, QuestionScreen
from fcptrainer.surveillance.ui.report.details import DetailsDialog
from fcptrainer.surveillance.ui.report.pdf import audit_document
from fcptrainer.surveillance.ui.signing import ask_to_sign

_MOST_IN_VIEW = 12  # of the players and dealers, before their list scrolls by itself
_AFTER_A_FLAG = "Keep the video, and check the telling hands below against it."


class _Notes(Panel):
    """Sentences under a heading. With none, it takes no room."""

    def __init__(self, title: str, role: str = "panel") -> None:
        self._list = Slot()
        super().__init__(label(title, "heading"), self._list)
        self.setProperty("role", role)

    def show_lines(self, lines: list[str], lead: str = "") -> None:
        texts = [paragraph(in_order(line), "body") for line in lines]
        items = (row(paragraph("•", "body"), (x, 1)) if texts[1:] else x for x in texts)
        self._list.fill(column(*([paragraph(lead, "body")] if lead else []), *items, gap=TIGHT))
        self.setVisible(bool(lines))


class _PayOuts(Panel):
    """It shows only when there is something to see under Money."""

    def __init__(self, books: Books, go: Callable[[], object]) -> None:
        self._books, self._line = books, label(role="body", wrap=True)
        super().__init__(row(Mark("warning"), (self._line, 1), Button("See the money", go)))
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        self.hide()
        books.changed.connect(self._show)

    def _show(self) -> None:
        ledger = self._books.ledger
        line = pay_outs.alert(ledger, self._books.symbol) if ledger else ""
        self._line.setText(in_order(line))
        self.setVisible(bool(line))


class CaseFinding(QWidget):
    problem_asked = Signal()
    money_asked = Signal()

    def __init__(self, context: Context, case: OpenCase, books: Books) -> None:
        super().__init__()
        self._context, self._case, self._books = context, case, books
        self.audit: Audit | None = None
        self._ranked: list[Finding] = []
        self._weighed: object = None
        self.answers, self.questions = Answers(case), QuestionScreen()
        self.people = SheetView(context, "Players and dealers", "No findings yet.", 3)
        self.people.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.people.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.people.table.row_chosen.connect(self._show_one)
        self._faults = _Notes("A fault in the chart", "banner")
        self._advice, self._warnings = _Notes("What to do"), _Notes("About this record")
        self.guarantee = _Notes("The guarantee")
        above = _PayOuts(books, self.money_asked.emit), self._faults, self._advice, self._warnings
        self._runner, self.finding = Runner(context), FindingView(context, above, [self.guarantee])
        self._runner.stopped.connect(lambda: self._wait("Not weighed", "", again=True))
        self.fix = Button("Show me", self.problem_asked.emit, "primary")
        self._again = Button("Weigh the hands", self._weigh_again)
        self._waiting = Placeholder("", "", self.fix, self._again, self._runner)
        self._pages = stack(self._waiting, self.finding)
        self._printing = PrintButtons(context)
        people = scrolling(column((self.people, 1), self.answers, gap=GAP))
        self._details = Button("Details…", self._ask_details)
        self._details.setToolTip("The casino, table, date, video, currency and your narrative")
        self._sign = Button("Sign off…", partial(ask_to_sign, self, context, case))
        report = Panel(
            label("The report", "heading"), row(self._details, self._sign), self._printing
        )
        side = holder(column((people, 1), report, gap=GAP))
        narrow_when_cramped(side)
        self._review = holder(row(side, (self._pages, 1), gap=GAP))
        self._screens = stack(self._review, self.questions)
        self.setLayout(column(self._screens))
        for signal in (
            case.rows_changed,
            case.rechecked,
            case.terms_changed,
            case.edits_changed,
            context.settings_changed,
        ):
            signal.connect(self._refresh)
        case.closed.connect(self._forget)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _forget(self) -> None:
        self._weighed, self._ranked = None, []
        self._runner.drop()
        self._wait("", "Checking the rows…")

    def _weigh_again(self) -> None:
        self._weighed = None
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        case, checked = self._case.editor.case, self._case.editor.checked
        terms = self._case.terms
        state = case.uid, checked, terms, case.reader_notes, self._books.symbol
        if state == self._weighed:
            if self.audit is not None:
                self._books.update()
            self._offer_report()  # its title, details or pay tables may be new
            return
        self._weighed = state
        if self._runner.running:
            self._runner.stop()
        if checked is None:
            self._wait("", "Checking the rows…")
        elif checked.problems:
            title = f"{counted(len(checked.problems), 'row')} cannot be read"
            text = "Fix or skip each one."
            self._wait(title, " ".join(checked.column_faults.values()) or text, fix=True)
        elif not checked.rounds:
            self._wait(
                "No hands yet", "Type some under Chart, or paste them under Hands.", fix=True
            )
        elif terms is None:
            self._wait("", "")
            self._screens.setCurrentWidget(self.questions)
            self.questions.ask(self._case)
        else:
            self._wait("", "Weighing the hands…")
            self._runner.start(partial(audit, checked.rounds, terms), self._show)

    def _wait(self, title: str, text: str, fix: bool = False, again: bool = False) -> None:
        self.audit = None
        self._waiting.title.setText(title)
        self._waiting.text.setText(text)
        self.fix.setVisible(fix)
        self._again.setVisible(again)
        self._offer_report()
        self.people.show_sheet(None)
        self._pages.setCurrentWidget(self._waiting)
        self._screens.setCurrentWidget(self._review)

    def _show(self, result: Audit) -> None:
        self.audit, self._ranked = result, words.ranked(result)
        self._books.update()  # not sooner: it would slow the weighing, and outlast a cancel
        self.people.make_room(min(len(self._ranked), _MOST_IN_VIEW))
        self.people.show_sheet(words.findings_sheet(result))
        self._faults.show_lines(guarantee.fault_warnings(result))
        case, checked = self._case.editor.case, self._case.editor.checked
        self._warnings.show_lines(record_notes(case.reader_notes, checked) if checked else [])
        self._offer_report()
        self._pages.setCurrentWidget(self.finding)
        self.people.table.selectRow(0)

    def _show_one(self, place: int) -> None:
        if self.audit is not None:
            finding = self._ranked[place]
            self.finding.show_finding(finding, self.audit, symbol=self._books.symbol)
            announce(self, self.finding.headline.text())
            self._advice.show_lines(
                [_AFTER_A_FLAG] if finding.rests_on else advice(finding, self.audit)
            )
            self._show_guarantee(finding, self.audit)

    def _show_guarantee(self, finding: Finding, result: Audit) -> None:
        """A finding that clears someone says itself what the test would miss."""
        checked = self._case.editor.checked
        with_misses = words.standing(finding) is not words.Standing.CLEAR
        conditions = guarantee.conditions(result, checked.rounds if checked else (), with_misses)
        lead = f"{guarantee.guarantee(result)} That assumes:"
        self.guarantee.show_lines(conditions if finding.used else [], lead)

    def _ask_details(self) -> None:
        dialog = DetailsDialog(self, self._case.editor)
        self._case.closed.connect(dialog.reject)
        dialog.open()

    def _offer_report(self) -> None:
        editor, result = self._case.editor, self.audit
        case, checked = editor.case, editor.checked
        is_ready = result is not None and checked is not None and editor.has_whole_log
        self._details.setEnabled(not editor.is_signed)
        self._sign.setEnabled(is_ready and not editor.is_signed)
        if result is None or checked is None or not is_ready:
            self._printing.offer(None)
            return
        house, entries, log = self._case.house, editor.entries, editor.log

        def build() -> Document:
            report = CaseReport(
                case.title,
                {name: getattr(case, name) for name in DETAILS},
                checked.rounds,
                result,
                settle_record(checked.rounds, house),
                record_notes(case.reader_notes, checked),
                checked.notes,
                sources=case.sources,
                entries=entries,
                log=log,
                edits=edits_in(log),
                signoff=case.signoff,
                may_be_prompted=case.prompted != Answer.NO,
            )
            return audit_document(report)

        self._printing.offer(Printable(case.title, build))
