"""Aces Up and Bad Beat: their pay tables, and their exact returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import ACE
from fcpengine.errors import check_range
from fcpengine.hands import Category, category_starts, first_strength
from fcpengine.once import once
from fcpengine.rules import MAX_PAY, PLAYER_CARDS, parse_pays

Pays = tuple[int, ...]  # to 1, from four of a kind down; a pay of 0 returns the stake

_MADE_HANDS = [category for category in reversed(Category) if category >= Category.TWO_PAIR]


class Line(NamedTuple):
    hand: str
    pays: int
    ways: int


@dataclass(frozen=True)
class Returns:
    lines: Sequence[Line]  # the last is the losing one

    @property
    def total(self) -> int:
        return sum(line.ways for line in self.lines)

    @property
    def edge(self) -> float:
        return sum(line.pays * line.ways for line in self.lines) / self.total

    @property
    def hit_rate(self) -> float:
        return 1 - self.lines[-1].ways / self.total


@dataclass(frozen=True)
class SideBet:
    name: str
    hands: Sequence[str]
    presets: Sequence[str]
    count: Callable[[], Sequence[int]]  # the ways to make each of `hands`, then to lose

    def parse(self, text: str) -> Pays:
        pays = parse_pays(text, f"{self.name} table", self.presets[0])
        for pay in pays:
            check_range("a pay", pay, 0, MAX_PAY)
        return pays

    def returns(self, pays: Pays) -> Returns:
        rows = zip((*self.hands, "Anything else"), (*pays, -1), self.count(), strict=True)
        return Returns([Line(*row) for row in rows])


def aces_up_line(strengths: Ints | int) -> Ints:
    """The line of the Aces Up table that a hand is paid on; one past the last if it loses."""
    floors = [first_strength(Category.PAIR, ACE), *map(first_strength, reversed(_MADE_HANDS))]
    return np.asarray(len(floors) - np.searchsorted(floors, strengths, side="right"))


@once
def _count_aces_up() -> list[int]:
    from fcpengine.counting import card_sets
    from fcpengine.games.four_card import queries

    classes, ways = card_sets.suit_classes(PLAYER_CARDS), np.zeros(len(_MADE_HANDS) + 2, np.int64)
    np.add.at(ways, aces_up_line(queries.strengths_of_masks(classes.masks)), classes.weights)
    return list(ways.tolist())


@once
def _count_bad_beats() -> list[int]:
    """Either side loses with two pair or better. The hands are always compared, and ties lose."""
    from fcpengine.counting import card_sets
    from fcpengine.games.four_card import queries

    _, players, weights = card_sets.suit_classes(PLAYER_CARDS)
    mine, every = queries.strengths_of_masks(players), queries.completions(0, PLAYER_CARDS)

    def dealers_up_to(limits: Ints) -> Ints:
        counts = queries.count_masks(np.zeros_like(players), players, np.maximum(limits, 0))
        return np.asarray(weights * counts * (limits >= 0))

    stronger, ways = weights * every - dealers_up_to(mine), []
    for category in _MADE_HANDS:
        low, end = category_starts()[category : category + 2]
        below_end, below_low = (dealers_up_to(np.minimum(mine, top) - 1) for top in (end, low))
        player_loses = stronger[(low <= mine) & (mine < end)]
        ways.append(int(player_loses.sum() + (below_end - below_low).sum()))
    return [*ways, int(weights.sum()) * every - sum(ways)]


_NAMES = [category.label for category in _MADE_HANDS]
ACES_UP = SideBet(
    "Aces Up",
    (*_NAMES, "Pair of aces"),
    ("50-40-9-6-4-2-1", "50-30-7-6-5-2-1", "50-40-8-5-4-3-1", "50-40-8-6-4-2-1"),
    _count_aces_up,
)
BAD_BEAT = SideBet("Bad Beat", _NAMES, ("25000-10000-100-25-15-4",), _count_bad_beats)
SIDE_BETS = {"aces-up": ACES_UP, "bad-beat": BAD_BEAT}
