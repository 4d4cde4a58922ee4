"""Three Card Poker: three cards each, no up-card, and a dealer who needs queen high."""

from fcpengine.arrays import Ints
from fcpengine.game import Counter, Game, count_dealer_hands
from fcpengine.games.three_card import counter, rules
from fcpengine.games.three_card.playbook import PLAYBOOK
from fcpengine.games.three_card.rules import ThreeCardBonus
from fcpengine.games.three_card.side_bets import PAIR_PLUS, PRIME, SIX_CARD_BONUS
from fcpengine.reads import ReadKind


def _counter() -> Counter:
    return counter


def _strengths(hands: Ints) -> Ints:
    return counter.strengths(hands)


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
    side_bets=(PAIR_PLUS, SIX_CARD_BONUS, PRIME),
    solved_reads=(ReadKind.RANK, ReadKind.PIP, ReadKind.PAINT, ReadKind.SUIT, ReadKind.COLOR),
    playbook=PLAYBOOK,
    strengths=_strengths,
    counter=_counter,
)
