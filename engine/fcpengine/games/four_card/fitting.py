"""Fitting a Four Card Poker strategy card.

The exact cost of each action is added up by dealer features and hand strength. Dynamic programming
then cuts the features into ranges, in a fixed order that keeps the card easy to read, and makes a
row only where it saves more than a set price.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.games.four_card.patterns import SIZES, Draw, Features, Made, Pattern, features
from fcpengine.games.four_card.rules import HANDS, Category
from fcpengine.games.four_card.thresholds import NEVER, Threshold
from fcpengine.playbook import Anchor, Deals, Feature, Row

# What a row must save, as a fraction of the ante.
_ROW_PRICES = {1: 0.00002, 2: 0.00007, 3: 0.00004, 4: 0.0001}
_SHORT_ROW_PRICE = 0.0004
# For each thing that the dealer may show, the hand that a threshold may be measured against it.
_LIKE = (
    Category.PAIR,
    *(category for category in Category if Category.PAIR <= category <= Category.TRIPS),
)
# The ranges of draws that a person can name, and so may be a row of a card.
_DRAW_SPANS = {
    *((draw, draw) for draw in Draw),
    (Draw.GAPPED, Draw.IN_A_ROW),
    (Draw.GAPPED, Draw.SUITED),
    (Draw.NONE, Draw.SUITED),
}
_PLAINER_BY = 1e-7  # between thresholds that do equally well, the one listed first wins


@cache
def _thresholds() -> list[Threshold]:
    """All that a card may print, plainest first, with no two for the same hand."""
    fixed = [Threshold(category) for category in Category]
    fixed += [
        Threshold(category, (rank,))
        for category in range(Category.STRAIGHT_FLUSH)
        for rank in range(13)
    ]
    fixed += [Threshold(Category.HIGH_CARD, (a, b)) for a in range(13) for b in range(a)]
    distinct: dict[int, Threshold] = {len(HANDS.values): Threshold(NEVER)}
    for line in fixed:
        distinct.setdefault(HANDS.first_strength(line.category, *line.ranks), line)
    anchors = [(Category.PAIR, Anchor.SECOND), *((category, Anchor.TOP) for category in _LIKE[1:])]
    anchored = [Threshold(category, (), at, up) for category, at in anchors for up in (0, 1)]
    anchored.remove(Threshold(Category.TRIPS, (), Anchor.TOP))  # two hands cannot share trips
    return [*distinct.values(), *anchored]


def _savings(deals: Deals) -> Floats:
    """[features..., line, threshold]: the change in cost from playing the hands below that
    threshold one step lower (line 0: fold, not raise 1; line 1: raise 1, not raise 3)."""
    players, seen, strengths, costs, _ = deals
    grid = Features(*np.indices(SIZES).reshape(len(SIZES), -1))
    lines = np.array([threshold.strengths(grid) for threshold in _thresholds()]).T
    ladder = np.unique(lines)
    cells = np.ravel_multi_index(features(players, seen), SIZES) * len(ladder)
    cells += np.searchsorted(ladder, strengths, side="right")  # the first rung above the hand
    result = []
    for line in range(2):
        change = (costs[:, line] - costs[:, line + 1]) / len(costs)
        below = (
            np.bincount(cells, change, len(lines) * len(ladder)).reshape(len(lines), -1).cumsum(1)
        )
        result.append(np.take_along_axis(below, np.searchsorted(ladder, lines), axis=1))
    return np.stack(result, axis=1).reshape(*SIZES, 2, -1)


def _handicaps(made: Made, known: int) -> Floats:
    """Added to the savings: infinite for a threshold that this part of the card may not use."""
    handicap = np.tile(_PLAINER_BY * np.linspace(0, 1, len(_thresholds())), (2, 1))
    for place, threshold in enumerate(_thresholds()):
        category, anchor = threshold.category, threshold.anchor
        if category > Category.TRIPS or (
            category == Category.TRIPS and not threshold.is_whole_category
        ):
            handicap[0, place] = np.inf  # it would fold a bonus hand
        if anchor is Anchor.SECOND and (made != Made.NOTHING or known == 1):
            handicap[:, place] = np.inf
        if anchor and category != _LIKE[made]:
            handicap[:, place] = np.inf
    return handicap


def _cut(
    savings: Floats, pattern: Pattern, handicap: Floats, price: float
) -> tuple[float, list[Row]]:
    """The cheapest rows that cover `savings`, whose leading axes are the features still uncut."""
    if savings.ndim == 2:
        scores = savings + handicap
        one, three = (_thresholds()[place] for place in scores.argmin(axis=1))
        return price + float(scores.min(axis=1).sum()), [Row(pattern, (one, three))]
    name = Features._fields[2 - savings.ndim]
    running = np.concatenate([0 * savings[:1], savings.cumsum(axis=0)])
    # A cut falls only just before a value that occurs, so no row is about impossible cards.
    ends = [
        value for value in range(1, len(savings)) if savings[value].any() and savings[:value].any()
    ]
    best: dict[int, tuple[float, list[Row]]] = {0: (0.0, [])}
    for end in (*ends, len(savings)):
        options = []
        for start, (cost, rows) in best.items():
            if name == Feature.DRAW and (start, end - 1) not in _DRAW_SPANS:
                continue
            part = running[end] - running[start]
            if name == Feature.TOP and end - start < len(savings):  # one rank range is enough
                part = part.sum(axis=0)
            narrowed = replace(pattern, **{name: (start, end - 1)})
            more_cost, more_rows = _cut(part, narrowed, handicap, price)
            options.append((cost + more_cost, rows + more_rows))
        if options:
            best[end] = min(options, key=lambda option: option[0])
    return best[len(savings)]


def fit(deals: Deals, short: bool) -> list[Row]:
    known, savings = deals.seen.shape[1], _savings(deals)
    price = _SHORT_ROW_PRICE if short else _ROW_PRICES[known]
    rows: list[Row] = []
    for made in Made:
        if savings[made].any():
            rows += _cut(savings[made], Pattern((made, made)), _handicaps(made, known), price)[1]
    return rows
