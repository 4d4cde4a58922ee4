"""One game's practice as the window sees it: its events are signals, and its queue is a worker."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from fcpengine import Action
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.services.records import Records
from fcptrainer.practice.clock import Clock
from fcptrainer.practice.drills import Drill, LedHand
from fcptrainer.practice.grading import Recalled
from fcptrainer.practice.review import Queue
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.practice.session import Event, OpenHand, Practice, State
from fcptrainer.practice.setup import Setup

_TICK_MS = 40


class HandClock(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self._clock = clock
        self.timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)

    @property
    def share_left(self) -> float | None:
        return self._clock.share_left

    def set_watched(self, watched: bool) -> None:
        self._clock.set_watched(watched)
        self.tick_if_needed()

    def tick_if_needed(self) -> None:
        if not self._clock.needs_ticks:
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()


class _Shared(QObject):
    """Between all the sessions of one game."""

    closed = Signal()
    reopened = Signal()


class Session(QObject):
    dealt = Signal()
    card_changed = Signal()
    advanced = Signal()  # the round on the table was answered, or graded
    scored = Signal()

    def __init__(
        self,
        context: Context,
        records: Records,
        viewing: Viewing,
        seed: int | None,
        led: bool = False,
    ) -> None:
        """One that is `led` deals only on `lead` or `play`, and leaves the settings alone."""
        super().__init__()
        self._context, self._records, self.game = context, records, viewing.game
        self.led = led
        key = self.game.key
        self._shared = context.findChild(_Shared, key) or _Shared(context, objectName=key)
        clock = Clock()
        self.clock = HandClock(self, clock)
        self._standard = context.settings.of(self.game).standard  # as it was last heard or saved
        self._dealer = context.dealer(self.game)  # likewise
        self._is_built = False
        self._practice = Practice(
            Setup(viewing, bonus=self._dealer.game.bonus, standard=self._standard),
            context.new_worker(essential=True),
            records,
            clock,
            notify=self._announce,
            describe=describe,
            seed=seed,
            led=led,
        )
        self._is_built = True
        self._follow_trainee()
        self.clock.timer.timeout.connect(self._practice.tick)
        context.settings_changed.connect(self._follow_settings)
        records.trainees_changed.connect(self._follow_trainee)
        records.restored.connect(self._start_afresh)
        if led:
            self._shared.closed.connect(self.close)
            self._shared.reopened.connect(self.reopen)

    @property
    def state(self) -> State:
        return self._practice.state

    @property
    def card_is_open(self) -> bool:
        return self._practice.card_is_open

    @property
    def standard(self) -> str:
        return self._practice.setup.standard

    @property
    def standard_for_drill(self) -> str:
        return self._practice.setup.standard_for_drill

    @property
    def round(self) -> OpenHand:
        return self._practice.round

    @property
    def scoreboard(self) -> Scoreboard:
        return self._practice.scoreboard

    @property
    def viewing(self) -> Viewing:
        return self._practice.setup.viewing

    @property
    def drill(self) -> Drill:
        return self._practice.setup.drill

    def start_drill(self, viewing: Viewing | None = None, drill: Drill | None = None) -> None:
        self._practice.start_drill(viewing, drill)

    def return_to_dealer(self) -> None:
        """From another viewing, a drill of cards that he does not show, or a hand with no card."""
        viewing, deal = self._dealer.viewing, self.round.deal
        if self.drill.sets_exposure and deal.viewing.main not in viewing.shares:
            self.start_drill(viewing, Drill())
        elif viewing != self.viewing or deal.card != replace(deal).card:
            self.start_drill(viewing)

    def lead(self, hand: LedHand) -> None:
        self._practice.lead(hand.drill, hand.viewing, hand.standard, hand.remark)

    def play(self, deal: Deal, remark: str = "", standard: str | None = None) -> None:
        """It is graded by the session's standard, which `standard` changes."""
        if standard is not None:
            self._practice.setup = replace(self._practice.setup, standard=standard)
        self._practice.play(deal, remark)

    def choose_standard(self, standard: str) -> None:
        self._practice.choose_standard(standard)

    def set_card_open(self, is_open: bool) -> None:
        self._practice.set_card_open(is_open)

    def note_help(self) -> None:
        self._practice.note_help()

    def make_blind(self) -> None:
        self._practice.setup = replace(self._practice.setup, is_blind=True)

    def recall(self, reads: Recalled) -> None:
        self._practice.recall(reads)

    def read_review_queue(self, done: Callable[[Queue], object]) -> None:
        self._practice.read_review_queue(done, lambda _: None)  # a review itself would say

    def next_hand(self) -> None:
        self._practice.next_hand()

    def next_street(self) -> None:
        self._practice.next_street()

    def answer(self, action: Action) -> None:
        self._practice.answer(action)

    def close(self) -> None:
        """The game's own session takes those that are led with it."""
        self._practice.close()
        if not self.led:
            self._shared.closed.emit()

    def reopen(self) -> None:
        self._practice.reopen()
        if not self.led:
            self._shared.reopened.emit()

    def _announce(self, event: Event) -> None:
        if not self._is_built:
            return
        self.clock.tick_if_needed()
        signals = {
            Event.DEALT: self.dealt,
            Event.CARD_CHANGED: self.card_changed,
            Event.ADVANCED: self.advanced,
            Event.SCORED: self.scored,
            Event.TICKED: self.clock.ticked,
        }
        signals[event].emit()
        if not self.led and self.standard != self._standard:
            self._context.change_for(self.game, standard=self.standard)

    def _follow_settings(self) -> None:
        was, self._dealer = self._dealer, self._context.dealer(self.game)
        self._practice.setup = replace(self._practice.setup, bonus=self._dealer.game.bonus)
        if self._dealer.viewing != was.viewing and not self.led:
            self.return_to_dealer()
        before, self._standard = self._standard, self._context.settings.of(self.game).standard
        if self._standard != before and not self.led:
            self.choose_standard(self._standard)

    def _start_afresh(self) -> None:
        self._practice.start_afresh()

    def _follow_trainee(self) -> None:
        self._practice.set_trainee(self._records.trainee)
