"""How often each trap is dealt. Half of its rounds are then settled rightly.

Traps that look alike from the chips have equal shares: a loser paid and a winner taken, the two
errors of the qualifier, and a tie and a false one. So how a bet was handled says nothing by itself.
"""

import random
from collections.abc import Mapping

from fcpengine.games import FOUR_CARD, THREE_CARD, Game
from fcptrainer.staff.dealer_check import board_traps, traps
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
_WITH_A_BOARD = {
    traps.LOSER_PAID: 5,
    traps.WINNER_TAKEN: 5,
    traps.WRONG_AMOUNT: 3,
    traps.WRONG_ODDS: 4,
    traps.ADDED_TO: 6,
    board_traps.ANTE_PAID: 6,
    board_traps.ANTE_TAKEN: 6,
    board_traps.QUALIFIER_MISSED: 12,
    board_traps.BOARD_PLAYS: 3,
    board_traps.SIXTH_CARD: 4,
    board_traps.KICKER_IGNORED: 7,
    board_traps.KICKER_MISREAD: 6,
    board_traps.COUNTERFEIT: 6,
    board_traps.STRAIGHT_MISSED: 4,
    board_traps.FLUSH_MISSED: 4,
    board_traps.BLIND_MISSED: 4,
    board_traps.BLIND_ODDS: 4,
    board_traps.BLIND_ON_A_SMALL_HAND: 7,
    board_traps.BLIND_ON_A_LOSER: 1,
    board_traps.SIDE_TAKEN: 2,
    board_traps.SIDE_AFTER_A_FOLD: 1,
}


def mix_of(game: Game) -> Mapping[Trap, int]:
    return _WITH_A_BOARD if game.board_cards else _MIXES.get(game.key, _ANY_GAME)


def traps_of(game: Game) -> tuple[Trap, ...]:
    """All that may explain an error, in the order in which they are tried."""
    return board_traps.BOARD_TRAPS if game.board_cards else traps.TRAPS


def spread(rng: random.Random, game: Game, count: int) -> list[Trap]:
    """At even steps through the mix, so that each trap gets its share to within one."""
    every = [trap for trap, share in mix_of(game).items() for _ in range(share)]
    start = rng.randrange(len(every))
    return [every[(start + step * len(every)) // count] for step in range(count)]
