"""A round as it was dealt and played. `auditing.Round` is the same round as it was observed."""

from decimal import Decimal
from typing import Any, NamedTuple, Self

from fcpengine.cards import Cards


class DealtSeat(NamedTuple):
    cards: Cards  # none, on a tape that never shows them
    stake: int  # the antes added to the ante; 0 is a fold
    ante: Decimal = Decimal(0)  # in money; 0 where that does not matter
    sides: tuple[Decimal, ...] = ()  # on the game's side bets, in their order

    @property
    def side(self) -> Decimal:
        return sum(self.sides, Decimal(0))

    @property
    def side_place(self) -> int:
        """Of the first side bet that he made; 0 if he made none."""
        return next((place for place, amount in enumerate(self.sides) if amount), 0)


class DealtRound(NamedTuple):
    cards: Cards  # the dealer's, in the order dealt
    seats: tuple[DealtSeat, ...]
    dealer: str = ""  # his name
    board: Cards = ()

    @classmethod
    def heads_up(cls, player: Cards, dealer: Cards, stake: int, *bets: Decimal) -> Self:
        """With one seat. `bets` are its ante and side bets."""
        return cls(dealer, (DealtSeat(player, stake, sum(bets[:1], Decimal(0)), bets[1:]),))

    @property
    def seat(self) -> DealtSeat:
        """Raises unless there is just one."""
        (seat,) = self.seats
        return seat

    def with_seat(self, **changes: Any) -> Self:
        return self._replace(seats=(self.seat._replace(**changes),))
