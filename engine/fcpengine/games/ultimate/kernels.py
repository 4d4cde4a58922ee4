"""The compiled loops of the full cycle. `cycle.py` explains them, and hands them what rounds pay.

Indexes are unsigned where they can be, which spares numba a test for a negative one. An array is
reshaped to the shape that it has, so that the compiler takes its width as a constant.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Flags, Ints
from fcpengine.games.ultimate.rules import BOARD, QUALIFIER
from fcpengine.jit import count_cards, inlined, kernel

Array = NDArray[Any]

OUTCOMES = 5  # in the order of `Outcome`
EARLY, ON_FLOP, ON_RIVER, NEVER = range(4)  # when he bets


@kernel
def count_outcomes(mine: Array, theirs: Array, left: Array, taken: Array, ways: Array) -> None:
    """Add to `ways`, [outcome, board]. The dealer's last card is of each type in turn, of which
    there are `left` less those that the board has `taken`."""
    unqualified, wins, ties, losses, unqualified_losses = (
        ways[0],
        ways[1],
        ways[2],
        ways[3],
        ways[4],
    )
    none = np.int16(0)  # all in 16 bits, so that many boards go at once
    for last in range(len(theirs)):
        strengths, supply, gone = theirs[last], left[last], taken[last]
        for board in range(len(mine)):
            own, other, free = mine[board], strengths[board], np.int16(supply - gone[board])
            qualified = free if other >= np.int16(QUALIFIER) else none
            short = np.int16(free - qualified)
            unqualified[board] += short if own > other else none
            wins[board] += qualified if own > other else none
            ties[board] += free if own == other else none
            losses[board] += qualified if own < other else none
            unqualified_losses[board] += short if own < other else none


@inlined
def _net(pays: Array, category: int, when: int, ways: Array, board: int) -> int:
    net = 0
    for outcome in range(OUTCOMES):
        net += pays[category, when, outcome] * ways[outcome, board]
    return net


@kernel
def value_boards(
    boards: Array,
    categories: Array,
    ways: Array,
    pays: Array,
    ranks: Array,
    by_ranks: Array,
    gains: Array,
    folds: Flags,
) -> None:
    """`gains` is what each earlier bet adds to waiting for the river, less that `by_ranks`."""
    for board in boards:
        category = categories[board]
        betting = _net(pays, category, ON_RIVER, ways, board)
        folding = _net(pays, category, NEVER, ways, board)
        folds[board] = folding >= betting
        for when in range(ON_RIVER):
            gain = _net(pays, category, when, ways, board) - max(betting, folding)
            gains[board, when] = gain - by_ranks[ranks[board], when]


@kernel
def sum_out_a_card(sets: Array, parents: Array, left: Array, gains: Array, sums: Array) -> None:
    """Add each set's gains to the sets with one card less, once for each way to draw that card."""
    parents = parents.reshape((len(parents), BOARD, 3))
    gains, sums = gains.reshape((len(gains), ON_RIVER)), sums.reshape((len(sums), ON_RIVER))
    for each in sets:
        early, on_flop = gains[each, EARLY], gains[each, ON_FLOP]
        for card in range(BOARD):
            parent = parents[each, card, 0]
            free = left[parents[each, card, 1]] - parents[each, card, 2]
            sums[parent, EARLY] += free * early
            sums[parent, ON_FLOP] += free * on_flop


@kernel
def deal_a_card(sets: Array, parents: Array, left: Array, before: Array, after: Array) -> None:
    """The reverse: count the deals that reach each set, from those with one card less."""
    parents = parents.reshape((len(parents), BOARD, 3))
    before, after = before.reshape((len(before), NEVER)), after.reshape((len(after), NEVER))
    for each in sets:
        early = on_flop = waiting = 0
        for card in range(BOARD):
            parent = parents[each, card, 0]
            free = left[parents[each, card, 1]] - parents[each, card, 2]
            early += free * before[parent, EARLY]
            on_flop += free * before[parent, ON_FLOP]
            waiting += free * before[parent, ON_RIVER]
        after[each, EARLY], after[each, ON_FLOP], after[each, ON_RIVER] = early, on_flop, waiting


@kernel
def value_flops(
    masks: Ints,
    cards: Array,
    places: Array,
    held: int,
    layers: Array,
    gains: Array,
    by_card: Ints,
    bets: Flags,
) -> int:
    """What betting before the flop adds to checking: in all, and `by_card` for each of `cards`."""
    total = 0
    for flop in range(len(masks)):
        if masks[flop] & held:
            continue
        early = on_flop = 0
        for part in range(places.shape[1]):
            layer, number = layers[places[flop, part, 0]], places[flop, part, 1]
            early += gains[layer, number, EARLY]
            on_flop += gains[layer, number, ON_FLOP]
        bets[flop] = on_flop > 0
        gain = early - max(on_flop, 0)
        total += gain
        for place in range(cards.shape[1]):
            by_card[cards[flop, place]] += gain
    return total


@kernel
def deal_flops(
    masks: Ints,
    places: Array,
    held: int,
    layers: Array,
    betting: int,
    bets: Flags,
    alike: int,
    sights: int,
    deals: Array,
) -> None:
    """Count each flop `alike` times for each of its `sights`: the cards of it that may have been
    flashed, or else one. He has bet early where the flashed card is in the mask `betting`."""
    for flop in range(len(masks)):
        if masks[flop] & held:
            continue
        early = alike * min(count_cards(masks[flop] & betting), sights)
        on_flop = (alike * sights - early) * bets[flop]
        waiting = alike * sights - early - on_flop
        for part in range(places.shape[1]):
            layer, number = layers[places[flop, part, 0]], places[flop, part, 1]
            deals[layer, number, EARLY] += early
            deals[layer, number, ON_FLOP] += on_flop
            deals[layer, number, ON_RIVER] += waiting


@kernel
def count_rounds(
    boards: Array,
    categories: Array,
    ways: Array,
    folds: Flags,
    deals: Array,
    ranks: Array,
    by_ranks: Array,
    rounds: Ints,
) -> None:
    """Add to `rounds`, [category, when, outcome], and take those deals from the ones `by_ranks`."""
    for board in boards:
        category = categories[board]
        for street in range(NEVER):
            count = deals[board, street]
            if count:
                when = NEVER if street == ON_RIVER and folds[board] else street
                by_ranks[ranks[board], street] -= count
                for outcome in range(OUTCOMES):
                    rounds[category, when, outcome] += count * ways[outcome, board]
