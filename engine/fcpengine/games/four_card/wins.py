"""Two exact ways to count the dealer hands that hold `known`, avoid `blocked` and reach at most t.

Inclusion and exclusion takes one look-up for each small subset of the blocked cards: at most 32
when only the player's five are blocked. With many dead cards it is quicker to deal out the rest.
"""

from math import comb

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.counting.growing import add_card, worth
from fcpengine.games.four_card.evaluator import hold, sixth_cards_within
from fcpengine.games.four_card.lookups import Evaluator
from fcpengine.games.four_card.rules import DEALER_CARDS
from fcpengine.games.four_card.tables import Tables
from fcpengine.jit import count_cards, inlined, kernel, lowest_card

STACK_SHAPE, QUEUE_SHAPE = (DEALER_CARDS, 4), (256, 4)
_FULL_DECK = (1 << 52) - 1
_CHOOSE = np.array([[comb(n, k) for k in range(DEALER_CARDS)] for n in range(52)], np.int64)


@kernel
def count_by_lookup(
    ev: Evaluator,
    tables: Tables,
    known: Ints,
    blocked: Ints,
    limits: Ints,
    out: Ints,
    stack: Ints,
    queue: Ints,
) -> None:
    """Add to `out` the sum, over subsets Q of the blocked cards, of (-1)^|Q| W(known + Q, t)."""
    queued = 0
    for row in range(len(out)):
        cards, untried, t = known[row], blocked[row], limits[row]
        state, suits = hold(ev, cards)
        size, depth, sign, count = count_cards(cards), 0, 1, 0
        while True:  # depth first, and each turn visits one subset
            if size + depth <= 4:
                queue[queued, 0], queue[queued, 1], queue[queued, 2] = row, sign, size + depth
                queue[queued, 3], queued = _place_of(cards), queued + 1
                if queued == len(queue):
                    _fetch(tables, limits, queue, queued, out)
                    queued = 0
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
        out[row] += count
    _fetch(tables, limits, queue, queued, out)


@inlined
def _fetch(tables: Tables, limits: Ints, queue: Ints, queued: int, out: Ints) -> None:
    """Most of these miss the cache. Made together, they wait for memory together."""
    for each in range(queued):
        row, sign, size, place = queue[each, 0], queue[each, 1], queue[each, 2], queue[each, 3]
        if size == 4:
            out[row] += sign * tables.fours[limits[row], tables.four_class[place]]
        else:
            out[row] += sign * tables.small[limits[row], tables.small_class[size, place]]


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
