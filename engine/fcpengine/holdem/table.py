"""What a Hold'em question may be, checked without loading the kernels."""

import re
from dataclasses import dataclass

from fcpengine.cards import DECK, Cards, check_distinct, format_cards, parse_cards
from fcpengine.errors import InputError, check_range
from fcpengine.hands import HandValue
from fcpengine.holdem.hands import BOARD_CARDS, HOLE_CARDS

MAX_SEATS, MAX_JACKPOT_SEATS = 10, 11
STREETS = {0: "Pre-flop", 3: "Flop", 4: "Turn", 5: "River"}


def parse_seat(text: str) -> Cards:
    """Two cards. Each that is unknown is `??`; a whole unknown hand may be `??` or `random`."""
    known, unknown = re.subn(r"(?i)random|unknown|\?+|xx", " ", text)
    cards = parse_cards(known)
    if len(cards) > HOLE_CARDS - bool(unknown) or (len(cards) < HOLE_CARDS and not unknown):
        given = f"{len(cards)} ({format_cards(cards)})" if cards else "none"
        raise InputError(
            f"a player needs {HOLE_CARDS} cards but has {given}; write ?? for an unknown card"
        )
    return cards


@dataclass(frozen=True)
class Table:
    seats: tuple[Cards, ...]  # fewer than two cards where some are unknown
    board: Cards = ()
    dead: Cards = ()

    def __post_init__(self) -> None:
        check_range("the number of players", len(self.seats), 2, MAX_SEATS)
        seats = {f"seat {number}": cards for number, cards in enumerate(self.seats, 1)}
        check_distinct(seats | {"the board": self.board, "the dead cards": self.dead})
        if len(self.board) not in STREETS:
            raise InputError(f"a board has 0, 3, 4 or 5 cards, not {len(self.board)}")
        room = len(DECK) - BOARD_CARDS - HOLE_CARDS * len(self.seats)
        check_range("the number of dead cards", len(self.dead), 0, room)

    @property
    def gone(self) -> Cards:
        return sum(self.seats, self.board + self.dead)

    @property
    def all_known(self) -> bool:
        return all(len(cards) == HOLE_CARDS for cards in self.seats)


@dataclass(frozen=True)
class HouseRule:
    """A hand of at least the minimum is strictly beaten. The options bind winner and loser."""

    minimum: HandValue
    both_play: bool = False  # the hand can be made with both hole cards
    pocket_pair: bool = False  # four of a kind is made with a pair in the hole
    quads_only: bool = False  # count just quads against other quads, as the exact figures do
