"""The cells of a round that are typed as text: names, bets, times and notes."""

import re
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import category

from fcpengine.errors import InputError
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.draft import BETS, CARRIED, Draft, Hand, next_after
from fcptrainer.surveillance.rundown.cell_limits import length_problem
from fcptrainer.surveillance.rundown.checking.cells import read_ante, read_net, read_side_bet
from fcptrainer.surveillance.rundown.checking.checker import name_key

_READERS: dict[str, Callable[[str], object]] = {
    "ante": read_ante,
    "side_bet": read_side_bet,
    "second_side_bet": read_side_bet,
    "third_side_bet": read_side_bet,
    "net": read_net,
}
# A stray key opens a box, and the rest of the round would go into it.
_CARD_KEYS = re.compile(r"(?=.*\d)[cdhs]?( ?(10|[2-9tjqka])[cdhs]){3}", re.IGNORECASE)


class TextPrompt(NamedTuple):
    """A box for each of some cells of one hand."""

    title: str
    draft: Draft
    hand: Hand  # which may be about to join the table
    fields: tuple[str, ...]

    def problem(self, field: str, text: str) -> str:
        others = (seat for seat in self.draft.seats if seat is not self.hand)
        is_blank = all(category(char)[0] in "CMZ" for char in text)  # nothing in it can be seen
        if field == "player" and is_blank:
            return "a seat needs a name"
        seated = {name_key(seat.title): seat.title for seat in others}
        if field == "player" and name_key(text) in seated:
            return f"{seated[name_key(text)]} is at the table already"
        if field == "dealer" and is_blank and (text or self.hand.cells.dealer):
            return "the new dealer needs a name"
        if field != "note" and _CARD_KEYS.match(text):
            return "those are cards, and they went into this box"
        try:
            _READERS.get(field, str)(text)
        except InputError as error:
            return str(error)
        return length_problem(field, text)

    def answer(self, cells: dict[str, str]) -> None:
        hand = self.hand
        for field, text in cells.items():
            if cause := self.problem(field, text):
                raise InputError(cause)
        if not any(text or getattr(hand.cells, field) for field, text in cells.items()):
            raise InputError("this box is open, and nothing was typed in it")
        # In a run-down, a bet that is left blank may be read as the one above.
        taken_down = [name for name in BETS[1:] if getattr(hand.cells, name)]
        hand.write(**cells)
        self.draft.is_reseated |= not cells.keys().isdisjoint(CARRIED)
        hand.write(**{name: "0" for name in taken_down if not getattr(hand.cells, name)})
        if all(hand is not each for each in self.draft.hands):
            self.draft.hands.append(hand)


def new_seat(draft: Draft) -> Hand:
    game, seats = draft.game, draft.seats
    if game.dealer_cards + (len(seats) + 1) * game.player_cards > 52:
        raise InputError("the deck has no cards for another seat")
    taken = {seat.title for seat in seats}
    name = next_after(seats[-1].title) or f"Seat {len(seats) + 1}"
    while name in taken:
        name = next_after(name)
    return Hand(game.player_cards, Entry(name))
