"""The round on the table: saving it, and setting it aside while the last one is corrected."""

from typing import Protocol

from fcpengine.errors import InputError
from fcptrainer.surveillance.charting.cursor import START, Cursor
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.charting.order import Order, Position
from fcptrainer.surveillance.charting.readings import may_be_a_slip
from fcptrainer.surveillance.charting.text_prompts import TextPrompt


class Book(Protocol):
    """Where rounds go."""

    @property
    def next_number(self) -> str: ...

    def last_time(self, is_correcting: bool) -> str:
        """The latest video time before the round on the table."""

    def add(self, draft: Draft) -> None: ...

    def last(self) -> Draft:
        """To be corrected. Raises `InputError` if it cannot be."""

    def correct(self, draft: Draft | None) -> None:
        """Put this in place of the round that `last` gave. None deletes it."""


class RoundKeeper:
    """`Charting` adds the keys."""

    def __init__(self, draft: Draft, book: Book, order: Order = Order.CARDS_FIRST) -> None:
        self.book, self.game = book, draft.game
        self.readings = [Cursor(draft, order)]  # of the keys so far; the first is shown
        self.cursor.go_to_first_gap()
        self.text_prompt: TextPrompt | None = None
        self.news = ""  # what the last key did to the record
        self.has_written = False  # the last key changed the book, and `news` says so
        self.set_aside: Draft | None = None  # while the last round is corrected

    @property
    def cursor(self) -> Cursor:
        return self.readings[0]

    @property
    def draft(self) -> Draft:
        return self.cursor.draft

    @property
    def spot(self) -> Position:
        return self.cursor.spot

    @property
    def number(self) -> str:
        return self.draft.dealer.cells.hand or self.book.next_number

    @property
    def is_correcting(self) -> bool:
        return self.set_aside is not None

    @property
    def is_unfinished(self) -> bool:
        return self.is_correcting or self.draft.is_begun

    def reseat(self, draft: Draft) -> None:
        """Take on another round's people and bets, unless that would undo some typing."""
        is_typed = self.draft.is_reseated or any(seat.is_begun for seat in self.draft.seats)
        if is_typed or self.is_correcting or self.text_prompt or self.readings[1:]:
            return
        self.draft.hands[1:] = draft.seats
        cells = draft.dealer.cells
        self.draft.dealer.write(dealer=cells.dealer, dealer_id=cells.dealer_id)
        if self.spot.line:
            self.cursor.go_to_first_gap()

    def _finish(self) -> None:
        whole = [cursor for cursor in self.readings if cursor.is_whole]
        self.readings = whole[:1] or self.readings[:1]
        self.cursor.suitless = None
        self.cursor.go_to_first_gap()
        if (hand := self.cursor.hand) is not None:
            lacks = "an action" if hand.has_cards else "cards"
            who = "the board" if self.cursor.is_on_board else hand.title
            raise InputError(f"not saved: {who} still lacks {lacks}")
        if not self.draft.playing:
            raise InputError("not saved: every seat is empty")
        if may_be_a_slip(self.cursor):
            self.cursor.has_changed_order = False
            raise InputError("not saved: that is a new order. Check it, then Esc and Enter")
        if not self.is_correcting:
            number = self.number
            self.book.add(self.draft)
            self.news = f"Round {number} is saved."
            if whole[1:]:
                self.news += " It fits two orders: U shows how it was read."
            self.has_written = True
            self._start(self.draft.carried())
            return
        self.book.correct(corrected := self.draft)
        self.news = f"Round {self.number} is corrected."
        self.has_written = True
        self._resume()
        self.reseat(corrected.carried())

    def _correct_last(self) -> None:
        self._take_back()
        self.cursor.go_to(START)

    def _take_back(self) -> None:
        if not self.is_correcting:
            last, self.set_aside = self.book.last(), self.draft
            self._start(last)

    def _resume(self) -> None:
        if self.set_aside is not None:
            draft, self.set_aside = self.set_aside, None
            self._start(draft)

    def _start(self, draft: Draft) -> None:
        self.readings = [Cursor(draft, self.cursor.order)]
        self.cursor.go_to_first_gap()
