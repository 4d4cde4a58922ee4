"""Ways of playing that a person can learn: strategy cards, and a map of the best play."""

from fcpengine.playbook import CARD, OPTIMAL, SHORT_CARD, HandKind, Pattern
from fcpengine.strategy.card import StrategyCard, strategy_card
from fcpengine.strategy.examples import Example, card_examples
from fcpengine.strategy.glimpses import glimpse_lines
from fcpengine.strategy.play_map import MapCell, play_map

__all__ = [
    "CARD",
    "OPTIMAL",
    "SHORT_CARD",
    "Example",
    "HandKind",
    "MapCell",
    "Pattern",
    "StrategyCard",
    "card_examples",
    "glimpse_lines",
    "play_map",
    "strategy_card",
]
