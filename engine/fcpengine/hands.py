"""The order of poker hands, in plain Python. Every faster evaluator is filled from it."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import ACE, RANK_LABELS, RANK_NAMES, Card, Cards, plural, rank_of, suit_of

_SPOKEN = {"TRIPS": "Three of a kind", "QUADS": "Four of a kind"}
_BY_REPEATS = {(4,): "QUADS", (3,): "TRIPS", (3, 2): "FULL_HOUSE", (2, 2): "TWO_PAIR", (2,): "PAIR"}


class HandCategory(IntEnum):
    """A game lists the categories that it has, weakest first, in a subclass."""

    @property
    def label(self) -> str:
        return _SPOKEN.get(self.name) or self.name.replace("_", " ").capitalize()


class HandValue(NamedTuple):
    """What the cards that play are worth. Values compare as the hands do."""

    category: HandCategory
    ranks: tuple[int, ...]  # most telling first; the ace of the lowest straight comes last

    @property
    def name(self) -> str:
        top = self.ranks[0]
        match self.category.name:
            case "HIGH_CARD":
                return f"{RANK_NAMES[top].capitalize()} high"
            case "PAIR":
                return f"Pair of {plural(top)}"
            case "TWO_PAIR":
                return f"Two pair, {plural(top)} and {plural(self.ranks[2])}"
            case "TRIPS":
                return f"Three {plural(top)}"
            case "FULL_HOUSE":
                return f"{plural(top).capitalize()} full of {plural(self.ranks[3])}"
            case "QUADS":
                return f"Four {plural(top)}"
            case "ROYAL_FLUSH":
                return self.category.label
            case _:
                return f"{self.category.label}, {RANK_NAMES[top]} high"

    @property
    def in_brief(self) -> "HandValue":
        """With only the ranks that its name tells."""
        places = {"TWO_PAIR": (0, 2), "FULL_HOUSE": (0, 3)}.get(self.category.name, (0,))
        return self._replace(ranks=tuple(self.ranks[place] for place in places))

    @property
    def spelled(self) -> str:
        """All the ranks, which tell apart hands of one name: `9-9-A-7`."""
        return "-".join(RANK_LABELS[rank] for rank in self.ranks)


class BestHand(NamedTuple):
    value: HandValue
    cards: Cards  # those that play
    strength: int  # the value's place in its order, from 0; larger is better


@dataclass(frozen=True, eq=False)
class HandOrder:
    """How hands of `size` cards rank. An ace is high or low in a straight, and nothing wraps."""

    size: int
    categories: type[HandCategory]

    def best(self, cards: Iterable[Card]) -> BestHand:
        """Out of `size` cards or more. The others never break a tie."""
        held = sorted(cards)
        parts = held, map(rank_of, held), map(suit_of, held)
        hands = zip(*(combinations(each, self.size) for each in parts), strict=True)
        value, playing = max(
            (_value_of_ranks(self.categories, ranks, suits.count(suits[0]) == self.size), hand)
            for hand, ranks, suits in hands
        )
        return BestHand(value, playing, self._strengths[value])

    def strength_of_ranks(self, ranks: tuple[int, ...], suited: bool) -> int:
        return self._strengths[_value_of_ranks(self.categories, ranks, suited)]

    def first_strength(self, category: int, *ranks: int) -> int:
        """The weakest strength that is at least this category with these leading ranks."""
        return bisect_left(self.values, (category, ranks))

    def strengths_in(self, category: int) -> range:
        return range(self.starts[category], self.starts[category + 1])

    def categories_of(self, strengths: Ints) -> Ints:
        return self._category_by_strength[strengths]

    @cached_property
    def values(self) -> tuple[HandValue, ...]:
        """Every distinct value, weakest first, so that `values[strength]` names a strength."""
        any_ranks = combinations_with_replacement(range(13), self.size)
        mixed = ((ranks, False) for ranks in any_ranks if ranks.count(ranks[0]) <= 4)
        suited = ((ranks, True) for ranks in combinations(range(13), self.size))
        return tuple(sorted(_value_of_ranks(self.categories, *each) for each in (*mixed, *suited)))

    @cached_property
    def starts(self) -> tuple[int, ...]:
        """Category c has the strengths from `starts[c]` up to, but not, `starts[c + 1]`."""
        return (*map(self.first_strength, self.categories), len(self.values))

    @cached_property
    def _strengths(self) -> dict[HandValue, int]:
        return {value: strength for strength, value in enumerate(self.values)}

    @cached_property
    def _category_by_strength(self) -> Ints:
        return np.repeat(np.arange(len(self.categories)), np.diff(self.starts))


@cache
def _value_of_ranks(
    categories: type[HandCategory], ranks: tuple[int, ...], suited: bool
) -> HandValue:
    ordered = tuple(sorted(sorted(ranks, reverse=True), key=ranks.count, reverse=True))
    if ranks.count(ordered[0]) > 1:
        counts = map(ranks.count, dict.fromkeys(ordered))
        return HandValue(categories[_BY_REPEATS[tuple(x for x in counts if x > 1)]], ordered)
    if ordered == (ACE, *reversed(range(len(ranks) - 1))):
        ordered = (*ordered[1:], ACE)
    elif ordered[0] - ordered[-1] != len(ranks) - 1:
        return HandValue(categories["FLUSH" if suited else "HIGH_CARD"], ordered)
    if suited and ordered[0] == ACE and "ROYAL_FLUSH" in categories.__members__:
        return HandValue(categories["ROYAL_FLUSH"], ordered)
    return HandValue(categories["STRAIGHT_FLUSH" if suited else "STRAIGHT"], ordered)
