"""Fitting a Three Card Poker strategy card.

For each thing that the dealer may show, the cost of every threshold is added up. Dynamic
programming cuts his ranks into ranges, and makes a row only where it saves more than a set price.
"""

from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import ACE
from fcpengine.games.three_card.patterns import Features, Made, Pattern, Threshold, features
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.playbook import Anchor, Deals, Feature, Row

_ROW_PRICE = 0.00005  # what a row must save, as a fraction of the ante
_PLAINER_BY = 1e-10  # between thresholds that do equally well, the one listed first wins


def fit(deals: Deals, short: bool) -> list[Row]:
    known = deals.seen.shape[1]
    distinct, cells = np.unique(features(deals.players, deals.seen), axis=1, return_inverse=True)
    shown, thresholds = Features(*distinct), _thresholds(known)
    folding = _cost_of_folding_below(deals, cells.ravel())
    costs = np.array(
        [
            np.where(
                _is_a_real_hand(each, shown), folding[range(len(folding)), each.strengths(shown)], 1
            )
            for each in thresholds
        ]
    )
    costs += _PLAINER_BY * np.linspace(0, 1, len(thresholds))[:, None]

    def cut(pattern: Pattern, names: list[Feature]) -> tuple[float, list[Row]]:
        """The cheapest rows that cover the pattern, cut by each of those features in turn."""
        here = pattern.fits(shown)
        if not names:
            scores = costs[:, here].sum(axis=1)
            return _ROW_PRICE + scores.min(), [Row(pattern, (thresholds[scores.argmin()],))]
        values = np.unique(getattr(shown, names[0])[here]).tolist()
        best: dict[int, tuple[float, list[Row]]] = {0: (0.0, [])}
        for end in (*values[1:], ACE + 1):
            options = []
            for start, (cost, rows) in best.items():
                more_cost, more = cut(replace(pattern, **{names[0]: (start, end - 1)}), names[1:])
                options.append((cost + more_cost, rows + more))
            best[end] = min(options, key=lambda option: option[0])
        return best[ACE + 1]

    rows = cut(Pattern((Made.NOTHING, Made.NOTHING)), [Feature.TOP, Feature.SECOND])[1]
    if known >= 2:
        made = Pattern((Made.PAIR, Made.FLUSH_OR_BETTER))
        rows += cut(made, [Feature.TOP] if known < CARDS else [])[1]
    return rows


def _cost_of_folding_below(deals: Deals, cells: Ints) -> Floats:
    """[cell, strength], against playing every hand."""
    weights = np.ones(len(cells)) if deals.weights is None else deals.weights
    change = (deals.costs[:, 0] - deals.costs[:, 1]) * weights / weights.sum()
    sums = np.zeros((cells.max() + 1, len(HANDS.values) + 1))
    np.add.at(sums, (cells, deals.strengths + 1), change)
    return sums.cumsum(axis=1)


def _thresholds(known: int) -> list[Threshold]:
    """All that a card may print, plainest first."""
    high, pair = Category.HIGH_CARD, Category.PAIR
    plain = [Threshold(category) for category in (high, pair, Category.FLUSH, Category.STRAIGHT)]
    plain += [Threshold(pair, (rank,)) for rank in range(13)]
    plain += [Threshold(high, value.ranks) for value in HANDS.values if value.category == high]
    if known == CARDS:
        return [*plain, Threshold(high, (), Anchor.HAND)]
    by_top = [Threshold(high, (b, a), Anchor.TOP) for a, b in combinations(range(13), 2)]
    by_both = [Threshold(high, (), Anchor.BOTH, above=1)]
    by_both += [Threshold(high, (rank,), Anchor.BOTH) for rank in range(13)]
    by_pair = [Threshold(pair, (), Anchor.TOP, above) for above in (0, 1)]
    return [plain, plain + by_top, plain + by_top + by_both + by_pair][known]


def _is_a_real_hand(threshold: Threshold, shown: Features) -> NDArray[np.bool_] | bool:
    """Where its ranks, with the dealer's, are in falling order."""
    if threshold.anchor in (None, Anchor.HAND):
        return True
    if threshold.category == Category.PAIR:
        return np.asarray(shown.made == Made.PAIR)
    above = shown.top if threshold.anchor is Anchor.TOP else shown.second
    in_order = above > threshold.ranks[0] if threshold.ranks else shown.top > shown.second + 1
    return np.asarray((shown.made == Made.NOTHING) & in_order)
