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

from fcpengine.errors import InputError
from fcptrainer.surveillance.charting.cursor import Cursor
from fcptrainer.surveillance.charting.draft import BETS, Draft, Hand
from fcptrainer.surveillance.charting.filling import BACKSPACE, ESCAPE, HAND_KEYS
from fcptrainer.surveillance.charting.naming import Naming
from fcptrainer.surveillance.charting.order import Order, Position
from fcptrainer.surveillance.charting.readings import after_key, with_branches
from fcptrainer.surveillance.charting.round_keeper import Book, RoundKeeper
from fcptrainer.surveillance.charting.text_prompts import TextPrompt, new_seat

ENTER, DELETE, OTHER_ORDER = "Enter", "Delete", "Z"
LEFT, RIGHT, UP, DOWN = "←", "→", "↑", "↓"
_ALSO = {"?": "X", "*": "X", "/": "M", "=": "+"}  # mostly for the number pad
_BETWEEN_CARDS = (" ", ",")
_MOVES: dict[str, Callable[[Cursor], None]] = {
    DELETE: Cursor.delete,
    LEFT: partial(Cursor.move, by=-1),
    RIGHT: partial(Cursor.move, by=1),
    UP: partial(Cursor.move_lines, by=-1),
    DOWN: partial(Cursor.move_lines, by=1),
}


class ChartStep(Enum):
    CARD = auto()
    ACTION = auto()
    NAME = auto()
    TEXT = auto()
    END = auto()


class Charting(RoundKeeper):
    """A key that cannot be taken raises `InputError` with why; so do all after it, until Esc."""

    asks_time = True

    def __init__(self, draft: Draft, book: Book, order: Order = Order.CARDS_FIRST) -> None:
        super().__init__(draft, book, order)
        self.refusal = ""
        self.keys_lost = 0  # since the refusal
        self._last_key = ""
        self._commands: dict[str, Callable[[], None]] = {
            ENTER: self._finish,
            OTHER_ORDER: self._show_other_order,
            ESCAPE: self._resume,
            "U": self._correct_last,
            "+": lambda: self._ask("A new seat", new_seat(self.draft), "player", *self.bets),
            "-": self._remove,
            "I": self._ask_name,
            "B": lambda: self._ask("{}’s bets", self.cursor.seat_last_touched, *self.bets),
            "G": lambda: self._ask("What {} was really paid", self.cursor.seat_just_done, "net"),
            "O": lambda: self._ask("A note on {}", self.cursor.seat_just_done, "note"),
            "V": self._ask_time,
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
    def line_to_remove(self) -> int:
        return 0 if self.cursor.is_on_dealer else min(self.spot.line, len(self.draft.seats))

    @property
    def has_other_order(self) -> bool:
        return len(with_branches(self.readings)) > 1

    def press(self, key: str) -> None:
        self.news, self.has_written = "", False
        if not self.refusal:
            with self._stopping():
                self._take(_ALSO.get(key, key))
        elif key == ESCAPE:
            self.refusal = ""
        else:
            self.keys_lost += 1
            raise InputError(self.refusal)

    def stop(self, reason: str) -> None:
        self.refusal, self.keys_lost = reason, 0
        self._last_key, self.cursor.is_half_a_ten = "", False
        del self.readings[1:]

    def go_to(self, spot: Position) -> None:
        self.cursor.go_to(spot)
        del self.readings[1:]
        self.text_prompt = None
        self.refusal = self._last_key = ""

    def answer(self, **cells: str) -> None:
        asked, seats = self.text_prompt, len(self.draft.seats)
        assert asked is not None
        with self._stopping():
            asked.answer(cells)
        if len(self.draft.seats) > seats:
            del self.readings[1:]
            if self.cursor.order is not Order.CARDS_FIRST:
                self.cursor.go_to_first_gap()
        line = next(at for at, hand in enumerate(self.draft.hands) if hand is asked.hand)
        for other in self.readings[1:]:
            hand = other.draft.hands[line]
            hand.cells = asked.hand.cells._replace(
                action=hand.cells.action, result=hand.cells.result
            )
            other.draft.is_reseated = self.draft.is_reseated
        if asked.fields == self.bets:
            self.news = self._bets_news(asked.hand)
        elif cells.get("time"):
            self.news = f"The video time is {asked.hand.cells.time}."
        self.text_prompt, self._last_key = None, ""

    @contextmanager
    def _stopping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.stop(str(error))
            raise

    # Reading the keys

    def _take(self, key: str) -> None:
        last, cursor = self._last_key, self.cursor
        if self.text_prompt:
            if key in (ESCAPE, ENTER):
                self.text_prompt = None
        elif key in _BETWEEN_CARDS:
            if cursor.is_half_a_ten and self.readings[1:]:  # so the 1 was a raise
                self.readings = [x for x in self.readings if not x.is_half_a_ten] or [cursor]
            return
        elif key == last == ENTER and not self.is_unfinished:
            return
        elif key == last and key in ("W", "L"):
            raise InputError(f"{key} was pressed twice, which would take the mark off again")
        elif key == BACKSPACE and self._is_untouched:
            self._take_back()
        elif key in HAND_KEYS or cursor.naming:
            self.readings = after_key(self.readings, key)
        elif cursor.is_half_a_ten:
            self._after_a_lone_one(key)
        elif key != ESCAPE or self.is_correcting:
            self._command(key)
        self._last_key = "" if key == last == "-" else key

    @property
    def _is_untouched(self) -> bool:
        cursor = self.cursor
        is_typing = cursor.naming or cursor.is_half_a_ten
        return cursor.is_at_start and not is_typing and not self.is_correcting

    def _after_a_lone_one(self, key: str) -> None:
        """It was a raise, if any reading took it so."""
        raises = [cursor for cursor in self.readings if not cursor.is_half_a_ten]
        if raises and key != ESCAPE:
            self.readings = raises
            self._command(key)
        else:
            self.readings = after_key([self.cursor], key)

    def _command(self, key: str) -> None:
        cursor = self.cursor
        if key in _MOVES:
            del self.readings[1:]
            cursor.suitless, cursor.typed_in, cursor.is_led_to_action = None, None, False
            _MOVES[key](cursor)
        elif key in self._commands:
            self._commands[key]()
        else:
            raise InputError(f"{key} means nothing here")

    def _show_other_order(self) -> None:
        shown, *others = with_branches(self.readings)
        if not others:
            raise InputError("these keys fit no other order")
        self.readings = [*others, shown]
        for reading in self.readings:  # only the one that was asked for needs no check
            reading.has_changed_order = reading is not self.cursor

    def _ask_time(self) -> None:
        last = self.book.last_time(self.is_correcting)
        title = f"After {last}: the last digits will do." if last else "For 21:04:10, type 210410."
        self.text_prompt = TextPrompt(title, self.draft, self.draft.dealer, ("time", "hand"), last)

    # Seats

    def _ask(self, title: str, hand: Hand, *fields: str) -> None:
        self.text_prompt = TextPrompt(title.format(hand.title), self.draft, hand, fields)

    def _bets_news(self, seat: Hand) -> str:
        names = ("Ante", *(bet.name for bet in self.game.side_bets))
        amounts = zip(names, (getattr(seat.cells, field) for field in self.bets), strict=True)
        bets = ", ".join(f"{name} {amount}" for name, amount in amounts if amount)
        return f"{seat.title}’s bets from this round on: {bets or 'not known'}."

    def _ask_name(self) -> None:
        if not self.cursor.is_on_dealer:
            self._ask("From this round on, {} is", self.cursor.seat_at_hand, "player")
        else:
            self._ask("From this round on, the dealer is", self.draft.dealer, "dealer")

    def _remove(self) -> None:
        """A seat; or, from the dealer's line, the whole round."""
        line = self.line_to_remove
        if line and len(self.draft.seats) == 1:
            raise InputError("the last seat cannot be removed: I renames it")
        if not self.is_removing:
            return
        if line:
            del self.draft.hands[line]
            self.draft.is_reseated = True
            self.go_to(Position(line))
            self.cursor.move_on()
        elif self.is_correcting:
            self.book.correct(None)
            self.news = f"Round {self.number} is deleted. Ctrl+Z under Hands brings it back."
            self.has_written = True
            self._resume()
        else:
            self._start(self.draft.carried())
