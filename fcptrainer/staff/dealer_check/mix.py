"""How often each trap is dealt. Half of its rounds are then settled rightly.

Traps that look alike from the chips have equal shares: a loser paid and a winner taken, the two
errors of the qualifier, and a tie and a false one. So how a bet was handled says nothing by itself.
"""

import random
from collections.abc import Mapping

from fcpengine.games import FOUR_CARD, THREE_CARD, Game
from fcptrainer.staff.dealer_check import traps
from fcptrainer.staff.dealer_check.traps import Trap

# In rounds out of 100. The rare cases come last, and have 15 between them.
_ANY_GAME = {
    traps.LOSER_PAID: 25,
    traps.WINNER_TAKEN: 25,
    traps.WRONG_AMOUNT: 12,
    traps.WRONG_ODDS: 8,
    traps.ADDED_TO: 15,
}
_MIXES = {
    FOUR_CARD.key: {
        **_ANY_GAME,
        traps.TIE_PUSHED: 1,
        traps.FLUSH_OVER_TRIPS: 2,
        traps.BONUS_MISSED: 2,
        traps.FIFTH_CARD: 2,
        traps.SIDE_TAKEN: 2,
        traps.LOW_STRAIGHT: 2,
        traps.BONUS_ON_THE_RAISE: 2,
        traps.TIE_TAKEN: 1,
        traps.SIDE_AFTER_A_FOLD: 1,
    },
    THREE_CARD.key: {
        traps.LOSER_PAID: 17,
        traps.WINNER_TAKEN: 17,
        traps.WRONG_AMOUNT: 10,
        traps.WRONG_ODDS: 5,
        traps.ADDED_TO: 12,
        traps.UNQUALIFIED_PAID: 12,
        traps.QUALIFIER_MISSED: 12,
        traps.TIE_PAID: 1,
        traps.TIE_TAKEN: 1,
        traps.FALSE_TIE: 2,
        traps.FLUSH_OVER_STRAIGHT: 3,
        traps.LOW_STRAIGHT: 1,
        traps.UNQUALIFIED_TAKEN: 1,
        traps.BONUS_MISSED: 2,
        traps.BONUS_ON_THE_RAISE: 1,
        traps.BONUS_ON_A_FLUSH: 1,
        traps.SIDE_TAKEN: 2,
    },
}


def mix_of(game: Game) -> Mapping[Trap, int]:
    return _MIXES.get(game.key, _ANY_GAME)


def spread(rng: random.Random, game: Game, count: int) -> list[Trap]:
    """At even steps through the mix, so that each trap gets its share to within one."""
    every = [trap for trap, share in mix_of(game).items() for _ in range(share)]
    start = rng.randrange(len(every))
    return [every[(start + step * len(every)) // count] for step in range(count)]
