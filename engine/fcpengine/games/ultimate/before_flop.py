"""Every flop's sums at once, without dealing out its two million boards.

Only one suit can have three cards on a board. So whatever depends on the board is its value with
flushes ignored, plus one correction for each suit. A correction goes only by each card's *type*:
its rank, and whether it is of that suit. Summing over the cards to come keeps that form.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fcpengine.arrays import Flags, Ints
from fcpengine.cards import DECK, RANKS, SUITS, Cards, mask_of, masks_of
from fcpengine.counting.lookups import SUPPLY
from fcpengine.counting.multisets import NONE, Multisets, Shorts
from fcpengine.games.ultimate.evaluator import ALL_RANKS, tables
from fcpengine.games.ultimate.rules import BOARD, CARDS, FLOP
from fcpengine.games.ultimate.showdowns import Sums, showdowns
from fcpengine.once import once

TYPED_SUPPLY = np.repeat(np.array([len(SUITS) - 1, 1], np.int16), len(RANKS))
_IN_SUIT = len(RANKS)  # added to the rank, for the type of a card of the suit
_BITS = np.concatenate([0 * ALL_RANKS, 1 << ALL_RANKS]).astype(np.int16)  # by type


class Boards(NamedTuple):
    typed: Multisets  # those that end with three or more of the suit
    ranks: Ints  # for each of those, the same board by ranks alone
    suited: Shorts  # and a mask of the ranks that are of the suit
    flops: Ints  # every real one
    flop_sets: list[Ints]  # their numbers by ranks, and then by types for each suit


class _Known(NamedTuple):
    """Cards by their types."""

    player: Cards
    dealer: Cards
    dead: Cards
    late: Cards


@once
def boards() -> Boards:
    def may_make_a_flush(counts: Shorts, size: int) -> Flags:
        suited = counts[_IN_SUIT:].sum(axis=0) + (_BITS > 0)[:, None]
        return np.asarray(suited + BOARD - size - 1 >= FLOP)

    typed, by_ranks = Multisets.of(TYPED_SUPPLY, BOARD, may_make_a_flush), tables().ranks
    counts = typed.counts[BOARD]
    types = np.repeat(np.tile(np.arange(len(counts)), counts.shape[1]), counts.T.ravel())
    ranks = by_ranks.numbers(types.reshape(-1, BOARD).T % _IN_SUIT)
    flops = np.array(list(combinations(DECK, FLOP)))
    sets = [by_ranks.numbers(flops.T >> 2)]
    sets += (typed.numbers(types_of(flops.T, suit)) for suit in range(len(SUITS)))
    return Boards(typed, ranks, _BITS @ counts, flops, sets)


def types_of(cards: ArrayLike, suit: int | None) -> Ints:
    """With no suit, their ranks."""
    numbers = np.asarray(cards, np.int64)
    return np.asarray((numbers >> 2) + _IN_SUIT * (numbers & 3 == suit))


@once
def typed_strengths(first: int) -> Shorts:
    """[the second card's type, typed board], for a hand with a card of that type."""
    own, shared = tables(), boards()
    unsuited = np.tile(own.with_two[first % _IN_SUIT].take(shared.ranks, axis=1), (2, 1))
    flushes = own.flushes.take(shared.suited | _BITS[first] | _BITS[:, None])
    return np.asarray(np.maximum(unsuited, flushes))


def flop_sums(player: Cards, dealer: Cards, dead: Cards, seen: Cards, late: Cards) -> Sums:
    """For each flop that has the `seen` cards. `late` are known to come after it.

    Each sum is over the dealer's hands, and over the other late cards in every order.
    """
    shared = boards()
    elsewhere = mask_of((*player, *dealer, *dead, *late))
    may_come = masks_of(shared.flops) & (elsewhere | mask_of(seen)) == mask_of(seen)
    sums = np.zeros((len(Sums._fields), may_come.sum()), np.int64)
    known, ranks = (player, dealer, dead, late), None
    for suit, sets in zip((None, *range(len(SUITS))), shared.flop_sets, strict=True):
        types = _Known._make(tuple(sorted(types_of(x, suit).tolist())) for x in known)
        ranks = ranks or types
        sums += _by_flop(types, None if suit is None else ranks).take(sets[may_come], axis=1)
    return Sums(*sums)


@lru_cache(maxsize=64)
def _by_flop(known: _Known, ranks: _Known | None) -> Ints:
    """With the same cards by their `ranks`, it is a suit's correction to those."""
    sets, sums = tables().ranks, _by_board(ranks or known, is_typed=False)
    if ranks:
        sets = boards().typed
        sums = _by_board(known, is_typed=True) - sums.take(boards().ranks, axis=1)
    left, late = _left(known, bool(ranks)), dict(enumerate(known.late, FLOP))
    for size in reversed(range(FLOP, BOARD)):
        padded, children = np.pad(sums, ((0, 0), (0, 1))), sets.children[size][:, :NONE]
        if size in late:
            sums = padded[:, children[late[size]]]
        else:
            free = (left[:, None] - sets.counts[size]).astype(sums.dtype)
            sums = np.array([np.einsum("ts,ts->s", free, each.take(children)) for each in padded])
        sums = sums.astype(np.int64)
    return np.pad(sums, ((0, 0), (0, 1)))


def _left(known: _Known, is_typed: bool) -> Shorts:
    supply = TYPED_SUPPLY if is_typed else SUPPLY
    gone = np.bincount([*known.player, *known.dealer, *known.dead], minlength=len(supply))
    return (supply - gone).astype(np.int16)


def _by_board(known: _Known, is_typed: bool) -> NDArray[np.int32]:
    """What is given for a board that cannot come is nonsense, but gets no weight."""
    strengths = typed_strengths if is_typed else tables().with_two.__getitem__
    sets, left = boards().typed if is_typed else tables().ranks, _left(known, is_typed)
    free = left[:, None] - sets.counts[BOARD]

    def theirs() -> Iterator[tuple[Shorts, Shorts]]:
        if len(known.dealer) == CARDS:
            yield strengths(known.dealer[0])[None, known.dealer[1]], np.ones(1, np.int16)
        elif known.dealer:
            yield strengths(known.dealer[0]), free
        else:
            for first, ways in enumerate(free):
                yield strengths(first)[:first], ways * free[:first]
                yield strengths(first)[None, first], ways * (ways - 1) // 2

    hands = comb(int(left.sum()) - BOARD, CARDS - len(known.dealer))
    return showdowns(strengths(known.player[0])[known.player[1]], theirs(), hands)
