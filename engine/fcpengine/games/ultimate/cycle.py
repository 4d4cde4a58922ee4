"""The whole game with best play, by the split into suits that `before_flop.py` explains.

A *layer* is one term of that split: the boards by ranks, or one suit's correction. Hands with the
same ranks share their layers, so they are counted together, in three steps:

1. Each layer values its boards, and sums them back to the flop.
2. Each hand makes its decisions on the real flops, and adds those deals to its layers.
3. Each layer deals them on to the river, and counts how they end.

Where a card after the flop has been flashed, a "flop" here has that card too.
"""

from collections import Counter
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement, product
from math import factorial
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, RANKS, SUITS, Cards, mask_of, masks_of
from fcpengine.counting.lookups import SUPPLY
from fcpengine.counting.multisets import NONE, Multisets, Shorts
from fcpengine.game import Game
from fcpengine.games.ultimate import kernels
from fcpengine.games.ultimate.before_flop import TYPED_SUPPLY, boards, typed_strengths, types_of
from fcpengine.games.ultimate.evaluator import tables
from fcpengine.games.ultimate.kernels import NEVER, ON_RIVER, Array
from fcpengine.games.ultimate.rules import BOARD, CARDS, FLOP, HANDS
from fcpengine.games.ultimate.showdowns import HALVES
from fcpengine.once import once
from fcpengine.rules import Action, Outcome
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.streets import BoardFlash

_BETS = Action.RAISE_4, Action.RAISE_2, Action.RAISE_1, Action.FOLD  # by when he bets
_FLUSH = 5  # cards
_ALL_SUITS = range(len(SUITS))


class _Flops(NamedTuple):
    """Every real one."""

    masks: Ints
    cards: Array
    places: Array  # [flop, term]: the suit, or after those the ranks; and the set's number there


class _Hand(NamedTuple):
    """The player's cards and then the dealer's known ones."""

    suits: Cards
    alike: int  # hands that differ from it only in the names of the suits
    layers: Array  # for each suit, and then the ranks


def count_cycle(game: Game, known: int, flashed: BoardFlash | None) -> Steps[Ints]:
    """Rounds, as [outcome, category, action]."""
    theirs, mine = (combinations_with_replacement(range(len(RANKS)), n) for n in (known, CARDS))
    groups = [own + other for other, own in product(theirs, mine)]
    size = FLOP + (flashed is BoardFlash.TURN)
    count = partial(count_group, pays_of(game), size, flashed is not None)
    rounds = np.zeros((len(Outcome), len(HANDS.categories), len(game.actions)), np.int64)
    for done, found in enumerate(in_parallel(count, groups), 1):
        rounds[..., list(map(game.actions.index, _BETS))] += found.transpose(2, 0, 1)
        yield Progress(done / len(groups))
    return rounds // factorial(BOARD - size)  # the last cards were dealt in every order


def pays_of(game: Game) -> Array:
    """In halves of an ante, as [category, when he bets, outcome]."""
    cells = product(HANDS.categories, _BETS, Outcome)
    nets = [game.settlement(bet.stake, outcome, hand).net for hand, bet, outcome in cells]
    return np.array([HALVES * net for net in nets], np.int32).reshape(-1, len(_BETS), len(Outcome))


def count_group(pays: Array, size: int, is_flashed: bool, ranks: Cards) -> Ints:
    """Of all the hands with these ranks: [category, when he bets, outcome]."""
    hands, in_suit = _hands(tuple(sorted(set(ranks)).index(rank) for rank in ranks))
    typed = [
        tuple(x + len(RANKS) * y for x, y in zip(ranks, each, strict=True)) for each in in_suit
    ]
    by_ranks, flops = _Layer(ranks, pays), _flops(size)
    layers = [*(_Layer(types, pays, by_ranks) for types in typed), by_ranks]
    shape = len(layers), boards().typed.counts[size].shape[1] + 1
    gains, deals = np.zeros((*shape, ON_RIVER), np.int32), np.zeros((*shape, NEVER), np.int32)
    for layer, sums in zip(layers, gains, strict=True):
        layer.sum_back(size, sums)

    sights = size if is_flashed else 1
    cards, bets = (
        flops.cards if is_flashed else np.empty((0, 0), np.uint8),
        np.empty(len(flops.masks), bool),
    )
    for hand in hands:
        held = mask_of(len(SUITS) * x + y for x, y in zip(ranks, hand.suits, strict=True))
        by_card, own = np.zeros(len(DECK), np.int64), (flops.places, held, hand.layers)
        gain = kernels.value_flops(flops.masks, cards, *own, gains, by_card, bets)
        betting = mask_of(np.flatnonzero(by_card > 0).tolist()) if is_flashed else -(gain > 0)
        kernels.deal_flops(flops.masks, *own, betting, bets, hand.alike, sights, deals)

    rounds = np.zeros((len(HANDS.categories), len(_BETS), len(Outcome)), np.int64)
    for layer, counts in zip(layers, deals, strict=True):  # the ranks last, once corrected
        layer.deal_out(size, counts, rounds)
    return rounds


class _Layer:
    """Given the same cards `by_ranks`, it is a suit's correction to those."""

    def __init__(self, types: Cards, pays: Array, by_ranks: "_Layer | None" = None) -> None:
        self._is_typed = is_typed = by_ranks is not None
        supply = TYPED_SUPPLY if is_typed else SUPPLY
        left = supply - np.bincount(types, minlength=len(supply))
        self._left = np.append(left, 0).astype(np.int16)  # see `_parents`
        self._sets = _sets_that_matter(*_flush_needs(types)) if is_typed else _rank_sets()
        mine = self._strengths(types[0])[types[1]]
        self._categories, self._ways = (
            _categories().take(mine),
            self._showdowns(mine, types[CARDS:]),
        )
        self.gains = np.empty((len(mine), ON_RIVER), np.int32)
        self.deals = np.zeros((len(mine), NEVER), np.int32)
        self._folds = np.empty(len(mine), bool)
        self._ranks = _board_ranks() if is_typed else np.zeros(len(mine), np.uint16)
        base = by_ranks.gains if by_ranks else np.zeros((1, ON_RIVER), np.int32)
        self._corrected = by_ranks.deals if by_ranks else np.zeros((1, NEVER), np.int32)
        own = self._sets[BOARD], self._categories, self._ways
        kernels.value_boards(*own, pays, self._ranks, base, self.gains, self._folds)

    def sum_back(self, size: int, sums: Array) -> None:
        """Fill `sums` with the gains on each set of that size."""
        gains, parents = self.gains, _parents(self._is_typed)
        for cards in range(BOARD, size, -1):
            fewer = sums
            if cards - 1 > size:
                fewer = np.zeros((len(parents[cards - 1]), ON_RIVER), np.int32)
            kernels.sum_out_a_card(self._sets[cards], parents[cards], self._left, gains, fewer)
            gains = fewer

    def deal_out(self, size: int, deals: Array, rounds: Ints) -> None:
        """Add to `rounds` the endings of the `deals` that reach each set of that size."""
        parents = _parents(self._is_typed)
        for cards in range(size + 1, BOARD + 1):
            more = np.zeros((len(parents[cards]), NEVER), np.int32)
            kernels.deal_a_card(self._sets[cards], parents[cards], self._left, deals, more)
            deals = more
        if not self._is_typed:
            deals += self.deals
        own = self._sets[BOARD], self._categories, self._ways, self._folds
        kernels.count_rounds(*own, deals, self._ranks, self._corrected, rounds)

    def _strengths(self, first: int) -> Shorts:
        return typed_strengths(first) if self._is_typed else _rank_strengths()[first]

    def _showdowns(self, mine: Shorts, dealer: Cards) -> Shorts:
        """[outcome, board]: the dealer's hands."""
        taken = _multisets(self._is_typed).counts[BOARD]

        def against(theirs: Shorts, left: Shorts, gone: Shorts) -> Shorts:
            ways = np.zeros((len(Outcome), len(mine)), np.int16)
            kernels.count_outcomes(mine, theirs, left, gone, ways)
            return ways

        if len(dealer) == CARDS:
            theirs = self._strengths(dealer[0])[dealer[1] : dealer[1] + 1]
            return against(theirs, np.ones(1, np.int16), np.zeros_like(theirs))
        if dealer:
            return against(self._strengths(dealer[0]), self._left, taken)
        in_order = np.zeros((len(Outcome), len(mine)), np.int16)
        for first, one in enumerate(np.eye(len(taken), len(self._left), dtype=np.int16)):
            ways = against(self._strengths(first), self._left - one, taken)
            in_order += (self._left[first] - taken[first]) * ways
        return in_order // 2


@cache
def _hands(ranks: Cards) -> tuple[list[_Hand], list[tuple[bool, ...]]]:
    """A hand for each way to suit them; and for each typed layer, which cards are of its suit."""
    found: dict[object, Cards] = {}
    alike, layers = Counter[object](), dict[object, tuple[bool, ...]]()

    def held(suits: Cards, suit: int) -> tuple[Cards, ...]:
        return tuple(tuple(ranks[x] for x in side if suits[x] == suit) for side in sides)

    sides = range(CARDS), range(CARDS, len(ranks))
    for suits in product(_ALL_SUITS, repeat=len(ranks)):
        cards = list(zip(ranks, suits, strict=True))
        if len(set(cards)) == len(cards) and all(x == sorted(x) for x in (cards[:2], cards[2:])):
            key = tuple(sorted(held(suits, suit) for suit in _ALL_SUITS))
            found.setdefault(key, suits)
            alike[key] += 1
    for suits, suit in product(found.values(), _ALL_SUITS):
        layers.setdefault(held(suits, suit), tuple(each == suit for each in suits))

    def numbers(suits: Cards) -> Array:
        own = (list(layers).index(held(suits, suit)) for suit in _ALL_SUITS)
        return np.array([*own, len(layers)], np.uint16)

    return [_Hand(x, alike[key], numbers(x)) for key, x in found.items()], list(layers.values())


def _flush_needs(types: Cards) -> tuple[int, int]:
    """A mask of the suit's ranks that are held, and the least of it on a board with a flush."""
    mine, theirs = ([x for x in side if x >= len(RANKS)] for side in (types[:CARDS], types[CARDS:]))
    unseen = 2 * CARDS - len(types)
    return mask_of(mine + theirs) >> len(RANKS), _FLUSH - max(len(mine), len(theirs) + unseen)


@lru_cache(maxsize=64)
def _sets_that_matter(held: int, least: int) -> dict[int, Array]:
    """By size: the typed sets that can come and can lead to a flush. Others need no correction."""
    return {
        size: np.flatnonzero((masks & held == 0) & (suited + BOARD - size >= least)).astype("u2")
        for size, (masks, suited) in _suited().items()
    }


@once
def _suited() -> dict[int, tuple[Shorts, Array]]:
    """By size: each typed set's ranks of the suit, as a mask and as a number."""
    bits = (1 << np.arange(len(RANKS))).astype(np.int16)
    masks = {size: bits @ boards().typed.counts[size][len(RANKS) :] for size in (FLOP + 1, BOARD)}
    return {size: (each, np.bitwise_count(each)) for size, each in masks.items()}


@once
def _rank_sets() -> dict[int, Array]:
    counts = tables().ranks.counts
    return {size: np.arange(counts[size].shape[1], dtype=np.uint16) for size in (FLOP + 1, BOARD)}


@once
def _rank_strengths() -> Shorts:
    return np.ascontiguousarray(tables().with_two)


@once
def _board_ranks() -> Array:
    return boards().ranks.astype(np.uint16)


@once
def _categories() -> Array:
    return HANDS.categories_of(np.arange(HANDS.starts[-1])).astype(np.uint8)


def _multisets(is_typed: bool) -> Multisets:
    return boards().typed if is_typed else tables().ranks


@once
def _parents(is_typed: bool) -> dict[int, Array]:
    """By size, [set, card]: the set without that card, its type, and how many of those remain.

    A type is listed once. Spare places have a type that is past the last, of which none are left.
    """
    sets, found = _multisets(is_typed), {}
    for size in (FLOP + 1, BOARD):
        children, counts = sets.children[size - 1], sets.counts[size]
        types, fewer = np.nonzero(children != NONE)
        more, places = children[types, fewer], (counts > 0).cumsum(axis=0) - 1
        found[size] = np.zeros((counts.shape[1], BOARD, 3), np.uint16)
        found[size][..., 1] = len(counts)
        found[size][more, places[types, more]] = np.c_[fewer, types, counts[types, more] - 1]
    return found


@once
def _flops(size: int) -> _Flops:
    cards = np.array(list(combinations(DECK, size)))
    typed = np.array([boards().typed.numbers(types_of(cards.T, suit)) for suit in _ALL_SUITS]).T
    suits = np.argsort(typed == NONE, axis=1, kind="stable")[:, : (typed != NONE).sum(axis=1).max()]
    unlisted = boards().typed.counts[size].shape[1]  # a place whose gains stay 0
    numbers = np.take_along_axis(np.where(typed == NONE, unlisted, typed), suits, axis=1)
    ranks = tables().ranks.numbers(types_of(cards.T, None))
    terms = np.column_stack([suits, np.full(len(cards), len(SUITS))]), np.c_[numbers, ranks]
    return _Flops(masks_of(cards), cards.astype(np.uint8), np.dstack(terms).astype(np.uint16, "C"))
