"""Charting into the open case, with its evidence and its last rounds alongside."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.key_button import SmallKeyButton
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, column, holder, row, stack
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.storage.settings import form_name
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.charting.book import CaseBook
from fcptrainer.surveillance.charting.order import Order, usual_order
from fcptrainer.surveillance.charting.remarks import remarking
from fcptrainer.surveillance.charting.stored_draft import draft_text, reopened_chart
from fcptrainer.surveillance.ui.chart.entry import EntryView
from fcptrainer.surveillance.ui.chart.last_rounds import LastRounds
from fcptrainer.surveillance.ui.chart.live_evidence import LiveEvidence
from fcptrainer.surveillance.ui.chart.small_window import SWITCH_KEY, SmallWindow
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.questions import Answers

_KEPT, _FOR_EACH = 340, 130  # of the height: for the evidence, and to list one more round
_REMEMBERED = form_name("chart", "")  # the order of typing, and the small window's place


class CaseChart(QWidget):
    def __init__(self, context: Context, case: OpenCase) -> None:
        super().__init__()
        self._context, self._case, self._worker = context, case, context.new_worker()
        self._book = CaseBook(case.editor)
        self.entry, self.evidence = EntryView(context), LiveEvidence(context, case)
        self.answers, self.last_rounds = Answers(case, is_charting=True), LastRounds()
        last = Panel(label("Last rounds", "heading"), self.last_rounds, gap=TIGHT)
        self.small: SmallWindow | None = None
        self._leave = SmallKeyButton("Small window", SWITCH_KEY, self._open_small)
        self._leave.setToolTip("Chart in a narrow window that stays on top of the video player")
        self._leave.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut(QKeySequence(SWITCH_KEY), self, autoRepeat=False).activated.connect(self._switch)
        self._away = Placeholder(
            "Charting in the small window", "", Button("Chart here", self._return)
        )
        self._away.text.hide()
        self._home = stack(self.entry, self._away)
        side = holder(column(self.answers, (self.evidence, 1), last, self._leave, gap=GAP))
        narrow_when_cramped(side)
        self.setLayout(row((self._home, 1), side, gap=GAP))
        self.setFocusProxy(self.entry)
        case.rows_changed.connect(self._follow_case)
        case.rechecked.connect(self._follow_rows)
        case.saving_changed.connect(lambda: self.entry.show_saving(case.saving))
        self.entry.changed.connect(self._keep_draft)
        self.entry.changed.connect(self._settle)
        context.settings_changed.connect(self._restyle_small)
        self.entry.show_chart(reopened_chart(self._book, self._order))

    def showEvent(self, event: QShowEvent) -> None:
        self._settle()

    def hideEvent(self, event: QHideEvent) -> None:
        """Keys must not reach a case that is being left, deleted or closed. Minimizing is fine."""
        if not event.spontaneous():
            self._close_small()

    def event(self, event: QEvent) -> bool:
        """The small window steps aside while a dialog is open, since it would cover it."""
        kinds = QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked
        if event.type() in kinds and self.small:
            self.small.setVisible(event.type() == QEvent.Type.WindowUnblocked)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.last_rounds.make_room((self.height() - px(_KEPT)) // px(_FOR_EACH))

    def _recalled(self, name: str) -> str:
        return self._context.settings.forms.get(_REMEMBERED, {}).get(name, "")

    def _remember(self, **texts: str) -> None:
        before = self._context.settings.forms.get(_REMEMBERED, {})
        self._context.change(**{_REMEMBERED: {**before, **texts}})

    @property
    def _order_name(self) -> str:
        return "board_order" if self._case.editor.game.board_cards else "order"

    @property
    def _order(self) -> Order:
        """That of the last round typed, in any case of such a game."""
        last = self._recalled(self._order_name)
        return next((x for x in Order if x.value == last), usual_order(self._case.editor.game))

    def _switch(self) -> None:
        if self.small:
            self._return()
        else:
            self._open_small()

    def _open_small(self) -> None:
        self.setFocusProxy(self._away)
        self._leave.setEnabled(False)
        self.entry.set_compact(True)
        self._home.removeWidget(self.entry)
        self.small = SmallWindow(self.entry, self.window(), self._recalled("place"))
        self.small.return_asked.connect(self._return)
        self._restyle_small()
        self.entry.show()
        self.small.show()
        self.small.activateWindow()
        self.entry.setFocus()

    def _restyle_small(self) -> None:
        if self.small:
            self.small.setWindowTitle(self._case.editor.case.title)
            self.small.restyle()

    def _close_small(self) -> None:
        if (small := self.small) is None:
            return
        self.small = None
        self._remember(place=small.place)
        small.hide()
        self.entry.set_compact(False)  # first, or the page keeps the compact form's height
        self._home.setCurrentIndex(self._home.addWidget(self.entry))
        small.deleteLater()
        self.setFocusProxy(self.entry)
        self._leave.setEnabled(True)

    def _return(self) -> None:
        self._close_small()
        window = self.window()
        if window.isMinimized():
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        self.entry.setFocus()

    def _follow_case(self) -> None:
        editor, chart = self._case.editor, self.entry.chart
        if editor is not self._book.editor or editor.game.key != chart.game.key:
            # The old chart lives until garbage is collected, and must not keep its case's rows.
            self._book.editor = CaseEditor(editor.case, {}, self._case)
            self._book = CaseBook(editor)
            chart = reopened_chart(self._book, self._order)
            self._restyle_small()
            self._worker.cancel()
            self.last_rounds.show_rounds([], editor.game)
        self.entry.show_chart(chart)

    def _keep_draft(self) -> None:
        chart = self.entry.chart
        self._book.editor.type_in(draft=draft_text(chart, self._book))
        if chart.has_written and chart.cursor.order is not self._order:
            self._remember(**{self._order_name: chart.cursor.order.value})
        if self.small and not self.small.isActiveWindow():  # a key came through the main window
            self.small.activateWindow()

    def _follow_rows(self) -> None:
        chart, book, editor = self.entry.chart, self._book, self._case.editor
        if seating := book.new_seating():
            chart.reseat(seating)
        if warning := book.repeat_warning():
            chart.stop(warning)
            QApplication.beep()
        self.last_rounds.show_rounds(editor.rounds, editor.game)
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
