"""What the counts and simulations find."""

from dataclasses import dataclass
from typing import NamedTuple

from fcpengine.arrays import Ints
from fcpengine.cards import Cards
from fcpengine.intervals import Rate, wilson


class Share(NamedTuple):
    wins: int
    ties: int
    equity: float
    standard_error: float  # 0 where it is exact


class Equity(NamedTuple):
    boards: int
    players: list[Share]


class Game(NamedTuple):
    board: Cards
    seats: list[Cards]
    categories: list[int]
    winners: list[int]


class CategoryCounts(NamedTuple):
    games: int
    players: int
    sums: Ints  # [0] hands of each category; [1] the sum over games of that count squared

    def rate(self, category: int) -> Rate:
        """Players share a board, so their hands are not independent: games are the trials."""
        hands, (count, squares) = self.games * self.players, self.sums[:, category].tolist()
        rate, trials = count / hands, float(self.games)
        variance = squares / self.games / self.players**2 - rate**2
        if count >= 10 * self.players and variance > 1e-15:  # so it came in ten games or more
            trials = min(hands, self.games * rate * (1 - rate) / variance)
        return wilson(rate, trials)


@dataclass(frozen=True)
class Frequencies:
    trace: tuple[CategoryCounts, ...]  # the last is the total so far
    sample: list[Game]  # the first games
    exact: list[float]


class Jackpots(NamedTuple):
    games: int
    hits: int

    @property
    def rate(self) -> Rate:
        return wilson(self.hits / self.games, self.games)
