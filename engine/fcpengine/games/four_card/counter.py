"""The `Counter` that the game asks for. It loads the compiled paths only for work that needs them.

They take seconds to load and 230 MB to hold, but are then a hundred times quicker. Both give the
same counts, so which is used changes no result.
"""

import time
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import Cards
from fcpengine.game import Counter, Game
from fcpengine.games.four_card import by_ranks
from fcpengine.steps import Steps
from fcpengine.streets import Seen

Result = TypeVar("Result")
_MOST_HANDS, _MOST_DECISIONS = 50_000, 100  # at once, without the compiled paths
# A loop over single hands gets them too, once it has worked for this many seconds with no rest.
_PATIENCE, _REST = 1.5, 0.5  # the second is how much of a pause is set against that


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
        if self._loaded or self._busy > _PATIENCE or len(limits) > _MOST_DECISIONS:
            return self.bulk().count_rows_at_most(known, blocked, limits)
        return self._timed(lambda: by_ranks.count_rows_at_most(known, blocked, limits))

    def effort(self, known: int, blocked: int) -> int:
        return self.bulk().effort(known, blocked)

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
        began, result = time.perf_counter(), work()
        rested, self._idle_since = began - self._idle_since, time.perf_counter()
        self._busy = max(self._busy - _REST * rested, 0) + self._idle_since - began
        return result
