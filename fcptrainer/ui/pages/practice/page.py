"""The table, the verdict and the score, wired to a practice session."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QTimer

from fcptrainer.practice.verdict import payout
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.pages.practice.controls import TableControls
from fcptrainer.ui.pages.practice.feedback import Feedback
from fcptrainer.ui.pages.practice.score import Score
from fcptrainer.ui.pages.practice.session import Session
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views import scene
from fcptrainer.ui.views.action_bar import ActionBar
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.views.verdict import UPRIGHT_WIDTH
from fcptrainer.ui.widgets.cramped import when_cramped
from fcptrainer.ui.widgets.layout import column, row, scroll_to, scrolling

AUTO_ADVANCE_MS = 1100
_WATCHED_AFTER = {
    QEvent.Type.Show: True,
    QEvent.Type.Hide: False,
    QEvent.Type.WindowUnblocked: True,
    QEvent.Type.WindowBlocked: False,  # by a dialog
}


class PracticePage(Page):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._context, self.session = context, session
        self._advance = QTimer(self, singleShot=True, interval=AUTO_ADVANCE_MS)
        self.controls = TableControls(context, session)
        self.table = TableView(context, self.controls)
        self.feedback, self.bar = Feedback(context, session), ActionBar(session.game)
        self.score = Score(context, session)
        self._play = column((self.table, 1), self.feedback, self.bar, gap=GAP)
        self._beside = column((self.score, 1), gap=GAP)
        side = scrolling(self._beside)
        side.setMinimumWidth(UPRIGHT_WIDTH)
        self.setLayout(row((self._play, 8), (side, 3), gap=GAP, margin=GAP))
        when_cramped(self, self._arrange)

        self._advance.timeout.connect(session.next_hand)
        self.bar.answered.connect(session.answer)
        self.bar.next_asked.connect(session.next_hand)
        session.dealt.connect(self._show_deal)
        session.advanced.connect(self._show_answer)
        session.clock.flash_ended.connect(lambda: self.table.show_scene(self._scene()))
        context.settings_changed.connect(self._apply_settings)
        self._show_deal()

    def handle_key(self, key: int) -> bool:
        return self.bar.handle_key(key) or self.controls.handle_key(key)

    def event(self, event: QEvent) -> bool:
        if event.type() in _WATCHED_AFTER:
            self.session.clock.set_watched(_WATCHED_AFTER[event.type()] and self.isVisible())
            self._advance.stop()
        return super().event(event)

    def _arrange(self, cramped: bool) -> None:
        """The cards need the height, so in a cramped window the verdict stands beside them."""
        self._play.removeWidget(self.feedback)
        self._beside.removeWidget(self.feedback)
        if cramped:
            self._beside.insertWidget(0, self.feedback)
        else:
            self._play.insertWidget(1, self.feedback)
        self.feedback.set_upright(cramped)
        self.controls.set_brief(cramped)

    def _scene(self) -> scene.Scene:
        current, sort_hand = self.session.round, self._context.settings.sort_hand
        stake = current.answer.action.stake if current.answer else None
        if current.graded is None:
            showing = self.session.clock.hole_cards_showing
            return replace(scene.before_answer(current.deal, sort_hand, showing), stake=stake)
        return scene.showdown(current.deal, sort_hand, stake or 0, payout(current.graded))

    def _show_deal(self) -> None:
        self._advance.stop()
        self.bar.set_answered(False)
        if self.controls.drill.hasFocus() or self.controls.view.hasFocus():
            self.setFocus()
        # A flash is timed from the deal, so its cards must be there from the first moment.
        still = bool(self.session.round.deal.viewing.flash)
        self.table.show_scene(self._scene(), dealt=True, still=still)

    def _show_answer(self) -> None:
        self.bar.set_answered(True)
        if self.isVisible() and self.controls.isAncestorOf(self.focusWidget()):
            self.setFocus()  # the next Space is meant for the next hand
        scroll_to(self.feedback)
        graded = self.session.round.graded
        if graded or self.session.readiness < 1:  # otherwise the verdict is moments behind
            self.table.show_scene(self._scene())
        else:
            self.table.freeze()  # and no frame of the deal should hold it up
        goes_on = graded and graded.correct and not graded.answer.timed_out
        if goes_on and self._context.settings.auto_advance and self.isVisible():
            self._advance.start()

    def _apply_settings(self) -> None:
        if (shown := self._scene()) != self.table.scene:
            self.table.show_scene(shown, still=True)
