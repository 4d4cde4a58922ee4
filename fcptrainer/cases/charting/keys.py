"""Charting a round by keys, for an operator whose eyes are on the video.

Hands fill in order, with no key between them. A rank lays a card and a suit completes it, so ranks
alone need no mode, and a missed suit puts nothing out of step. Only Enter ends a round, and only a
whole one, so a slip is caught in the round where it was made.

A key is a capital, a digit or a sign, or one of the names below.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Protocol

from fcpengine.cards import SUITS
from fcpengine.errors import InputError
from fcpengine.reads import Read, ReadKind, read_of
from fcpengine.surveillance.record import any_action, any_raise, exactly
from fcptrainer.cases.charting.draft import BETS, CARRIED, FOLD, LOST, WON, Draft, Hand, action_text
from fcptrainer.cases.charting.naming import RANK_KEYS, Naming
from fcptrainer.cases.checking.cells import read_ante, read_net, read_side_bet
from fcptrainer.files.cell_limits import length_problem
from fcptrainer.storage.cases import Entry

ENTER, BACKSPACE, DELETE, ESCAPE = "Enter", "Backspace", "Delete", "Esc"
LEFT, RIGHT, UP, DOWN = "←", "→", "↑", "↓"
_ALSO = {"?": "X", "*": "X", "/": "M", "=": "+"}  # mostly for the number pad
_BETWEEN_CARDS = (" ", ",")
_READERS: dict[str, Callable[[str], object]] = {
    "ante": read_ante,
    "side_bet": read_side_bet,
    "second_side_bet": read_side_bet,
    "net": read_net,
}


class Book(Protocol):
    """Where rounds go."""

    @property
    def next_number(self) -> str: ...

    def add(self, draft: Draft) -> None: ...

    def last(self) -> Draft:
        """To be corrected. Raises `InputError` if it cannot be."""

    def correct(self, draft: Draft | None) -> None:
        """Put this in place of the round that `last` gave. None deletes it."""


class Step(Enum):
    CARD = auto()
    ACTION = auto()
    NAME = auto()
    QUESTION = auto()
    END = auto()


class Spot(NamedTuple):
    line: int  # 0 is the dealer's, and one past the last seat is the end of the round
    place: int = 0  # of a card; a seat's action comes after its last


class Question(NamedTuple):
    """For cells that are typed as text."""

    title: str
    hand: Hand  # which may be about to join the table
    fields: tuple[str, ...]


class Charting:
    """A key that cannot be taken raises `InputError`, and says why."""

    def __init__(self, draft: Draft, book: Book) -> None:
        self.draft, self.book, self.game = draft, book, draft.game
        self.spot = Spot(0)
        self.suitless: Spot | None = None  # the card that a suit would complete
        self.naming: Naming | None = None
        self.question: Question | None = None
        self.news = ""  # what the last key did to the record
        self._set_aside: Draft | None = None  # while the last round is corrected
        self._last_key = ""
        self._commands: dict[str, Callable[[], None]] = {
            ENTER: self._finish,
            BACKSPACE: self._back,
            DELETE: self._delete,
            ESCAPE: self._resume,
            LEFT: partial(self._move, -1),
            RIGHT: partial(self._move, 1),
            UP: lambda: self.go_to(Spot(max(self.spot.line - 1, 0))),
            DOWN: lambda: self.go_to(Spot(min(self.spot.line + 1, len(self.draft.hands)))),
            "X": self._unseen,
            "M": self._muck,
            "F": self._fold,
            "N": self._begin_name,
            "E": self._toggle_empty,
            "W": partial(self._toggle_result, WON),
            "L": partial(self._toggle_result, LOST),
            "U": self._take_back,
            "+": self._ask_new_seat,
            "-": self._remove,
            "I": self._ask_name,
            "B": lambda: self._ask("{}’s bets", self._seat_at_hand, *self.bets),
            "G": lambda: self._ask("What {} really got", self._seat_just_done, "net"),
            "O": lambda: self._ask("A note on {}", self._seat_just_done, "note"),
            "V": lambda: self._ask("This round", self.draft.dealer, "time", "hand"),
        }

    @property
    def hand(self) -> Hand | None:
        """None at the end of the round."""
        return next(iter(self.draft.hands[self.spot.line :]), None)

    @property
    def step(self) -> Step:
        if self.question or self.naming:
            return Step.QUESTION if self.question else Step.NAME
        if (hand := self.hand) is None:
            return Step.END
        return Step.ACTION if self.spot.place == hand.size else Step.CARD

    @property
    def bets(self) -> tuple[str, ...]:
        return BETS[: 1 + len(self.game.side_bets)]

    @property
    def number(self) -> str:
        return self.draft.dealer.cells.hand or self.book.next_number

    @property
    def is_correcting(self) -> bool:
        return self._set_aside is not None

    @property
    def is_removing(self) -> bool:
        """The key must be pressed twice."""
        return self._last_key == "-"

    @property
    def is_unfinished(self) -> bool:
        return self.is_correcting or self.draft.is_begun

    @property
    def stake_keys(self) -> dict[str, range]:
        raises = any_raise(self.game)
        keys = {str(stake): exactly(stake) for stake in (*raises, 0)}
        return keys | {self.game.play_wager[0]: raises}

    def press(self, key: str) -> None:
        key, taken, self.news = _ALSO.get(key, key), "", ""
        try:
            if (self._last_key, key) != ("1", "0"):  # the ten is laid already
                taken = self._take(key)
        finally:
            self._last_key = taken

    def go_to(self, spot: Spot) -> None:
        """Or to the nearest place before it where a key could go."""
        self.spot = max(each for each in self._stops() if each <= spot)
        self.suitless = self.naming = self.question = None
        self._last_key = ""

    def reseat(self, draft: Draft) -> None:
        """Take on another round's people and bets, unless that would undo some typing."""
        is_typed = self.draft.is_reseated or any(seat.is_begun for seat in self.draft.seats)
        if is_typed or self.is_correcting or self.question:
            return
        self.draft.hands[1:] = draft.seats
        self.draft.dealer.write(dealer=draft.dealer.cells.dealer)
        if self.spot.line:
            self._move_on(0)

    def problem(self, field: str, text: str) -> str:
        """With an answer to the question."""
        assert self.question is not None
        others = (seat for seat in self.draft.seats if seat is not self.question.hand)
        if field == "player" and not text:
            return "a seat needs a name"
        if field == "player" and text.casefold() in (seat.title.casefold() for seat in others):
            return f"{text} is at the table already"
        if field == "dealer" and not text and self.question.hand.cells.dealer:
            return "the new dealer needs a name"
        try:
            _READERS.get(field, str)(text)
        except InputError as error:
            return str(error)
        return length_problem(field, text)

    def answer(self, **cells: str) -> None:
        assert self.question is not None
        for field, text in cells.items():
            if cause := self.problem(field, text):
                raise InputError(cause)
        hand, self.question = self.question.hand, None
        # In a run-down, a bet that is left blank may be read as the one above.
        taken_down = [name for name in BETS[1:] if getattr(hand.cells, name)]
        hand.write(**cells)
        self.draft.is_reseated |= not cells.keys().isdisjoint(CARRIED)
        hand.write(**{name: "0" for name in taken_down if not getattr(hand.cells, name)})
        if all(hand is not each for each in self.draft.hands):
            self.draft.hands.append(hand)

    def _take(self, key: str) -> str:
        """Gives the key back if the next one may depend on it."""
        if self.question:
            if key in (ESCAPE, ENTER):
                self.question = None
        elif self.naming:
            return self._name(self.naming, key)
        elif key in SUITS.upper():
            self._suit(SUITS.upper().index(key))
        elif key not in _BETWEEN_CARDS and (key != ESCAPE or self.is_correcting):
            suitless, self.suitless = self.suitless, None
            try:
                taken = self._command(key)
            except InputError:
                self.suitless = suitless
                raise
            if self.question:
                self.suitless = suitless
            return taken
        return ""

    def _command(self, key: str) -> str:
        if self.step is Step.ACTION and key in self.stake_keys:
            self._act(self.stake_keys[key])
            return ""
        if key in RANK_KEYS:
            self.suitless = self._lay(Read(ReadKind.RANK, RANK_KEYS[key]))
        elif key in self._commands:
            was_removing = self.is_removing
            self._commands[key]()
            return "" if was_removing else key
        elif key in self.stake_keys:
            raise InputError("the cards come before the action: M if they were not seen")
        else:
            raise InputError(f"{key} means nothing here")
        return key

    # Cards

    def _open_hand(self) -> Hand:
        if (hand := self.hand) is None:
            raise InputError("every hand is in: Enter saves the round")
        if hand.is_empty:
            raise InputError(f"{hand.title} is marked empty: E brings it back")
        return hand

    def _lay(self, read: Read | None) -> Spot:
        """Over the card that is there if the hand is full, and otherwise in front of it."""
        hand, spot = self._open_hand(), self.spot
        if self.step is Step.ACTION:
            raise InputError(f"that hand is full: now {hand.title}’s action")
        faces, was_whole = hand.faces, hand.has_cards and not hand.name
        if read:
            self.draft.check_free(read, faces[spot.place] if was_whole else None)
        hand.reads = faces if was_whole else hand.reads
        hand.reads[spot.place : spot.place + was_whole] = [read]
        hand.is_closed, hand.name = False, ""
        if spot.place + 1 < hand.size and (was_whole or not hand.has_cards):
            self.spot = Spot(spot.line, spot.place + 1)
        else:
            self._move_on(spot.line)
        return spot

    def _suit(self, suit: int) -> None:
        if (spot := self.suitless) is None:
            raise InputError("a card’s rank comes before its suit")
        reads, self.suitless = self.draft.hands[spot.line].reads, None
        rank = reads[spot.place]
        assert rank is not None
        card = read_of(rank.cards[suit])
        try:
            self.draft.check_free(card, rank)
        except InputError:
            self._lift(spot)  # so that the round cannot be saved by one who has not noticed
            raise
        reads[spot.place] = card

    def _lift(self, spot: Spot) -> None:
        del self.draft.hands[spot.line].reads[spot.place]
        self.spot = spot

    def _unseen(self) -> None:
        if self.step is Step.ACTION:
            self._act(any_action(self.game))
        else:
            self._lay(None)

    def _muck(self) -> None:
        hand = self._open_hand()
        hand.is_closed = len(hand.reads) < hand.size
        self._move_on(self.spot.line)

    def _begin_name(self) -> None:
        hand = self._open_hand()
        shown = self.game.up_cards if hand.is_dealer else 0
        if len(hand.reads) < shown:
            raise InputError("the up-card comes first: X if it was not seen")
        if any(hand.reads[shown:]):
            raise InputError("a name stands in for the cards: take those back first")
        self.naming = Naming(self.game.hands)

    def _name(self, naming: Naming, key: str) -> str:
        name = ""
        if key == ESCAPE or (key == BACKSPACE and not naming.back()):
            self.naming = None
        elif key == BACKSPACE or key in _BETWEEN_CARDS:
            pass
        elif naming.category is None:
            naming.choose(key)
        elif key in RANK_KEYS:
            name = naming.add(RANK_KEYS[key])
        elif key == "X":
            name = naming.category.label
        else:
            raise InputError("now its rank: X if that was not seen")
        if name:
            hand = self._open_hand()
            del hand.reads[self.game.up_cards if hand.is_dealer else 0 :]
            hand.name, hand.is_closed, self.naming = name, True, None
            self._move_on(self.spot.line)
        return key if key in RANK_KEYS else ""

    # Seats

    def _open_seat(self) -> Hand:
        if (hand := self._open_hand()).is_dealer:
            raise InputError("the dealer’s cards come first: M if the rest were not seen")
        return hand

    def _fold(self) -> None:
        seat = self._open_seat()
        seat.is_closed = len(seat.reads) < seat.size
        self._act(exactly(0))

    def _act(self, stakes: range) -> None:
        seat = self._open_seat()
        seat.write(action=action_text(self.game, stakes))
        if seat.cells.action == FOLD:
            seat.write(result="")
        self._move_on(self.spot.line)

    def _toggle_empty(self) -> None:
        if (seat := self.hand) is not None and seat.is_empty:
            self._check_can_return(seat)
            seat.is_empty = False
        else:
            self._open_seat().is_empty = True
        self._move_on(self.spot.line)

    def _check_can_return(self, seat: Hand) -> None:
        for read in filter(None, seat.reads):
            self.draft.check_free(read, None)

    def _toggle_result(self, result: str) -> None:
        if (seat := self._seat_just_done).cells.action == FOLD:
            raise InputError(f"{seat.title} folded")
        seat.write(result="" if seat.cells.result == result else result)

    @property
    def _seat_at_hand(self) -> Hand:
        return self.draft.hands[min(max(self.spot.line, 1), len(self.draft.seats))]

    @property
    def _seat_just_done(self) -> Hand:
        """An action moves on to the next seat, but what follows it is still about this one."""
        so_far = self.draft.seats[: self.spot.line]
        begun = [seat for seat in so_far if seat.is_begun and not seat.is_empty]
        return begun[-1] if begun else self._seat_at_hand

    def _ask(self, title: str, hand: Hand, *fields: str) -> None:
        self.question = Question(title.format(hand.title), hand, fields)

    def _ask_name(self) -> None:
        if self.spot.line:
            self._ask("From this round on, {} is", self._seat_at_hand, "player")
        else:
            self._ask("From this round on, the dealer is", self.draft.dealer, "dealer")

    def _ask_new_seat(self) -> None:
        game, seats = self.game, self.draft.seats
        if game.dealer_cards + (len(seats) + 1) * game.player_cards > 52:
            raise InputError("the deck has no cards for another seat")
        taken = {seat.title for seat in seats}
        name = next_after(seats[-1].title) or f"Seat {len(seats) + 1}"
        while name in taken:
            name = next_after(name)
        self._ask("A new seat", Hand(game.player_cards, Entry(name)), "player", *self.bets)

    def _remove(self) -> None:
        """A seat; or, from the dealer's line, the whole round."""
        line = min(self.spot.line, len(self.draft.seats))
        if line and len(self.draft.seats) == 1:
            raise InputError("the last seat cannot be removed: I renames it")
        if not self.is_removing:
            return
        if line:
            del self.draft.hands[line]
            self.draft.is_reseated = True
            self._move_on(line)
        elif self.is_correcting:
            self.book.correct(None)
            self.news = f"Round {self.number} is deleted. Ctrl+Z under Hands brings it back."
            self._resume()
        else:
            self._start(self.draft.carried())

    # Moving

    def _stops(self) -> list[Spot]:
        stops = []
        for line, hand in enumerate(self.draft.hands):
            places = len(hand.reads) + 1
            if hand.has_cards and not hand.name:
                places = hand.size
            stops += [Spot(line, place) for place in range(1 if hand.is_empty else places)]
            if hand.has_cards and not hand.is_dealer and not hand.is_empty:
                stops.append(Spot(line, hand.size))
        return [*stops, Spot(len(self.draft.hands))]

    def _move(self, by: int) -> None:
        if by < 0:
            self.spot = max((each for each in self._stops() if each < self.spot), default=Spot(0))
        else:
            self.spot = min((each for each in self._stops() if each > self.spot), default=self.spot)

    def _move_on(self, line: int) -> None:
        """To the first thing that is missing, looking from this line on and then from the top."""
        hands = self.draft.hands
        self.spot = Spot(len(hands))
        for each in (*range(line, len(hands)), *range(min(line, len(hands)))):
            if not (hand := hands[each]).is_done:
                self.spot = Spot(each, hand.size if hand.has_cards else len(hand.reads))
                return

    def _back(self) -> None:
        """Takes back one key's worth of whatever comes before the spot."""
        line, place = self.spot
        if (hand := self.hand) is not None and place and not hand.is_empty:
            self._back_in(line, place)
        elif line:
            self._back_from_end(line - 1)
        elif not self.is_unfinished:
            self._take_back()

    def _back_from_end(self, line: int) -> None:
        hand = self.draft.hands[line]
        if hand.is_empty:
            self._check_can_return(hand)
            hand.is_empty = False
            self.go_to(Spot(line, hand.size))
        elif hand.cells.action:
            is_racked = hand.cells.action == FOLD and not hand.name
            hand.is_closed = hand.is_closed and not is_racked
            hand.write(action="", result="")
            self.go_to(Spot(line, hand.size))
        elif hand.is_begun:
            self._back_in(line, hand.size)
        else:
            self.spot = Spot(line)

    def _back_in(self, line: int, place: int) -> None:
        hand = self.draft.hands[line]
        if hand.is_closed and place > len(hand.reads):
            hand.is_closed, hand.name = False, ""
            self.spot = Spot(line, len(hand.reads))
            return
        spot = Spot(line, min(place, len(hand.reads)) - 1)
        if (read := hand.reads[spot.place]) is None or read.is_partial:
            hand.is_closed, hand.name = False, ""
            self._lift(spot)
        else:
            hand.reads[spot.place], self.suitless = read_of(read.value, ReadKind.RANK), spot

    def _delete(self) -> None:
        hand = self._open_hand()
        if self.step is Step.ACTION:
            hand.write(action="", result="")
            return
        hand.is_closed, hand.name = False, ""
        del hand.reads[self.spot.place : self.spot.place + 1]
        self.go_to(self.spot)

    # Rounds

    def _finish(self) -> None:
        self._move_on(0)
        if (hand := self.hand) is not None:
            lacks = "an action" if hand.has_cards else "cards"
            raise InputError(f"not saved: {hand.title} still lacks {lacks}")
        if not self.draft.playing:
            raise InputError("not saved: every seat is empty")
        if not self.is_correcting:
            number = self.number
            self.book.add(self.draft)
            self.news = f"Round {number} is saved."
            self._start(self.draft.carried())
            return
        self.book.correct(corrected := self.draft)
        self.news = f"Round {self.number} is corrected."
        self._resume()
        self.reseat(corrected.carried())

    def _take_back(self) -> None:
        if not self.is_correcting:
            last, self._set_aside = self.book.last(), self.draft
            self._start(last)

    def _resume(self) -> None:
        if self._set_aside is not None:
            draft, self._set_aside = self._set_aside, None
            self._start(draft)

    def _start(self, draft: Draft) -> None:
        self.draft = draft
        self._move_on(0)


def next_after(label: str) -> str:
    """`Seat 4` after `Seat 3`, and `010` after `009`; nothing unless it ends in a number."""
    stem = label.rstrip("0123456789")
    digits = label[len(stem) :]
    return f"{stem}{int(digits) + 1:0{len(digits)}}" if 0 < len(digits) < 20 else ""
