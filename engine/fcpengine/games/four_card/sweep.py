"""Every player hand against a block of known dealer cards at once.

One set of known cards stands for each suit class, and a block of them are the lanes of a vector.
For each set Q of further cards the table holds, in every lane, (-1)^|Q| W(known + Q, t). The sweep
raises t, adding each dealer hand as it comes within reach; the wins of a player of strength t are
then the sum of the rows for the subsets of his five cards. A block's table is small enough to stay
in cache, and blocks share nothing.
"""

from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.counting.card_sets import all_sets, set_index, suit_classes
from fcpengine.cycle.tally import Tally
from fcpengine.game import Game
from fcpengine.games.four_card import queries
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS, PLAYER_CARDS, Category
from fcpengine.jit import count_cards, inlined, kernel
from fcpengine.once import once
from fcpengine.rules import Counts
from fcpengine.steps import Progress, Steps

_LANES = {2: 32, 3: 64, 4: 512, 5: 1024}  # by known cards; found by timing
_VECTOR = 32
_PLAYERS_PER_STEP = 100_000

Cells = NDArray[Any]  # 16 bits where the counts allow it, else 32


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
    known = int(block.known[0]).bit_count()
    hidden, total = DEALER_CARDS - known, queries.completions(known, PLAYER_CARDS)
    players, strengths = _players()
    lanes, cards, reached = _dealer_hands(block.known, hidden)
    first_rows = np.cumsum([0] + [comb(52, size) for size in range(hidden + 1)])
    table = _empty_table(block.known, int(first_rows[-1]), hidden)
    subsets = np.array([bits for bits in range(1, 32) if bits.bit_count() <= hidden], np.int64)
    rows = np.empty(len(subsets), np.int64)  # 5, 15, 25 or 30: always whole groups of five
    wins = np.empty((2, table.shape[1]), table.dtype)
    sums = np.zeros((len(HANDS.values), 5), np.int64)
    lines = game.win_lines(bonus=0)
    assert lines is not None  # the sweep counts wins alone, with ties among them
    limits = int(total * lines[0]), int(total * lines[1])  # more wins than these raise 1, and 3

    added = 0
    for start in range(int(strengths.searchsorted(reached[0])), len(players), _PLAYERS_PER_STEP):
        part = slice(start, start + _PLAYERS_PER_STEP)
        added = _sweep(
            (players[part], strengths[part]), (lanes, cards, reached), added,
            table, first_rows, subsets, limits, rows, wins, sums,
        )  # fmt: skip
        yield Progress(start / len(players))
    return _tally(game, sums * block.weight, total)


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
    counts, dealt = (
        tally.counts.copy(),
        np.bincount(HANDS.categories_of(_players()[1].astype(np.int64))),
    )
    every = dealt * comb(52 - PLAYER_CARDS, known) * tally.completions
    counts[0, :, 0] = every - counts[0].sum(axis=1)
    for category in filter(tally.game.bonus.pays, Category):  # a bonus hand is never folded
        counts[:, category, 1] += counts[:, category, 0]
        counts[:, category, 0] = 0
    return Tally(tally.game, counts, tally.completions)


@once
def _players() -> tuple[Ints, NDArray[np.int16]]:
    masks = all_sets(PLAYER_CARDS)
    strengths = queries.strengths_of_masks(masks).astype(np.int16)
    order = strengths.argsort(kind="stable")
    return masks[order], strengths[order]


def _dealer_hands(known: Ints, hidden: int) -> tuple[NDArray[np.int16], Ints, NDArray[np.int16]]:
    """Each lane's completions, weakest first: the lane, the further cards, the strength."""
    further = all_sets(hidden)
    cards = np.concatenate([further[further & mask == 0] for mask in known])
    lanes = np.arange(len(known), dtype=np.int16).repeat(len(cards) // len(known))
    strengths = queries.strengths_of_masks(cards | known[lanes]).astype(np.int16)
    order = strengths.argsort(kind="stable")
    return lanes[order], cards[order], strengths[order]


def _empty_table(known: Ints, rows: int, hidden: int) -> Cells:
    """A player who holds one of a lane's known cards cannot meet it. That card's row takes more
    off than the lane can ever count, so such a pairing comes out negative and is ignored."""
    ruled_out = -1 - comb(52 - DEALER_CARDS + hidden, hidden)
    width = -(-len(known) // _VECTOR) * _VECTOR
    table = np.zeros((rows, width), np.int16 if hidden <= 2 else np.int32)
    table[1:53, : len(known)] = ruled_out * (known >> np.arange(52)[:, None] & 1)
    return table


@kernel
def _sweep(
    players: tuple[Ints, NDArray[np.int16]],
    dealers: tuple[NDArray[np.int16], Ints, NDArray[np.int16]],
    added: int,
    table: Cells,
    first_rows: Ints,
    subsets: Ints,
    limits: tuple[int, int],
    rows: Ints,
    wins: Cells,
    sums: Ints,
) -> int:
    """Carry the sweep through these players. Returns how many dealer hands are now in."""
    masks, strengths = players
    lanes, cards, reached = dealers
    for player in range(len(masks)):
        while added < len(cards) and reached[added] <= strengths[player]:
            _add_dealer_hand(table, first_rows, lanes[added], cards[added])
            added += 1
        _find_rows(masks[player], subsets, first_rows, rows)
        so_far = table[0]
        for group in range(0, len(subsets), 5):  # two buffers: a sum in place would not vectorise
            _add_five_rows(table, rows, group, so_far, wins[group & 1])
            so_far = wins[group & 1]
        _count(so_far, limits, sums[strengths[player]])
    return added


@inlined
def _add_dealer_hand(table: Cells, first_rows: Ints, lane: int, cards: int) -> None:
    subset = cards
    while subset:
        size = count_cards(subset)
        table[first_rows[size] + set_index(subset), lane] += 1 - 2 * (size & 1)
        subset = (subset - 1) & cards
    table[0, lane] += 1


@inlined
def _find_rows(player: int, subsets: Ints, first_rows: Ints, rows: Ints) -> None:
    """`subsets` picks among the player's five cards, lowest card first."""
    for place in range(len(subsets)):
        cards, left = 0, player
        for bit in range(PLAYER_CARDS):
            cards |= left & -left if subsets[place] >> bit & 1 else 0
            left &= left - 1
        rows[place] = first_rows[count_cards(cards)] + set_index(cards)


@inlined
def _add_five_rows(table: Cells, rows: Ints, at: int, start: Cells, out: Cells) -> None:
    a, b, c = table[rows[at]], table[rows[at + 1]], table[rows[at + 2]]
    d, e = table[rows[at + 3]], table[rows[at + 4]]
    for lane in range(len(out)):
        out[lane] = start[lane] + a[lane] + b[lane] + c[lane] + d[lane] + e[lane]


@inlined
def _count(wins: Cells, limits: tuple[int, int], sums: Ints) -> None:
    """The casts keep the loop in 32 bits, and so eight lanes wide."""
    first, second = np.int32(limits[0]), np.int32(limits[1])
    raised = raised_wins = tripled = tripled_wins = all_wins = nought = np.int32(0)
    for lane in range(len(wins)):
        count = np.int32(wins[lane])
        raised = np.int32(raised + (count > first))
        raised_wins = np.int32(raised_wins + (count if count > first else nought))
        tripled = np.int32(tripled + (count > second))
        tripled_wins = np.int32(tripled_wins + (count if count > second else nought))
        all_wins = np.int32(all_wins + (count if count > nought else nought))
    for place, value in enumerate((raised, raised_wins, tripled, tripled_wins, all_wins)):
        sums[place] += value
