"""Exact mathematics for Four Card Poker, Three Card Poker and Ultimate Texas Hold'em.

The names in `__all__` are the public interface; every module is free to change. Importing the
package is quick: numba is loaded, and the large tables are built, only for work in bulk.
"""

from fcpengine.cards import format_cards, parse_cards
from fcpengine.decision import Decision, Decisions, decide, decide_many
from fcpengine.games.four_card.rules import AnteBonus
from fcpengine.rules import Action

__version__ = "3.0.0"

__all__ = [
    "Action",
    "AnteBonus",
    "Decision",
    "Decisions",
    "decide",
    "decide_many",
    "format_cards",
    "parse_cards",
]
