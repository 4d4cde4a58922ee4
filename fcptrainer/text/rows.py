"""A row of a strategy card, in words for someone who has never seen one."""

from fcpengine.cards import Cards
from fcpengine.strategy import StrategyCard


def why_row(card: StrategyCard, player: Cards, seen: Cards, chosen: int | None = None) -> str:
    """Why these cards are in their row, and not in the one that was chosen."""
    return ""
