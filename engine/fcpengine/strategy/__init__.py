"""Ways of playing that a person can learn: strategy cards, and a map of the best play."""

from fcpengine.playbook import CARD, OPTIMAL, SHORT_CARD, HandKind, Pattern
from fcpengine.strategy.beside import Beside, hands_beside, row_gains, sides_of
from fcpengine.strategy.card import StrategyCard, strategy_card
from fcpengine.strategy.examples import Example, Played, card_examples
from fcpengine.strategy.glimpses import glimpse_card, glimpse_lines
from fcpengine.strategy.play_map import MapCell, MapColumn, play_map
from fcpengine.strategy.rungs import rungs_from

__all__ = [
    "CARD",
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
    "card_examples",
    "glimpse_card",
    "glimpse_lines",
    "hands_beside",
    "play_map",
    "row_gains",
    "rungs_from",
    "sides_of",
    "strategy_card",
]
