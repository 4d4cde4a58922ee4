"""One hand at a time: the table, the verdict and the answers, wired to a session."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine import Action
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.layout import Panel, Slot, column, row, scroll_to, scrolling
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.practice.session import State
from fcptrainer.practice.ui.play.feedback import Feedback
from fcptrainer.practice.ui.play.open_card import OpenCard
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.play.verdict import UPRIGHT_WIDTH, verdict_scene
from fcptrainer.table import scene
from fcptrainer.table.action_bar import ActionBar
from fcptrainer.table.first_look import FirstLook
from fcptrainer.table.flasher import WATCHED_AFTER
from fcptrainer.table.table_view import TableView

AUTO_ADVANCE_MS = 1100


class PlayView(QWidget):
    """`controls` go along the top of the felt, and `side` beside the table.

    A `blind` one is for a test: it gives no verdict and no help, and goes on by itself.
    """

    next_asked = Signal()
    opening_changed = Signal(bool)  # whether it shows

    def __init__(
        self,
        context: Context,
        session: Session,
        controls: QWidget | None = None,
        side: QWidget | None = None,
        blind: bool = False,
    ) -> None:
        super().__init__()
        self._context, self.session = context, session
        self._controls, self._side, self._blind = controls, side, blind
        self._advance = QTimer(self, singleShot=True, interval=AUTO_ADVANCE_MS)
        self.table = TableView(context, controls)
        self.first_look = FirstLook(self.table)
        self.feedback, self.bar = Feedback(context, session, blind), ActionBar(session.game)
        self._play = column((self.table, 1), self.feedback, self.bar, gap=GAP)
        self.card = OpenCard(context, session)
        self.card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._rest = side or QWidget()
        self._opening = Slot()
        self._opening_panel = Panel((self._opening, 1))
        self._beside = column((self._opening_panel, 1), (self.card, 1), (self._rest, 1), gap=GAP)
        self._aside = scrolling(self._beside)
        when_zoomed(self, lambda: self._aside.setMinimumWidth(px(UPRIGHT_WIDTH)))
        self.setLayout(row((self._play, 8), (self._aside, 3), gap=GAP))
        self.card.hide()
        self._opening_panel.hide()
        self._stands_beside = self._watched = False
        self._has_opening = self._is_opening = False
        self._cramped = side is None  # it may wait unseen in a stack, which would take on its size
        when_cramped(self, self._set_cramped)
        if blind:
            session.make_blind()
            self.bar.next.hide()

        self._advance.timeout.connect(self._ask_next)
        self.bar.answered.connect(self._answer)
        self.bar.next_asked.connect(self._ask_next)
        self.feedback.explained.connect(self._show_reason)
        session.card_changed.connect(self._follow_card)
        session.dealt.connect(self._show_deal)
        session.advanced.connect(self._show_answer)
        session.scored.connect(self._go_on_if_blind)
        self.table.flasher.begun.connect(self._take_answers)
        context.settings_changed.connect(self._apply_settings)
        if session.state is State.SEARCHING:
            self._arrange()
        else:
            self._show_deal()

    def set_opening(self, opening: QWidget | None) -> None:
        """A welcome. It has the side of the table while a hand with no remark awaits its answer."""
        self._has_opening = opening is not None
        if opening is not None:
            self._opening.fill(opening)
        self._arrange()

    def handle_key(self, key: int) -> bool:
        return self.feedback.handle_key(key) or self.bar.handle_key(key)

    def event(self, event: QEvent) -> bool:
        if event.type() in WATCHED_AFTER:
            self._watched = WATCHED_AFTER[event.type()] and self.isVisible()
            self._mind_clock()
            self._advance.stop()
        if event.type() == QEvent.Type.Hide:
            self.session.recall(None)  # the answer is not saved until this is settled
        return super().event(event)

    def _mind_clock(self) -> None:
        self.session.clock.set_watched(self._watched and not self.table.flasher.is_waiting)

    def _take_answers(self) -> None:
        """Not until a flash has begun, since the hand is graded on what that shows."""
        self._mind_clock()
        if self.session.round.is_held:
            self.bar.set_answered(True, "Deal")
            return
        self.first_look.expect()
        self.bar.set_answered(False)
        for button in self.bar.buttons.values():
            button.setEnabled(not self.table.flasher.is_waiting)

    def _answer(self, action: Action) -> None:
        if not self.first_look.is_waiting:
            self.session.answer(action)

    def _ask_next(self) -> None:
        """A sitting must first hear how the hand went, and is asked only once."""
        state = self.session.state
        if state is State.RECALLING:
            self.session.recall(None)
        elif self.session.round.onward:
            self.session.next_street()
        elif state is State.SHOWING_VERDICT or not self.session.led:
            self.next_asked.emit()

    def _go_on_if_blind(self) -> None:
        if self._blind and self.session.round.graded and not self.session.round.onward:
            QTimer.singleShot(0, self, self.next_asked.emit)  # after all who listen for the score

    def _set_cramped(self, cramped: bool) -> None:
        self._cramped = cramped
        self._arrange()

    def _arrange(self) -> None:
        """The cards need the height, so in a cramped window the verdict stands beside them.

        Nothing else moves it. An opening or the strategy card takes the score's place, unless the
        read pad needs that.
        """
        session, current, beside = self.session, self.session.round, self._cramped
        needs_room = beside and session.state is State.RECALLING
        with_card = session.card_is_open and current.deal.card is not None and not needs_room
        has_news = current.remark or current.is_held or current.recall or current.graded
        is_opening = self._has_opening and not (has_news or session.card_is_open)
        is_free = not (with_card or is_opening)
        with_rest = is_free and self._side is not None
        leaving = {
            self.feedback: beside != self._stands_beside or (beside and is_opening),
            self._opening_panel: not is_opening,
            self.card: not with_card,
            self._rest: not with_rest,
        }
        focus = self.window().focusWidget()
        if any(goes and part.isAncestorOf(focus) for part, goes in leaving.items()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        if beside != self._stands_beside:
            self._stands_beside = beside
            if beside:
                self._play.removeWidget(self.feedback)
                self._beside.insertWidget(0, self.feedback)
            else:
                self._beside.removeWidget(self.feedback)
                self._play.insertWidget(1, self.feedback)
        self.feedback.set_upright(
            beside, shares=with_card, fills=beside and is_free and not with_rest
        )
        self.feedback.setHidden(beside and is_opening)
        self._opening_panel.setVisible(is_opening)
        self._rest.setVisible(with_rest)
        self.card.setVisible(with_card)
        self._aside.setVisible(with_card or beside or self._side is not None)
        if is_opening != self._is_opening:
            self._is_opening = is_opening
            if shown := self.table.scene:
                self.table.show_scene(replace(shown, shows_rules=not is_opening), still=True)
            self.opening_changed.emit(is_opening)

    def _follow_card(self) -> None:
        self._advance.stop()
        self._arrange()

    def _scene(self) -> scene.Scene:
        current, sort_hand = self.session.round, self._context.settings.sort_hand
        answer = current.answer
        stake = answer.action.stake if answer and answer.action is not Action.CHECK else None
        if current.is_held:
            return scene.face_down(current.deal.game)
        if current.graded is None or self._blind:
            shown = scene.before_answer(current.deal, sort_hand, not current.deal.viewing.flash)
            return replace(shown, stake=stake, shows_rules=not self._is_opening)
        return verdict_scene(current.graded, sort_hand, self.feedback.is_explained)

    def _show_deal(self) -> None:
        self._advance.stop()
        self._arrange()
        current = self.session.round
        self.table.show_scene(self._scene(), dealt=not current.earlier)
        if not (current.is_held or current.earlier):
            self.table.show_flash(current.deal)
        self.bar.set_street(current.deal.street)
        self._take_answers()

    def _show_answer(self) -> None:
        is_recalling = self.session.state is State.RECALLING
        onward = "Play on" if self.session.round.onward else ""
        if onward and self.session.state is State.GRADING:  # the next street may be moments behind
            self.table.freeze()
            return
        self._arrange()
        self.bar.set_answered(True, "Skip" if is_recalling else onward)
        if is_recalling:
            self.feedback.pad.setFocus()
        if self.isVisible() and self._controls and self._controls.isAncestorOf(self.focusWidget()):
            self.setFocus()  # the next Space is meant for the next hand
        scroll_to(self.feedback)
        graded = self.session.round.graded
        if graded or is_recalling:  # or the verdict is moments behind
            self.table.show_scene(self._scene())
        else:
            self.table.freeze()  # and no frame of the deal should hold it up
        goes_on = graded and graded.verdict.is_right
        if goes_on and self._context.settings.auto_advance and self.isVisible() and not self._blind:
            self._advance.start()

    def _show_reason(self) -> None:
        self._advance.stop()
        self.table.show_scene(self._scene(), still=True)

    def _apply_settings(self) -> None:
        if self.table.scene and (shown := self._scene()) != self.table.scene:
            self.table.show_scene(shown, still=True)
