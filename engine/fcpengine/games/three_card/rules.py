"""Three Card Poker's hands and wagers."""

from dataclasses import dataclass

from fcpengine.cards import QUEEN
from fcpengine.hands import HandCategory, HandOrder
from fcpengine.rules import Action, Bonus, Outcome, Pay
from fcpengine.streets import Holder, Street

CARDS = 3  # to each side


class Category(HandCategory):
    HIGH_CARD = 0
    PAIR = 1
    FLUSH = 2
    STRAIGHT = 3
    TRIPS = 4
    STRAIGHT_FLUSH = 5


HANDS = HandOrder(CARDS, Category)
QUALIFIER = HANDS.first_strength(Category.HIGH_CARD, QUEEN)
LABELS = {Action.FOLD: "Fold", Action.RAISE_1: "Play"}
STREETS = (Street({Holder.OWN: CARDS}, LABELS),)
PAYS = {
    Outcome.UNQUALIFIED: Pay(1, 0),
    Outcome.WIN: Pay(1, 1),
    Outcome.TIE: Pay(0, 0),
    Outcome.LOSE: Pay(-1, -1),
}


@dataclass(frozen=True)
class ThreeCardBonus(Bonus):
    straight_flush: int = 5
    trips: int = 4
    straight: int = 1
