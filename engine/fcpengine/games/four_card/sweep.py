"""Every player hand against a block of known dealer cards at once.

One set of known cards stands for each suit class, and a block of them are the lanes of a vector.
For each set Q of further cards the table holds, in every lane, (-1)^|Q| W(known + Q, t). The sweep
raises t, adding each dealer hand as it comes within reach; the wins of a player of strength t are
then the sum of the rows for the subsets of his five cards. Hands that play the same four cards
share the sum for those, and add only the rows that have their fifth. Blocks share nothing.
"""

from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import DECK
from fcpengine.counting.card_sets import all_sets, suit_classes
from fcpengine.counting.growing import add_card, worth
from fcpengine.cycle.tally import Tally
from fcpengine.game import Game
from fcpengine.games.four_card import queries
from fcpengine.games.four_card.evaluator import hold
from fcpengine.games.four_card.lookups import Evaluator, evaluator
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS, PLAYER_CARDS, Category
from fcpengine.jit import inlined, kernel, lowest_card
from fcpengine.once import once
from fcpengine.rules import Counts
from fcpengine.steps import Progress, Steps

_LANES = {2: 32, 3: 128, 4: 1024, 5: 4096}  # by known cards; found by timing
_VECTOR = 32
_FOURS_PER_STEP = 10_000
_NO_HAND = len(HANDS.values)  # as a strength

Cells = NDArray[Any]  # 16 bits where the counts allow it, else 32
Shorts = NDArray[np.int16]


class _Fours(NamedTuple):
    """The cards that play in the player's hands, weakest first."""

    masks: Ints
    fifths: Ints  # a mask of the cards that each is held with
    strengths: Shorts


class _Subsets(NamedTuple):
    """A table's rows: one for each set of cards, up to as many as are hidden."""

    grown: NDArray[np.uint32]  # [row, card]: the row with that card too; for all but the largest
    signs: NDArray[np.int8]


class _DealerHands(NamedTuple):
    """Each lane's completions, weakest first."""

    lanes: NDArray[np.uint16]
    sets: NDArray[np.uint32]  # places in `further`
    strengths: Shorts
    further: Ints


class Block(NamedTuple):
    known: Ints  # a mask for each lane
    weight: int  # the size of each one's suit class


def blocks(known: int) -> list[Block]:
    """Lanes of like strength go together, since none can be beaten by a weaker player."""
    classes = suit_classes(known)
    order = queries.strengths_of_masks(classes.masks).argsort(kind="stable")
    masks, weights = classes.masks[order], classes.weights[order]
    result = []
    for weight in np.unique(weights).tolist():
        alike = masks[weights == weight]
        starts = range(0, len(alike), _LANES[known])
        result += [Block(alike[start : start + _LANES[known]], weight) for start in starts]
    return [result[index] for index in np.random.default_rng(0).permutation(len(result))]


def sweep(game: Game, block: Block) -> Steps[Tally]:
    """Best play for every player hand that can meet each lane's known cards."""
    sums = yield from sums_by_strength(game, block)
    total = queries.completions(int(block.known[0]).bit_count(), PLAYER_CARDS)
    return _tally(game, sums * block.weight, total)


def sums_by_strength(game: Game, block: Block) -> Steps[Ints]:
    """Over the lanes: the hands that raise and their wins, the same for 3, and all the wins."""
    known = int(block.known[0]).bit_count()
    hidden, total = DEALER_CARDS - known, queries.completions(known, PLAYER_CARDS)
    fours, hands = _fours(), _dealer_hands(block.known, hidden)
    subsets = _subsets(hidden)
    table = _empty_table(block.known, len(subsets.signs), hidden)
    sums = np.zeros((len(HANDS.values), 5), np.int64)
    lines = game.win_lines(bonus=0)
    assert lines is not None  # the sweep counts wins alone, with ties among them
    limits = int(total * lines[0]), int(total * lines[1])  # more wins than these raise 1, and 3
    # A tuple's length is a constant to the compiler, which can then unroll the sum.
    unrolled = (0,) * sum(comb(HANDS.size, size) for size in range(hidden))
    scratch = np.empty((2, 1 << HANDS.size), np.uint32), np.empty_like(table[0])

    lanes = np.pad(block.known, (0, table.shape[1] - len(block.known)))
    added, first = 0, int(fours.strengths.searchsorted(hands.strengths[0]))
    for start in range(first, len(fours.masks), _FOURS_PER_STEP):
        part = _Fours._make(each[start : start + _FOURS_PER_STEP] for each in fours)
        added = _sweep(part, lanes, hands, added, table, subsets, limits, unrolled, *scratch, sums)
        yield Progress(start / len(fours.masks))
    return sums


def _tally(game: Game, sums: Ints, completions: int) -> Tally:
    """The fold column holds all wins that were not raised, but no count of situations."""
    counts = np.zeros((len(Counts._fields), len(Category), len(game.actions)), np.int64)
    rounds, wins = counts[:2]
    for category, own in enumerate(np.add.reduceat(sums, HANDS.starts[:-1])):
        raised, raised_wins, tripled, tripled_wins, all_wins = own
        rounds[category] = 0, completions * (raised - tripled), completions * tripled
        wins[category] = all_wins - raised_wins, raised_wins - tripled_wins, tripled_wins
    return Tally(game, counts, completions)


def complete(tally: Tally, known: int) -> Tally:
    """Add the situations that the sweep never counts: those below the first line."""
    counts, fours = tally.counts.copy(), _fours()
    categories = HANDS.categories_of(fours.strengths.astype(np.int64))
    dealt = np.bincount(categories, np.bitwise_count(fours.fifths)).astype(np.int64)
    every = dealt * comb(52 - PLAYER_CARDS, known) * tally.completions
    counts[0, :, 0] = every - counts[0].sum(axis=1)
    for category in filter(tally.game.bonus.pays, Category):  # a bonus hand is never folded
        counts[:, category, 1] += counts[:, category, 0]
        counts[:, category, 0] = 0
    return Tally(tally.game, counts, tally.completions)


@once
def _fours() -> _Fours:
    """Each five-card hand goes to the first of its best fours."""
    masks, threes = all_sets(HANDS.size), all_sets(HANDS.size - 1)
    strengths, fifths = queries.strengths_of_masks(masks).astype(np.int16), np.zeros_like(masks)
    left, dropped, without = masks.copy(), [], []
    for _ in range(HANDS.size):
        dropped.append(left & -left)
        without.append(threes.searchsorted(masks ^ dropped[-1]))
        left &= left - 1
    for top in range(HANDS.size, len(DECK)):  # the hand's highest card
        below = comb(top, HANDS.size)
        best, fifth, most = np.arange(below), np.full(below, 1 << top), strengths[:below]
        for card, three in zip(dropped, without, strict=True):
            other = strengths[four := below + three[:below]]
            is_better, most = other > most, np.maximum(most, other)
            best, fifth = np.where(is_better, four, best), np.where(is_better, card[:below], fifth)
        np.add.at(fifths, best, fifth)
    order = strengths.argsort(kind="stable")
    order = order[fifths[order] != 0]
    return _Fours(masks[order], fifths[order], strengths[order])


@once
def _subsets(hidden: int) -> _Subsets:
    sets = [all_sets(size) for size in range(hidden + 1)]
    sizes, cards = list(map(len, sets)), np.int64(1) << np.array(DECK)
    grown = [
        start + larger.searchsorted(smaller[:, None] | cards)
        for start, smaller, larger in zip(np.cumsum(sizes), sets, sets[1:], strict=False)
    ]
    signs = np.repeat((-1) ** np.arange(hidden + 1), sizes)
    return _Subsets(np.concatenate(grown).astype(np.uint32), signs.astype(np.int8))


def _dealer_hands(known: Ints, hidden: int) -> _DealerHands:
    further = all_sets(hidden)
    strengths = np.empty((len(further), len(known)), np.int16)
    _complete_lanes(evaluator(), known, further, strengths)
    counts = np.bincount(strengths.ravel(), minlength=len(HANDS.values) + 1)[:-1]
    size = int(counts.sum())
    hands = _DealerHands(
        np.empty(size, np.uint16),
        np.empty(size, np.uint32),
        np.arange(len(counts), dtype=np.int16).repeat(counts),
        further,
    )
    _sort_hands(strengths, counts.cumsum() - counts, hands)
    return hands


def _empty_table(known: Ints, rows: int, hidden: int) -> Cells:
    """A player who holds one of a lane's known cards cannot meet it. That card's row takes more
    off than the lane can ever count, so such a pairing comes out negative and is ignored."""
    ruled_out = -1 - comb(52 - DEALER_CARDS + hidden, hidden)
    width = -(-len(known) // _VECTOR) * _VECTOR
    table = np.zeros((rows, width), np.int16 if hidden <= 3 else np.int32)
    table[1:53, : len(known)] = ruled_out * (known >> np.arange(52)[:, None] & 1)
    return table


@kernel
def _complete_lanes(ev: Evaluator, known: Ints, further: Ints, strengths: Shorts) -> None:
    """[further set, lane]. A set that has one of the lane's cards gets `_NO_HAND`."""
    for row in range(len(further)):
        held = hold(ev, further[row])
        for lane in range(len(known)):
            (state, suits), cards = held, known[lane]
            if cards & further[row]:
                strengths[row, lane] = _NO_HAND
                continue
            while cards:
                state, suits = add_card(ev, state, suits, lowest_card(cards))
                cards &= cards - 1
            strengths[row, lane] = worth(ev, state, suits)


@kernel
def _sort_hands(strengths: Shorts, places: Ints, hands: _DealerHands) -> None:
    """`places` has the next that is free for each strength."""
    for row in range(len(strengths)):
        for lane in range(strengths.shape[1]):
            strength = strengths[row, lane]
            if strength != _NO_HAND:
                place = places[strength]
                hands.lanes[place], hands.sets[place], places[strength] = lane, row, place + 1


@kernel
def _sweep(
    fours: _Fours,
    known: Ints,
    hands: _DealerHands,
    added: int,
    table: Cells,
    subsets: _Subsets,
    limits: tuple[int, int],
    unrolled: tuple[int, ...],
    scratch: Cells,
    shared: Cells,
    sums: Ints,
) -> int:
    """Carry the sweep through these fours. Returns how many dealer hands are now in."""
    rows, own, last, count, cell = scratch[0], scratch[1], -1, 0, table.dtype.type
    for four in range(len(fours.masks)):
        strength = fours.strengths[four]
        while added < len(hands.lanes) and hands.strengths[added] <= strength:
            if hands.sets[added] != last:
                last = hands.sets[added]
                count = _find_rows(hands.further[last], subsets, rows)
            for place in range(count):
                table[rows[place], hands.lanes[added]] += subsets.signs[rows[place]]
            added += 1
        last, count = -1, _find_rows(fours.masks[four], subsets, rows)
        _add_rows(table, rows, count, shared)
        for lane in range(len(shared)):
            shared[lane] = cell(-1) if known[lane] & fours.masks[four] else shared[lane]
        fifths = fours.fifths[four]
        while fifths:
            for place in range(len(unrolled)):
                own[place] = subsets.grown[rows[place], lowest_card(fifths)]
            _count(table, own, len(unrolled), shared, limits, sums[strength])
            fifths &= fifths - 1
    return added


@inlined
def _find_rows(cards: int, subsets: _Subsets, rows: Cells) -> int:
    """Those of the subsets of `cards`, and how many. Any that can still grow come first."""
    rows[0], small, large = 0, 1, len(rows)
    while cards:
        for place in range(small):
            row = subsets.grown[rows[place], lowest_card(cards)]
            if row < len(subsets.grown):
                rows[small], small = row, small + 1
            else:
                large -= 1
                rows[large] = row
        cards &= cards - 1
    for place in range(large, len(rows)):
        rows[small], small = rows[place], small + 1
    return small


@inlined
def _add_rows(table: Cells, rows: Cells, count: int, out: Cells) -> None:
    out[:] = 0
    for place in range(count):
        row = table[rows[place]]
        for lane in range(len(out)):
            out[lane] += row[lane]


@inlined
def _count(
    table: Cells, rows: Cells, size: int, shared: Cells, limits: tuple[int, int], sums: Ints
) -> None:
    """The casts keep the loop narrow, so that many lanes go at once."""
    cell = table.dtype.type
    first, second, none = cell(limits[0]), cell(limits[1]), cell(0)
    raised = tripled = none
    raised_wins = tripled_wins = all_wins = np.int32(0)
    for lane in range(len(shared)):
        wins = shared[lane]
        for place in range(size):
            wins = cell(wins + table[rows[place], lane])
        raised, tripled = cell(raised + (wins > first)), cell(tripled + (wins > second))
        raised_wins = np.int32(raised_wins + (wins if wins > first else none))
        tripled_wins = np.int32(tripled_wins + (wins if wins > second else none))
        all_wins = np.int32(all_wins + (wins if wins > none else none))
    sums[0] += raised
    sums[1] += raised_wins
    sums[2] += tripled
    sums[3] += tripled_wins
    sums[4] += all_wins
