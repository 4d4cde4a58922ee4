"""The flow of practice: deal, take one answer, grade it, save it, and only then say so."""

import random
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from fcpengine import Action
from fcpengine.steps import Progress
from fcpengine.warm_up import warm_up
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.trainees import Trainee
from fcptrainer.training.deal import Deal, deal_natural
from fcptrainer.training.grading import Answer, Graded, grade, solve
from fcptrainer.training.scoreboard import Scoreboard
from fcptrainer.training.viewing import Viewing
from fcptrainer.ui.context import Context
from fcptrainer.ui.records import Records


@dataclass(eq=False)
class Round:
    """Results are written to the round that they belong to, so a late one cannot go astray."""

    deal: Deal
    shown_at: float = field(default_factory=time.monotonic)
    answer: Answer | None = None
    graded: Graded | None = None


class Session(QObject):
    dealt = Signal()
    advanced = Signal()  # the round on the table was answered, or graded
    scored = Signal()
    warming = Signal()

    def __init__(
        self, context: Context, records: Records, viewing: Viewing, seed: int | None
    ) -> None:
        super().__init__()
        self._context, self._records = context, records
        self._rng = random.Random(seed)
        self._warmer = context.new_worker()
        self._grader = context.new_worker(essential=True)
        self._boards: defaultdict[Viewing, Scoreboard] = defaultdict(Scoreboard)
        self.viewing = viewing
        self.readiness = 0.0
        self.round = self._new_round()

    @property
    def scoreboard(self) -> Scoreboard:
        return self._boards[self.round.deal.viewing]

    def start_engine(self) -> None:
        self._warmer.follow(warm_up, self._warmed, lambda _: self._warmed(Progress(1)))

    def set_viewing(self, viewing: Viewing) -> None:
        """Deals afresh, since the hand on the table has already shown what it has shown."""
        if viewing != self.viewing:
            self.viewing = viewing
            self._deal()

    def next_hand(self) -> None:
        if self.round.answer is not None:  # skipping hands would bend the charts
            self._deal()

    def answer(self, action: Action) -> None:
        current = self.round
        if current.answer is not None:
            return
        current.answer = Answer(action, time.monotonic() - current.shown_at, datetime.now(UTC))
        save = partial(self._save, current, self._records.trainee)
        self._grader.run(partial(grade, current.deal, current.answer), save)
        self.advanced.emit()

    def _new_round(self) -> Round:
        return Round(deal_natural(self._rng, self.viewing, self._context.bonus))

    def _deal(self) -> None:
        self.round = self._new_round()
        if self.readiness == 1:
            self._grader.run(partial(solve, self.round.deal))
        self.dealt.emit()

    def _warmed(self, progress: Progress) -> None:
        self.readiness = progress.done
        self.warming.emit()

    def _save(self, owner: Round, trainee: Trainee | None, graded: Graded) -> None:
        write = partial(add_hands, trainee=trainee, records=[graded.record])
        self._records.keep(write, partial(self._publish, owner, graded))

    def _publish(self, owner: Round, graded: Graded) -> None:
        owner.graded = graded
        self._boards[graded.deal.viewing].add(graded)
        if owner is self.round:
            self.advanced.emit()
        self.scored.emit()
