"""Choosing the rows of a strategy card, in any game.

Dynamic programming cuts the dealer's features into ranges, in an order that keeps the card easy to
read. It finds the best card for each number of rows, and a row must save more than a set price.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, combinations, pairwise
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cycle import exact_edge
from fcpengine.playbook import Feature, Row, Section
from fcpengine.playbook.conditions import Cuts, Span
from fcpengine.playbook.glimpses import glimpse_cuts
from fcpengine.steps import Progress, Steps
from fcpengine.strategy.card import MOST_ROWS, StrategyCard
from fcpengine.strategy.savings import Deals, Savings

_RAREST_ROW = 0.001  # as a share of the deals, unless it is a whole section
_PLAINER_BY = 1e-10  # antes a deal: between thresholds that do equally well, the first listed wins
_NEARER_BY = 1e-13  # and between cuts that do, the one nearer the middle
# What a row of a brief card must save: so many antes, and so much of what the view gains.
_LEAST_PRICE, _SHARE_OF_GAIN = 0.00002, 0.005
_MOST_ON_A_FULL_CARD = 20


class _Draft(NamedTuple):
    """Of a row."""

    spans: dict[Feature, Span]
    picks: Sequence[int]  # for each line, a place among the section's thresholds


# By the number of rows: the cost with their price, and the rows.
_Plans = dict[int, tuple[float, list[_Draft]]]


class Fitter:
    """Add the `sums` of any number of batches of deals, and then ask for the `rows`."""

    def __init__(self, blank: StrategyCard) -> None:
        """`blank` says what is seen."""
        self._blank, game = blank, blank.game
        self._savings = [
            Savings(each, sorted({*chain(*chain(*self._orders(each)))}), len(game.hands.values))
            for each in game.playbook.sections(blank.ranked)
        ]
        self._boldest = 0.0  # the cost of the last action on every deal, which savings are against

    def sums(self, deals: Deals) -> tuple[float, list[tuple[Ints, Floats]]]:
        """It changes nothing, so batches may be summed on several threads."""
        shown = self._blank.shown(deals.players, deals.seen)
        boldest = deals.costs[:, -1] * (1 if deals.weights is None else deals.weights)
        return float(boldest.sum()), [each.of(deals, shown) for each in self._savings]

    def add(self, sums: tuple[float, list[tuple[Ints, Floats]]]) -> None:
        self._boldest += sums[0]
        for savings, found in zip(self._savings, sums[1], strict=True):
            savings.add(*found)

    def rows(self) -> Steps[tuple[Row, ...]]:
        occurring = [each for each in self._savings if each.deals]
        deals = sum(each.deals for each in occurring)
        price, most = self._terms(occurring, deals)
        plans: _Plans = {0: (0.0, [])}
        for done, savings in enumerate(occurring):
            cutter, own = _Cutter(savings, price, most), _Plans()
            for order in self._orders(savings.section):
                yield Progress(done / len(occurring))
                found = cutter.plans(savings.grid([*chain(*order)]) / deals, order)
                _extend(own, {0: (0.0, [])}, found, savings.section.pattern.spans, most)
            plans = _extend({}, plans, own, {}, most)
        return tuple(self._row(draft, occurring) for draft in min(plans.values(), key=_cost)[1])

    def _terms(self, occurring: list[Savings], deals: float) -> tuple[float, int]:
        """The price of a row, and the most rows."""
        blank, game = self._blank, self._blank.game
        if not (blank.short or blank.partial) and blank.known in game.playbook.row_prices:
            return game.playbook.row_prices[blank.known], _MOST_ON_A_FULL_CARD
        grids = ((each.grid([*chain(*self._orders(each.section)[0])]), each) for each in occurring)
        least_cost = self._boldest + sum(_floor(grid, each.starts) for grid, each in grids)
        gain = exact_edge(game, blank.known) - least_cost / deals - exact_edge(game, game.up_cards)
        return max(_LEAST_PRICE, _SHARE_OF_GAIN * gain), MOST_ROWS

    def _orders(self, section: Section) -> list[Cuts]:
        """The glimpses may be looked at last, just before the ranks, or first."""
        own, places = section.cuts, (len(section.cuts), -1, 0)
        glimpses = glimpse_cuts(self._blank.partial)
        return list(dict.fromkeys((*own[:at], *x, *own[at:]) for x in glimpses for at in places))

    def _row(self, draft: _Draft, occurring: list[Savings]) -> Row:
        pattern = self._blank.game.playbook.pattern(**{x.value: y for x, y in draft.spans.items()})
        section = next(x.section for x in occurring if x.section.pattern.overlaps(pattern))
        picks = zip(section.thresholds, draft.picks, strict=True)
        return Row(pattern, tuple(choices[pick] for choices, pick in picks))


class _Cutter:
    """For one section. The axes of a `grid` are the features in its `cuts`, then the columns."""

    def __init__(self, savings: Savings, price: float, most: int) -> None:
        self._anything, self._starts = type(savings.section.pattern)(), savings.starts
        self._price, self._most = price, most

    def plans(self, grid: Floats, cuts: Cuts) -> _Plans:
        (plans,) = self._uncut(grid.reshape(1, -1, grid.shape[-1]).sum(axis=1))
        if not cuts or plans[1][0] - _floor(grid, self._starts) <= 2 * self._price:
            return plans  # not even a row for every cell would pay for a second row
        group, rest = cuts[0], cuts[1:]
        for axis, feature in enumerate(group):
            own = grid.sum(axis=tuple(other for other in range(len(group)) if other != axis))
            spans = self._spans(feature, own[..., 0].reshape(len(own), -1).sum(axis=1))
            running, (lows, highs) = own.cumsum(axis=0), np.minimum(spans, len(own) - 1).T
            if rest:  # one at a time, since each may be large
                parts = (running[b] - running[a] + own[a] for a, b in zip(lows, highs, strict=True))
                inside = [self.plans(part, rest) for part in parts]
            else:
                inside = self._uncut(running[highs] - running[lows] + own[lows])
            before: dict[int, _Plans] = {0: {0: (0.0, [])}}  # for the values before each
            for span, more in zip(spans, inside, strict=True):
                is_last = span[1] >= len(own) - 1
                ahead = plans if is_last else before.setdefault(span[1] + 1, {})
                off_middle = _NEARER_BY * abs(span[0] - (len(own) - 1) / 2)
                then = {rows: (cost + off_middle, x) for rows, (cost, x) in more.items()}
                _extend(ahead, before.get(span[0], {}), then, {feature: span}, self._most)
        return plans

    def _spans(self, feature: Feature, shares: Floats) -> list[Span]:
        """In order of their starts, each of which occurs: no row is about impossible cards."""
        ends = [0, *np.flatnonzero(shares > 1e-12)[1:].tolist(), len(shares)]
        so_far, highest = [0, *accumulate(shares.tolist())], getattr(self._anything, feature)[1]
        spans = (
            (start, end - 1 if end < len(shares) else highest)
            for start, end in combinations(ends, 2)
            if so_far[end] - so_far[start] >= _RAREST_ROW or end - start == len(shares)
        )
        return [span for span in spans if self._anything.can_name(feature, span)]

    def _uncut(self, parts: Floats) -> list[_Plans]:
        """Each part as one row."""
        scores = [
            parts[:, start:end] + _PLAINER_BY * np.arange(end - start)
            for start, end in pairwise(self._starts)
        ]
        costs = self._price + np.sum([each.min(axis=1) for each in scores], axis=0)
        picks = np.transpose([each.argmin(axis=1) for each in scores]).tolist()
        return [{1: (cost, [_Draft({}, x)])} for cost, x in zip(costs.tolist(), picks, strict=True)]


def _floor(grid: Floats, starts: Sequence[int]) -> float:
    """The cost with a free row for every cell."""
    return float(sum(grid[..., start:end].min(axis=-1).sum() for start, end in pairwise(starts)))


def _extend(
    plans: _Plans, first: _Plans, then: _Plans, spans: dict[Feature, Span], most: int
) -> _Plans:
    """Add to `plans` each of `first` and then each of `then` within `spans`, where that helps."""
    for count, (cost, drafts) in first.items():
        for more, (more_cost, more_drafts) in then.items():
            rows, total = count + more, cost + more_cost
            if rows <= most and all(total < plans[n][0] for n in plans if n <= rows):
                narrowed = (_Draft({**spans, **each.spans}, each.picks) for each in more_drafts)
                plans[rows] = total, [*drafts, *narrowed]
    return plans


def _cost(plan: tuple[float, list[_Draft]]) -> float:
    return plan[0]
