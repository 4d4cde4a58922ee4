"""Ways of playing that a person can learn: strategy cards, and a map of the best play."""

from fcpengine.playbook import CARD, OPTIMAL, SHORT_CARD, HandKind, Pattern
from fcpengine.strategy.beside import Beside, hands_beside, sides_of
from fcpengine.strategy.card import (
    MOST_ROWS,
    StrategyCard,
    shipped_card,
    strategy_card,
    strengths_so_far,
)
from fcpengine.strategy.examples import Example, Played
from fcpengine.strategy.play_map import MapCell, MapColumn
from fcpengine.strategy.rungs import rungs_from

__all__ = [
    "CARD",
    "MOST_ROWS",
    "OPTIMAL",
    "SHORT_CARD",
    "Beside",
    "Example",
    "HandKind",
    "MapCell",
    "MapColumn",
    "Pattern",
    "Played",
    "StrategyCard",
    "hands_beside",
    "rungs_from",
    "shipped_card",
    "sides_of",
    "strategy_card",
    "strengths_so_far",
]
