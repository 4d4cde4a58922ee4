"""A whole round paid in money, side bet included, under one casino's rules."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple, Self

from fcpengine import limits
from fcpengine.dealt import DealtRound
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.side_bets import Pays, SideBet
from fcpengine.spot import Spot


class Payout(NamedTuple):
    """Each is the player's gain."""

    ante: Decimal
    play: Decimal
    bonus: Decimal
    side: Decimal

    @property
    def net(self) -> Decimal:
        return self.ante + self.play + self.bonus + self.side


class SideRule(NamedTuple):
    """How one house pays one side bet."""

    pays: Pays
    fold_forfeits: bool

    @classmethod
    def usual(cls, bet: SideBet) -> Self:
        return cls(bet.usual_pays, bet.fold_forfeits)

    def odds(self, line: int, stake: int) -> int:
        is_lost = line == len(self.pays) or (self.fold_forfeits and not stake)
        return -1 if is_lost else self.pays[line]


@dataclass(frozen=True)
class House:
    game: Game  # with the house's Ante Bonus
    side_pays: Pays
    fold_forfeits_side: bool
    other_sides: tuple[SideRule, ...] = ()  # for the bets after the first; () if they are as usual

    @classmethod
    def usual(cls, game: Game) -> Self:
        return cls(game, *SideRule.usual(game.side_bets[0]))

    @cached_property
    def sides(self) -> tuple[SideRule, ...]:
        """For each of the game's side bets."""
        others = self.other_sides or map(SideRule.usual, self.game.side_bets[1:])
        return SideRule(self.side_pays, self.fold_forfeits_side), *others

    def with_side(self, place: int, rule: SideRule) -> Self:
        if rule == self.sides[place]:
            return self
        if not place:
            return replace(self, side_pays=rule.pays, fold_forfeits_side=rule.fold_forfeits)
        return replace(self, other_sides=(*self.sides[1:place], rule, *self.sides[place + 1 :]))

    @property
    def side_bet(self) -> SideBet:
        return self.game.side_bets[0]

    @property
    def parts(self) -> tuple[str, ...]:
        """The names of a `Payout`'s fields."""
        return "Ante", self.game.play_wager, "Ante Bonus", self.side_bet.name

    def check(self, dealt: DealtRound) -> None:
        game, seat = self.game, dealt.seat
        if (held := Spot(game, seat.cards, dealt.cards).known) != game.dealer_cards:
            raise InputError(f"the dealer needs {game.dealer_cards} cards but has {held}")
        limits.ANTE.check(float(seat.ante))
        check_range("the raise", seat.stake, 0, game.actions[-1].stake)
        check_range(f"the {self.side_bet.name} bet", float(seat.side), 0, limits.ANTE.high)


def pay(dealt: DealtRound, house: House) -> Payout:
    """A round of one seat."""
    house.check(dealt)
    game, (cards, stake, ante, side) = house.game, dealt.seat
    antes = game.settle(cards, dealt.cards, stake, dealt.board)
    mine, theirs = (game.hands.best(hand + dealt.board).strength for hand in (cards, dealt.cards))
    odds = house.sides[0].odds(house.side_bet.line(mine, theirs), stake)
    return Payout(ante * antes.ante, ante * antes.play, ante * antes.bonus, side * odds + 0)
