"""Beyond the decision: what the dealer ends with, and what one more exposed card would change."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from fcpengine.cards import DECK, Card
from fcpengine.decision import Decision, decide_situation
from fcpengine.errors import InputError
from fcpengine.hands import HandCategory
from fcpengine.situation import Situation
from fcpengine.steps import Progress, Steps


class Ending(NamedTuple):
    category: HandCategory | None  # None for all the hands that do not qualify
    ways: int
    beating: int  # how many of those beat the player


class Lookahead(NamedTuple):
    decision: Decision
    endings: list[Ending]
    next_cards: dict[Card, Decision]


def dealer_endings(situation: Situation) -> list[Ending]:
    """Weakest first. The ways add up to the decision's total."""
    game, counter = situation.game, situation.game.counter()

    def below(strength: int) -> int:
        return counter.count_at_most(situation, strength - 1)[0] if strength else 0

    harmless = below(max(counter.strength(situation.player) + 1, game.qualifier))
    steps = [below(max(start, game.qualifier)) for start in game.hands.starts]
    endings = [
        Ending(category, high - low, max(high - max(low, harmless), 0))
        for category, (low, high) in zip(game.hands.categories, pairwise(steps), strict=True)
    ]
    return [Ending(None, steps[0], 0), *endings] if game.qualifier else endings


def look_ahead(situation: Situation) -> Steps[Lookahead]:
    result = Lookahead(decide_situation(situation), dealer_endings(situation), {})
    for card in DECK if situation.known < situation.game.dealer_cards else ():
        yield Progress(card / len(DECK))
        try:
            exposed = replace(situation, dealer=(*situation.dealer, card))
            result.next_cards[card] = decide_situation(exposed)
        except InputError:  # it is in sight already, or a partial read needs it
            continue
    return result
