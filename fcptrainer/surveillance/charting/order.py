"""The orders in which a round may be typed.

A board counts as the first of the dealer's cards. Where there is one, the orders that begin with
every seat's action go street by street, as the video does.
"""

from enum import Enum
from typing import NamedTuple

from fcpengine.game import Game
from fcpengine.streets import Holder
from fcptrainer.surveillance.charting.draft import Draft


class Position(NamedTuple):
    line: int  # 0 is the dealer's, and one past the last seat is the end of the round
    place: int = 0  # of a card; a seat's action comes after its last


class Step(NamedTuple):
    spot: Position
    check: int | None = None  # the street, if this is a check that the seat has made


class Order(Enum):
    """The values are stored."""

    CARDS_FIRST = "cards"  # the dealer's cards; then each seat's cards and its action
    ACTION_FIRST = "action"  # the dealer's cards; then each seat's action and its cards
    UP_CARD_FIRST = "up-card"  # the up-card, every action, the dealer's other cards, the seats'
    DECISIONS_FIRST = "decisions"  # every action, the dealer's cards, the seats' cards

    def goes_by_street(self, game: Game) -> bool:
        return len(game.streets) > 1 and self in (Order.UP_CARD_FIRST, Order.DECISIONS_FIRST)

    def route(self, draft: Draft) -> list[Position]:
        """Every place on the table in this order, and then the end of the round."""
        return [step.spot for step in self.steps(draft) if step.check is None]

    def steps(self, draft: Draft) -> list[Step]:
        """The route, with the checks that were made on the way."""
        dealer = [Step(Position(0, place)) for place in range(draft.dealer.size)]
        size, lines = draft.game.player_cards, range(1, len(draft.hands))
        places = list(range(size))
        if self is Order.CARDS_FIRST:
            steps, places = dealer, [*places, size]
        elif self is Order.ACTION_FIRST:
            steps, places = dealer, [size, *places]
        else:
            steps = self._with_actions(dealer, draft)
        seats = (Step(Position(line, place)) for line in lines for place in places)
        return [*steps, *seats, Step(Position(len(draft.hands)))]

    def _with_actions(self, dealer: list[Step], draft: Draft) -> list[Step]:
        """A seat's action is due on the first street that it has not checked."""
        game, steps, shown = draft.game, list[Step](), 0
        up_cards = game.up_cards if self is Order.UP_CARD_FIRST else 0
        for street in range(len(game.streets)):
            before, shown = shown, up_cards + game.turned(Holder.BOARD, street)
            steps += dealer[before:shown]
            steps += [
                Step(Position(line, seat.size), street if street < seat.checks else None)
                for line, seat in enumerate(draft.seats, 1)
                if street <= seat.checks
            ]
        return steps + dealer[shown:]


def usual_order(game: Game) -> Order:
    """For a first round. A board's cards come between the bets, so it follows the video."""
    return Order.UP_CARD_FIRST if game.board_cards else Order.CARDS_FIRST
