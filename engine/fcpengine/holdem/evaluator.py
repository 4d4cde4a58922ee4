"""The strength of seven cards, built like the four-card evaluator."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.counting.lookups import rank_machine, suit_table
from fcpengine.holdem.hands import BOARD_CARDS, HANDS, HOLE_CARDS
from fcpengine.jit import inlined, kernel
from fcpengine.once import once

Decks = NDArray[np.int8]  # a game to a row: the board, then each player's two cards


class Evaluator(NamedTuple):
    next_state: NDArray[np.int32]
    by_state: NDArray[np.int16]
    by_suit: NDArray[np.int16]
    categories: Ints  # by strength


@once
def evaluator() -> Evaluator:
    next_state, _, by_state = rank_machine(
        BOARD_CARDS + HOLE_CARDS, HANDS.size, HANDS.strength_of_ranks
    )
    categories = HANDS.categories_of(np.arange(len(HANDS.values)))
    return Evaluator(
        next_state, by_state, suit_table(HANDS.size, HANDS.strength_of_ranks), categories
    )


@inlined
def add_card(ev: Evaluator, hand: tuple[int, int], card: int) -> tuple[int, int]:
    """A hand is its rank state and four 16-bit fields of suits; (0, 0) is the empty one."""
    state, suits = hand
    return ev.next_state[state, card >> 2] + 0, suits | 1 << (16 * (card & 3) + (card >> 2))


@inlined
def worth(ev: Evaluator, hand: tuple[int, int]) -> int:
    state, suits = hand
    best = ev.by_state[state]
    for shift in (0, 16, 32, 48):
        best = max(best, ev.by_suit[suits >> shift & 0x1FFF])
    return int(best)


def showdowns(decks: Decks, players: int, board: int = BOARD_CARDS) -> NDArray[np.int16]:
    """[game, player] -> strength, with that many of the board's cards."""
    out = np.empty((len(decks), players), np.int16)
    _showdowns(evaluator(), decks, board, out)
    return out


@kernel
def _showdowns(ev: Evaluator, decks: Decks, board_cards: int, out: NDArray[np.int16]) -> None:
    for game in range(len(out)):
        board = (0, 0)
        for place in range(board_cards):
            board = add_card(ev, board, decks[game, place])
        for player in range(out.shape[1]):
            first = BOARD_CARDS + HOLE_CARDS * player
            hand = add_card(ev, add_card(ev, board, decks[game, first]), decks[game, first + 1])
            out[game, player] = worth(ev, hand)
