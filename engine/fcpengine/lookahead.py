"""Beyond the decision: what the dealer ends with, and what one more exposed card would change."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from fcpengine.cards import DECK, Card
from fcpengine.decision import Decision, decide_spot
from fcpengine.errors import InputError
from fcpengine.hands import HandCategory
from fcpengine.spot import Spot
from fcpengine.steps import Progress, Steps


class Ending(NamedTuple):
    category: HandCategory | None  # None for all the hands that do not qualify
    ways: int
    beating: int  # how many of those beat the player


class Lookahead(NamedTuple):
    decision: Decision
    endings: list[Ending]  # none, in a game with a board
    next_cards: dict[Card, Decision]


def dealer_endings(spot: Spot) -> list[Ending]:
    """Weakest first. The ways add up to the decision's total."""
    game, counter = spot.game, spot.game.counter()

    def below(strength: int) -> int:
        return counter.count_at_most(spot, strength - 1)[0] if strength else 0

    harmless = below(max(counter.strength(spot.player) + 1, game.qualifier))
    steps = [below(max(start, game.qualifier)) for start in game.hands.starts]
    endings = [
        Ending(category, high - low, max(high - max(low, harmless), 0))
        for category, (low, high) in zip(game.hands.categories, pairwise(steps), strict=True)
    ]
    return [Ending(None, steps[0], 0), *endings] if game.qualifier else endings


def look_ahead(spot: Spot) -> Steps[Lookahead]:
    result = Lookahead(decide_spot(spot), [] if spot.game.board_cards else dealer_endings(spot), {})
    for card in DECK if spot.known < spot.game.dealer_cards else ():
        yield Progress(card / len(DECK))
        try:
            exposed = replace(spot, dealer=(*spot.dealer, card))
            result.next_cards[card] = decide_spot(exposed)
        except InputError:  # it is in sight already, or a partial read needs it
            continue
    return result
