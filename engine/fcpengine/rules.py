"""The words in which a game states its rules. Amounts are in antes, and are the player's gain."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum
from numbers import Integral
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from fcpengine.arrays import Ints
from fcpengine.errors import InputError, check_range, quoted
from fcpengine.hands import HandCategory

MAX_OTHER_SEATS = 6
MAX_DEAD_CARDS = 30
MAX_PAY = 1_000_000_000  # keeps a pay times any count of dealer hands inside 64 bits

Count = TypeVar("Count", int, Ints)


class Action(StrEnum):
    """A game allows some of them, and has its own names for those. A new one goes last."""

    FOLD = "fold"
    RAISE_1 = "raise_1"
    RAISE_3 = "raise_3"
    CHECK = "check"
    RAISE_2 = "raise_2"
    RAISE_4 = "raise_4"

    @property
    def stake(self) -> int:
        """The antes added to the ante."""
        return _STAKES[self]


_STAKES = dict(zip(Action, (0, 1, 3, 0, 2, 4), strict=True))


class Outcome(Enum):
    """How a hand that was played ends."""

    UNQUALIFIED = "dealer does not qualify"  # and the player is paid
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"
    LOSE_UNQUALIFIED = "lose, dealer does not qualify"  # where such a hand still plays


class Pay(NamedTuple):
    """To 1, on each of the two wagers. 0 is a push."""

    ante: int
    play: int


class Counts(NamedTuple, Generic[Count]):
    """The dealer's possible hands by what they do to the player's: for one hand, or for arrays."""

    total: Count | int
    wins: Count  # all on which the player is paid
    ties: Count | int = 0  # where a game pays a tie as a win, it is counted as one
    unqualified: Count | int = 0  # these are among the wins

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return Outcome.UNQUALIFIED, Outcome.WIN, Outcome.TIE, Outcome.LOSE

    @property
    def by_outcome(self) -> dict[Outcome, Count | int]:
        return {
            Outcome.UNQUALIFIED: self.unqualified,
            Outcome.WIN: self.wins - self.unqualified,
            Outcome.TIE: self.ties,
            Outcome.LOSE: self.total - self.ties - self.wins,
        }


class Settlement(NamedTuple):
    """How one round was paid."""

    ante: int
    play: int
    bonus: float  # or the Blind
    outcome: Outcome  # after a fold, how it would have ended

    @property
    def net(self) -> float:
        return self.ante + self.play + self.bonus


@dataclass(frozen=True)
class Bonus:
    """An Ante Bonus table: paid on the ante, win or lose, unless the player folds.

    A game's subclass has a field for each category that is paid, named after it and best first.
    """

    name: ClassVar[str] = "Ante Bonus"
    stake: ClassVar[int] = 0  # the antes that are wagered on it

    def __post_init__(self) -> None:
        for pay in self.lines.values():
            if not isinstance(pay, Integral):
                raise InputError(f"an Ante Bonus must be a whole number, not {pay!r}")
            check_range("an Ante Bonus", int(pay), 1, MAX_PAY)

    @classmethod
    def parse(cls, table: "str | Bonus") -> Self:
        """Read a table like `25-20-2`, best hand first."""
        if isinstance(table, cls):
            return table
        if isinstance(table, Bonus):
            raise InputError(f"the Ante Bonus {table} is another game’s")
        return cls(*parse_pays(table, "Ante Bonus", str(cls())))

    @property
    def lines(self) -> dict[str, int]:
        """By the hand's short name, like `straight flush`."""
        return {name.replace("_", " "): pay for name, pay in vars(self).items()}

    def pays(self, category: HandCategory) -> int:
        return int(getattr(self, category.name.lower(), 0))

    def gain(self, category: HandCategory, play: int) -> float:
        """For a hand that was not folded, and whose play bet is paid so."""
        return self.pays(category)

    def __str__(self) -> str:
        return "-".join(map(str, self.lines.values()))


def parse_pays(text: str, name: str, example: str) -> tuple[int, ...]:
    """Read a pay table with as many whole numbers as `example` has."""
    lines = example.count("-") + 1
    parts = re.split(r"\s*[-–/:,\s]\s*", text.strip())
    if len(parts) != lines and "-" in text:  # commas may group thousands between the dashes
        parts = [re.sub(r",(?=\d{3}\b)", "", part.strip()) for part in text.split("-")]
    if len(parts) != lines or not all(re.fullmatch(r"[0-9]{1,18}", part) for part in parts):
        raise InputError(f"{name} {quoted(text)} is not {lines} whole numbers, like {example}")
    return tuple(map(int, parts))
