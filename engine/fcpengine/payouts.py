"""A whole round paid in money, side bet included, under one casino's rules."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, Self

from fcpengine import limits
from fcpengine.cards import Cards
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.side_bets import Pays, SideBet, paid_line
from fcpengine.situation import Situation


class Wagers(NamedTuple):
    player: Cards
    dealer: Cards
    ante: Decimal
    stake: int  # the raise, in antes; 0 is a fold
    side: Decimal = Decimal(0)


class Payout(NamedTuple):
    """Each is the player's gain."""

    ante: Decimal
    play: Decimal
    bonus: Decimal
    side: Decimal

    @property
    def net(self) -> Decimal:
        return self.ante + self.play + self.bonus + self.side


@dataclass(frozen=True)
class House:
    game: Game  # with the house's Ante Bonus
    side_pays: Pays
    fold_forfeits_side: bool

    @classmethod
    def usual(cls, game: Game) -> Self:
        return cls(game, game.side_bets[0].usual_pays, game.side_bets[0].fold_forfeits)

    @property
    def side_bet(self) -> SideBet:
        return self.game.side_bets[0]

    @property
    def parts(self) -> tuple[str, ...]:
        """The names of a `Payout`'s fields."""
        return "Ante", self.game.play_wager, "Ante Bonus", self.side_bet.name

    def check(self, wagers: Wagers) -> None:
        game = self.game
        if (held := Situation(game, wagers.player, wagers.dealer).known) != game.dealer_cards:
            raise InputError(f"the dealer needs {game.dealer_cards} cards but has {held}")
        limits.ANTE.check(float(wagers.ante))
        check_range("the raise", wagers.stake, 0, game.actions[-1].stake)
        check_range(f"the {self.side_bet.name} bet", float(wagers.side), 0, limits.ANTE.high)


def pay(wagers: Wagers, house: House) -> Payout:
    house.check(wagers)
    antes = house.game.settle(wagers.player, wagers.dealer, wagers.stake)
    line = paid_line(house.side_bet.floors, house.game.hands.best(wagers.player).strength)
    is_forfeit = house.fold_forfeits_side and not wagers.stake
    odds = -1 if is_forfeit else (*house.side_pays, -1)[int(line)]
    ante = wagers.ante
    return Payout(ante * antes.ante, ante * antes.play, ante * antes.bonus, wagers.side * odds + 0)
