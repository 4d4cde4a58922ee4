"""Side bets: their pay tables, and their exact returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.errors import check_range
from fcpengine.rules import MAX_PAY, parse_pays

Pays = tuple[int, ...]  # to 1, from the best hand down; a pay of 0 returns the stake


class PayLine(NamedTuple):
    hand: str
    pays: int
    ways: int


@dataclass(frozen=True)
class Returns:
    lines: Sequence[PayLine]  # the last is the losing one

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
    key: str  # as it is typed and stored
    name: str
    about: str
    hands: Sequence[str]
    presets: Sequence[str]
    count: Callable[[], Sequence[int]]  # the ways to make each of `hands`, then to lose
    floors: Sequence[int] = ()  # each line's weakest strength
    fold_forfeits: bool = False  # as most casinos have it
    on_loser: bool = False  # it pays on the beaten hand, whoever holds it, and not the player's own

    @property
    def usual_pays(self) -> Pays:
        return self.parse(self.presets[0])

    def parse(self, text: str) -> Pays:
        pays = parse_pays(text, f"{self.name} table", self.presets[0])
        for pay in pays:
            check_range("a pay", pay, 0, MAX_PAY)
        return pays

    def line(self, mine: int, theirs: int) -> int:
        """That these strengths are paid on; one past the last if the bet loses."""
        if self.on_loser and mine == theirs:
            return len(self.floors)
        strength = min(mine, theirs) if self.on_loser else mine
        return sum(strength < floor for floor in self.floors)

    def returns(self, pays: Pays) -> Returns:
        rows = zip((*self.hands, "Anything else"), (*pays, -1), self.count(), strict=True)
        return Returns([PayLine(*row) for row in rows])


def paid_line(floors: Sequence[int], strengths: Ints | int) -> Ints:
    """The line of the table that a hand is paid on; one past the last if it loses."""
    return np.asarray(len(floors) - np.searchsorted(floors[::-1], strengths, side="right"))


def count_lines(floors: Sequence[int], strengths: Ints, weights: Ints) -> list[int]:
    ways = np.zeros(len(floors) + 1, np.int64)
    np.add.at(ways, paid_line(floors, strengths), weights)
    return list(ways.tolist())
