"""Ultimate Texas Hold'em's hands and wagers."""

from dataclasses import dataclass
from typing import ClassVar, Self

from fcpengine.errors import InputError
from fcpengine.hands import HandCategory, HandOrder
from fcpengine.rules import Action, Bonus, Outcome, Pay
from fcpengine.streets import Holder, Street

CARDS, FLOP, BOARD = 2, 3, 5  # to each side; turned first; and shared in all


class Category(HandCategory):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


HANDS = HandOrder(5, Category)
QUALIFIER = 1277  # the lowest pair. Stated, since listing every value would slow each start
STREETS = (
    Street(
        {Holder.OWN: CARDS}, {Action.CHECK: "Check", Action.RAISE_4: "Bet 4"}, "Before the flop"
    ),
    Street({Holder.BOARD: FLOP}, {Action.CHECK: "Check", Action.RAISE_2: "Bet 2"}, "On the flop"),
    Street(
        {Holder.BOARD: BOARD - FLOP}, {Action.FOLD: "Fold", Action.RAISE_1: "Bet 1"}, "On the river"
    ),
)
PAYS = {
    Outcome.UNQUALIFIED: Pay(0, 1),
    Outcome.WIN: Pay(1, 1),
    Outcome.TIE: Pay(0, 0),
    Outcome.LOSE: Pay(-1, -1),
    Outcome.LOSE_UNQUALIFIED: Pay(0, -1),
}


@dataclass(frozen=True)
class Blind(Bonus):
    """A wager as large as the ante. Best play depends on its table, so there is only one."""

    name: ClassVar[str] = "Blind"
    stake: ClassVar[int] = 1

    royal_flush: int = 500
    straight_flush: int = 50
    quads: int = 10
    full_house: int = 3
    flush: float = 1.5
    straight: int = 1

    def __post_init__(self) -> None:
        """Unlike an Ante Bonus, it has a pay that is not whole."""

    @classmethod
    def parse(cls, table: "str | Bonus") -> Self:
        if str(table).strip() != str(cls()):
            raise InputError(f"this game has no Ante Bonus, and its Blind pays {cls()}")
        return cls()

    def gain(self, category: HandCategory, play: int) -> float:
        return float(getattr(self, category.name.lower(), 0)) if play > 0 else play
