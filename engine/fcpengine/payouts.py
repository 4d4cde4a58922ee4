"""A whole round paid in money, side bet included, under one casino's rules."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from fcpengine import limits
from fcpengine.cards import Cards
from fcpengine.errors import InputError, check_range
from fcpengine.hands import best_four
from fcpengine.rules import DEALER_CARDS, STANDARD_BONUS, AnteBonus, settle
from fcpengine.side_bets import ACES_UP, Pays, aces_up_line
from fcpengine.situation import Situation

PARTS = ("Ante", "Raise", "Ante Bonus", "Aces Up")


@dataclass(frozen=True)
class House:
    bonus: AnteBonus = STANDARD_BONUS
    aces_up: Pays = ACES_UP.parse(ACES_UP.presets[0])  # noqa: RUF009 (a tuple)
    fold_forfeits_aces_up: bool = False


@dataclass(frozen=True)
class Wagers:
    player: Cards
    dealer: Cards
    ante: Decimal
    stake: int  # the raise, in antes; 0 is a fold
    aces_up: Decimal = Decimal(0)

    def __post_init__(self) -> None:
        if Situation(self.player, self.dealer).known != DEALER_CARDS:
            raise InputError(f"the dealer needs {DEALER_CARDS} cards but has {len(self.dealer)}")
        limits.ANTE.check(float(self.ante))
        check_range("the raise", self.stake, 0, 3)
        check_range("the Aces Up bet", float(self.aces_up), 0, limits.ANTE.high)


class Payout(NamedTuple):
    """Each is the player's gain."""

    ante: Decimal
    play: Decimal
    bonus: Decimal
    aces_up: Decimal

    @property
    def net(self) -> Decimal:
        return self.ante + self.play + self.bonus + self.aces_up


def pay(wagers: Wagers, house: House) -> Payout:
    antes = settle(wagers.player, wagers.dealer, wagers.stake, house.bonus)
    odds = (*house.aces_up, -1)[int(aces_up_line(best_four(wagers.player).value.strength))]
    if not wagers.stake and house.fold_forfeits_aces_up:
        odds = -1
    ante = wagers.ante
    return Payout(
        ante * antes.ante, ante * antes.play, ante * antes.bonus, wagers.aces_up * odds + 0
    )
