"""Finding the next hand of a drill or a review, in jobs so short that they hold up nothing."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fcpengine.rules import Bonus
from fcpengine.steps import Steps
from fcptrainer.common.deal import Deal
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.sources import REVIEW
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.drills import Drill, search_for
from fcptrainer.practice.review import Queue, next_to_review
from fcptrainer.practice.services import Failed, Jobs, Result
from fcptrainer.practice.setup import Setup

ReadQueue = Callable[[Callable[[Queue], object], Failed], None]


@dataclass(eq=False)
class Search:
    remark: str = ""  # to be shown with the hand


class HandFinder:
    """One search at a time. One that is replaced, or that ends while closed, reports nothing."""

    def __init__(
        self,
        jobs: Jobs,
        rng: random.Random,
        *,
        found: Callable[[Deal, str], object],
        ended: Callable[[str, int], object],
        describe: Callable[[Exception], str],
    ) -> None:
        """`found` is given a hand and its remark.

        `ended` is told why there is none, and how many topics the daily limit held back.
        """
        self._jobs, self._rng = jobs, rng
        self._found, self._ended, self._describe = found, ended, describe
        self.search: Search | None = None
        self.is_closed = False

    def wait(self) -> None:
        """For a hand that will come from elsewhere."""
        self.search = Search()

    def stop(self) -> None:
        self.search = None

    def find(self, drill: Drill, viewing: Viewing, bonus: Bonus, remark: str) -> None:
        """Each hand that is tried is a job of its own."""
        self.search = Search(remark)
        rng = random.Random(self._rng.getrandbits(64))  # a search cut short shifts no later deal
        try_one = partial(_try_once, search_for(drill, rng, viewing, bonus))

        def carry_on(deal: Deal | None) -> None:
            if deal is None:
                self._jobs.run(try_one, self._if_wanted(carry_on), self._if_wanted(self._give_up))
            else:
                self._found(deal, remark)

        carry_on(None)

    def find_review(self, read_queue: ReadQueue, setup: Setup, last: Side | None) -> None:
        """A hand on a topic that is due: not that of `last`, if there is another."""

        def read(_: None) -> None:
            read_queue(self._if_wanted(choose), self._if_wanted(self._give_up))

        def choose(queue: Queue) -> None:
            if not queue.sides:
                self._ended(_why_none_is_left(queue), queue.held_back)
                return
            drill = Drill(REVIEW, side=next_to_review(queue.sides, last, self._rng))
            remark = f"Review: {counted(len(queue.sides), 'hand')} to get right today."
            clear = Viewing.clear(setup.viewing.game, setup.viewing.main.known)
            self.find(drill, clear, setup.bonus, remark)

        self.wait()
        # Queued behind the last answer, which must have moved its topic out of today's queue.
        self._jobs.run(lambda: None, self._if_wanted(read))

    def _if_wanted(self, then: Callable[[Result], object]) -> Callable[[Result], None]:
        """`then`, unless the present search has been replaced or closed by that time."""
        search = self.search

        def guarded(result: Result) -> None:
            if self.search is search and not self.is_closed:
                then(result)

        return guarded

    def _give_up(self, error: Exception) -> None:
        self._ended(self._describe(error), 0)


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
