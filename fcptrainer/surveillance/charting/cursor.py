"""Where in a round the next key goes: moving about, and taking back what is there."""

from dataclasses import dataclass

from fcpengine.errors import InputError
from fcpengine.streets import Holder
from fcptrainer.surveillance.charting.draft import FOLD, Draft, Hand
from fcptrainer.surveillance.charting.naming import Naming
from fcptrainer.surveillance.charting.order import Order, Position, Step

START = Position(0)


@dataclass
class Cursor:
    draft: Draft
    order: Order = Order.CARDS_FIRST
    spot: Position = START
    suitless: Position | None = None  # the card that a suit would complete
    naming: Naming | None = None
    has_changed_order: bool = False  # in this round, as told by the keys alone
    is_half_a_ten: bool = False  # a 1 was typed where a card is due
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
    def is_on_board(self) -> bool:
        return self.spot.line == 0 and self.spot.place < self.draft.dealer.board_size

    @property
    def street(self) -> int | None:
        """Of the decision that is due here; None if what is due is a hand's whole play."""
        game, seat = self.draft.game, self.hand
        if seat is None or not self.is_on_action or not self.order.goes_by_street(game):
            return None
        is_passed = len(self.draft.dealer.faces) > game.turned(Holder.BOARD, seat.checks)
        return None if is_passed or seat.cells.action else seat.checks

    @property
    def is_at_start(self) -> bool:
        return not self.draft.is_begun and self.spot == self.order.route(self.draft)[0]

    @property
    def is_on_dealer(self) -> bool:
        """For naming him, or clearing the round. Every order starts so."""
        return self.spot.line == 0 or self.is_at_start

    @property
    def is_whole(self) -> bool:
        return not self.is_half_a_ten and all(hand.is_done for hand in self.draft.hands)

    @property
    def seat_at_hand(self) -> Hand:
        return self.draft.hands[min(max(self.spot.line, 1), len(self.draft.seats))]

    @property
    def seat_last_touched(self) -> Hand:
        return self.typed_in or self.seat_at_hand

    @property
    def seat_just_done(self) -> Hand:
        """An action moves on to the next seat, but what follows it is still about this one."""
        latest = self.typed_in
        if latest and latest.is_begun and not latest.is_empty:
            return latest
        so_far = self.draft.seats[: self.spot.line]
        begun = [seat for seat in so_far if seat.faces and not seat.is_empty]
        return begun[-1] if begun else self.seat_at_hand

    def copy(self, order: Order) -> "Cursor":
        """With a round of its own."""
        has_changed = self.has_changed_order or order is not self.order
        copy = Cursor(self.draft.copy(), order, self.spot, has_changed_order=has_changed)
        seats = zip(self.draft.seats, copy.draft.seats, strict=True)
        copy.typed_in = next((new for old, new in seats if old is self.typed_in), None)
        return copy

    def open_hand(self) -> Hand:
        if (hand := self.hand) is None:
            raise InputError("every hand is in: Enter saves the round")
        if hand.is_empty:
            raise InputError(f"{hand.title} is marked empty: E brings it back")
        return hand

    def open_seat(self) -> Hand:
        if (hand := self.open_hand()).is_dealer:
            cards = "the board" if self.is_on_board else "the dealer’s cards"
            raise InputError(f"finish {cards}: M if the rest were not seen")
        return hand

    def go_to(self, spot: Position) -> None:
        """Or to the nearest place before it where a key could go."""
        self.spot = max(each for each in self._stops() if each <= spot)
        self.suitless = self.naming = self.typed_in = None
        self.is_led_to_action = self.is_half_a_ten = False

    def move_lines(self, by: int) -> None:
        self.go_to(Position(min(max(self.spot.line + by, 0), len(self.draft.hands))))

    def leave_cards(self, is_mended: bool = False) -> None:
        """A seat's cards lead to its action, even one that is in, unless actions come first."""
        if (hand := self.open_hand()).is_dealer:
            self.go_to_first_gap()
        elif is_mended or self.order is Order.CARDS_FIRST or not hand.cells.action:
            self.spot = Position(self.spot.line, hand.size)
            self.is_led_to_action = bool(hand.cells.action)
        else:
            self.move_on()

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
            may_act = hand.has_cards or hand.cells.action or self.order is not Order.CARDS_FIRST
            if may_act and not hand.is_dealer and not hand.is_empty:
                stops.append(Position(line, hand.size))
        return [*stops, Position(len(self.draft.hands))]

    def move(self, by: int) -> None:
        if by < 0:
            self.spot = max((each for each in self._stops() if each < self.spot), default=START)
        else:
            self.spot = min((each for each in self._stops() if each > self.spot), default=self.spot)

    def move_on(self) -> None:
        """To the next thing that is missing, looking from here on and then from the top."""
        route = self.order.route(self.draft)
        at = route.index(self.spot)
        self.spot = next(filter(self._is_gap, route[at:] + route[:at]), route[-1])

    def first_gap(self, order: Order) -> Position:
        route = order.route(self.draft)
        return next(filter(self._is_gap, route), route[-1])

    def go_to_first_gap(self) -> None:
        self.spot = self.first_gap(self.order)

    def _is_gap(self, spot: Position) -> bool:
        if spot.line == len(self.draft.hands) or (hand := self.draft.hands[spot.line]).is_empty:
            return False
        if spot.place == hand.size:
            return not hand.cells.action
        return not hand.has_cards and spot.place == len(hand.reads)

    def back(self) -> None:
        """Takes back the card, action or mark that comes before the spot, in this order."""
        steps = self.order.steps(self.draft)
        self.is_led_to_action = False
        for spot, check in reversed(steps[: steps.index(Step(self.spot))]):
            hand = self.draft.hands[spot.line]
            if check is not None and not hand.is_empty:
                self._take_back_action(hand)
                hand.checks = check
                self.go_to(spot)
                return
            if spot.place == hand.size and (hand.is_empty or hand.cells.action):
                self._take_back_action(hand)
                self.go_to(spot)
                return
            is_racked = hand.cells.action == FOLD and not hand.reads and not hand.name
            if hand.is_empty or (is_racked and spot.line != self.spot.line):
                continue
            if spot.place < len(hand.reads) + hand.is_closed:
                del hand.reads[spot.place : spot.place + 1]
                hand.is_closed, hand.name, self.spot = False, "", spot
                return
            if not hand.is_begun and self._is_gap(spot):
                self.go_to(spot)
                return

    def _take_back_action(self, seat: Hand) -> None:
        if seat.is_empty:
            self.draft.bring_back(seat)
            return
        if seat.cells.action == FOLD and not seat.name:
            seat.is_closed = False
        seat.write(action="", result="")

    def delete(self) -> None:
        hand = self.open_hand()
        if self.is_on_action:
            hand.write(action="", result="")
            return
        hand.is_closed, hand.name = False, ""
        del hand.reads[self.spot.place : self.spot.place + 1]
        self.go_to(self.spot)
