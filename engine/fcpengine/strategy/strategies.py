"""Ways of playing that a person can follow without counting."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import TEN
from fcpengine.hands import Category, first_strength

OPTIMAL = "optimal"


class Strategy(Protocol):
    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        """For each row of the player's cards, their strength and the dealer's seen cards: the
        action, as its place in `Action`."""


@dataclass(frozen=True)
class FixedStrategy:
    """Looks only at the player's own hand."""

    lowest_pair_played: int
    lowest_pair_tripled: int = TEN

    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        ranks = self.lowest_pair_played, self.lowest_pair_tripled
        lines = [first_strength(Category.PAIR, rank) for rank in ranks]
        return np.searchsorted(lines, strengths, side="right").astype(np.int64)


FIXED = {"ko": FixedStrategy(lowest_pair_played=0), "basic": FixedStrategy(lowest_pair_played=1)}
CARD, SHORT_CARD = "card", "short-card"
LABELS = {
    OPTIMAL: "Best play",
    CARD: "Strategy card",
    SHORT_CARD: "Short card",
    "ko": "Ko’s simple",
    "basic": "Shuffle Master’s basic",
}
