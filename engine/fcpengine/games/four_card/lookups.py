"""The tables from which every hand's strength is read, one hand at a time or in bulk.

A hand is worth the better of what its ranks make and what its longest suit makes. The ranks walk
a state machine with one state for each multiset of ranks; each suit is a 13-bit index.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.counting.lookups import rank_machine, suit_table
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS
from fcpengine.once import once

LANES = 16


class Evaluator(NamedTuple):
    next_state: NDArray[np.int16]  # [state, rank]; state 0 is the empty hand
    by_state: NDArray[np.int16]  # strength, ignoring suits; 0 below four cards
    by_suit: NDArray[np.int16]  # strength of the ranks held in one suit; 0 below four cards
    # What one more card of each rank would make. Rows are padded to a whole vector.
    ranks_left: NDArray[np.int16]  # [state, rank] -> cards of that rank not in the hand
    by_next_state: NDArray[np.int16]  # [state, rank]
    by_next_suit: NDArray[np.int16]  # [suit, rank]; 0 where the suit already has that rank


@once
def evaluator() -> Evaluator:
    strength = HANDS.strength_of_ranks
    next_state, ranks_left, by_state = rank_machine(DEALER_CARDS, 4, strength)
    by_suit = suit_table(4, strength)
    suit, bit = np.arange(1 << 13)[:, None], 1 << np.arange(13)
    by_next_suit = np.where(suit & bit, 0, by_suit[suit | bit])
    padded = (
        np.pad(table.astype(np.int16), [(0, 0), (0, LANES - 13)])
        for table in (ranks_left, by_state[next_state], by_next_suit)
    )
    return Evaluator(next_state.astype(np.int16), by_state, by_suit, *padded)
