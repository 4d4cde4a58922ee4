"""Counts of how rounds were played and won, and everything that follows from them."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.hands import Category, category_starts
from fcpengine.intervals import edge_error
from fcpengine.rules import ACTIONS, STANDARD_BONUS, Action, AnteBonus, net_antes

SHAPE = (len(Category), len(ACTIONS))
_BONUS_HANDS = {  # among all hands of five cards
    Category.QUADS: 13 * 48,
    Category.STRAIGHT_FLUSH: 4 * (11 * 48 - 10),
    Category.TRIPS: 13 * 4 * math.comb(48, 2),
}


class Outcome(NamedTuple):
    """A line of the return table."""

    action: Action
    won: bool
    bonus_hand: Category | None
    pays: int
    ways: int


@dataclass(frozen=True, eq=False)
class Tally:
    """Indexed by the player's category and action.

    Best play is the same under every Ante Bonus table, so one tally can be priced with any.
    """

    played: Ints  # situations
    wins: Ints  # dealer hands beaten or tied, over all those situations
    completions: int  # dealer hands to a situation: 1 where rounds were really dealt
    bonus: AnteBonus = STANDARD_BONUS

    @classmethod
    def count(
        cls, strengths: Ints, plays: Ints, wins: Ints, completions: int, weights: Ints | int = 1
    ) -> Self:
        cells = categories_of(strengths) * len(ACTIONS) + plays
        played, won = np.zeros((2, math.prod(SHAPE)), np.int64)
        np.add.at(played, cells, weights)
        np.add.at(won, cells, weights * wins)
        return cls(played.reshape(SHAPE), won.reshape(SHAPE), completions)

    def __add__(self, other: "Tally") -> "Tally":
        played, wins = self.played + other.played, self.wins + other.wins
        return Tally(played, wins, self.completions, self.bonus)

    def priced(self, bonus: AnteBonus) -> "Tally":
        return Tally(self.played, self.wins, self.completions, bonus)

    @property
    def situations(self) -> int:
        return int(self.played.sum())

    @property
    def rounds(self) -> int:
        return self.situations * self.completions

    @property
    def actions(self) -> dict[Action, int]:
        return dict(zip(ACTIONS, self.played.sum(axis=0).tolist(), strict=True))

    @property
    def outcomes(self) -> list[Outcome]:
        """Best first. Python's integers from here on, since a large bonus would overflow."""
        ways: Counter[tuple[Action, bool, Category | None, int]] = Counter()
        for category in Category:
            for place, action in enumerate(ACTIONS):
                rounds = int(self.played[category, place]) * self.completions
                wins = int(self.wins[category, place]) if action.stake else 0
                bonus = self.bonus.pays(category) if action.stake else 0
                for won, count in ((True, wins), (False, rounds - wins)):
                    pays = net_antes(action.stake, int(won), 1, bonus)
                    ways[action, won, category if bonus else None, pays] += count
        lines = (Outcome(*key, count) for key, count in ways.items() if count)
        return sorted(lines, key=lambda line: -line.pays)

    @property
    def net_antes(self) -> int:
        return sum(line.pays * line.ways for line in self.outcomes)

    @property
    def edge(self) -> float:
        """The player's average gain as a fraction of the ante."""
        return self.net_antes / self.rounds

    @property
    def average_wager(self) -> float:
        return 1 + sum(action.stake * n for action, n in self.actions.items()) / self.situations

    @property
    def element_of_risk(self) -> float:
        """The player's average gain as a fraction of all that he wagers."""
        return self.edge / self.average_wager

    @property
    def standard_deviation(self) -> float:
        """Of one round, in antes."""
        squares = sum(line.pays**2 * line.ways for line in self.outcomes)
        return math.sqrt((squares * self.rounds - self.net_antes**2) / self.rounds**2)

    @property
    def standard_error(self) -> float:
        """Of the edge, where the rounds were dealt at random."""
        return edge_error(self.standard_deviation**2, self.rounds, bonus_variance(self.bonus))

    def distribution(self) -> tuple[Ints, Floats]:
        """What a round may pay, in increasing order, and the chance of each."""
        ways: Counter[int] = Counter()
        for line in self.outcomes:
            ways[line.pays] += line.ways
        pays = sorted(ways)
        return np.array(pays, np.int64), np.array([ways[each] / self.rounds for each in pays])


def bonus_variance(bonus: AnteBonus) -> float:
    """Of the Ante Bonus that a hand is dealt, in antes squared."""
    lines = [(ways / math.comb(52, 5), bonus.pays(hand)) for hand, ways in _BONUS_HANDS.items()]
    mean = sum(chance * pay for chance, pay in lines)
    return sum(chance * pay**2 for chance, pay in lines) - mean**2


def categories_of(strengths: Ints) -> Ints:
    return np.repeat(np.arange(len(Category)), np.diff(category_starts()))[strengths]
