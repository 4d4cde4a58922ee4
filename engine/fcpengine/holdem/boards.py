"""Counting over every way to finish a board, without dealing each one.

A board that makes no flush matters only by its ranks, and there are just 6,175 multisets of five.
So count those, weighted, as if there were no flushes; then, for each suit, correct the boards that
hold enough of it. No board can do so for two suits.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, Cards, rank_of, suit_of
from fcpengine.holdem.evaluator import Evaluator, evaluator
from fcpengine.holdem.hands import CATEGORIES
from fcpengine.jit import inlined, kernel

POT = 2520  # divides evenly among up to ten players


class Counts(NamedTuple):
    wins: Ints
    ties: Ints
    shares: Ints  # in parts of POT
    categories: Ints  # of the first hand


def count_boards(hands: Sequence[Cards], gone: Cards, coming: int) -> Counts:
    """Each of `hands` includes the board so far; `gone` is every card that cannot come."""
    ev = evaluator()
    counts = Counts._make(np.zeros(size, np.int64) for size in [len(hands)] * 3 + [len(CATEGORIES)])
    left = np.isin(DECK, gone, invert=True).reshape(13, 4).astype(np.int64)
    states, by_rank = np.zeros(len(hands), np.int64), left.sum(axis=1)
    suits = np.zeros((4, len(hands)), np.int64)
    for player, cards in enumerate(hands):
        for card in cards:
            states[player] = ev.next_state[states[player], rank_of(card)]
            suits[suit_of(card), player] |= 1 << rank_of(card)
    scratch, none = np.empty((4, len(hands)), np.int64), np.zeros_like(states)
    _count(
        ev,
        states,
        none,
        (_multisets(coming), by_rank),
        (_multisets(0), by_rank),
        False,
        counts,
        scratch,
    )
    for suit, own in enumerate(np.ascontiguousarray(left.T)):
        for suited in range(max(0, 5 - int(np.bitwise_count(suits[suit]).max())), coming + 1):
            parts = (_multisets(suited), own), (_multisets(coming - suited), by_rank - own)
            _count(ev, states, suits[suit], *parts, True, counts, scratch)
    return counts


@cache
def _multisets(size: int) -> Ints:
    return np.array(list(combinations_with_replacement(range(13), size)), np.int64)


@inlined
def _ways(ranks: Ints, left: Ints) -> int:
    ways, repeats = 1, 0
    for place in range(len(ranks)):
        repeats = repeats + 1 if place and ranks[place] == ranks[place - 1] else 0
        ways = ways * max(left[ranks[place]] - repeats, 0) // (repeats + 1)
    return ways


@inlined
def _award(ev: Evaluator, strengths: Ints, ways: int, counts: Counts) -> None:
    best = winners = 0
    for player in range(len(strengths)):
        best = max(best, strengths[player])
    for player in range(len(strengths)):
        winners += strengths[player] == best
    for player in range(len(strengths)):
        if strengths[player] == best:
            (counts.wins if winners == 1 else counts.ties)[player] += ways
            counts.shares[player] += ways * (POT // winners)
    counts.categories[ev.categories[strengths[0]]] += ways


@kernel
def _count(
    ev: Evaluator,
    states: Ints,
    suits: Ints,
    first: tuple[Ints, Ints],
    second: tuple[Ints, Ints],
    correcting: bool,
    counts: Counts,
    scratch: Ints,
) -> None:
    """Each part is multisets of ranks, and the cards left to make them from. When correcting, the
    first part is in the suit that `suits` describes and the second is not."""
    so_far, flushes, plain, true = scratch[0], scratch[1], scratch[2], scratch[3]
    for one in range(len(first[0])):
        ways = _ways(first[0][one], first[1])
        if not ways:
            continue
        for player in range(len(states)):
            state, suit = states[player], suits[player]
            for place in range(first[0].shape[1]):
                state = ev.next_state[state, first[0][one, place]]
                suit = suit | 1 << first[0][one, place]
            so_far[player], flushes[player] = state, ev.by_suit[suit]
        for other in range(len(second[0])):
            both = ways * _ways(second[0][other], second[1])
            if not both:
                continue
            for player in range(len(states)):
                state = so_far[player]
                for place in range(second[0].shape[1]):
                    state = ev.next_state[state, second[0][other, place]]
                plain[player] = ev.by_state[state]
                true[player] = max(plain[player], flushes[player])
            _award(ev, plain, -both if correcting else both, counts)
            if correcting:
                _award(ev, true, both, counts)
