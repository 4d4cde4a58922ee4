"""The orders in which a round may be typed."""

from enum import Enum
from typing import NamedTuple

from fcptrainer.surveillance.charting.draft import Draft


class Position(NamedTuple):
    line: int  # 0 is the dealer's, and one past the last seat is the end of the round
    place: int = 0  # of a card; a seat's action comes after its last


class Order(Enum):
    """The values are stored."""

    CARDS_FIRST = "cards"  # the dealer's cards; then each seat's cards and its action
    ACTION_FIRST = "action"  # the dealer's cards; then each seat's action and its cards
    UP_CARD_FIRST = "up-card"  # the up-card, every action, the dealer's other cards, the seats'
    DECISIONS_FIRST = "decisions"  # every action, the dealer's cards, the seats' cards

    def route(self, draft: Draft) -> list[Position]:
        """Every place on the table in this order, and then the end of the round."""
        dealer = [Position(0, place) for place in range(draft.dealer.size)]
        size, lines = draft.game.player_cards, range(1, len(draft.hands))
        if self is Order.CARDS_FIRST:
            route = dealer + [Position(n, place) for n in lines for place in range(size + 1)]
        elif self is Order.ACTION_FIRST:
            route = dealer + [Position(n, place) for n in lines for place in (size, *range(size))]
        else:
            shown = draft.game.up_cards if self is Order.UP_CARD_FIRST else 0
            actions = [Position(n, size) for n in lines]
            cards = [Position(n, place) for n in lines for place in range(size)]
            route = dealer[:shown] + actions + dealer[shown:] + cards
        return [*route, Position(len(draft.hands))]
