"""Four Card Poker's hands and wagers."""

from dataclasses import dataclass

from fcpengine.hands import HandCategory, HandOrder
from fcpengine.rules import Action, Bonus, Outcome, Pay
from fcpengine.streets import Holder, Street

PLAYER_CARDS, DEALER_CARDS = 5, 6


class Category(HandCategory):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    TRIPS = 5
    STRAIGHT_FLUSH = 6
    QUADS = 7


HANDS = HandOrder(4, Category)
# The casino's raise of 2 is never strictly best, so it is not here.
LABELS = {Action.FOLD: "Fold", Action.RAISE_1: "Raise 1", Action.RAISE_3: "Raise 3"}
STREETS = (Street({Holder.OWN: PLAYER_CARDS, Holder.DEALER: 1}, LABELS),)
PAYS = {
    Outcome.UNQUALIFIED: Pay(1, 1),  # which never happens
    Outcome.WIN: Pay(1, 1),
    Outcome.TIE: Pay(1, 1),
    Outcome.LOSE: Pay(-1, -1),
}


@dataclass(frozen=True)
class AnteBonus(Bonus):
    """Four Card Poker's: paid on the ante, win or lose, unless the player folds."""

    quads: int = 25
    straight_flush: int = 20
    trips: int = 2
