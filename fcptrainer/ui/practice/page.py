"""The table, the verdict and the score, wired to a practice session."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from fcptrainer.training.verdict import payout
from fcptrainer.training.viewing import MAX_HOLE_CARDS
from fcptrainer.ui.context import Context
from fcptrainer.ui.page import Page
from fcptrainer.ui.practice.feedback import Feedback
from fcptrainer.ui.practice.score import Score
from fcptrainer.ui.practice.session import Session
from fcptrainer.ui.table import scene
from fcptrainer.ui.table.view import TableView
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.action_bar import ActionBar
from fcptrainer.ui.widgets.controls import Segments, label
from fcptrainer.ui.widgets.layout import SPRING, column, row

AUTO_ADVANCE_MS = 1100


class PracticePage(Page):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._context, self.session = context, session
        counts = {count: str(count) for count in range(MAX_HOLE_CARDS + 1)}
        self.exposure = Segments("Exposed hole cards", counts, session.viewing.hole_cards)
        self.table = TableView(
            context, row(SPRING, label("Exposed hole cards"), self.exposure, SPRING)
        )
        self.feedback, self.bar = Feedback(context, session), ActionBar()
        self.score = Score(context, session)
        self.score.setMinimumWidth(290)
        play = column((self.table, 1), self.feedback, self.bar, gap=GAP)
        self.setLayout(row((play, 8), (self.score, 3), gap=GAP, margin=GAP))

        self._advance = QTimer(self, singleShot=True, interval=AUTO_ADVANCE_MS)
        self._advance.timeout.connect(session.next_hand)
        self.exposure.chosen.connect(self._change_exposure)
        self.bar.answered.connect(session.answer)
        self.bar.next_asked.connect(session.next_hand)
        session.dealt.connect(self._show_deal)
        session.advanced.connect(self._show_answer)
        context.settings_changed.connect(self._apply_settings)
        self._show_deal()

    def handle_key(self, key: int) -> bool:
        return self.bar.handle_key(key)

    def hideEvent(self, event: QHideEvent) -> None:
        self._advance.stop()

    def _scene(self) -> scene.Scene:
        current, sort_hand = self.session.round, self._context.settings.sort_hand
        stake = current.answer.action.stake if current.answer else None
        if current.graded is None:
            return replace(scene.before_answer(current.deal, sort_hand), stake=stake)
        return scene.showdown(current.deal, sort_hand, stake or 0, payout(current.graded))

    def _show_deal(self) -> None:
        self._advance.stop()
        self.exposure.set_value(self.session.viewing.hole_cards)
        self.bar.set_answered(False)
        self.table.show_scene(self._scene(), dealt=True)

    def _show_answer(self) -> None:
        self.bar.set_answered(True)
        graded = self.session.round.graded
        if graded or self.session.readiness < 1:  # otherwise the verdict is moments behind
            self.table.show_scene(self._scene())
        if graded and graded.correct and self._context.settings.auto_advance and self.isVisible():
            self._advance.start()

    def _apply_settings(self) -> None:
        if not self._context.settings.auto_advance:
            self._advance.stop()
        if (shown := self._scene()) != self.table.scene:
            self.table.show_scene(shown, still=True)

    def _change_exposure(self) -> None:
        self.session.set_viewing(replace(self.session.viewing, hole_cards=self.exposure.value))
        self._context.change(viewing=self.session.viewing.code)
