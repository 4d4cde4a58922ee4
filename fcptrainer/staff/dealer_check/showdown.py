"""What the cards and the bets say, before the dealer touches a chip."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import ACE, Cards, rank_of
from fcpengine.dealt import DealtRound
from fcpengine.games import Game
from fcpengine.hands import BestHand, HandValue
from fcpengine.payouts import House, Payout, pay
from fcpengine.rules import Outcome, Pay
from fcpengine.side_bets import Pays, SideBet

Mask = NDArray[np.bool_]
_NEAR = 0.2  # as a share of all the hands that were dealt


class Deals(NamedTuple):
    """The strengths of both sides in many rounds, to be sifted all at once."""

    game: Game
    mine: Ints
    theirs: Ints
    board: Ints  # by itself; 0 in a game that has none

    @property
    def qualified(self) -> Mask:
        return self.theirs >= self.game.qualifier

    @property
    def won(self) -> Mask:
        return self.qualified & (self.mine > self.theirs)

    @property
    def lost(self) -> Mask:
        return self.qualified & (self.mine < self.theirs)

    @property
    def tied(self) -> Mask:
        return self.qualified & np.equal(self.mine, self.theirs)

    @property
    def playable(self) -> Mask:
        return self.mine >= self._weakest_played

    @property
    def contested(self) -> Mask:
        return self.playable & (self.theirs >= self._weakest_played)

    @property
    def near(self) -> Mask:
        """Neither hand, seen alone, says much about who won."""
        every = np.sort(np.concatenate([self.mine, self.theirs]))
        gap = np.searchsorted(every, self.mine) - np.searchsorted(every, self.theirs)
        return np.asarray(np.abs(gap) <= _NEAR * len(every))

    @property
    def has_bonus(self) -> Mask:
        bonus, hands = self.game.bonus, self.game.hands
        return self.mine >= hands.starts[min(filter(bonus.pays, hands.categories))]

    @property
    def wins_side_bet(self) -> Mask:
        return self.mine >= self.game.side_bets[0].floors[-1]

    def holds(self, strengths: Ints, category: str) -> Mask:
        hands = self.game.hands
        return np.asarray(hands.categories_of(strengths) == hands.categories[category])

    def between(self, one: str, other: str) -> Mask:
        """One side holds each of these."""
        mine, theirs, holds = self.mine, self.theirs, self.holds
        return holds(mine, one) & holds(theirs, other) | holds(mine, other) & holds(theirs, one)

    @property
    def _weakest_played(self) -> int:
        hands = self.game.hands
        return self.game.qualifier or hands.first_strength(hands.categories["PAIR"])


@dataclass(frozen=True)
class Showdown:
    dealt: DealtRound
    house: House

    @cached_property
    def mine(self) -> BestHand:
        return self.house.game.hands.best(self.dealt.seat.cards + self.dealt.board)

    @cached_property
    def theirs(self) -> BestHand:
        return self.house.game.hands.best(self.dealt.cards + self.dealt.board)

    @cached_property
    def due(self) -> Payout:
        return pay(self.dealt, self.house)

    @cached_property
    def as_deals(self) -> Deals:
        game, board = self.house.game, self.dealt.board
        shared = game.hands.best(board).strength if board else 0
        return Deals(game, *np.array([[self.mine.strength], [self.theirs.strength], [shared]]))

    @property
    def loser_and_winner(self) -> list[tuple[HandValue, Cards]]:
        """Each with all the cards that he may use."""
        dealt = self.dealt
        sides = (self.mine, dealt.seat.cards), (self.theirs, dealt.cards)
        return sorted((best.value, cards + dealt.board) for best, cards in sides)

    @property
    def outcome(self) -> Outcome:
        return self.house.game.outcome(self.mine.strength, self.theirs.strength)

    @property
    def side_bet(self) -> SideBet:
        """A round in this drill has one at most."""
        return self.house.game.side_bets[self.dealt.seat.side_place]

    @property
    def side_pays(self) -> Pays:
        return self.house.sides[self.dealt.seat.side_place].pays

    @cached_property
    def side_line(self) -> int | None:
        """The place in `side_pays` that the cards make; None if they make none."""
        bet, dealt = self.side_bet, self.dealt
        held = dealt.seat.cards + dealt.board, dealt.cards + dealt.board
        line = bet.line_of(self.house.game.hands, *held)
        return (
            max(line - len(bet.hands) + len(self.side_pays), 0) if line < len(bet.hands) else None
        )

    @property
    def has_usual_bets(self) -> bool:
        """An ante, and no side bet but the game's first."""
        return bool(self.dealt.seat.ante) and not self.dealt.seat.side_place

    @property
    def lead_left_over(self) -> int:
        """In ranks: the player's best card that does not play, less the dealer's."""
        dealt = self.dealt
        return _left_over(dealt.seat.cards, self.mine) - _left_over(dealt.cards, self.theirs)

    @property
    def low_straight_decides(self) -> bool:
        """The winner has the lowest straight, and would lose if its ace were only high."""
        hands = self.house.game.hands
        (loser, _), (winner, cards) = self.loser_and_winner
        if winner.category.name != "STRAIGHT" or winner.ranks[-1] != ACE:
            return False
        ace_high = winner._replace(category=hands.categories(0), ranks=(ACE, *winner.ranks[:-1]))
        others = {hands.best(some).value for some in combinations(cards, hands.size)} - {winner}
        return max({ace_high, *others}) < loser < winner

    def settled_as(self, pays: Pay) -> Payout:
        """With an Ante Bonus and the side bet as they are due. A Blind goes with the hand."""
        ante, bonus, due = self.dealt.seat.ante, self.house.game.bonus, self.due
        if bonus.stake:
            due = self.with_bonus(bonus.gain(self.mine.value.category, pays.play))
        play = ante * (self.dealt.seat.stake * pays.play)
        return due._replace(ante=ante * pays.ante, play=play)

    def with_bonus(self, antes: float) -> Payout:
        return self.due._replace(bonus=self.dealt.seat.ante * Decimal(antes))

    def with_side(self, odds: float) -> Payout:
        return self.due._replace(side=self.dealt.seat.side * Decimal(odds) + 0)  # never minus zero


def _left_over(cards: Cards, best: BestHand) -> int:
    return max((rank_of(card) for card in cards if card not in best.cards), default=-1)
