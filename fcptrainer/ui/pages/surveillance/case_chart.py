"""Charting into the open case, with its evidence and its last rounds alongside."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from fcptrainer.cases.charting.book import CaseBook
from fcptrainer.cases.charting.draft import Draft
from fcptrainer.cases.charting.keys import Charting
from fcptrainer.cases.charting.remarks import remarking
from fcptrainer.cases.checking.rows import check_rows
from fcptrainer.cases.checking.status import Checked
from fcptrainer.cases.editor import CaseEditor
from fcptrainer.ui.pages.surveillance.live_evidence import LiveEvidence
from fcptrainer.ui.pages.surveillance.open_case import OpenCase
from fcptrainer.ui.pages.surveillance.statements import OrderStatement
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, TIGHT, px
from fcptrainer.ui.views.entry import EntryView
from fcptrainer.ui.views.last_rounds import LastRounds
from fcptrainer.ui.widgets.cramped import narrow_when_cramped
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import Panel, column, holder, row

_KEPT, _FOR_EACH = 300, 130  # of the height: for the evidence, and to list one more round
_LONG, _TAIL = 1000, 120  # rows


class CaseChart(QWidget):
    def __init__(self, context: Context, case: OpenCase) -> None:
        super().__init__()
        self._context, self._case, self._worker = context, case, context.new_worker()
        # By case and game, so that a half-typed round waits while another case is open.
        self._charts: dict[tuple[str, str], tuple[Charting, CaseBook]] = {}
        self._key = ("", "")
        self._previewer = context.new_worker()
        self.entry, self.evidence = EntryView(context), LiveEvidence(context, case)
        self.order, self.last_rounds = OrderStatement(case, explains=False), LastRounds()
        self.order.question.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys
        last = Panel(label("Last rounds", "heading"), self.last_rounds, gap=TIGHT)
        side = holder(column(self.order, (self.evidence, 1), last, gap=GAP))
        narrow_when_cramped(side)
        self.setLayout(row((self.entry, 1), side, gap=GAP))
        self.setFocusProxy(self.entry)
        case.rows_changed.connect(self._follow_case)
        case.rows_changed.connect(self._preview_last)
        case.rechecked.connect(self._follow_rows)
        case.terms_changed.connect(self.order.show_case)
        case.copied.connect(self._follow_copy)
        self.entry.changed.connect(self._settle)
        self._follow_case()

    @property
    def unfinished(self) -> list[str]:
        """The titles of the cases that have a round half typed."""
        charts = self._charts.values()
        return [book.editor.case.title for chart, book in charts if chart.is_unfinished]

    def forget(self, uid: str) -> None:
        self._charts = {key: each for key, each in self._charts.items() if key[0] != uid}

    def showEvent(self, event: QShowEvent) -> None:
        self._settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.last_rounds.make_room((self.height() - px(_KEPT)) // px(_FOR_EACH))

    def _follow_case(self) -> None:
        editor = self._case.editor
        if (key := (editor.case.uid, editor.game.key)) != self._key:
            self._put_away()
            self._key = key
            self._worker.cancel()
            self.last_rounds.show_rounds([], editor.game)
        if key not in self._charts:
            book = CaseBook(editor)
            self._charts[key] = Charting(Draft.seating(editor.game), book), book
        chart, book = self._charts[key]
        book.editor = editor
        self.entry.show_chart(chart)

    def _put_away(self) -> None:
        """Its chart is kept, but not its rows: they are read again when the case is opened."""
        if self._key in self._charts:
            _, book = self._charts[self._key]
            book.editor = CaseEditor(book.editor.case, {}, self._case)

    def _preview_last(self) -> None:
        """A long case takes seconds to check, so its last rows are checked by themselves first."""
        editor = self._case.editor
        self._previewer.cancel()
        if len(editor.numbers) > _LONG:
            tail = {number: editor.entries[number] for number in editor.numbers[-_TAIL:]}
            self._previewer.follow(
                partial(check_rows, tail, editor.game), lambda _: None, self._show_last
            )

    def _show_last(self, checked: Checked | None) -> None:
        self.last_rounds.show_rounds(checked.rounds if checked else [], self._case.editor.game)

    def _follow_copy(self) -> None:
        if self._key in self._charts:
            copy = self._case.editor.case.uid, self._key[1]
            self._charts[copy] = self._charts.pop(self._key)
        self._follow_case()

    def _follow_rows(self) -> None:
        self._follow_case()
        (chart, book), editor = self._charts[self._key], self._case.editor
        if seating := book.new_seating():
            chart.reseat(seating)
        if warning := book.repeat_warning():
            chart.stop(warning)
            QApplication.beep()
        self._previewer.cancel()
        self._show_last(editor.checked)
        self.entry.show_chart(chart)
        self._settle()

    def _settle(self) -> None:
        self._worker.cancel()
        draft = self.entry.chart.draft
        if not draft.is_begun:
            self.entry.show_remarks({})
            return
        job = remarking(draft, self._context.house_of(draft.game))
        self._worker.run(job, self.entry.show_remarks)
