"""What each threshold that a strategy card might print would save, by the dealer's features.

Glimpses need no special care: the mean cost over the true cards behind a glimpse is its cost.
"""

from collections.abc import Sequence
from itertools import accumulate
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.playbook import Feature, Section
from fcpengine.strategy.card import rows_of

_UNPRINTABLE = 1000  # antes a deal


class Deals(NamedTuple):
    """Situations to fit a card to, or to measure it on."""

    players: Ints
    seen: Ints  # the true cards, even where they are only glimpsed
    strengths: Ints
    costs: Floats  # [deal, action]
    weights: Ints | None  # where every situation is here, how many each row stands for


class Savings:
    """For one section of a card, over any number of batches of deals.

    Each cell has a row of sums. The first column counts its deals. The others hold, for each line
    and threshold, the change in cost from playing the hands below that threshold one step lower.
    """

    def __init__(self, section: Section, features: Sequence[Feature], strengths: int) -> None:
        self.section, self._features, self._strengths = section, features, strengths
        self.starts = list(accumulate(map(len, section.thresholds), initial=1))  # of each line
        self._cells: dict[tuple[int, ...], Floats] = {}

    @property
    def deals(self) -> float:
        return float(sum(sums[0] for sums in self._cells.values()))

    def of(self, deals: Deals, shown: SimpleNamespace) -> tuple[Ints, Floats]:
        """A batch's cells and their sums. It changes nothing, so any thread may call it."""
        here = np.flatnonzero(self.section.pattern.fits(shown))
        features = [each[here] for each in vars(shown).values()]
        codes = np.ravel_multi_index(features, [each.max(initial=0) + 1 for each in features])
        keys = codes * (self._strengths + 1) + deals.strengths[here]
        order = np.argsort(keys)
        keys, here = keys[order], here[order]
        codes, first = np.unique(codes[order], return_index=True)
        cells = rows_of(shown, here[first])
        weights = np.ones(len(here)) if deals.weights is None else deals.weights[here]
        changes = weights * np.vstack([np.ones(len(here)), -np.diff(deals.costs[here]).T])
        running = np.pad(changes.cumsum(axis=1), ((0, 0), (1, 0)))

        def below(line: int, strength: Ints | int) -> Floats:
            ends = np.searchsorted(keys, codes * (self._strengths + 1) + strength)
            return np.asarray(running[line, ends] - running[line, first])

        sums = [count := below(0, self._strengths)]
        for line, thresholds in enumerate(self.section.thresholds, 1):
            for each in thresholds:
                saved = below(line, each.strengths(cells))
                sums.append(np.where(each.is_a_real_hand(cells), saved, _UNPRINTABLE * count))
        values = np.array([getattr(cells, feature) for feature in self._features], np.int64)
        return values.reshape(len(self._features), len(first)).T, np.column_stack(sums)

    def add(self, cells: Ints, sums: Floats) -> None:
        for cell, more in zip(map(tuple, cells.tolist()), sums, strict=True):
            self._cells[cell] = self._cells.get(cell, 0) + more

    def grid(self, features: Sequence[Feature]) -> Floats:
        """The sums, with an axis for each of those features and then one for the columns."""
        cells = np.array(list(self._cells), np.int64).T
        values = [cells[self._features.index(feature)] for feature in features]
        shape = [each.max() + 1 for each in values]
        grid = np.zeros((np.prod(shape, dtype=np.int64), self.starts[-1]))
        places = np.ravel_multi_index(values, shape) if values else [0] * len(self._cells)
        np.add.at(grid, places, np.array(list(self._cells.values())))
        return grid.reshape(*shape, -1)
