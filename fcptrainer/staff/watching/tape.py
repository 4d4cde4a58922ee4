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

        def seen(seat: DealtSeat, theirs: Cards) -> DealtSeat:
            paid = game.settle(seat.cards, theirs, seat.stake)
            mucks = paid.outcome is Outcome.LOSE and not paid.bonus and rng.random() < _MUCKED
            return seat._replace(cards=()) if mucks or not seat.stake else seat

        kept = (x._replace(seats=tuple(seen(seat, x.cards) for seat in x.seats)) for x in rounds)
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
        return "Who, if anyone, has information, and under which dealer?"

    @property
    def terms(self) -> Terms:
        return Terms(dealt_order=True, complete=True, game=self.game)

    def net(self, shown: DealtRound, place: int) -> float:
        """That seat's gain, in money."""
        cards, stake, *_ = shown.seats[place]
        if not cards:
            return self.antes[place] * self.game.payout(stake, Outcome.LOSE)
        return self.antes[place] * self.game.settle(cards, shown.cards, stake).net

    def as_charted(self) -> list[Round]:
        """By an operator who misses nothing."""
        antes = [Decimal(0 if self.is_of_one else ante) for ante in self.antes]

        def with_antes(shown: DealtRound) -> DealtRound:
            seats = zip(shown.seats, antes, strict=True)
            return shown._replace(seats=tuple(seat._replace(ante=ante) for seat, ante in seats))

        return observed(self.game, map(with_antes, self.rounds), self.seats)


def arranged(game: Game, cards: Cards) -> Cards:
    """As a dealer lays a hand out: the cards that play, with any sets first, and then the rest."""
    best = game.hands.best(cards)
    ranks = [rank_of(card) for card in best.cards]
    plays = sorted(best.cards, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True)
    return (*plays, *sorted(set(cards) - set(plays), reverse=True))
