"""The best play where each kind of player hand meets each row of a strategy card."""

from functools import lru_cache
from typing import NamedTuple

from fcpengine.rules import Action
from fcpengine.shipped import STRATEGY, shipped
from fcpengine.strategy.card import StrategyCard


class MapCell(NamedTuple):
    action: Action  # the one with the highest average EV
    agreement: float  # the share of deals in the cell on which it is the best play


class MapColumn(NamedTuple):
    """A row of the card; or where its lines move with a rank of the dealer's, one such rank."""

    row: int
    rank: int  # or NO_RANK
    lines: tuple[int, ...]  # the card's weakest strength for each action after the fold
    is_steady: bool  # if not, the lines move within the column too, and these are their medians
    cells: tuple[MapCell | None, ...]  # by the playbook's `map_hands`; None for too few deals


@lru_cache(maxsize=16)
def play_map(card: StrategyCard) -> list[MapColumn]:
    def cell(stored: list[int] | None) -> MapCell | None:
        return MapCell(card.game.actions[stored[0]], stored[1] / 100) if stored else None

    return [
        MapColumn(row, rank, tuple(lines), is_steady, tuple(map(cell, cells)))
        for row, rank, lines, is_steady, cells in shipped(card.game.key, STRATEGY)["maps"][card.key]
    ]
