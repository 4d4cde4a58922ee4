"""The cells of a round that are typed as text: names, bets, times and notes."""

import re
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import category

from fcpengine.errors import InputError
from fcptrainer.storage.cases import SIDE_BETS, Entry
from fcptrainer.surveillance.charting.draft import CARRIED, Draft, Hand, next_after
from fcptrainer.surveillance.charting.video_time import video_time
from fcptrainer.surveillance.rundown.cell_limits import length_problem
from fcptrainer.surveillance.rundown.checking.cells import read_ante, read_net, read_side_bet
from fcptrainer.surveillance.rundown.checking.identity import name_key

_READERS: dict[str, Callable[[str], object]] = {
    "ante": lambda text: text == "0" or read_ante(text),  # 0 is for side bets alone
    **dict.fromkeys(SIDE_BETS, read_side_bet),
    "net": read_net,
}
_IDS = {"player": "player_id", "dealer": "dealer_id"}
# A stray key opens a box, and the rest of the round would go into it.
_CARD_KEYS = re.compile(r"(?=.*\d)[cdhs]?( ?(10|[2-9tjqka])[cdhs]){3}", re.IGNORECASE)


class TextPrompt(NamedTuple):
    """A box for each of some cells of one hand."""

    title: str
    draft: Draft
    hand: Hand  # which may be about to join the table
    fields: tuple[str, ...]
    last_time: str = ""  # which a few digits go on from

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
        is_blank = not any(text or getattr(hand.cells, field) for field, text in cells.items())
        if is_blank and "time" not in cells:  # the time may be passed
            raise InputError("this box is open, and nothing was typed in it")
        # In a run-down, a bet that is left blank may be read as the one above.
        taken_down = [name for name in SIDE_BETS if getattr(hand.cells, name)]
        for name, id_field in _IDS.items():
            if name in cells and name_key(cells[name]) != name_key(getattr(hand.cells, name)):
                hand.write(**{id_field: ""})  # it is the last person's
        if cells.get("time", hand.cells.time) != hand.cells.time:
            cells = cells | {"time": video_time(cells["time"], self.last_time)}
        hand.write(**cells)
        self.draft.is_reseated |= not cells.keys().isdisjoint(CARRIED)
        hand.write(**{name: "0" for name in taken_down if not getattr(hand.cells, name)})
        if all(hand is not each for each in self.draft.hands):
            self.draft.hands.append(hand)


def new_seat(draft: Draft) -> Hand:
    game, seats = draft.game, draft.seats
    if draft.dealer.size + (len(seats) + 1) * game.player_cards > 52:
        raise InputError("the deck has no cards for another seat")
    taken = {seat.title for seat in seats}
    name = next_after(seats[-1].title) or f"Seat {len(seats) + 1}"
    while name in taken:
        name = next_after(name)
    return Hand(game.player_cards, Entry(name))
