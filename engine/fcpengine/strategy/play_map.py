"""The best play where each kind of player hand meets each kind of dealer cards."""

from typing import NamedTuple

from fcpengine.game import Game
from fcpengine.rules import Action
from fcpengine.shipped import STRATEGY, shipped


class MapCell(NamedTuple):
    action: Action  # the one with the highest average EV
    agreement: float  # the share of deals in the cell on which it is the best play


def play_map(game: Game, known: int) -> list[list[MapCell | None]]:
    """By the playbook's `map_hands`, then its `map_columns`; None where there are too few deals."""
    return [
        [MapCell(game.actions[cell[0]], cell[1] / 100) if cell else None for cell in line]
        for line in shipped(game.key, STRATEGY)["maps"][str(known)]
    ]
