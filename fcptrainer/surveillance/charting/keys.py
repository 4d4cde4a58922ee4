"""Charting a round by keys, for an operator whose eyes are on the video.

Hands fill in order, with no key between them. A rank lays a card and a suit completes it, so ranks
alone need no mode, and a missed suit puts nothing out of step. Only Enter ends a round, and only a
whole one, so a key too many or too few is refused in the round where it fell. The keys after a
refusal would be out of step, so none is taken until the operator has looked.

A key is a capital, a digit or a sign, or one of the names below.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from fcpengine.auditing.record import any_raise, exactly
from fcpengine.cards import SUITS
from fcpengine.errors import InputError
from fcptrainer.surveillance.charting import filling
from fcptrainer.surveillance.charting.cursor import Cursor, Position
from fcptrainer.surveillance.charting.draft import BETS, LOST, WON, Draft, Hand
from fcptrainer.surveillance.charting.naming import RANK_KEYS, Naming
from fcptrainer.surveillance.charting.round_keeper import Book, RoundKeeper
from fcptrainer.surveillance.charting.text_prompts import TextPrompt, new_seat

ENTER, BACKSPACE, DELETE, ESCAPE = "Enter", "Backspace", "Delete", "Esc"
LEFT, RIGHT, UP, DOWN = "←", "→", "↑", "↓"
_ALSO = {"?": "X", "*": "X", "/": "M", "=": "+"}  # mostly for the number pad
_BETWEEN_CARDS = (" ", ",")
_HAND_KEYS = frozenset([*RANK_KEYS, *SUITS.upper(), *"01XMFNEWLRP", *_BETWEEN_CARDS, ENTER])
_FILLING_KEYS = frozenset([*RANK_KEYS, *"XMFNE"])
_MOVING_KEYS = (LEFT, RIGHT, UP, DOWN, BACKSPACE, DELETE, "-")


class ChartStep(Enum):
    CARD = auto()
    ACTION = auto()
    NAME = auto()
    TEXT = auto()
    END = auto()


class _Fork(NamedTuple):
    """Where an action that was in already may have been typed again, or passed over."""

    draft: Draft
    line: int
    keys: list[str]  # since then


class Charting(RoundKeeper):
    """A key that cannot be taken raises `InputError` with why; so do all after it, until Esc."""

    def __init__(self, draft: Draft, book: Book) -> None:
        super().__init__(draft, book)
        self.refusal = ""
        self.keys_lost = 0  # since the refusal
        self._fork: _Fork | None = None
        self._last_key = ""
        self._moves: dict[str, Callable[[Cursor], None]] = {
            DELETE: Cursor.delete,
            LEFT: partial(Cursor.move, by=-1),
            RIGHT: partial(Cursor.move, by=1),
            UP: partial(Cursor.move_lines, by=-1),
            DOWN: partial(Cursor.move_lines, by=1),
            "X": filling.mark_unseen,
            "M": filling.muck,
            "F": filling.fold,
            "N": filling.begin_name,
            "E": filling.toggle_empty,
            "W": partial(filling.toggle_result, result=WON),
            "L": partial(filling.toggle_result, result=LOST),
        }
        self._commands: dict[str, Callable[[], None]] = {
            ENTER: self._finish,
            BACKSPACE: self._back,
            ESCAPE: self._resume,
            "U": self._correct_last,
            "+": lambda: self._ask("A new seat", new_seat(self.draft), "player", *self.bets),
            "-": self._remove,
            "I": self._ask_name,
            "B": lambda: self._ask("{}’s bets", self.cursor.seat_last_touched, *self.bets),
            "G": lambda: self._ask("What {} was really paid", self.cursor.seat_just_done, "net"),
            "O": lambda: self._ask("A note on {}", self.cursor.seat_just_done, "note"),
            "V": lambda: self._ask("This round", self.draft.dealer, "time", "hand"),
        }

    @property
    def naming(self) -> Naming | None:
        return self.cursor.naming

    @property
    def step(self) -> ChartStep:
        if self.text_prompt or self.naming:
            return ChartStep.TEXT if self.text_prompt else ChartStep.NAME
        if self.cursor.hand is None:
            return ChartStep.END
        return ChartStep.ACTION if self.cursor.is_on_action else ChartStep.CARD

    @property
    def bets(self) -> tuple[str, ...]:
        return BETS[: 1 + len(self.game.side_bets)]

    @property
    def is_removing(self) -> bool:
        """The key must be pressed twice."""
        return self._last_key == "-"

    @property
    def stake_keys(self) -> dict[str, range]:
        raises = any_raise(self.game)
        keys = {str(stake): exactly(stake) for stake in (*raises, 0)}
        return keys | {self.game.play_code[0].upper(): raises}

    @property
    def is_half_a_ten(self) -> bool:
        return self._last_key == "1"

    def press(self, key: str) -> None:
        self.news, self.has_written = "", False
        if not self.refusal:
            with self._stopping():
                self._read(_ALSO.get(key, key))
        elif key == ESCAPE:
            self.refusal = ""
        else:
            self.keys_lost += 1
            raise InputError(self.refusal)

    def stop(self, reason: str) -> None:
        self.refusal, self.keys_lost = reason, 0
        self._fork, self._last_key = None, ""

    def go_to(self, spot: Position) -> None:
        self.cursor.go_to(spot)
        self.text_prompt = self._fork = None
        self.refusal = self._last_key = ""

    def answer(self, **cells: str) -> None:
        assert self.text_prompt is not None
        with self._stopping():
            self.text_prompt.answer(cells)
        if self.text_prompt.fields == self.bets:
            self.news = self._bets_news(self.text_prompt.hand)
        self.text_prompt, self._last_key = None, ""

    @contextmanager
    def _stopping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.stop(str(error))
            raise

    # Reading the keys

    def _read(self, key: str) -> None:
        """After a hand is mended, its action is taken as typed again, until that cannot be so."""
        cursor = self.cursor
        if cursor.is_led_to_action and key not in (*SUITS.upper(), *_BETWEEN_CARDS):
            cursor.is_led_to_action = False
            self._fork = _Fork(self.draft.copy(), self.spot.line, [])
        if key not in _HAND_KEYS:
            self._fork = None
        if fork := self._fork:
            fork.keys.append(key)
        try:
            self._take(key)
        except InputError:
            if not (fork and self._read_without_action(fork)):
                raise

    def _start(self, draft: Draft) -> None:
        self._fork = None
        super()._start(draft)

    def _read_without_action(self, fork: _Fork) -> bool:
        before, self.cursor = self.cursor, Cursor(fork.draft)
        self._fork, self._last_key = None, ""
        self.cursor.move_on(fork.line)
        try:
            for key in fork.keys:
                self._take(key)
        except InputError:
            self.cursor = before
            return False
        seat = fork.draft.hands[fork.line]
        self.news = f"{self.news} {seat.title}’s action stays {seat.cells.action}.".lstrip()
        return True

    def _take(self, key: str) -> None:
        last, cursor = self._last_key, self.cursor
        if self.is_half_a_ten:
            self._last_key = ""
            if key == "0":
                self._take("T")
            elif key not in (BACKSPACE, ESCAPE):
                raise InputError("a lone 1 is not a card, and no action is due: a ten is 10 or T")
            return
        if self.text_prompt:
            if key in (ESCAPE, ENTER):
                self.text_prompt = None
        elif key in _BETWEEN_CARDS or (key == last == ENTER and not self.is_unfinished):
            return
        elif key == last and key in ("W", "L"):
            raise InputError(f"{key} was pressed twice, which would take the mark off again")
        elif self.step is ChartStep.ACTION and key in self.stake_keys:
            cursor.suitless, cursor.typed_in = None, cursor.hand
            filling.act(cursor, self.stake_keys[key])
            key = ""
        elif key == "1" and (self.naming is None or self.naming.category is not None):
            cursor.open_hand()
        elif self.naming:
            self._name(self.naming, key)
        elif key in SUITS.upper():
            filling.add_suit(cursor, SUITS.upper().index(key))
        elif key != ESCAPE or self.is_correcting:
            self._command(key)
        self._last_key = "" if key == last == "-" else key

    def _command(self, key: str) -> None:
        cursor, seat = self.cursor, self.cursor.seat_at_hand
        suitless, cursor.suitless = cursor.suitless, None
        if key in RANK_KEYS:
            filling.lay_rank(cursor, RANK_KEYS[key])
        elif key in self._moves:
            self._moves[key](cursor)
        elif key in self._commands:
            self._commands[key]()
        elif key == "0":
            raise InputError("a lone 0 is not a card: a ten is 10 or T")
        elif key in self.stake_keys:
            raise InputError("the cards come before the action: M if they were not seen")
        else:
            raise InputError(f"{key} means nothing here")
        if self.text_prompt:
            cursor.suitless = suitless
        elif key in _FILLING_KEYS:
            cursor.typed_in = seat
        elif key in _MOVING_KEYS:
            cursor.typed_in = None

    def _name(self, naming: Naming, key: str) -> None:
        if key == ESCAPE or (key == BACKSPACE and not naming.back()):
            self.cursor.naming = None
        elif key != BACKSPACE and (name := naming.take(key)):
            filling.give_name(self.cursor, name)

    # Seats

    def _ask(self, title: str, hand: Hand, *fields: str) -> None:
        self.text_prompt = TextPrompt(title.format(hand.title), self.draft, hand, fields)

    def _bets_news(self, seat: Hand) -> str:
        names = ("Ante", *(bet.name for bet in self.game.side_bets))
        amounts = zip(names, (getattr(seat.cells, field) for field in self.bets), strict=True)
        bets = ", ".join(f"{name} {amount}" for name, amount in amounts if amount)
        return f"{seat.title}’s bets from this round on: {bets or 'not known'}."

    def _ask_name(self) -> None:
        if self.spot.line:
            self._ask("From this round on, {} is", self.cursor.seat_at_hand, "player")
        else:
            self._ask("From this round on, the dealer is", self.draft.dealer, "dealer")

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
            self.cursor.move_on(line)
        elif self.is_correcting:
            self.book.correct(None)
            self.news = f"Round {self.number} is deleted. Ctrl+Z under Hands brings it back."
            self.has_written = True
            self._resume()
        else:
            self._start(self.draft.carried())
