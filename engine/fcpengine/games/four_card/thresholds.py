"""The hands that a Four Card Poker strategy card asks for."""

import numpy as np

from fcpengine import playbook
from fcpengine.arrays import Ints
from fcpengine.cards import RANK_LABELS
from fcpengine.games.four_card.patterns import Features, Made, Pattern
from fcpengine.games.four_card.rules import HANDS, Category
from fcpengine.playbook import CARD_NAMES, several


class Threshold(playbook.Threshold):
    """One past the last category means "never". The anchor is the dealer's "top" or "second" rank,
    and the one rank is then how far above that the hand must be."""

    def strengths(self, shown: Features) -> Ints:
        if self.category == len(Category):
            return np.full_like(shown.top, len(HANDS.values))
        category = Category(self.category)
        if not self.anchor:
            return np.full_like(shown.top, HANDS.first_strength(category, *self.ranks))
        by_rank = [HANDS.first_strength(category, rank + self.ranks[0]) for rank in range(13)]
        return np.asarray(np.array(by_rank)[getattr(shown, self.anchor)])

    def text(self, pattern: Pattern, known: int) -> str:
        if self.category == len(Category):
            return "Never"
        category = Category(self.category)
        name = "trips" if category is Category.TRIPS else category.label.lower()
        # Holding the very pair would be a match, so a row with none starts at the next one up.
        above = self.anchor and (
            self.ranks[0] or (category is Category.PAIR and not pattern.matches[1])
        )
        if self.anchor and pattern.made[0] == Made.NOTHING:
            card = "the up-card" if known == 1 else f"his {CARD_NAMES[self.anchor]}"
            return f"Pair {'above' if above else 'as high as'} {card}"
        if self.anchor:  # measured against the same kind of hand in the dealer's cards
            level = "higher" if above else "same"
            by_top = category in (Category.TWO_PAIR, Category.FLUSH)
            return (f"{name} ({level} top)" if by_top else f"{level} {name}").capitalize()
        if not self.ranks:
            return "Any hand" if category is Category.HIGH_CARD else f"Any {name}"
        top = self.ranks[0]
        if category is Category.HIGH_CARD:
            return f"{'-'.join(RANK_LABELS[rank] for rank in self.ranks)} high"
        if category in (Category.PAIR, Category.TRIPS):
            return f"{name.capitalize()} of {several(top)}"
        detail = (
            f"{several(top)} up" if category is Category.TWO_PAIR else f"{RANK_LABELS[top]} high"
        )
        return f"{name.capitalize()} ({detail})"
