"""Hold'em's hands, and the least hand that a jackpot takes."""

from collections import Counter

from fcpengine.cards import RANKS, plural
from fcpengine.errors import InputError, quoted
from fcpengine.hands import HandCategory, HandOrder, HandValue

BOARD_CARDS, HOLE_CARDS = 5, 2


class Category(HandCategory):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


HANDS = HandOrder(5, Category)
CATEGORIES = tuple(category.label for category in Category)
QUADS = int(Category.QUADS)  # a plain number, for the compiled code


def parse_minimum(text: str) -> HandValue:
    """A jackpot's least hand, by its ranks: `AAAJJ` for a full house, or `2222` for quads."""
    letters = "".join(text.upper().replace("10", "T").replace("-", " ").split())
    ranks = tuple(RANKS.find(letter) for letter in letters[:6])
    if -1 not in ranks and len(ranks) == 4 and len(set(ranks)) == 1:
        return HandValue(Category.QUADS, ranks)
    if -1 not in ranks and sorted(Counter(ranks).values()) == [2, 3]:
        return HandValue(Category.FULL_HOUSE, tuple(sorted(ranks, key=ranks.count, reverse=True)))
    raise InputError(f"{quoted(text)} is not a full house or four of a kind, like AAAJJ or 2222")


def minimum_name(value: HandValue) -> str:
    return f"quad {plural(value.ranks[0])}" if value.category == QUADS else value.name.lower()
