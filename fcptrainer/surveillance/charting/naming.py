"""A hand's name in two or three keys, which need no English keyboard: `P 9` is a pair of nines."""

from dataclasses import dataclass

from fcpengine.cards import RANK_LABELS, RANKS
from fcpengine.errors import InputError
from fcpengine.hands import HandCategory, HandOrder
from fcptrainer.surveillance.rundown.hand_names import written_name

RANK_KEYS = {key: rank for rank, key in enumerate(RANKS)}
_KEYS = {
    "HIGH_CARD": "H",
    "PAIR": "P",
    "TWO_PAIR": "2",
    "STRAIGHT": "S",
    "FLUSH": "F",
    "TRIPS": "3",
    "STRAIGHT_FLUSH": "R",
    "QUADS": "4",
    "FULL_HOUSE": "U",
    "ROYAL_FLUSH": "Y",
}


@dataclass
class Naming:
    order: HandOrder
    category: HandCategory | None = None
    ranks: tuple[int, ...] = ()

    @property
    def choices(self) -> dict[str, HandCategory]:
        return {_KEYS[category.name]: category for category in self.order.categories}

    def take(self, key: str) -> str:
        """The name, once it is whole."""
        if self.category is None:
            if key not in self.choices:
                raise InputError("first choose the kind of hand")
            self.category = self.choices[key]
            return written_name(self.category) if self.category.name == "ROYAL_FLUSH" else ""
        if key == "X":
            return written_name(self.category)
        if key not in RANK_KEYS:
            raise InputError("now its rank: X if that was not seen")
        return self._add(RANK_KEYS[key])

    def _add(self, rank: int) -> str:
        assert self.category is not None
        ranks = [*self.ranks, rank]
        if self.category.name == "TWO_PAIR":
            ranks.sort(reverse=True)
        if self.category.name in ("TWO_PAIR", "FULL_HOUSE") and not self.ranks:
            self.ranks = (rank,)
            return ""
        for strength in self.order.strengths_in(self.category):
            if self.order.values[strength].in_brief == (self.category, tuple(ranks)):
                return written_name(self.category, ranks)
        raise InputError(f"{self.category.label.lower()} cannot be made with {RANK_LABELS[rank]}")

    def back(self) -> bool:
        """False if there was nothing to take back."""
        had_some = self.category is not None
        self.category, self.ranks = self.category if self.ranks else None, ()
        return had_some
