"""The strength of seven cards, built like the four-card evaluator."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import DECK
from fcpengine.counting.lookups import rank_machine, suit_table
from fcpengine.counting.rank_sets import best_flush, suit_fields, walk
from fcpengine.holdem.hands import BOARD_CARDS, HANDS, HOLE_CARDS
from fcpengine.once import once

Decks = NDArray[np.int8]  # a game to a row: the board, then each player's two cards
_FIELDS = suit_fields(np.array(DECK))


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


def showdowns(decks: Decks, players: int, board: int = BOARD_CARDS) -> NDArray[np.int16]:
    """[game, player] -> strength, with that many of the board's cards."""
    ev, cards = evaluator(), decks[:, : BOARD_CARDS + HOLE_CARDS * players].T.astype(np.int64, "C")
    holes = cards[BOARD_CARDS:].reshape(players, HOLE_CARDS, -1).swapaxes(0, 1)
    shared = walk(ev.next_state, np.zeros(len(decks), np.int64), cards[:board] >> 2)
    fields = _FIELDS.take(cards[:board]).sum(axis=0) + _FIELDS.take(holes).sum(axis=0)
    plain = ev.by_state.take(walk(ev.next_state, shared, holes >> 2))
    return np.maximum(plain, best_flush(ev.by_suit, fields)).T
