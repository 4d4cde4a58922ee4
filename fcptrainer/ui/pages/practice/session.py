"""The flow of practice: deal, take one answer, grade it, save it, and only then say so."""

import random
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from fcpengine import Action
from fcpengine.steps import Progress
from fcpengine.warm_up import warm_up
from fcptrainer.practice.deal import Deal, deal_natural
from fcptrainer.practice.drills import Drill, deal_for, drill_of_kind
from fcptrainer.practice.grading import Answer, Graded, grade, prepare
from fcptrainer.practice.review import Queue, queue_for, save_graded
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.sources import NATURAL, REVIEW
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text.grammar import counted
from fcptrainer.text.times import today
from fcptrainer.ui.pages.practice.hand_clock import HandClock
from fcptrainer.ui.services.context import Context, describe
from fcptrainer.ui.services.records import Records


@dataclass(eq=False)
class Round:
    """Results are written to the round that they belong to, so a late one cannot go astray."""

    deal: Deal
    remark: str = ""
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
        self._warmer, self._dealer = context.new_worker(), context.new_worker()
        self._grader = context.new_worker(essential=True)
        self._boards: defaultdict[tuple[object, ...], Scoreboard] = defaultdict(Scoreboard)
        self._request: object = None  # set while a drill's next hand is being found
        self._trainee = records.trainee
        self.viewing, self.drill, self.readiness = viewing, Drill(), 0.0
        self.clock = HandClock(self)
        self.clock.ran_out.connect(partial(self.answer, Action.FOLD, timed_out=True))
        records.trainees_changed.connect(self._follow_trainee)
        self._deal()

    @property
    def scoreboard(self) -> Scoreboard:
        return self._boards[board_key(self.round.deal)]

    def start_engine(self) -> None:
        self._warmer.follow(warm_up, self._warmed, lambda _: self._warmed(Progress(1)))

    def practise(self, viewing: Viewing | None = None, drill: Drill | None = None) -> None:
        """Deals afresh, since the hand on the table has already shown what it has shown."""
        if (
            viewing is not None
            and self.drill.name == REVIEW
            and viewing.hole_cards != self.viewing.hole_cards
        ):
            self.drill = Drill()  # a review sets the exposure itself
        self.viewing, self.drill = viewing or self.viewing, drill or self.drill
        self._deal()

    def next_hand(self) -> None:
        if self.round.answer is not None and not self._request:  # skipping would bend the charts
            self._deal()

    def answer(self, action: Action, timed_out: bool = False) -> None:
        current = self.round
        if current.answer is not None or self._request:
            return
        current.answer = Answer(action, self.clock.stop(), datetime.now(UTC), timed_out)
        save = partial(self._save, current, self._records.trainee, self._boards)
        self._grader.run(partial(grade, current.deal, current.answer), save)
        self.advanced.emit()

    def _deal(self, remark: str = "") -> None:
        self._dealer.cancel()
        self._request = request = object()
        if self.drill.name == NATURAL:
            self._show(remark, deal_natural(self._rng, self.viewing, self._context.bonus))
        elif self.drill.name == REVIEW:
            # Queued behind the last answer, which must have moved its kind out of today's queue.
            self._grader.run(lambda: None, lambda _: self._read_queue(request))
        else:
            self._find(self.drill, self.viewing, self.drill.title)

    def _read_queue(self, request: object) -> None:
        read = partial(queue_for, trainee=self._records.trainee, today=today())
        self._records.use(
            read,
            lambda queue: self._review(queue) if self._request is request else None,
            lambda error: self._end_drill(describe(error)) if self._request is request else None,
        )

    def _review(self, queue: Queue) -> None:
        if not queue.today:
            more = "More are due another day." if queue.next_due else "Mistakes will gather here."
            self._end_drill(f"No mistakes are left to review today. {more}")
            return
        kind = queue.today[0]
        remark = f"Review: {counted(len(queue.today), 'kind')} of mistake left today."
        self._find(drill_of_kind(kind, REVIEW), Viewing(kind.known - 1), remark, kind.code)

    def _find(self, drill: Drill, viewing: Viewing, remark: str, reviewing: str = "") -> None:
        rng = random.Random(self._rng.getrandbits(64))
        self._dealer.run(
            partial(deal_for, drill, rng, viewing, self._context.bonus),
            lambda deal: self._show(remark, replace(deal, reviewing=reviewing)),
            lambda error: self._end_drill(describe(error)),
        )

    def _end_drill(self, why: str) -> None:
        self.drill = Drill()
        self._deal(f"{why} Back to natural deals.")

    def _show(self, remark: str, deal: Deal) -> None:
        self._request = None
        self.round = Round(replace(deal, standard=self._context.settings.standard), remark)
        self.clock.start(deal.viewing)
        if self.readiness == 1:
            self._grader.run(partial(prepare, self.round.deal))
        self.dealt.emit()

    def _warmed(self, progress: Progress) -> None:
        self.readiness = progress.done
        self.warming.emit()

    def _follow_trainee(self) -> None:
        """Someone else at the keys starts a session of their own."""
        before, self._trainee = self._trainee, self._records.trainee
        if before and self._trainee and before.uid != self._trainee.uid:
            self._boards = defaultdict(Scoreboard)
            self._deal()

    def _save(
        self,
        owner: Round,
        trainee: Trainee | None,
        boards: dict[tuple[object, ...], Scoreboard],
        graded: Graded,
    ) -> None:
        def publish() -> None:
            owner.graded = graded
            boards[board_key(graded.deal)].add(graded)
            if owner is self.round:
                self.advanced.emit()
            self.scored.emit()

        trainee = trainee or self._records.trainee  # an early answer can beat the records opening
        self._records.keep(partial(save_graded, trainee=trainee, graded=graded), publish)


def board_key(deal: Deal) -> tuple[object, ...]:
    """A review ranges over exposures, and like every drill has no edge to muddle."""
    return (deal.drill,) if deal.drill == REVIEW else (deal.drill, deal.viewing)
