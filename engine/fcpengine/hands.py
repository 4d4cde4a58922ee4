"""The order of four-card hands, in plain Python. The compiled evaluator is filled from it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from fcpengine.cards import (
    ACE,
    RANK_LABELS,
    RANK_NAMES,
    Card,
    Cards,
    plural,
    rank_of,
    suit_of,
)


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    TRIPS = 5
    STRAIGHT_FLUSH = 6
    QUADS = 7

    @property
    def label(self) -> str:
        spoken = {Category.TRIPS: "Three of a kind", Category.QUADS: "Four of a kind"}
        return spoken.get(self, self.name.replace("_", " ").capitalize())


class HandValue(NamedTuple):
    """What four cards are worth. Values compare as the hands do."""

    category: Category
    ranks: tuple[int, ...]  # most telling first; the ace of A-2-3-4 comes last

    @property
    def strength(self) -> int:
        """The place among all 2,535 values, from 0; larger is better."""
        return _strengths()[self]

    @property
    def name(self) -> str:
        top = self.ranks[0]
        match self.category:
            case Category.HIGH_CARD:
                return f"{RANK_NAMES[top].capitalize()} high"
            case Category.PAIR:
                return f"Pair of {plural(top)}"
            case Category.TWO_PAIR:
                return f"Two pair, {plural(top)} and {plural(self.ranks[2])}"
            case Category.TRIPS:
                return f"Three {plural(top)}"
            case Category.QUADS:
                return f"Four {plural(top)}"
            case _:
                return f"{self.category.label}, {RANK_NAMES[top]} high"

    @property
    def spelled(self) -> str:
        """All four ranks, which tell apart hands of one name: `9-9-A-7`."""
        return "-".join(RANK_LABELS[rank] for rank in self.ranks)


class BestFour(NamedTuple):
    value: HandValue
    cards: Cards


_BY_SHAPE = {
    (4,): Category.QUADS,
    (3, 1): Category.TRIPS,
    (2, 2): Category.TWO_PAIR,
    (2, 1, 1): Category.PAIR,
}


@cache
def value_of_ranks(ranks: tuple[int, ...], suited: bool) -> HandValue:
    """The value of exactly four cards with these ranks."""
    counts = Counter(ranks)
    ordered = tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
    if len(counts) < 4:
        return HandValue(_BY_SHAPE[tuple(sorted(counts.values(), reverse=True))], ordered)
    if ordered == (ACE, 2, 1, 0):
        ordered = (2, 1, 0, ACE)
    elif ordered[0] - ordered[3] != 3:
        return HandValue(Category.FLUSH if suited else Category.HIGH_CARD, ordered)
    return HandValue(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, ordered)


def best_four(cards: Iterable[Card]) -> BestFour:
    """The four cards that play, out of four or more. The others never break a tie."""
    return max(BestFour(_value(four), four) for four in combinations(sorted(cards), 4))


def _value(four: Sequence[Card]) -> HandValue:
    return value_of_ranks(tuple(map(rank_of, four)), len(set(map(suit_of, four))) == 1)


@cache
def all_values() -> tuple[HandValue, ...]:
    """Every distinct value, weakest first, so that `all_values()[strength]` names a strength."""
    mixed = (value_of_ranks(ranks, False) for ranks in combinations_with_replacement(range(13), 4))
    suited = (value_of_ranks(ranks, True) for ranks in combinations(range(13), 4))
    return tuple(sorted((*mixed, *suited)))


@cache
def category_starts() -> tuple[int, ...]:
    """Category c has the strengths from `starts[c]` up to, but not including, `starts[c + 1]`."""
    categories = [value.category for value in all_values()]
    return (*(categories.index(category) for category in Category), len(categories))


@cache
def _strengths() -> dict[HandValue, int]:
    return {value: strength for strength, value in enumerate(all_values())}


def first_strength(category: Category, *ranks: int) -> int:
    """The weakest strength that is at least this category with these leading ranks."""
    return bisect_left(all_values(), HandValue(category, ranks))
