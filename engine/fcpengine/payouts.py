"""A whole round paid in money, side bets included, under one casino's rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from operator import mul
from typing import NamedTuple, Self

from fcpengine import limits
from fcpengine.dealt import DealtRound
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.hands import HandCategory
from fcpengine.rules import Outcome
from fcpengine.side_bets import Pays, SideBet
from fcpengine.spot import Spot

BONUS = "bonus"  # stands for the Ante Bonus among the keys of side bets


class Payout(NamedTuple):
    """Each is the player's gain."""

    ante: Decimal
    play: Decimal
    bonus: Decimal
    side: Decimal  # on all his side bets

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

    def odds(self, bet: SideBet, line: int, stake: int) -> int:
        return -1 if self.fold_forfeits and not stake else bet.odds(self.pays, line)


@dataclass(frozen=True)
class House:
    game: Game  # with the house's Ante Bonus
    sides: tuple[SideRule, ...]  # for each of the game's side bets
    cap: Decimal | None = None  # the most that one hand's winning bets are paid, in all
    confirmed: frozenset[str] = frozenset()  # keys of the tables known to be its own, or `BONUS`

    @classmethod
    def usual(cls, game: Game) -> Self:
        return cls(game, tuple(map(SideRule.usual, game.side_bets)))

    @classmethod
    def paying(cls, game: Game, pays: Pays, fold_forfeits: bool) -> Self:
        """With this rule for the first side bet, and the usual ones for the rest."""
        return cls.usual(game).with_side(0, SideRule(pays, fold_forfeits))

    def with_side(self, place: int, rule: SideRule) -> Self:
        return replace(self, sides=(*self.sides[:place], rule, *self.sides[place + 1 :]))

    @property
    def side_bet(self) -> SideBet:
        """The first, which is on the player's own hand."""
        return self.game.side_bets[0]

    @property
    def side_pays(self) -> Pays:
        return self.sides[0].pays

    @property
    def fold_forfeits_side(self) -> bool:
        return self.sides[0].fold_forfeits

    def odds(
        self, stake: int, outcome: Outcome, category: HandCategory, lines: Iterable[int]
    ) -> tuple[float, ...]:
        """The gains on the ante, play and bonus in antes; then on each side bet, to 1."""
        game, antes = self.game, self.game.settlement(stake, outcome, category)[:3]
        sides = zip(self.sides, game.side_bets, lines, strict=False)
        return *antes, *(rule.odds(bet, line, stake) for rule, bet, line in sides)

    def gains(
        self, ante: Decimal, sides: Sequence[Decimal], odds: Sequence[float]
    ) -> list[Decimal]:
        """Those odds in money. Winners are paid in that order, until the cap is reached."""
        gains: list[Decimal] = list(map(mul, (ante, ante, ante, *sides), map(Decimal, odds)))
        if (left := self.cap) is not None:
            for place, gain in enumerate(gains):
                gains[place] = min(gain, left)
                left -= max(gains[place], Decimal(0))
        return gains

    def check(self, dealt: DealtRound) -> None:
        game, seat = self.game, dealt.seat
        if (held := Spot.at(game, seat.cards, dealt.cards, dealt.board).known) != game.dealer_cards:
            raise InputError(f"the dealer needs {game.dealer_cards} cards but has {held}")
        if len(dealt.board) != game.board_cards:
            raise InputError(f"the board needs {game.board_cards} cards but has {len(dealt.board)}")
        if seat.ante or not any(seat.sides):
            limits.ANTE.check(float(seat.ante))
        elif seat.stake:
            raise InputError(f"there can be no {game.play_wager} bet without an ante")
        check_range("the raise", seat.stake, 0, game.actions[-1].stake)
        for bet, amount in zip(game.side_bets, seat.sides, strict=False):
            check_range(f"the {bet.name} bet", float(amount), 0, limits.ANTE.high)


def pay_each(dealt: DealtRound, house: House) -> list[Decimal]:
    """A lone seat's gain on the ante, the play bet, the bonus, and each of his `sides`."""
    house.check(dealt)
    game, (cards, stake, ante, sides) = house.game, dealt.seat
    player, dealer = cards + dealt.board, dealt.cards + dealt.board
    mine, theirs = game.hands.best(player), game.hands.best(dealer)
    lines = (bet.line_of(game.hands, player, dealer) for bet in game.side_bets[: len(sides)])
    outcome = game.outcome(mine.strength, theirs.strength)
    odds = house.odds(stake if ante else 1, outcome, mine.value.category, lines)  # no ante, no fold
    return [gain + 0 for gain in house.gains(ante, sides, odds)]  # never minus zero


def pay(dealt: DealtRound, house: House) -> Payout:
    ante, play, bonus, *sides = pay_each(dealt, house)
    return Payout(ante, play, bonus, sum(sides, Decimal(0)))
