"""The strength of up to six cards, compiled and without a branch."""

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.counting.growing import add_card, worth
from fcpengine.games.four_card.lookups import LANES, Evaluator
from fcpengine.jit import count_cards, inlined, kernel, lowest_card


@inlined
def hold(ev: Evaluator, cards: int) -> tuple[int, int]:
    """The rank state and suits of a mask of cards."""
    state = suits = 0
    while cards:
        state, suits = add_card(ev, state, suits, lowest_card(cards))
        cards &= cards - 1
    return state, suits


@inlined
def sixth_cards_within(ev: Evaluator, state: int, suits: int, limit: int) -> int:
    """How many of the 47 other cards leave a five-card hand at a strength of at most `limit`."""
    long_suit = 0  # only a suit of three or more can make a flush, and there is at most one
    for shift in (0, 16, 32, 48):
        suit = suits >> shift & 0x1FFF
        long_suit |= suit if count_cards(suit) >= 3 else 0
    count, most = np.int16(0), np.int16(limit)
    for rank in range(LANES):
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
