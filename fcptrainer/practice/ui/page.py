"""The table with its controls and its score, dealing hand after hand."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent

from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.layout import row
from fcptrainer.practice.ui.controls import TableControls
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.play.view import PlayView
from fcptrainer.practice.ui.score import AFTER_THE_VERDICT_MS, Score
from fcptrainer.practice.ui.welcome import PurposeQuestion, Welcome


class PracticePage(Page):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._context, self.session = context, session
        self.controls, self.score = TableControls(context, session), Score(context, session)
        self.play = PlayView(context, session, self.controls, self.score)
        self.table, self.feedback, self.bar = self.play.table, self.play.feedback, self.play.bar
        self.setLayout(row(self.play, margin=GAP))
        self.play.next_asked.connect(session.next_hand)
        session.dealt.connect(self._take_keys_from_menus)
        self.play.opening_changed.connect(lambda shows: self.controls.set_menus_shown(not shows))
        self._is_asking = not context.settings.purpose
        if self._is_asking:
            self.play.set_opening(PurposeQuestion(context))
        else:
            self._welcome()
        context.settings_changed.connect(self._follow_settings)
        if self._is_asking or context.settings.of(session.game).show_welcome:
            session.scored.connect(self._take_play_as_a_choice)

    def handle_key(self, key: int) -> bool:
        if self.play.handle_key(key) or self.controls.handle_key(key):
            return True
        if key == Qt.Key.Key_T:
            self._context.today_asked.emit()
        return key == Qt.Key.Key_T

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.score.hide_any_sliver()

    def _follow_settings(self) -> None:
        """The question may be answered, and the welcome ended, on another page."""
        settings = self._context.settings
        if self._is_asking and settings.purpose:
            self._is_asking = False
            self._welcome()
        elif not (self._is_asking or settings.of(self.session.game).show_welcome):
            self.play.set_opening(None)

    def _welcome(self) -> None:
        game = self.session.game
        is_new = self._context.settings.of(game).show_welcome
        self.play.set_opening(Welcome(game, self._teach, self._end_welcome) if is_new else None)

    def _teach(self) -> None:
        self._end_welcome()
        self._context.today_asked.emit()

    def _take_play_as_a_choice(self) -> None:
        """A change of settings refreshes the whole page, which the verdict need not wait for."""
        self.session.scored.disconnect(self._take_play_as_a_choice)
        self.play.set_opening(None)
        QTimer.singleShot(AFTER_THE_VERDICT_MS, self, self._end_welcome)

    def _end_welcome(self) -> None:
        self._context.change_for(self.session.game, show_welcome=False)

    def _take_keys_from_menus(self) -> None:
        if self.controls.has_menu_focus:
            self.setFocus()
