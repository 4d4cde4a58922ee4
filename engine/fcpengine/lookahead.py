"""Beyond the decision: what the dealer ends with, and what one more exposed card would change."""

from dataclasses import replace
from typing import NamedTuple

from fcpengine.cards import DECK, Card
from fcpengine.decision import Decision, decide_situation
from fcpengine.errors import InputError
from fcpengine.hands import Category, best_four, category_starts
from fcpengine.rules import DEALER_CARDS, AnteBonus
from fcpengine.situation import Situation
from fcpengine.steps import Progress, Steps


class Ending(NamedTuple):
    category: Category
    ways: int
    beating: int  # how many of those beat the player


class Lookahead(NamedTuple):
    decision: Decision
    endings: list[Ending]
    next_cards: dict[Card, Decision]


def dealer_endings(situation: Situation) -> list[Ending]:
    """Weakest first. The ways add up to the decision's total."""
    from fcpengine.games.four_card.queries import count_at_most

    wins, _ = count_at_most(situation, best_four(situation.player).value.strength)
    up_to = [0, *(count_at_most(situation, end - 1)[0] for end in category_starts()[1:])]
    return [
        Ending(category, high - low, max(high - max(low, wins), 0))
        for category, low, high in zip(Category, up_to, up_to[1:], strict=False)
    ]


def look_ahead(situation: Situation, bonus: AnteBonus) -> Steps[Lookahead]:
    result = Lookahead(decide_situation(situation, bonus), dealer_endings(situation), {})
    for card in DECK if situation.known < DEALER_CARDS else ():
        yield Progress(card / len(DECK))
        try:
            exposed = replace(situation, dealer=(*situation.dealer, card))
            result.next_cards[card] = decide_situation(exposed, bonus)
        except InputError:  # it is in sight already, or a partial read needs it
            continue
    return result
