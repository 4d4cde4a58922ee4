"""The flow of practice: deal, take one answer, grade it, save it, and only then say so.

Everything here happens on the caller's thread, apart from the work given to the queue, which
touches none of the session's state.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum, auto
from functools import partial
from typing import Protocol, TypeVar

from fcpengine import Action
from fcpengine.games import DEFAULT_GAME
from fcpengine.rules import Bonus
from fcpengine.steps import Steps
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.deal import Deal, deal_natural
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.rows import CardId, CardRow, Line
from fcptrainer.common.terms.sources import NATURAL, REVIEW
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.times import now
from fcptrainer.practice.clock import Clock
from fcptrainer.practice.drills import Drill, search_for
from fcptrainer.practice.grading import Answer, Graded, Recalled, grade, prepare
from fcptrainer.practice.review import Queue, next_to_review, queue_for, save_graded
from fcptrainer.practice.scoreboard import Scoreboard, Scoreboards
from fcptrainer.practice.spacing import study_day
from fcptrainer.practice.standards import easiest_card, standard_with
from fcptrainer.storage.database import Database
from fcptrainer.storage.outbox import Write
from fcptrainer.storage.trainees import Trainee

Result = TypeVar("Result")
Failed = Callable[[Exception], object]


class Jobs(Protocol):
    """Runs work in the order given, drops none, and calls back on the session's thread."""

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
    ) -> None: ...


class Store(Protocol):
    """The records, where a read sees every write given before it."""

    def keep(self, write: Write, then: Callable[[], object]) -> None: ...

    def use(
        self, work: Callable[[Database], Result], done: Callable[[Result], object], failed: Failed
    ) -> None: ...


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


@dataclass(frozen=True)
class Setup:
    """What the next hand is dealt under. A hand keeps the setup that it was dealt with."""

    viewing: Viewing = Viewing()
    drill: Drill = field(default_factory=Drill)
    bonus: Bonus = DEFAULT_GAME.bonus
    standard: str = OPTIMAL
    asks_recall: bool = True


@dataclass(eq=False)
class Round:
    """Results are written to the round that they belong to, so a late one cannot go astray."""

    deal: Deal
    remark: str = ""
    subject: str = ""  # of its drill: a row, a card or a kind of hand
    held_back: int = 0  # topics that the daily limit kept from the review that has just ended
    helped: bool = False
    is_held: bool = False
    chose_the_card: bool = False  # opening it did, in place of best play
    answer: Answer | None = None
    recall: Callable[[Recalled], None] | None = None  # set while that is being asked
    graded: Graded | None = None


@dataclass(eq=False)
class _Search:
    remark: str = ""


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
        self._notify, self._describe = notify, describe
        self._rng = random.Random(seed)
        self._trainee: Trainee | None = None
        self._boards = Scoreboards()
        self._search: _Search | None = None
        self._led = led
        self._closed = self.card_is_open = False
        self._show(deal_natural(self._rng, setup.viewing, setup.bonus), "")
        if led:
            self._wait_for(_Search())
        elif setup.viewing.clock or setup.viewing.flash:
            self.round.is_held = True
            self._clock.stop()

    @property
    def state(self) -> State:
        if self._closed:
            return State.CLOSED
        if self._search is not None:
            return State.SEARCHING
        if self.round.answer is None:
            return State.HELD if self.round.is_held else State.ASKING
        if self.round.recall is not None:
            return State.RECALLING
        return State.GRADING if self.round.graded is None else State.SHOWING_VERDICT

    @property
    def scoreboard(self) -> Scoreboard:
        return self._boards.of(self.round.deal, self.round.subject)

    def practise(self, viewing: Viewing | None = None, drill: Drill | None = None) -> None:
        """Deals afresh, since the hand on the table has already shown what it has shown."""
        before = self.setup
        viewing = viewing or before.viewing
        is_over = before.drill.sets_exposure and _shows_other_cards(viewing, before.viewing)
        drill = drill or (Drill() if is_over else before.drill)
        card = _card_drilled(drill)
        standard = standard_with(card, before.standard) if card else before.standard
        self.setup = replace(before, viewing=viewing, drill=drill, standard=standard)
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
        if standard == self.setup.standard:
            return
        self.setup = replace(self.setup, standard=standard)
        self.card_is_open &= standard != OPTIMAL
        self.round.chose_the_card = False
        card = _card_drilled(self.setup.drill)
        if card and standard_with(card, standard) != standard:
            self._end_drill("That row is on the other card.")
            return
        if self.round.answer is None:
            self.round.deal = _graded_by(self.round.deal, standard)
            self._prepare()
        self._notify(Event.CARD_CHANGED)

    def set_card_open(self, is_open: bool) -> None:
        """A hand counts as helped if its card was open at any time before its answer.

        Under best play the card that is shown is chosen, so that following it is no mistake.
        """
        self.card_is_open = is_open
        if is_open and self.round.deal.card:
            self.note_help()
            if self.setup.standard == OPTIMAL:
                self.choose_standard(easiest_card(self.round.deal.game))
                self.round.chose_the_card = True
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
        elif self.state in (State.GRADING, State.SHOWING_VERDICT) and not self._led:
            self._deal()

    def answer(self, action: Action, timed_out: bool = False) -> None:
        if self.state is not State.ASKING:
            return
        current = self.round
        seconds = self._clock.stop()
        current.answer = Answer(action, seconds, datetime.now(UTC), timed_out, current.helped)
        save = partial(self._save, current, self._trainee, self.scoreboard)
        done = partial(self._ask_recall_first, current, save)
        self._jobs.run(partial(grade, current.deal, current.answer), done)
        self._notify(Event.ADVANCED)

    def tick(self) -> None:
        """To be called often, for as long as the clock needs ticks."""
        self._notify(Event.TICKED)
        if self._clock.share_left == 0:
            self.answer(Action.FOLD, timed_out=True)

    def set_trainee(self, trainee: Trainee | None) -> None:
        """Someone else at the keys starts a session of their own."""
        before, self._trainee = self._trainee, trainee
        if before and trainee and before.uid != trainee.uid:
            self._boards = Scoreboards()
            if not self._led:
                self._deal()

    def read_review_queue(self, done: Callable[[Queue], object], failed: Failed) -> None:
        setup, at, who = self.setup, now(), self._trainee
        asked = setup.viewing.game_key, setup.standard, setup.drill.past_limit
        self._store.use(lambda db: queue_for(db, who, study_day(db, who, at), *asked), done, failed)

    def close(self) -> None:
        """A search stops. Answers that have been given are still graded and saved."""
        self._closed = True
        self.recall(None)

    def reopen(self) -> None:
        self._closed = False
        if self._search is not None and (not self._led or self.setup.drill.name != NATURAL):
            self._deal(self._search.remark)

    def _deal(self, remark: str = "", held_back: int = 0) -> None:
        setup = self.setup
        self.recall(None)
        if setup.drill.name == NATURAL:
            self._show(deal_natural(self._rng, setup.viewing, setup.bonus), remark, held_back)
        elif setup.drill.name == REVIEW and not setup.drill.side:
            self._wait_for(_Search())
            # Queued behind the last answer, which must have moved its topic out of today's queue.
            self._jobs.run(lambda: None, self._if_wanted(lambda _: self._start_review()))
        else:
            named = setup.drill.title and f"You are drilling “{setup.drill.title}”."
            self._find(setup.drill, setup.viewing, _Search(remark or named))

    def _wait_for(self, search: _Search) -> None:
        self._search = search
        self._clock.stop()  # the hand that is left on the table takes no answer

    def _if_wanted(self, then: Callable[[Result], object]) -> Callable[[Result], object]:
        """`then`, unless the present search has been superseded or closed by that time."""
        search = self._search
        return lambda result: then(result) if self._search is search and not self._closed else None

    def _start_review(self) -> None:
        self.read_review_queue(self._if_wanted(self._review), self._if_wanted(self._give_up))

    def _review(self, queue: Queue) -> None:
        if not queue.sides:
            self._end_drill(_why_none_is_left(queue), queue.held_back)
            return
        side = next_to_review(queue.sides, self.round.deal.asks, self._rng)
        remark = f"Review: {counted(len(queue.sides), 'hand')} to get right today."
        clear = Viewing.clear(self.setup.viewing.game, self.setup.viewing.known)
        self._find(Drill(REVIEW, side=side), clear, _Search(remark))

    def _find(self, drill: Drill, viewing: Viewing, search: _Search) -> None:
        """Each try is a job of its own, so that a long search holds up nothing else."""
        self._wait_for(search)
        rng = random.Random(self._rng.getrandbits(64))  # a search cut short shifts no later deal
        tries = partial(_try_once, search_for(drill, rng, viewing, self.setup.bonus))

        def carry_on(found: Deal | None) -> None:
            if found is None:
                self._jobs.run(tries, self._if_wanted(carry_on), self._if_wanted(self._give_up))
            else:
                self._show(found, search.remark)

        carry_on(None)

    def _give_up(self, error: Exception) -> None:
        self._end_drill(self._describe(error))

    def _end_drill(self, why: str, held_back: int = 0) -> None:
        self.setup = replace(self.setup, drill=Drill())
        self._deal(f"{why} Back to natural deals.", held_back)

    def _show(self, deal: Deal, remark: str, held_back: int = 0) -> None:
        helped = self.card_is_open and deal.card is not None
        if chooses := helped and self.setup.standard == OPTIMAL:
            self.setup = replace(self.setup, standard=easiest_card(deal.game))
        self._search = None
        subject = self.setup.drill.title if deal.drill == self.setup.drill.name else ""
        deal = _graded_by(deal, self.setup.standard)
        self.round = Round(deal, remark, subject, held_back, helped, chose_the_card=chooses)
        self._clock.start(deal.viewing)
        self._prepare()
        self._notify(Event.DEALT)

    def _prepare(self) -> None:
        self._jobs.run(partial(prepare, self.round.deal))

    def _ask_recall_first(
        self, owner: Round, save: Callable[[Graded], None], graded: Graded
    ) -> None:
        """A mistake on a flash may have been the eye's, and only he can say."""

        def go_on(reads: Recalled) -> None:
            self._jobs.run(partial(grade, deal, replace(graded.answer, recalled=reads)), save)

        deal = graded.deal
        is_waiting = owner is self.round and self.state is State.GRADING
        if deal.is_flashed and graded.lapse and is_waiting and self.setup.asks_recall:
            owner.recall = go_on
            self._notify(Event.ADVANCED)
        else:
            save(graded)

    def _save(
        self, owner: Round, trainee: Trainee | None, board: Scoreboard, graded: Graded
    ) -> None:
        def publish() -> None:
            owner.graded = graded
            board.add(graded)
            if owner is self.round:
                self._notify(Event.ADVANCED)
            self._notify(Event.SCORED)

        trainee = trainee or self._trainee  # an early answer can beat the records opening
        self._store.keep(partial(save_graded, trainee=trainee, graded=graded), publish)


def _shows_other_cards(viewing: Viewing, before: Viewing) -> bool:
    return (viewing.hole_cards, viewing.partial) != (before.hole_cards, before.partial)


def _card_drilled(drill: Drill) -> CardId | None:
    for topic in drill.topics:
        if isinstance(topic, CardRow | Line):
            return topic.card if isinstance(topic, CardRow) else topic.row.card
    return None


def _graded_by(deal: Deal, standard: str) -> Deal:
    """An answer by one card says nothing of a line on another."""
    deal = replace(deal, standard=standard)
    match deal.asks:
        case Side(Line(row)) if row.card != deal.card:
            return replace(deal, asks=None)
    return deal


def _why_none_is_left(queue: Queue) -> str:
    if queue.held_back:
        return "That is enough review for one day."
    more = "More is due another day." if queue.next_due else "Mistakes will gather here."
    return f"Nothing is left to review today. {more}"


def _try_once(search: Steps[Deal]) -> Deal | None:
    try:
        next(search)
    except StopIteration as end:
        found: Deal = end.value
        return found
    return None
