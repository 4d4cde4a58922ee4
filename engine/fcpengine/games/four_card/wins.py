"""Two exact ways to count the dealer hands that hold `known`, avoid `blocked` and reach at most t.

Inclusion and exclusion takes one look-up for each small subset of the blocked cards: at most 32
when only the player's five are blocked. With many dead cards it is quicker to deal out the rest.
"""

from math import comb

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.games.four_card.evaluator import add_card, hold, sixth_cards_within, worth
from fcpengine.games.four_card.lookups import Evaluator
from fcpengine.games.four_card.rules import DEALER_CARDS
from fcpengine.games.four_card.tables import Tables
from fcpengine.jit import count_cards, inlined, kernel, lowest_card

STACK_SHAPE = (DEALER_CARDS, 4)
_FULL_DECK = (1 << 52) - 1
_CHOOSE = np.array([[comb(n, k) for k in range(DEALER_CARDS)] for n in range(52)], np.int64)


@kernel
def count_by_lookup(
    ev: Evaluator, tables: Tables, known: Ints, blocked: Ints, limits: Ints, out: Ints, stack: Ints
) -> None:
    """The sum, over subsets Q of the blocked cards, of (-1)^|Q| W(known + Q, t)."""
    for row in range(len(out)):
        cards, untried, t = known[row], blocked[row], limits[row]
        state, suits = hold(ev, cards)
        size, depth, sign, count = count_cards(cards), 0, 1, 0
        while True:  # depth first, and each turn visits one subset
            if size + depth < 4:
                count += sign * tables.small[t, tables.small_class[size + depth, _place_of(cards)]]
            elif size + depth == 4:
                count += sign * tables.fours[t, tables.four_class[_place_of(cards)]]
            elif size + depth == 5:
                count += sign * sixth_cards_within(ev, state, suits, t)
                count -= sign * _last_cards(ev, state, suits, untried, t)
                untried = 0
            else:
                count, untried = count + (worth(ev, state, suits) <= t), 0
            while depth and not untried:
                depth, sign = depth - 1, -sign
                state, suits, untried = stack[depth, 0], stack[depth, 1], stack[depth, 2]
                cards = stack[depth, 3]
            if not untried:
                break
            card = lowest_card(untried)
            untried &= untried - 1
            stack[depth, 0], stack[depth, 1], stack[depth, 2] = state, suits, untried
            stack[depth, 3] = cards
            state, suits = add_card(ev, state, suits, card)
            cards, depth, sign = cards | 1 << card, depth + 1, -sign
        out[row] = count


@kernel
def count_by_dealing(
    ev: Evaluator, known: Ints, blocked: Ints, limits: Ints, out: Ints, stack: Ints
) -> None:
    """Deal every completion, leaving a branch as soon as it is too strong: cards only help."""
    for row in range(len(out)):
        hidden = DEALER_CARDS - count_cards(known[row])
        state, suits = hold(ev, known[row])
        untried = _FULL_DECK & ~(known[row] | blocked[row])
        count = depth = 0
        if hidden == 0:
            count, untried = (1 if worth(ev, state, suits) <= limits[row] else 0), 0
        while untried or depth:
            if depth == hidden - 1:
                count += _last_cards(ev, state, suits, untried, limits[row])
                untried = 0
            if untried:
                next_state, next_suits = add_card(ev, state, suits, lowest_card(untried))
                untried &= untried - 1
                if worth(ev, next_state, next_suits) <= limits[row]:
                    stack[depth, 0], stack[depth, 1], stack[depth, 2] = state, suits, untried
                    state, suits, depth = next_state, next_suits, depth + 1
            elif depth:
                depth -= 1
                state, suits, untried = stack[depth, 0], stack[depth, 1], stack[depth, 2]
        out[row] = count


@inlined
def _last_cards(ev: Evaluator, state: int, suits: int, cards: int, limit: int) -> int:
    count = 0
    while cards:
        full_state, full_suits = add_card(ev, state, suits, lowest_card(cards))
        count += worth(ev, full_state, full_suits) <= limit
        cards &= cards - 1
    return count


@inlined
def _place_of(cards: int) -> int:
    """Among `all_sets` of as many cards."""
    place = taken = 0
    while cards:
        taken += 1
        place += _CHOOSE[lowest_card(cards), taken]
        cards &= cards - 1
    return place
