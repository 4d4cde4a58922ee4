"""The money in the open case: what was won against what was expected, and the wrong payouts."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Account, Cause, Ledger
from fcptrainer.common.names import in_order
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Line, Plot
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, scrolling, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.surveillance.money import ledger as words
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.ui.books import Books
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.table.pay_tables import HouseDialog

_MOST_ROWS = 8  # that a table makes room for
_CHART_HEIGHT = 240


class MoneyView(QWidget):
    luck_asked = Signal(str)  # for a player, or "" for the table

    def __init__(self, context: Context, case: OpenCase) -> None:
        super().__init__()
        self._context, self._case, self.books = context, case, Books(context, case)
        self._accounts: list[Account] = []
        self._chosen = ""
        self.results, self.errors, self.dealers, self.gainers = (
            SheetView(context, "") for _ in range(4)
        )
        self.results.table.row_chosen.connect(self._show_account)
        self._sentence, self._verdict = (label(role="body", wrap=True) for _ in range(2))
        self._luck = Button("Is this luck?", lambda: self.luck_asked.emit(self._chosen))
        self.results.body.addLayout(row((self._sentence, 1), column(self._luck, SPRING), gap=GAP))
        self._mark, self._notes = Mark(), paragraph(role="body")
        self._review = Button("See the pay tables…", self._change_tables)
        sign, cure = column(Mark("warning"), SPRING), column(self._review, SPRING)
        self._warning = Panel(row(sign, (self._notes, 1), cure))
        self._no_errors = Panel(row(self._mark, (self._verdict, 1)))
        self._summary = label(role="body", wrap=True)
        self.errors.body.insertLayout(1, row(Mark("wrong"), (self._summary, 1)))
        self._totals = holder(row((self.dealers, 1), (self.gainers, 1), gap=GAP))
        self.chart = Chart(context, "The result, round by round")
        when_zoomed(self, lambda: self.chart.setMinimumHeight(px(_CHART_HEIGHT)))
        self._tables, self._assumed = paragraph(role="body"), paragraph(role="body")
        self._change = Button("", self._change_tables)
        case.terms_changed.connect(self._follow_lock)
        assumed = Panel(
            row(label("What this assumes", "heading"), SPRING, self._change),
            self._tables,
            self._assumed,
        )
        parts = self._warning, self.results, self._no_errors, self.errors, self._totals
        self._figures = scrolling(column(*parts, (self.chart, 100), assumed, SPRING, gap=GAP))
        self._waiting = Placeholder("", "")
        self._pages = stack(self._waiting, self._figures)
        self.setLayout(column(self._pages))
        self.setFocusProxy(self.results.table)
        self.books.outdated.connect(self._refresh)
        self.books.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.books.update()

    def _follow_lock(self) -> None:
        for button in (self._change, self._review):
            button.setEnabled(not self._case.editor.is_signed)

    def _change_tables(self) -> None:
        if ledger := self.books.ledger:
            HouseDialog(self, self._context, ledger.house, ledger.sides_made).open()

    def _show(self) -> None:
        ledger, self._accounts = self.books.ledger, []
        if self.books.is_working:
            self._wait("", "Settling each hand…")
        elif self.books.problem:
            self._wait("The money could not be worked out", self.books.problem)
        elif ledger is None or not (ledger.results or ledger.table.session):
            title = "No hands yet" if ledger is None else "No money in this record"
            text = words.what_to_record(self._case.editor.game)
            self._wait(title, text if ledger is None else f"{text} {words.CHOOSE_COLUMNS}")
        else:
            self._show_ledger(ledger)

    def _wait(self, title: str, text: str) -> None:
        self._waiting.title.setText(title)
        self._waiting.text.setText(text)
        self._pages.setCurrentWidget(self._waiting)

    def _show_ledger(self, ledger: Ledger) -> None:
        chosen = self._chosen  # the table may pick its first row when it gets the keyboard
        notes = [*pay_outs.mismatch_notes(ledger), *words.gap_notes(ledger)]
        self._notes.setText("\n".join(map(in_order, notes)))
        self._warning.setVisible(bool(notes))
        is_capped = any(each.cause is Cause.CAP for each in ledger.mismatches)
        self._review.setVisible(bool(ledger.refitted) or is_capped)
        summary = pay_outs.errors_summary(ledger, self.books.symbol)
        if not (ledger.checked or ledger.spared):
            summary += f" {words.CHOOSE_COLUMNS}"
        for line in (self._verdict, self._summary):
            line.setText(in_order(summary))
        self._mark.set_kind("right" if ledger.checked and not ledger.mismatches else "")
        self._no_errors.setVisible(not ledger.errors)
        _fill(self.results, words.results_sheet(ledger, self.books.symbol))
        _fill(self.errors, pay_outs.errors_sheet(ledger, symbol=self.books.symbol))
        _fill(self.dealers, pay_outs.dealers_sheet(ledger, self.books.symbol))
        _fill(self.gainers, pay_outs.gainers_sheet(ledger, self.books.symbol))
        self.errors.setVisible(bool(ledger.errors))
        self._totals.setVisible(len(ledger.errors) > 1)
        tables, *rest = words.assumptions(ledger)
        self._tables.setText(tables)
        verb = "Change" if words.is_confirmed(ledger) else "Confirm"
        self._change.setText(f"{verb} the pay tables…")
        self._assumed.setText("\n".join(rest))
        self._accounts = words.accounts(ledger)
        names = [account.name for account in self._accounts]
        self._pages.setCurrentWidget(self._figures)
        self.results.table.selectRow(names.index(chosen) if chosen in names else 0)

    def _show_account(self, place: int) -> None:
        if place >= len(self._accounts):
            return
        account = self._accounts[place]
        self._chosen = account.name
        self._sentence.setText(in_order(words.result_in_brief(account, self.books.symbol)))
        self._luck.setVisible(account.is_comparable)
        has_curve = len(account.running.rounds) > 1 and words.is_nearly_whole(account)
        self.chart.setVisible(has_curve)
        self.chart.show_plot(_running(account) if has_curve else None)


def _fill(view: SheetView, sheet: Sheet) -> None:
    view.make_room(min(len(sheet.rows), _MOST_ROWS))
    view.show_sheet(sheet)


def _running(account: Account) -> Plot:
    running = account.running
    rounds, totals = (running.rounds[0] - 1, *running.rounds), (0.0, *running.totals)
    name = in_order(account.name or words.TABLE)
    if account.missing:
        name += ", known hands only"
    lines = [Line(name, rounds, totals)]
    if account.expected is not None and not account.missing:
        ends = rounds[0], rounds[-1]
        lines.append(Line("Expected", ends, [0, account.expected], "blue", dashed=True))
    return Plot(lines, Axis("Round", whole=True), Axis(signed=True))
