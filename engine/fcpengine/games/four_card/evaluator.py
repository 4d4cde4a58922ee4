"""The strength of up to six cards, without a branch.

A hand is worth the better of what its ranks make and what its longest suit makes. The ranks walk
a state machine with one state for each multiset of ranks; each suit is a 13-bit index.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.counting.lookups import rank_machine, suit_table
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS
from fcpengine.jit import count_cards, inlined, kernel, lowest_card
from fcpengine.once import once

_LANES = 16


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
        np.pad(table.astype(np.int16), [(0, 0), (0, _LANES - 13)])
        for table in (ranks_left, by_state[next_state], by_next_suit)
    )
    return Evaluator(next_state.astype(np.int16), by_state, by_suit, *padded)


@inlined
def add_card(ev: Evaluator, state: int, suits: int, card: int) -> tuple[int, int]:
    """Grow a hand, held as its rank state and four 16-bit fields of suits."""
    rank = card >> 2
    return int(ev.next_state[state, rank]), suits | 1 << (16 * (card & 3) + rank)


@inlined
def hold(ev: Evaluator, cards: int) -> tuple[int, int]:
    """The rank state and suits of a mask of cards."""
    state = suits = 0
    while cards:
        state, suits = add_card(ev, state, suits, lowest_card(cards))
        cards &= cards - 1
    return state, suits


@inlined
def worth(ev: Evaluator, state: int, suits: int) -> int:
    flush = (  # at most one suit of six cards is long enough to count
        ev.by_suit[suits & 0x1FFF]
        | ev.by_suit[suits >> 16 & 0x1FFF]
        | ev.by_suit[suits >> 32 & 0x1FFF]
        | ev.by_suit[suits >> 48 & 0x1FFF]
    )
    return int(max(ev.by_state[state], flush))


@inlined
def sixth_cards_within(ev: Evaluator, state: int, suits: int, limit: int) -> int:
    """How many of the 47 other cards leave a five-card hand at a strength of at most `limit`."""
    long_suit = 0  # only a suit of three or more can make a flush, and there is at most one
    for shift in (0, 16, 32, 48):
        suit = suits >> shift & 0x1FFF
        long_suit |= suit if count_cards(suit) >= 3 else 0
    count, most = np.int16(0), np.int16(limit)
    for rank in range(_LANES):
        safe = ev.ranks_left[state, rank] - (ev.by_next_suit[long_suit, rank] > most)
        count = np.int16(count + safe * (ev.by_next_state[state, rank] <= most))
    return int(count * (ev.by_suit[long_suit] <= most))


@inlined
def strength_of(ev: Evaluator, cards: int) -> int:
    state, suits = hold(ev, cards)
    return worth(ev, state, suits)


@kernel
def evaluate(ev: Evaluator, hands: Ints, out: Ints) -> None:
    for row in range(len(hands)):
        out[row] = strength_of(ev, hands[row])
