"""Side bets: their pay tables, and their exact returns."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import Cards, is_red
from fcpengine.errors import InputError, check_range
from fcpengine.hands import HandOrder
from fcpengine.rules import MAX_PAY, parse_pays

Pays = tuple[int, ...]  # to 1, from the best hand down; a pay of 0 returns the stake


# The weakest strength of each hand of five cards, from a royal flush down to three of a kind.
# Stated, since listing all 7,462 values would slow every start. Tests derive them.
FIVE_CARD_FLOORS = [7461, 7452, 7296, 7140, 5863, 5853, 4995]


class Basis(Enum):
    """What a side bet is paid on."""

    OWN_HAND = auto()
    BEATEN_HAND = auto()  # whoever holds it
    BOTH_HANDS = auto()  # the best hand that the player's and the dealer's cards make together
    COLORS = auto()  # the player's cards are all of one color; it pays more if the dealer's match


class PayLine(NamedTuple):
    hand: str
    pays: float  # whole, unless a cap cuts it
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
    """A line is a place in `hands`. One past the last is the losing line."""

    key: str  # as it is typed and stored
    name: str
    about: str
    hands: Sequence[str]
    presets: Sequence[str]  # the usual tables; the first is the default
    count: Callable[[], Sequence[int]]  # the ways to make each line
    floors: Sequence[int] = ()  # each line's weakest strength
    basis: Basis = Basis.OWN_HAND
    order: HandOrder | None = None  # of `floors`, for a bet on both hands
    count_by_strength: Callable[[], Ints] | None = None  # [the player's strength, line]
    fold_forfeits: bool = False  # as most casinos have it
    fold_rule_varies: bool = False  # the other rule is usual too
    optional_top: bool = False  # a table may lack the first line, which is then paid as the second

    @property
    def usual_pays(self) -> Pays:
        return self.parse(self.presets[0])

    @property
    def needs_cards(self) -> bool:
        """The strengths of the two hands do not settle it."""
        return self.basis in (Basis.BOTH_HANDS, Basis.COLORS)

    def parse(self, text: str) -> Pays:
        try:
            pays = parse_pays(text, f"{self.name} table", self.presets[0])
        except InputError as error:
            if not self.optional_top:
                raise
            pays = self._parse_with_top(text, error)
        for pay in pays:
            check_range("a payout", pay, 0, MAX_PAY)
        return pays

    def _parse_with_top(self, text: str, error: InputError) -> Pays:
        with suppress(InputError):
            return parse_pays(text, self.name, f"0-{self.presets[0]}")
        raise InputError(f"{error}, or {len(self.hands)} with a {self.hands[0]} first")

    def table(self, pays: Pays) -> dict[str, int]:
        """By the name of the hand."""
        return dict(zip(self.hands[-len(pays) :], pays, strict=True))

    def odds(self, pays: Pays, line: int) -> int:
        return (*pays, -1)[max(line - len(self.hands) + len(pays), 0)]

    def line(self, mine: int, theirs: int) -> int:
        """From the two strengths. The losing line, for a bet that `needs_cards`."""
        if self.needs_cards or (self.basis is Basis.BEATEN_HAND and mine == theirs):
            return len(self.hands)
        return self.line_at(min(mine, theirs) if self.basis is Basis.BEATEN_HAND else mine)

    def line_at(self, strength: int) -> int:
        return sum(strength < floor for floor in self.floors)

    def line_of(self, hands: HandOrder, player: Cards, dealer: Cards) -> int:
        if self.order:
            return self.line_at(self.order.best(player + dealer).strength)
        if self.basis is Basis.COLORS:
            return color_line([*map(is_red, player)], [*map(is_red, dealer)])
        return self.line(hands.best(player).strength, hands.best(dealer).strength)

    def returns(self, pays: Pays, most: float = math.inf) -> Returns:
        """`most` is a payout cap, divided by the bet."""
        counts, lacking = self.count(), len(self.hands) - len(pays)
        ways = sum(counts[: lacking + 1]), *counts[lacking + 1 :]
        table = {hand: min(pay, most) for hand, pay in self.table(pays).items()}
        rows = zip((table | {"Anything else": -1}).items(), ways, strict=True)
        return Returns([PayLine(*row, count) for row, count in rows])


def color_line(player: Sequence[bool], dealer: Sequence[bool]) -> int:
    """From whether each card is red."""
    return 2 if len({*player}) > 1 else 1 if len({*player, *dealer}) > 1 else 0


def paid_line(floors: Sequence[int], strengths: Ints | int) -> Ints:
    """The line of the table that a hand is paid on; one past the last if it loses."""
    return np.asarray(len(floors) - np.searchsorted(floors[::-1], strengths, side="right"))


def count_lines(floors: Sequence[int], strengths: Ints, weights: Ints) -> list[int]:
    ways = np.zeros(len(floors) + 1, np.int64)
    np.add.at(ways, paid_line(floors, strengths), weights)
    return list(ways.tolist())
