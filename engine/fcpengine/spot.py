"""One decision: what the player knows when he must act, checked once so that solvers need not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from fcpengine.cards import (
    MAX_TEXT,
    Card,
    Cards,
    CardsLike,
    check_distinct,
    format_cards,
    parse_cards,
)
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.reads import Read, parse_reads
from fcpengine.rules import MAX_DEAD_CARDS, Action
from fcpengine.streets import Flashed, Holder, Street, Valuation

FlashedLike = str | Iterable[str | int | None]


@dataclass(frozen=True)
class Spot:
    game: Game
    player: Cards
    dealer: Cards = ()
    dead: Cards = ()  # other seats' cards
    partial: tuple[Read, ...] = ()  # dealer cards that were seen only in part
    board: Cards = ()  # those that are turned
    earlier: tuple[Action, ...] = ()  # one for each street before this one
    flashed: Flashed = ()

    def __post_init__(self) -> None:
        check_distinct(
            {
                "the player’s hand": self.player,
                "the dealer’s hand": self.dealer,
                "the dead cards": self.dead,
                "the board": self.board,
                "the flashed cards": tuple(card for card in self.flashed if card is not None),
            }
        )
        self._check_street()
        if len(self.player) != (needed := self.game.player_cards):
            given = f"{len(self.player)} ({format_cards(self.player)})" if self.player else "none"
            short = needed - len(self.player)
            fault = f"{short} missing" if short > 0 else f"{-short} too many"
            raise InputError(f"the player needs {needed} cards but has {given}: {fault}")
        check_sizes(self.game, self.known, len(self.dead))
        self.game.check_partial(len(self.partial))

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
    def at(
        cls,
        game: Game,
        player: Cards,
        dealer: Cards = (),
        board: Cards = (),
        flashed: Flashed = (),
        dead: Cards = (),
        partial: tuple[Read, ...] = (),
    ) -> Self:
        """On the street that has so many cards on the board, having checked until then."""
        sizes = [game.turned(Holder.BOARD, street) for street in range(len(game.streets))]
        if (board or flashed) and not game.board_cards:
            raise InputError(f"{game.title} has no board")
        if len(board) not in sizes:
            allowed = f"{', '.join(map(str, sizes[:-1]))} or {sizes[-1]}"
            raise InputError(f"the board needs {allowed} cards, not {len(board)}")
        earlier = (Action.CHECK,) * sizes.index(len(board))
        return cls(game, player, dealer, dead, partial, board, earlier, flashed)

    @classmethod
    def of(
        cls,
        game: Game,
        player: Cards,
        seen: Sequence[Read],
        dead: Cards = (),
        board: Cards = (),
        flashed: Flashed = (),
    ) -> Self:
        whole = tuple(read.value for read in seen if not read.is_partial)
        partial = tuple(read for read in seen if read.is_partial)
        return cls.at(game, player, whole, board, flashed, dead, partial)

    @classmethod
    def parse(
        cls,
        game: Game,
        player: CardsLike,
        dealer: CardsLike = "",
        dead: CardsLike = "",
        board: CardsLike = "",
        flashed: FlashedLike = "",
    ) -> Self:
        cards = parse_cards(player), parse_reads(dealer), parse_cards(dead), parse_cards(board)
        return cls.of(game, *cards, parse_flashed(flashed))

    def _check_street(self) -> None:
        game, street = self.game, len(self.earlier)
        taken = zip(self.earlier, game.streets, strict=False)
        if street >= len(game.streets) or not all(
            action in each.labels and game.goes_on(place, action)
            for place, (action, each) in enumerate(taken)
        ):
            raise InputError(f"{game.title} has no decision after {', '.join(self.earlier)}")
        turned = game.turned(Holder.BOARD, street)
        check_range("the number of cards on the board", len(self.board), turned, turned)
        check_range("the number of flashed cards", len(self.flashed), 0, game.board_cards - turned)


def parse_flashed(cards: FlashedLike) -> Flashed:
    """In order, with `??` or None for one that was not seen."""
    if isinstance(cards, str):
        check_range("the number of characters in a list of cards", len(cards), 0, MAX_TEXT)
        cards = cards.replace("??", " ?? ").replace(",", " ").split()
    flashed: list[Card | None] = []
    for item in cards:
        flashed += [None] if item is None or item == "??" else parse_cards([item])
    return tuple(flashed)


def check_sizes(game: Game, dealer: int, dead: int) -> None:
    if dealer > game.dealer_cards:
        raise InputError(f"the dealer has at most {game.dealer_cards} cards, not {dealer}")
    if dead > MAX_DEAD_CARDS:
        raise InputError(f"there can be at most {MAX_DEAD_CARDS} dead cards, not {dead}")
