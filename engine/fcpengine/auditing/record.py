"""A record of play: rounds, each with one dealer hand and the seats that played against it.

Video shows only some of the cards, so everything here may be known only in part.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import count, groupby
from operator import attrgetter
from typing import NamedTuple, Self

from fcpengine.cards import Card, Cards, rank_of
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind, read_of

_MOST_DIGITS = 9  # in a round's number


class Holding(NamedTuple):
    """What the record says of one hand."""

    reads: tuple[Read | None, ...]  # one for each card, as written; None if it was not seen
    named: range | None = None  # the strengths that fit a name, like "pair of 9s"

    @classmethod
    def of(cls, cards: Iterable[Card], kind: ReadKind = ReadKind.CARD) -> Self:
        return cls(tuple(read_of(card, kind) for card in cards))

    @classmethod
    def unseen(cls, size: int) -> Self:
        return cls((None,) * size)

    @property
    def is_unseen(self) -> bool:
        return self.named is None and not any(self.reads)

    @property
    def cards(self) -> Cards | None:
        """If every one is known."""
        known = tuple(read.value for read in self.reads if read and not read.is_partial)
        return known if len(known) == len(self.reads) else None

    @property
    def ranks(self) -> tuple[int, ...] | None:
        """If every one is known."""
        known = tuple(rank for rank in map(rank_in, self.reads) if rank is not None)
        return known if len(known) == len(self.reads) else None


def rank_in(read: Read | None) -> int | None:
    if read is None or read.kind not in (ReadKind.CARD, ReadKind.RANK):
        return None
    return read.value if read.is_partial else rank_of(read.value)


def exactly(stake: int) -> range:
    return range(stake, stake + 1)


def any_raise(game: Game) -> range:
    return range(1, game.actions[-1].stake + 1)


def any_action(game: Game) -> range:
    return range(game.actions[-1].stake + 1)


class Seat(NamedTuple):
    """One player's hand in a round. Money is None where the record does not give it."""

    row: int  # in the case; no two seats share one
    player: str
    holding: Holding
    stakes: range  # the antes that he may have added: 0 is a fold
    ante: Decimal | None = None
    sides: tuple[Decimal | None, ...] = ()  # on each of the game's side bets; () if there are none
    net: Decimal | None = None  # what he was really paid, as his gain
    won: bool | None = None  # as the record has it, for a hand that was played
    doubted: bool = False  # skipped, or not wholly readable: it can only count in his favor
    other_bet: Decimal | None = Decimal(0)  # that cannot be priced, such as a progressive

    @property
    def has_no_ante(self) -> bool:
        """He made only side bets, and so had nothing to decide."""
        return self.ante == 0

    @property
    def stake(self) -> int | None:
        return self.stakes[0] if len(self.stakes) == 1 else None


class Round(NamedTuple):
    holding: Holding  # the dealer's, up-card first
    seats: tuple[Seat, ...]  # at least one, in order of row
    dealer: str = ""  # "" if he is not named
    label: str = ""  # the record's own number for it
    time: str = ""
    is_twin: bool = False  # it may be an earlier round over again, with other dealer cards
    table: str = ""
    sitting: str = ""
    visit: int = 0  # that table at that sitting: its place in the order of play, from 0
    visit_name: str = ""  # as much of the two as tells it from the record's other visits
    board: tuple[Read | None, ...] = ()  # in the order turned; None for a card that was not seen

    def name(self, number: int) -> str:
        """`22`, or `22 (Friday)`. `number` stands in for a label."""
        own = self.label or str(number)
        return f"{own} ({self.visit_name})" if self.visit_name else own


def round_numbers(rounds: Sequence[Round]) -> list[int]:
    """The record's own, in its order. Empty unless every round has a whole number to itself."""
    labels = (each.label for each in rounds)
    numbers = [int(label) for label in labels if label.isdecimal() and len(label) <= _MOST_DIGITS]
    return numbers if len(set(numbers)) == len(rounds) else []


def by_visit(rounds: Sequence[Round]) -> list[list[Round]]:
    """In order of play. Numbered rounds go by number, so that sorting a sheet sways nothing."""
    visit = attrgetter("visit")
    visits = (list(own) for _, own in groupby(sorted(rounds, key=visit), visit))
    return [
        sorted(own, key=lambda each: int(each.label)) if round_numbers(own) else own
        for own in visits
    ]


def in_order_of_play(rounds: Sequence[Round]) -> list[Round]:
    return [each for visit in by_visit(rounds) for each in visit]


def observed(game: Game, dealt: Iterable[DealtRound], players: Sequence[str]) -> list[Round]:
    """As an operator who misses nothing would chart them. Rows and rounds are numbered from 1.

    A raise whose cards were never shown has lost.
    """
    rows = count(1)

    def seat_of(player: str, seat: DealtSeat) -> Seat:
        held = Holding.of(seat.cards) if seat.cards else Holding.unseen(game.player_cards)
        won = False if seat.stake and not seat.cards else None
        return Seat(next(rows), player, held, exactly(seat.stake), seat.ante or None, won=won)

    def round_of(number: int, each: DealtRound) -> Round:
        seats, board = tuple(map(seat_of, players, each.seats)), Holding.of(each.board).reads
        return Round(Holding.of(each.cards), seats, each.dealer, str(number), board=board)

    return list(map(round_of, count(1), dealt))
