"""One game's practice as the window sees it: its events are signals, and its queue is a worker."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from fcpengine import Action
from fcpengine.steps import Progress
from fcptrainer.practice.clock import Clock
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.practice.session import Event, Practice, Round, Setup
from fcptrainer.terms.viewing import Viewing
from fcptrainer.ui.pages.practice.hand_clock import HandClock
from fcptrainer.ui.services.context import Context, describe
from fcptrainer.ui.services.records import Records


class Session(QObject):
    dealt = Signal()
    advanced = Signal()  # the round on the table was answered, or graded
    scored = Signal()
    warming = Signal()

    def __init__(
        self, context: Context, records: Records, viewing: Viewing, seed: int | None
    ) -> None:
        super().__init__()
        self._context, self._records, self.game = context, records, viewing.game
        self._warmer = context.new_worker()  # apart, so that closing need not wait for a compile
        self.readiness = 0.0
        clock = Clock()
        self.clock = HandClock(self, clock)
        self._practice = Practice(
            self._with_settings(Setup(viewing)),
            context.new_worker(essential=True),
            records,
            clock,
            notify=self._announce,
            describe=describe,
            seed=seed,
        )
        self._follow_trainee()
        self.clock.timer.timeout.connect(self._practice.tick)
        context.settings_changed.connect(self._follow_settings)
        records.trainees_changed.connect(self._follow_trainee)

    @property
    def round(self) -> Round:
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

    def start_engine(self) -> None:
        self._warmer.follow(self.game.warm_up, self._warmed, lambda _: self._warmed(Progress(1)))

    def practise(self, viewing: Viewing | None = None, drill: Drill | None = None) -> None:
        self._practice.practise(viewing, drill)

    def next_hand(self) -> None:
        self._practice.next_hand()

    def answer(self, action: Action) -> None:
        self._practice.answer(action)

    def close(self) -> None:
        self._practice.close()

    def reopen(self) -> None:
        self._practice.reopen()

    def _announce(self, event: Event) -> None:
        self.clock.tick_if_needed()
        signals = {
            Event.DEALT: self.dealt,
            Event.ADVANCED: self.advanced,
            Event.SCORED: self.scored,
            Event.FLASH_ENDED: self.clock.flash_ended,
            Event.TICKED: self.clock.ticked,
        }
        signals[event].emit()

    def _warmed(self, progress: Progress) -> None:
        self.readiness = progress.done
        self._practice.engine_ready = progress.done == 1
        self.warming.emit()

    def _with_settings(self, setup: Setup) -> Setup:
        standard = self._context.settings.of(self.game).standard
        return replace(setup, bonus=self._context.rules(self.game).bonus, standard=standard)

    def _follow_settings(self) -> None:
        self._practice.setup = self._with_settings(self._practice.setup)

    def _follow_trainee(self) -> None:
        self._practice.set_trainee(self._records.trainee)
