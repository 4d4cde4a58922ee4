"""The wagers and what they pay. Amounts are in antes, and are the player's gain."""

import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import StrEnum
from fractions import Fraction
from numbers import Integral
from typing import NamedTuple, Self, TypeVar

from fcpengine.arrays import Ints
from fcpengine.cards import Card
from fcpengine.errors import InputError, check_range, quoted
from fcpengine.hands import Category, best_four

PLAYER_CARDS = 5
DEALER_CARDS = 6
MAX_OTHER_SEATS = 6
MAX_DEAD_CARDS = MAX_OTHER_SEATS * PLAYER_CARDS
MAX_PAY = 1_000_000_000  # keeps a pay times any count of dealer hands inside 64 bits

Count = TypeVar("Count", int, Ints)


class Action(StrEnum):
    """In order of stake. The casino's raise of 2 is never strictly best, so it is not here."""

    FOLD = "fold"
    RAISE_1 = "raise_1"
    RAISE_3 = "raise_3"

    @property
    def stake(self) -> int:
        """The antes added to the ante."""
        return {Action.FOLD: 0, Action.RAISE_1: 1, Action.RAISE_3: 3}[self]

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


ACTIONS = tuple(Action)


def parse_pays(text: str, name: str, example: str) -> tuple[int, ...]:
    """Read a pay table with as many whole numbers as `example` has."""
    lines = example.count("-") + 1
    parts = re.split(r"\s*[-–/:,\s]\s*", text.strip())
    if len(parts) != lines and "-" in text:  # commas may group thousands between the dashes
        parts = [re.sub(r",(?=\d{3}\b)", "", part.strip()) for part in text.split("-")]
    if len(parts) != lines or not all(re.fullmatch(r"[0-9]{1,18}", part) for part in parts):
        raise InputError(f"{name} {quoted(text)} is not {lines} whole numbers, like {example}")
    return tuple(map(int, parts))


@dataclass(frozen=True)
class AnteBonus:
    """Paid on the ante, win or lose, unless the player folds."""

    quads: int = 25
    straight_flush: int = 20
    trips: int = 2

    def __post_init__(self) -> None:
        for pay in astuple(self):
            if not isinstance(pay, Integral):
                raise InputError(f"an Ante Bonus must be a whole number, not {pay!r}")
            check_range("an Ante Bonus", int(pay), 1, MAX_PAY)

    @classmethod
    def parse(cls, table: str | Self) -> Self:
        """Read `25-20-2`: four of a kind, straight flush, three of a kind."""
        return (
            cls(*parse_pays(table, "Ante Bonus", str(cls()))) if isinstance(table, str) else table
        )

    def pays(self, category: Category) -> int:
        table = {
            Category.QUADS: self.quads,
            Category.STRAIGHT_FLUSH: self.straight_flush,
            Category.TRIPS: self.trips,
        }
        return table.get(category, 0)

    def __str__(self) -> str:
        return f"{self.quads}-{self.straight_flush}-{self.trips}"


STANDARD_BONUS = AnteBonus()
COMMON_BONUSES = (STANDARD_BONUS, AnteBonus(30, 15, 2))


def net_antes(stake: int, wins: Count, total: Count | int, bonus: Count) -> Count:
    """The player's gain summed over `total` dealer hands, of which he beats or ties `wins`.

    Every EV, edge and pay-out comes from this line. It is in integers, so that ties are exact.
    """
    return (1 + stake) * (2 * wins - total) + bonus * total if stake else 0 * wins - total


def raise_lines(bonus: int) -> tuple[Fraction, Fraction]:
    """The win chances at which raising 1 catches up with folding, and raising 3 with raising 1."""

    def crossing(low: int, high: int) -> Fraction:
        behind, ahead = (
            net_antes(high, won, 1, bonus) - net_antes(low, won, 1, bonus) for won in (0, 1)
        )
        return max(Fraction(-behind, ahead - behind), Fraction(0))

    return crossing(0, 1), crossing(1, 3)


def raise_limits(total: int, has_bonus: bool) -> tuple[int, int]:
    """Best play raises 1 with more wins than the first of these, and 3 with more than the second.

    Where one answer is needed, an exact tie goes to the smaller stake, but a bonus hand plays.
    """
    first, second = (int(total * line) for line in raise_lines(0))
    return -1 if has_bonus else first, second


class Settlement(NamedTuple):
    """How one round was paid."""

    ante: int
    play: int
    bonus: int
    stronger: int  # 1 if the player's hand is the better, -1 if the dealer's, 0 for a tie

    @property
    def net(self) -> int:
        return self.ante + self.play + self.bonus


def settle(
    player: Iterable[Card], dealer: Iterable[Card], stake: int, bonus: AnteBonus
) -> Settlement:
    """Pay a round. A stake of 0 is a fold. The dealer always qualifies, and loses ties."""
    mine, theirs = best_four(player).value, best_four(dealer).value
    won = int(mine >= theirs)
    wagers = net_antes(stake, won, 1, 0)
    extra = net_antes(stake, won, 1, bonus.pays(mine.category)) - wagers
    ante = wagers // (1 + stake)
    return Settlement(ante, wagers - ante, extra, (mine > theirs) - (mine < theirs))
