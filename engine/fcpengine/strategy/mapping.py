"""Drawing a strategy card's map from the exact cost of each action on many deals."""

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.play_map import MapCell, MapColumn
from fcpengine.strategy.savings import Deals

_FEWEST_IN_A_CELL = 10  # of a sample


def draw_map(card: StrategyCard, deals: Deals) -> tuple[MapColumn, ...]:
    game, book = card.game, card.game.playbook
    shown, rows_met = card.shown(deals.players, deals.seen), card.row_for(*deals[:2])
    kinds = np.searchsorted([kind.end for kind in book.map_hands], deals.strengths, side="right")
    fewest = _FEWEST_IN_A_CELL if deals.weights is None else 1

    def cell(rows: Ints) -> MapCell | None:
        if len(rows) < fewest:
            return None
        costs, weights = deals.costs[rows], None if deals.weights is None else deals.weights[rows]
        # Where folding does no better than playing, a bonus hand plays; so does its cell.
        means = np.average(costs, axis=0, weights=weights)
        first = int(game.bonuses(deals.strengths[rows]).all())
        play = first + int(means[first:].argmin())
        agreement = float(np.average(costs[:, play] == 0, weights=weights))
        return MapCell(game.actions[play], round(100 * agreement) / 100)

    def column(place: int, rank: int, rows: Ints) -> MapColumn:
        lines = np.sort(card.lines(deals.players[rows], deals.seen[rows])[:, 1:-1], axis=0)
        cells = tuple(cell(rows[kinds[rows] == kind]) for kind in range(len(book.map_hands)))
        is_steady = bool((lines[0] == lines[-1]).all())
        return MapColumn(place, rank, tuple(lines[len(lines) // 2].tolist()), is_steady, cells)

    columns = []
    for place, row in enumerate(card.rows):
        here = np.flatnonzero(rows_met == place)
        ranks = np.min([line.moves_with(shown)[here] for line in row.thresholds], axis=0)
        columns += [column(place, rank, here[ranks == rank]) for rank in np.unique(ranks).tolist()]
    return tuple(columns)
