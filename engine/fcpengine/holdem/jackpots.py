"""Quads against quads in exact integers, by Brian Alspach's semi-deals; and what a jackpot returns.

A semi-deal is a board, and the hole cards paired off without regard to seat.
"""

from dataclasses import dataclass
from math import comb, prod
from typing import NamedTuple

from fcpengine import limits
from fcpengine.errors import check_range
from fcpengine.holdem.table import MAX_JACKPOT_SEATS


class Term(NamedTuple):
    """Boards, times the choice of the other hole cards, times the ways to pair them off."""

    name: str
    boards: int
    pool: int
    drawn: int
    paired: int  # cards to pair off

    @property
    def ways(self) -> int:
        return self.boards * comb(self.pool, self.drawn) * prod(range(self.paired - 1, 0, -2))


class SemiDeals(NamedTuple):
    every: Term
    terms: list[Term]

    @property
    def qualifying(self) -> int:
        return sum(term.ways for term in self.terms)

    @property
    def probability(self) -> float:
        return self.qualifying / self.every.ways


def quads_against_quads(players: int, one_card: bool) -> SemiDeals:
    check_range("the number of players", players, 2, MAX_JACKPOT_SEATS)
    dealt = 2 * players
    # Two players hold the pairs that match the board's.
    two_pair = comb(13, 2) * comb(4, 2) ** 2 * 44
    terms = [Term("Two pair on the board", two_pair, 43, dealt - 4, dealt - 4)]
    if one_card:  # one holds the matching pair, and the last card of the trips is dealt
        full_house = 13 * comb(4, 3) * 12 * comb(4, 2)
        terms.append(Term("A full house on the board", full_house, 44, dealt - 3, dealt - 2))
    return SemiDeals(Term("All semi-deals", comb(52, 5), 47, dealt, dealt), terms)


@dataclass(frozen=True)
class Room:
    tables: float = 8
    hands_per_hour: float = 30
    drop: float = 1  # taken from each pot for the jackpot
    prize: float = 50_000

    def __post_init__(self) -> None:
        for name, limit in limits.ROOM.items():
            limit.check(getattr(self, name))

    def hours_between(self, probability: float) -> float:
        return 1 / (probability * self.tables * self.hands_per_hour)

    def share_returned(self, probability: float) -> float:
        return probability * self.prize / self.drop
