"""What the player knows when he must act, checked once so that the kernels need not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fcpengine.cards import Cards, CardsLike, check_distinct, format_cards, parse_cards
from fcpengine.errors import InputError
from fcpengine.reads import MAX_PARTIAL_READS, Read, parse_reads
from fcpengine.rules import DEALER_CARDS, MAX_DEAD_CARDS, PLAYER_CARDS


@dataclass(frozen=True)
class Situation:
    player: Cards
    dealer: Cards = ()
    dead: Cards = ()
    partial: tuple[Read, ...] = ()  # dealer cards that were only glimpsed

    def __post_init__(self) -> None:
        check_distinct(
            {
                "the player’s hand": self.player,
                "the dealer’s hand": self.dealer,
                "the dead cards": self.dead,
            }
        )
        if len(self.player) != PLAYER_CARDS:
            given = f"{len(self.player)} ({format_cards(self.player)})" if self.player else "none"
            short = PLAYER_CARDS - len(self.player)
            fault = f"{short} missing" if short > 0 else f"{-short} too many"
            raise InputError(f"the player needs {PLAYER_CARDS} cards but has {given}: {fault}")
        check_sizes(self.known, len(self.dead))
        if len(self.partial) > MAX_PARTIAL_READS:
            raise InputError(
                f"at most {MAX_PARTIAL_READS} reads can be partial, not {len(self.partial)}"
            )

    @property
    def known(self) -> int:
        """How many of the dealer's cards were seen, wholly or in part."""
        return len(self.dealer) + len(self.partial)

    @classmethod
    def of(cls, player: Cards, seen: Sequence[Read], dead: Cards = ()) -> Self:
        whole = tuple(read.value for read in seen if not read.is_partial)
        return cls(player, whole, dead, tuple(read for read in seen if read.is_partial))

    @classmethod
    def parse(cls, player: CardsLike, dealer: CardsLike = "", dead: CardsLike = "") -> Self:
        return cls.of(parse_cards(player), parse_reads(dealer), parse_cards(dead))


def check_sizes(dealer: int, dead: int) -> None:
    if dealer > DEALER_CARDS:
        raise InputError(f"the dealer has at most {DEALER_CARDS} cards, not {dealer}")
    if dead > MAX_DEAD_CARDS:
        raise InputError(f"there can be at most {MAX_DEAD_CARDS} dead cards, not {dead}")
