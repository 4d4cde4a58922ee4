"""A stretch of play, holding just what is shown of it."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Self

from fcpengine.auditing import Round, Terms, observed
from fcpengine.cards import Cards, rank_of
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.games import Game
from fcpengine.rules import Outcome

_ONE_PLAYER = "This player"
_MUCKED = 0.3  # of the losers that have no bonus to collect
_LOSSES = Outcome.LOSE, Outcome.LOSE_UNQUALIFIED


@dataclass(frozen=True)
class Tape:
    game: Game
    antes: tuple[int, ...]  # of each seat
    rounds: tuple[DealtRound, ...]

    @classmethod
    def of_one(cls, game: Game, rounds: Iterable[DealtRound]) -> Self:
        """One player, with every card showing."""
        return cls(game, (1,), tuple(rounds))

    @classmethod
    def filmed(
        cls, game: Game, rng: random.Random, antes: Sequence[int], rounds: Iterable[DealtRound]
    ) -> Self:
        """What a camera keeps of rounds whose cards are all known."""

        def seen(seat: DealtSeat, dealt: DealtRound) -> DealtSeat:
            paid = game.settle(seat.cards, dealt.cards, seat.stake, dealt.board)
            mucks = paid.outcome in _LOSSES and paid.bonus <= 0 and rng.random() < _MUCKED
            return seat._replace(cards=()) if mucks or not seat.stake else seat

        kept = (x._replace(seats=tuple(seen(seat, x) for seat in x.seats)) for x in rounds)
        return cls(game, tuple(antes), tuple(kept))

    @property
    def is_of_one(self) -> bool:
        return len(self.antes) == 1

    @property
    def seats(self) -> list[str]:
        numbers = range(1, len(self.antes) + 1)
        return [_ONE_PLAYER] if self.is_of_one else [f"Seat {number}" for number in numbers]

    @cached_property
    def dealers(self) -> list[str]:
        return list(dict.fromkeys(each.dealer for each in self.rounds))

    @property
    def question(self) -> str:
        if self.is_of_one:
            return "Is this player hole-carding?"
        return "Who, if anyone, is hole-carding, and under which dealer?"

    @property
    def terms(self) -> Terms:
        return Terms(dealt_order=True, complete=True, game=self.game)

    def net(self, shown: DealtRound, place: int) -> float:
        """That seat's gain, in money."""
        game, (cards, stake, *_) = self.game, shown.seats[place]
        if cards:
            return self.antes[place] * game.settle(cards, shown.cards, stake, shown.board).net
        beaten = game.outcome(-1, game.hands.best(shown.cards + shown.board).strength)
        return self.antes[place] * game.settlement(stake, beaten, min(game.hands.categories)).net

    def as_charted(self) -> list[Round]:
        """By an operator who misses nothing."""
        antes = [Decimal(0 if self.is_of_one else ante) for ante in self.antes]

        def with_antes(shown: DealtRound) -> DealtRound:
            seats = zip(shown.seats, antes, strict=True)
            return shown._replace(seats=tuple(seat._replace(ante=ante) for seat, ante in seats))

        return observed(self.game, map(with_antes, self.rounds), self.seats)


def arranged(game: Game, cards: Cards, board: Cards = ()) -> Cards:
    """As a dealer lays a hand out: the cards that play, with any sets first, and then the rest."""
    best = game.hands.best(cards + board)
    ranks = [rank_of(card) for card in best.cards]
    plays = sorted(best.cards, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True)
    return (*(x for x in plays if x in cards), *sorted(set(cards) - set(plays), reverse=True))


def street_of(game: Game, stake: int) -> int:
    """The street on which a hand that ends with that stake was bet, or folded."""
    stakes = [{action.stake for action in street.labels} for street in game.streets]
    return max((street for street, allowed in enumerate(stakes) if stake in allowed), default=0)
