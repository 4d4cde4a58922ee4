"""What the player knows when he must act, checked once so that the kernels need not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fcpengine.cards import Cards, CardsLike, check_distinct, format_cards, parse_cards
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.reads import MAX_PARTIAL_READS, Read, parse_reads
from fcpengine.rules import MAX_DEAD_CARDS


@dataclass(frozen=True)
class Situation:
    game: Game
    player: Cards
    dealer: Cards = ()
    dead: Cards = ()
    partial: tuple[Read, ...] = ()  # dealer cards that were seen only in part

    def __post_init__(self) -> None:
        check_distinct(
            {
                "the player’s hand": self.player,
                "the dealer’s hand": self.dealer,
                "the dead cards": self.dead,
            }
        )
        if len(self.player) != (needed := self.game.player_cards):
            given = f"{len(self.player)} ({format_cards(self.player)})" if self.player else "none"
            short = needed - len(self.player)
            fault = f"{short} missing" if short > 0 else f"{-short} too many"
            raise InputError(f"the player needs {needed} cards but has {given}: {fault}")
        check_sizes(self.game, self.known, len(self.dead))
        if len(self.partial) > MAX_PARTIAL_READS:
            raise InputError(
                f"at most {MAX_PARTIAL_READS} reads can be partial, not {len(self.partial)}"
            )

    @property
    def known(self) -> int:
        """How many of the dealer's cards were seen, wholly or in part."""
        return len(self.dealer) + len(self.partial)

    @classmethod
    def of(cls, game: Game, player: Cards, seen: Sequence[Read], dead: Cards = ()) -> Self:
        whole = tuple(read.value for read in seen if not read.is_partial)
        return cls(game, player, whole, dead, tuple(read for read in seen if read.is_partial))

    @classmethod
    def parse(
        cls, game: Game, player: CardsLike, dealer: CardsLike = "", dead: CardsLike = ""
    ) -> Self:
        return cls.of(game, parse_cards(player), parse_reads(dealer), parse_cards(dead))


def check_sizes(game: Game, dealer: int, dead: int) -> None:
    if dealer > game.dealer_cards:
        raise InputError(f"the dealer has at most {game.dealer_cards} cards, not {dealer}")
    if dead > MAX_DEAD_CARDS:
        raise InputError(f"there can be at most {MAX_DEAD_CARDS} dead cards, not {dead}")
