"""Three Card Poker: three cards each, no up-card, and a dealer who needs queen high."""

from functools import cache

from fcpengine.game import Counter, Game, count_dealer_hands
from fcpengine.games.three_card import counter, rules
from fcpengine.games.three_card.playbook import PLAYBOOK
from fcpengine.games.three_card.rules import Category, ThreeCardBonus
from fcpengine.reads import ReadKind
from fcpengine.side_bets import SideBet, count_lines

_PAID = [category for category in reversed(Category) if category >= Category.PAIR]
_FLOORS = [rules.HANDS.first_strength(category) for category in _PAID]


def _counter() -> Counter:
    return counter


@cache
def _count_pair_plus() -> list[int]:
    hands, weights = counter.hand_classes()
    return count_lines(_FLOORS, counter.strengths(hands), weights)


PAIR_PLUS = SideBet(
    "pair-plus",
    "Pair Plus",
    "Pays on the player’s own hand, and is lost on a fold. These figures assume that no pair or "
    "better is folded.",
    [category.label for category in _PAID],
    ("40-30-6-4-1", "40-30-6-3-1"),
    _count_pair_plus,
    _FLOORS,
    fold_forfeits=True,
)

THREE_CARD = Game(
    key="three-card",
    title="Three Card Poker",
    streets=rules.STREETS,
    solver=count_dealer_hands,
    play_wager="Play",
    play_code="play",
    dealer_cards=rules.CARDS,
    hands=rules.HANDS,
    qualifier=rules.QUALIFIER,
    pays=rules.PAYS,
    bonus=ThreeCardBonus(),
    usual_bonuses=(ThreeCardBonus(), ThreeCardBonus(5, 3, 1), ThreeCardBonus(4, 3, 1)),
    side_bets=(PAIR_PLUS,),
    solved_reads=(ReadKind.RANK, ReadKind.PIP, ReadKind.PAINT, ReadKind.SUIT, ReadKind.COLOUR),
    playbook=PLAYBOOK,
    counter=_counter,
)
