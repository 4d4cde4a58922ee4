"""Where in a round the next key goes: moving about, and taking back what is there."""

from dataclasses import dataclass
from typing import NamedTuple

from fcpengine.errors import InputError
from fcptrainer.surveillance.charting.draft import FOLD, Draft, Hand
from fcptrainer.surveillance.charting.naming import Naming


class Position(NamedTuple):
    line: int  # 0 is the dealer's, and one past the last seat is the end of the round
    place: int = 0  # of a card; a seat's action comes after its last


START = Position(0)


@dataclass
class Cursor:
    draft: Draft
    spot: Position = START
    suitless: Position | None = None  # the card that a suit would complete
    naming: Naming | None = None
    is_led_to_action: bool = False  # by its hand's last card, though the action is in already
    typed_in: Hand | None = None  # the seat that took the last key, unless the spot was moved since

    @property
    def hand(self) -> Hand | None:
        """None at the end of the round."""
        return next(iter(self.draft.hands[self.spot.line :]), None)

    @property
    def is_on_action(self) -> bool:
        return (hand := self.hand) is not None and self.spot.place == hand.size

    @property
    def seat_at_hand(self) -> Hand:
        return self.draft.hands[min(max(self.spot.line, 1), len(self.draft.seats))]

    @property
    def seat_last_touched(self) -> Hand:
        return self.typed_in or self.seat_at_hand

    @property
    def seat_just_done(self) -> Hand:
        """An action moves on to the next seat, but what follows it is still about this one."""
        so_far = self.draft.seats[: self.spot.line]
        begun = [seat for seat in so_far if seat.is_begun and not seat.is_empty]
        return begun[-1] if begun else self.seat_at_hand

    def open_hand(self) -> Hand:
        if (hand := self.hand) is None:
            raise InputError("every hand is in: Enter saves the round")
        if hand.is_empty:
            raise InputError(f"{hand.title} is marked empty: E brings it back")
        return hand

    def open_seat(self) -> Hand:
        if (hand := self.open_hand()).is_dealer:
            raise InputError("the dealer’s cards come first: M if the rest were not seen")
        return hand

    def go_to(self, spot: Position) -> None:
        """Or to the nearest place before it where a key could go."""
        self.spot = max(each for each in self._stops() if each <= spot)
        self.suitless = self.naming = self.typed_in = None
        self.is_led_to_action = False

    def move_lines(self, by: int) -> None:
        self.go_to(Position(min(max(self.spot.line + by, 0), len(self.draft.hands))))

    def leave_cards(self) -> None:
        """A seat's cards always lead to its action, so that the same keys mean the same thing."""
        if (hand := self.open_hand()).is_dealer:
            self.move_on(0)
        else:
            self.spot = Position(self.spot.line, hand.size)
            self.is_led_to_action = bool(hand.cells.action)

    def lift(self, spot: Position) -> None:
        del self.draft.hands[spot.line].reads[spot.place]
        self.spot = spot

    def _stops(self) -> list[Position]:
        stops = []
        for line, hand in enumerate(self.draft.hands):
            places = len(hand.reads) + 1
            if hand.has_cards and not hand.name:
                places = hand.size
            stops += [Position(line, place) for place in range(1 if hand.is_empty else places)]
            if hand.has_cards and not hand.is_dealer and not hand.is_empty:
                stops.append(Position(line, hand.size))
        return [*stops, Position(len(self.draft.hands))]

    def move(self, by: int) -> None:
        if by < 0:
            self.spot = max((each for each in self._stops() if each < self.spot), default=START)
        else:
            self.spot = min((each for each in self._stops() if each > self.spot), default=self.spot)

    def move_on(self, line: int) -> None:
        """To the first thing that is missing, looking from this line on and then from the top."""
        hands = self.draft.hands
        self.spot = Position(len(hands))
        for each in (*range(line, len(hands)), *range(min(line, len(hands)))):
            if not (hand := hands[each]).is_done:
                self.spot = Position(each, hand.size if hand.has_cards else len(hand.reads))
                return

    def back(self) -> None:
        """Takes back the card, action or mark that comes before the spot."""
        line, place = self.spot
        if (hand := self.hand) is not None and place and not hand.is_empty:
            self._back_in(line, place)
        elif line:
            self._back_from_end(line - 1)

    def _back_from_end(self, line: int) -> None:
        hand = self.draft.hands[line]
        if hand.is_empty:
            self.draft.bring_back(hand)
            self.go_to(Position(line, hand.size))
        elif hand.cells.action:
            is_racked = hand.cells.action == FOLD and not hand.name
            hand.is_closed = hand.is_closed and not is_racked
            hand.write(action="", result="")
            self.go_to(Position(line, hand.size))
        elif hand.is_begun:
            self._back_in(line, hand.size)
        else:
            self.spot = Position(line)

    def _back_in(self, line: int, place: int) -> None:
        hand = self.draft.hands[line]
        if hand.is_closed and place > len(hand.reads):
            self.spot = Position(line, len(hand.reads))
        else:
            self.lift(Position(line, min(place, len(hand.reads)) - 1))
        hand.is_closed, hand.name = False, ""

    def delete(self) -> None:
        hand = self.open_hand()
        if self.is_on_action:
            hand.write(action="", result="")
            return
        hand.is_closed, hand.name = False, ""
        del hand.reads[self.spot.place : self.spot.place + 1]
        self.go_to(self.spot)
