"""A round while its keys are being typed, and the rows that it comes to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from fcpengine.auditing.record import any_raise, rank_in
from fcpengine.cards import RANK_NAMES, card_name, plural
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind
from fcptrainer.common.names import plain
from fcptrainer.storage.cases import SIDE_BETS, Entry
from fcptrainer.surveillance.rundown.checking.identity import UNNAMED
from fcptrainer.surveillance.rundown.street_words import STREET_NAMES, bets_on

FOLD, NOT_SEEN, MUCKED, WON, LOST = "fold", "not seen", "mucked", "won", "lost"
CHECK = "check"
BETS = ("ante", *SIDE_BETS)
CARRIED = ("player", "player_id", "dealer", "dealer_id", *BETS)
_BLANK = Entry()


@dataclass
class Hand:
    """The dealer's or a seat's. The dealer's `cells` hold what the whole round shares, and any
    board takes the first places of his hand, since it is turned before his own cards."""

    size: int
    cells: Entry = _BLANK
    reads: list[Read | None] = field(default_factory=list)  # None for a card that was not seen
    is_closed: bool = False  # the rest were not seen
    name: str = ""  # in place of the rest: "Pair of nines"
    is_dealer: bool = False
    is_empty: bool = False  # nobody played the seat this round
    board_size: int = 0
    checks: int = 0  # so far, where a round is typed street by street

    @classmethod
    def of_dealer(cls, game: Game, cells: Entry = _BLANK) -> Self:
        size = game.board_cards + game.dealer_cards
        return cls(size, cells, is_dealer=True, board_size=game.board_cards)

    @property
    def title(self) -> str:
        return plain(
            self.cells.dealer or "Dealer" if self.is_dealer else self.cells.player or UNNAMED
        )

    @property
    def has_cards(self) -> bool:
        return self.is_closed or len(self.reads) == self.size

    @property
    def is_done(self) -> bool:
        return self.is_empty or (self.has_cards and (self.is_dealer or bool(self.cells.action)))

    @property
    def is_begun(self) -> bool:
        return bool(self.reads or self.is_closed or self.cells.action or self.checks)

    @property
    def faces(self) -> list[Read | None]:
        """Those that are on the table so far."""
        unseen = self.size - len(self.reads) if self.is_closed else 0
        return self.reads + [None] * unseen

    @property
    def own_faces(self) -> list[Read | None]:
        """Without the board."""
        return self.faces[self.board_size :]

    @property
    def spoken(self) -> str:
        if self.is_empty:
            return f"{self.title}: empty"
        action = self.cells.action or (CHECK if self.checks else "")
        said = ", ".join(filter(None, [*map(_spoken, self.own_faces), self.name, action]))
        board = ", ".join(map(_spoken, self.faces[: self.board_size]))
        return f"Board: {board}. {self.title}: {said}" if board else f"{self.title}: {said}"

    def write(self, **cells: Any) -> None:
        self.cells = self.cells._replace(**cells)

    def carried(self) -> "Hand":
        """As the next round finds it."""
        cells = Entry(**{name: getattr(self.cells, name) for name in CARRIED})
        return Hand(self.size, cells, is_dealer=self.is_dealer, board_size=self.board_size)


@dataclass
class Draft:
    game: Game
    hands: list[Hand]  # the dealer's first
    is_reseated: bool = False  # its people or bets were changed by hand

    @classmethod
    def seating(cls, game: Game, seats: Iterable[Entry] = (), dealer: str = "") -> Self:
        hands = [Hand(game.player_cards, cells) for cells in list(seats) or [Entry("Seat 1")]]
        return cls(game, [Hand.of_dealer(game, Entry(dealer=dealer)), *hands])

    @property
    def dealer(self) -> Hand:
        return self.hands[0]

    @property
    def board(self) -> list[Read | None]:
        """As far as it is typed."""
        return self.dealer.faces[: self.game.board_cards]

    @property
    def seats(self) -> list[Hand]:
        return self.hands[1:]

    @property
    def playing(self) -> list[Hand]:
        return [seat for seat in self.seats if not seat.is_empty]

    @property
    def is_begun(self) -> bool:
        return any(hand.is_begun for hand in self.hands)

    def carried(self) -> "Draft":
        return Draft(self.game, [hand.carried() for hand in self.hands])

    def copy(self) -> "Draft":
        return replace(self, hands=[replace(hand, reads=list(hand.reads)) for hand in self.hands])

    def bring_back(self, seat: Hand) -> None:
        """One that was marked empty, unless its cards have gone to another since."""
        for read in filter(None, seat.reads):
            self.check_free(read, None)
        seat.is_empty = False

    def check_free(self, read: Read, instead_of: Read | None) -> None:
        """Refuse a card that is on the table already, or a fifth of its rank."""
        held = [
            (each, hand) for hand in self.hands if not hand.is_empty for each in hand.reads if each
        ]
        for each, hand in held:
            if each == read != instead_of and not read.is_partial:
                if read in self.board:
                    raise InputError(f"the {read.label} is already on the board")
                owner = "the dealer" if hand.is_dealer else hand.title
                raise InputError(f"the {read.label} is already in {owner}’s hand")
        rank = rank_in(read)
        of_rank = sum(rank_in(each) == rank for each, _ in held) - (rank_in(instead_of) == rank)
        if rank is not None and of_rank >= 4:
            raise InputError(f"this round has four {plural(rank)} already")

    def entry(self, seat: Hand, number: str) -> Entry:
        """`number` is the round's, unless it has been given one."""
        dealer, up = self.dealer, self.game.up_cards
        return seat.cells._replace(
            hand=dealer.cells.hand or number,
            player_cards=seat.name or _written(seat.faces, MUCKED),
            up_card=_written(dealer.own_faces[:up], NOT_SEEN) if up else "",
            hole_cards=dealer.name or _written(dealer.own_faces[up:], NOT_SEEN),
            board=_written(self.board, NOT_SEEN) if dealer.board_size else "",
            dealer=dealer.cells.dealer,
            dealer_id=dealer.cells.dealer_id,
            time=dealer.cells.time,
        )

    def entries(self, number: str) -> list[Entry]:
        return [self.entry(seat, number) for seat in self.playing]


def action_text(game: Game, stakes: range) -> str:
    """As a run-down writes it, and as it is stored."""
    if stakes[0] == 0:
        return FOLD if len(stakes) == 1 else NOT_SEEN
    word = game.play_code
    if len(stakes) > 1 and stakes != any_raise(game) and stakes == bets_on(game, 0):
        return f"{word} {STREET_NAMES[0]}"
    return word if len(stakes) > 1 or game.has_one_line else f"{word} {stakes[0]}"


def next_after(label: str) -> str:
    """`Seat 4` after `Seat 3`, and `010` after `009`; nothing unless it ends in a number."""
    stem = label.rstrip("0123456789")
    digits = label[len(stem) :]
    return f"{stem}{int(digits) + 1:0{len(digits)}}" if 0 < len(digits) < 20 else ""


def _written(faces: list[Read | None], if_none: str) -> str:
    return " ".join(read.text if read else "??" for read in faces) if any(faces) else if_none


def _spoken(read: Read | None) -> str:
    if read is None:
        return NOT_SEEN
    if read.kind is ReadKind.RANK:
        return RANK_NAMES[read.value]
    return read.label if read.is_partial else card_name(read.value)
