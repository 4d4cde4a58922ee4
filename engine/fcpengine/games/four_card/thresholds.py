"""The hands that a Four Card Poker strategy card asks for."""

from dataclasses import replace
from typing import Self

import numpy as np

from fcpengine import playbook
from fcpengine.arrays import Ints
from fcpengine.games.four_card.patterns import Features, Pattern
from fcpengine.games.four_card.rules import HANDS, Category

NEVER = len(Category)  # as a threshold's category


class Threshold(playbook.Threshold):
    """It has fixed ranks, or is anchored to the dealer's top or second rank, or his hand."""

    def strengths(self, shown: Features) -> Ints:
        if self.anchor is playbook.Anchor.HAND:
            return shown.strength
        if not self.anchor:
            return np.full_like(shown.top, HANDS.first_strength(self.category, *self.ranks))
        by_rank = [HANDS.first_strength(self.category, rank + self.above) for rank in range(13)]
        return np.asarray(np.array(by_rank)[getattr(shown, self.anchor)])

    def within(self, pattern: Pattern) -> Self:
        # A pair of the dealer's own rank would be a match, so a row with none starts one higher.
        if self.anchor and self.category == Category.PAIR and not pattern.matches[1]:
            return replace(self, above=1)
        return self
