"""One decision: what the player knows when he must act, checked once so that solvers need not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fcpengine.cards import Cards, CardsLike, check_distinct, format_cards, parse_cards
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.reads import MAX_PARTIAL_READS, Read, parse_reads
from fcpengine.rules import MAX_DEAD_CARDS, Action
from fcpengine.streets import Holder, Street, Valuation


@dataclass(frozen=True)
class Spot:
    game: Game
    player: Cards
    dealer: Cards = ()
    dead: Cards = ()  # other seats' cards
    partial: tuple[Read, ...] = ()  # dealer cards that were seen only in part
    board: Cards = ()  # those that are turned, and then any that were glimpsed
    earlier: tuple[Action, ...] = ()  # one for each street before this one

    def __post_init__(self) -> None:
        check_distinct(
            {
                "the player’s hand": self.player,
                "the dealer’s hand": self.dealer,
                "the dead cards": self.dead,
                "the board": self.board,
            }
        )
        self._check_street()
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
    def street(self) -> Street:
        return self.game.streets[len(self.earlier)]

    def solve(self) -> Valuation:
        return self.game.solver(self.game, self)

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

    def _check_street(self) -> None:
        game, street = self.game, len(self.earlier)
        taken = zip(self.earlier, game.streets, strict=False)
        is_allowed = all(action in each.labels for action, each in taken)
        if street >= len(game.streets) or not is_allowed or Action.FOLD in self.earlier:
            raise InputError(f"{game.title} has no decision after {', '.join(self.earlier)}")
        turned, most = game.turned(Holder.BOARD, street), game.turned(Holder.BOARD)
        check_range("the number of cards on the board", len(self.board), turned, most)


def check_sizes(game: Game, dealer: int, dead: int) -> None:
    if dealer > game.dealer_cards:
        raise InputError(f"the dealer has at most {game.dealer_cards} cards, not {dealer}")
    if dead > MAX_DEAD_CARDS:
        raise InputError(f"there can be at most {MAX_DEAD_CARDS} dead cards, not {dead}")
