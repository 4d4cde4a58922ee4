"""The `Counter` that the game asks for. It loads the compiled paths only for work that needs them.

They take seconds to load and 230 MB to hold, but are then a hundred times quicker. Both give the
same counts, so which is used changes no result.
"""

import time
from collections.abc import Callable
from functools import partial
from math import comb
from typing import TypeVar

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import RANKS, Cards
from fcpengine.game import Counter, Game
from fcpengine.games.four_card import by_ranks
from fcpengine.games.four_card.effort import effort
from fcpengine.games.four_card.rules import DEALER_CARDS
from fcpengine.steps import Steps
from fcpengine.streets import Seen

Result = TypeVar("Result")
_MOST_HANDS = 200_000  # evaluated at once, without the compiled paths
_SETS_AT_ONCE = 10**6  # sets of ranks that are counted between looks at the clock
_SETS_WORTH_LOADING = 10**8  # a job with more loads the compiled paths before it starts
_PATIENCE = 1.5  # seconds of work, done or foreseen, after which they are loaded
_REST = 0.5  # each idle second takes this much off the work that was done
_SLOW_PC = 2  # a job of many small parts waits this many times as long: a slow PC loads slowly too


class FourCardCounter:
    def __init__(self) -> None:
        self._loaded: Counter | None = None
        self._busy, self._idle_since = 0.0, time.perf_counter()

    def strength(self, cards: Cards) -> int:
        if self._loaded:
            return self._loaded.strength(cards)
        return int(self.strengths(np.array([cards], np.int64))[0])

    def strengths(self, hands: Ints) -> Ints:
        if self._loaded or len(hands) > _MOST_HANDS:
            return self.bulk().strengths(hands)
        return by_ranks.strengths(hands)

    def count_at_most(self, seen: Seen, limit: int) -> tuple[int, int]:
        if self._loaded or self._busy > _PATIENCE:
            return self.bulk().count_at_most(seen, limit)
        return self._timed(lambda: by_ranks.count_at_most(seen, limit))

    def count_rows_at_most(self, known: Ints, blocked: Ints, limits: Ints) -> Ints:
        step, parts = _SETS_AT_ONCE // _sets_in_a_count(known.shape[1]), []
        for start in range(0, len(limits), step):
            if self._loaded or self._busy > _SLOW_PC * _PATIENCE:
                rest = (each[start:] for each in (known, blocked, limits))
                parts.append(self.bulk().count_rows_at_most(*rest))
                break
            rows = (each[start : start + step] for each in (known, blocked, limits))
            began = time.thread_time()
            parts.append(self._timed(partial(by_ranks.count_rows_at_most, *rows)))
            if (time.thread_time() - began) * (len(limits) - start) / step > _PATIENCE:
                self.bulk()
        return np.concatenate(parts) if parts else limits

    def warm_up(self, rows: float, known: int) -> None:
        if rows * _sets_in_a_count(known) > _SETS_WORTH_LOADING:
            self.bulk()

    def effort(self, known: int, blocked: int) -> int:
        return effort(known, blocked)

    def hand_classes(self) -> tuple[Ints, Ints]:
        return self.bulk().hand_classes()

    def cycle_counts(self, game: Game, known: int) -> Steps[Ints]:
        return self.bulk().cycle_counts(game, known)

    def bulk(self) -> Counter:
        """A single hand goes on being answered without it while it loads."""
        if self._loaded is None:
            from fcpengine.games.four_card import bulk

            bulk.warm_up()
            self._loaded = bulk
        return self._loaded

    def _timed(self, work: Callable[[], Result]) -> Result:
        """Time in which several threads work counts once."""
        began, result = time.perf_counter(), work()
        ended, idle_since = time.perf_counter(), self._idle_since
        rested, worked = max(began - idle_since, 0), ended - max(began, idle_since)
        self._busy, self._idle_since = max(self._busy - _REST * rested, 0) + worked, ended
        return result


def _sets_in_a_count(known: int) -> int:
    hidden = DEALER_CARDS - known
    return comb(len(RANKS) + hidden - 1, hidden)
