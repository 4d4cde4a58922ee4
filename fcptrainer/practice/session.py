"""The flow of practice: deal, take one answer, grade it, save it, and only then say so.

Everything here happens on the caller's thread, apart from the work given to the queue, which
touches none of the session's state.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import Enum, auto
from functools import partial

from fcpengine import Action
from fcptrainer.common.deal import Deal, deal_natural
from fcptrainer.common.terms.sources import NATURAL, REVIEW
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.times import now
from fcptrainer.practice.clock import Clock
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.finder import HandFinder
from fcptrainer.practice.grading import Answer, Graded, Recalled, grade, onward_from, prepare
from fcptrainer.practice.review import Queue, queue_for, save_graded
from fcptrainer.practice.scoreboard import Scoreboard, Scoreboards
from fcptrainer.practice.services import Failed, Jobs, Store
from fcptrainer.practice.setup import Setup
from fcptrainer.practice.spacing import study_day
from fcptrainer.storage.trainees import Trainee


class State(Enum):
    SEARCHING = auto()  # for a drill's next hand, while the last one stays on the table
    HELD = auto()  # a first hand that is timed or flashed lies face down until it is asked for
    ASKING = auto()
    GRADING = auto()  # and then saving
    RECALLING = auto()  # after a mistake on a flash: what did he see?
    SHOWING_VERDICT = auto()
    CLOSED = auto()


class Event(Enum):
    DEALT = auto()
    CARD_CHANGED = auto()  # the strategy card was opened or closed, or another was chosen
    ADVANCED = auto()  # the round on the table was answered, or graded
    SCORED = auto()
    TICKED = auto()


@dataclass(eq=False)
class OpenHand:
    """A hand at one decision. Results are written to it, so a late one cannot go astray."""

    deal: Deal
    remark: str = ""
    subject: str = ""  # of its drill: a row, a card or a kind of hand
    held_back: int = 0  # topics that the daily limit kept from the review that has just ended
    helped: bool = False
    is_held: bool = False
    answer: Answer | None = None
    recall: Callable[[Recalled], None] | None = None  # set while that is being asked
    graded: Graded | None = None
    earlier: tuple[Graded, ...] = ()  # the hand's decisions on the streets before

    @property
    def onward(self) -> Deal | None:
        """The decision that follows its answer."""
        return onward_from(self.deal, self.answer.action) if self.answer else None


class Practice:
    def __init__(
        self,
        setup: Setup,
        jobs: Jobs,
        store: Store,
        clock: Clock,
        *,
        notify: Callable[[Event], object],
        describe: Callable[[Exception], str],
        seed: int | None = None,
        led: bool = False,
    ) -> None:
        """The first hand is a natural one, so that there is always a round on the table.

        A session that is `led` takes no answer to it, and deals only what it is told to.
        """
        self.setup = replace(setup, drill=Drill())
        self._jobs, self._store, self._clock = jobs, store, clock
        self._notify = notify
        self._rng = random.Random(seed)
        self._trainee: Trainee | None = None
        self._boards = Scoreboards()
        self._finder = HandFinder(
            jobs, self._rng, found=self._show, ended=self._end_drill, describe=describe
        )
        self._led = led
        self.card_is_open = False
        self._show(deal_natural(self._rng, setup.viewing, setup.bonus), "")
        if led:
            self._finder.wait()
            self._clock.stop()
        elif setup.viewing.clock or setup.viewing.flash:
            self.round.is_held = True
            self._clock.stop()

    @property
    def state(self) -> State:
        if self._finder.is_closed:
            return State.CLOSED
        if self._finder.search is not None:
            return State.SEARCHING
        if self.round.answer is None:
            return State.HELD if self.round.is_held else State.ASKING
        if self.round.recall is not None:
            return State.RECALLING
        return State.GRADING if self.round.graded is None else State.SHOWING_VERDICT

    @property
    def scoreboard(self) -> Scoreboard:
        return self._boards.of(self.round.deal, self.round.subject)

    def start_drill(self, viewing: Viewing | None = None, drill: Drill | None = None) -> None:
        """Deals afresh, since the hand on the table has already shown what it has shown."""
        self.setup = self.setup.changed(viewing, drill)
        self._deal()

    def lead(self, drill: Drill, viewing: Viewing, standard: str, remark: str = "") -> None:
        """One hand, as a sitting asks for it."""
        self.setup = replace(self.setup, viewing=viewing, drill=drill, standard=standard)
        self._deal(remark)

    def play(self, deal: Deal, remark: str = "") -> None:
        """A hand that was dealt elsewhere."""
        self.recall(None)
        self._show(deal, remark)

    def choose_standard(self, standard: str) -> None:
        """It applies to an unanswered hand too. A drill of the card that is put aside ends."""
        if standard == self.setup.standard == self.setup.standard_for_drill:
            return
        self.setup = replace(self.setup, standard=standard)
        if self.setup.standard_for_drill != standard:
            self._end_drill("That row is on the other card.")
            return
        if self.round.answer is None:
            self.round.deal = self.setup.applied_to(self.round.deal)
            self._prepare()
        self._notify(Event.CARD_CHANGED)

    def set_card_open(self, is_open: bool) -> None:
        """A hand counts as helped if its card was open at any time before its answer."""
        self.card_is_open = is_open
        if is_open and self.round.deal.card:
            self.note_help()
        self._notify(Event.CARD_CHANGED)

    def note_help(self) -> None:
        self.round.helped |= self.round.answer is None

    def recall(self, reads: Recalled) -> None:
        if (go_on := self.round.recall) is not None:
            self.round.recall = None
            go_on(reads)
            self._notify(Event.ADVANCED)

    def next_hand(self) -> None:
        """Never past an unanswered hand, since skipping would bend the charts."""
        if self.state is State.HELD:
            self._show(self.round.deal, "")
        elif self.round.onward and self.state is not State.SEARCHING:
            self.next_street()
        elif self.state in (State.GRADING, State.SHOWING_VERDICT) and not self._led:
            self._deal()

    def next_street(self) -> None:
        """From the verdict on a check. One that was right goes on by itself."""
        last = self.round
        if self.state is State.SHOWING_VERDICT and last.graded and last.onward:
            self._open(last.onward, subject=last.subject, earlier=(*last.earlier, last.graded))

    def answer(self, action: Action, timed_out: bool = False) -> None:
        if self.state is not State.ASKING:
            return
        current = self.round
        seconds = self._clock.stop()
        began_at = current.earlier[0].answer.given_at if current.earlier else None
        given = action, seconds, datetime.now(UTC), timed_out, current.helped
        current.answer = Answer(*given, began_at=began_at)
        save = partial(self._save, current, self._trainee, self.scoreboard)
        done = partial(self._ask_recall_first, current, save)
        self._jobs.run(partial(grade, current.deal, current.answer), done)
        self._notify(Event.ADVANCED)

    def tick(self) -> None:
        """To be called often, for as long as the clock needs ticks."""
        self._notify(Event.TICKED)
        if self._clock.share_left == 0:
            self.answer(self.round.deal.spot.street.passive, timed_out=True)

    def set_trainee(self, trainee: Trainee | None) -> None:
        """Someone else at the keys starts a session of their own."""
        before, self._trainee = self._trainee, trainee
        if before and trainee and before.uid != trainee.uid:
            self.start_afresh()

    def start_afresh(self) -> None:
        self._boards = Scoreboards()
        if not self._led:
            self._deal()

    def read_review_queue(self, done: Callable[[Queue], object], failed: Failed) -> None:
        setup, at, who = self.setup, now(), self._trainee
        asked = setup.viewing.game_key, setup.standard, setup.drill.past_limit
        self._store.use(lambda db: queue_for(db, who, study_day(db, who, at), *asked), done, failed)

    def close(self) -> None:
        """A search stops. Answers that have been given are still graded and saved."""
        self._finder.is_closed = True
        self.recall(None)

    def reopen(self) -> None:
        self._finder.is_closed = False
        search = self._finder.search
        if search is not None and (not self._led or self.setup.drill.name != NATURAL):
            self._deal(search.remark)
        elif self.setup.is_blind:
            self.next_street()

    def _deal(self, remark: str = "", held_back: int = 0) -> None:
        setup = self.setup
        self.recall(None)
        if setup.drill.name == NATURAL:
            self._show(deal_natural(self._rng, setup.viewing, setup.bonus), remark, held_back)
            return
        self._clock.stop()  # the hand that is left on the table takes no answer
        if setup.drill.name == REVIEW and not setup.drill.side:
            self._finder.find_review(self.read_review_queue, setup, self.round.deal.asks)
        else:
            if self._led and setup.drill.title and not remark:  # no score is there to name it
                remark = f"You are drilling “{setup.drill.title}”."
            self._finder.find(setup.drill, setup.viewing, setup.bonus, remark)

    def _end_drill(self, why: str, held_back: int = 0) -> None:
        self.setup = replace(self.setup, drill=Drill())
        self._deal(f"{why} Back to natural deals.", held_back)

    def _show(self, deal: Deal, remark: str, held_back: int = 0) -> None:
        self._finder.stop()
        self._boards.end_hands()
        subject = self.setup.drill.title if deal.drill == self.setup.drill.name else ""
        self._open(deal, remark, subject, held_back)

    def _open(
        self,
        deal: Deal,
        remark: str = "",
        subject: str = "",
        held_back: int = 0,
        earlier: tuple[Graded, ...] = (),
    ) -> None:
        helped = self.card_is_open and deal.card is not None
        deal = self.setup.applied_to(deal)
        self.round = OpenHand(deal, remark, subject, held_back, helped, earlier=earlier)
        self._clock.start(deal.viewing)
        self._prepare()
        self._notify(Event.DEALT)

    def _prepare(self) -> None:
        self._jobs.run(partial(prepare, self.round.deal))

    def _ask_recall_first(
        self, owner: OpenHand, save: Callable[[Graded], None], graded: Graded
    ) -> None:
        """A mistake on a flash may have been the eye's, and only he can say."""

        def go_on(reads: Recalled) -> None:
            self._jobs.run(partial(grade, deal, replace(graded.answer, recalled=reads)), save)

        deal = graded.deal
        is_waiting = owner is self.round and self.state is State.GRADING
        was_told = not all(each.verdict.is_right for each in owner.earlier)  # by that verdict
        if (
            deal.is_flashed
            and graded.lapse
            and is_waiting
            and not (was_told or self.setup.is_blind)
        ):
            owner.recall = go_on
            self._notify(Event.ADVANCED)
        else:
            save(graded)

    def _save(
        self, owner: OpenHand, trainee: Trainee | None, board: Scoreboard, graded: Graded
    ) -> None:
        def publish() -> None:
            owner.graded = graded
            board.add(graded)
            goes_on = graded.onward and (graded.verdict.is_right or self.setup.is_blind)
            if owner is not self.round:
                board.end_hand()
            elif not goes_on or self.state is not State.SHOWING_VERDICT:
                self._notify(Event.ADVANCED)
            self._notify(Event.SCORED)
            if goes_on and owner is self.round:
                self.next_street()

        trainee = trainee or self._trainee  # an early answer can beat the records opening
        self._store.keep(partial(save_graded, trainee=trainee, graded=graded), publish)
