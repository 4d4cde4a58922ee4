"""The best play for most sets of hole cards, from one count for each set of ranks.

Suits can only help the dealer, and only on the hands that make him a flush. So a count with the
least suited cards of those ranks bounds the player's wins for the rest. Where both bounds call for
one play, there is no need to count.
"""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Flags, Ints
from fcpengine.cards import DECK, Cards, mask_of, masks_of
from fcpengine.rules import Counts
from fcpengine.surveillance.evidence import subsets
from fcpengine.surveillance.evidence.hands import Hands, rows_at
from fcpengine.surveillance.evidence.models import Models

Plays = NDArray[np.int8]
UNSETTLED = -1


def settled_plays(models: Models, hands: Hands, size: int, possible: Flags) -> Plays:
    """[hand, set of `size` cards], like `possible`."""
    game = models.game
    if game.qualifier or not game.ties_win:  # the play depends on more than his wins
        return np.full(possible.shape, UNSETTLED, np.int8)
    cells = np.stack([_cells(models, tuple(up), size) for up in hands.ups.tolist()])
    rank_sets, most_flushes = len(subsets.of_ranks(size).rows), _most_flushes(models, size)

    hand, unsuited = np.divmod(np.flatnonzero(possible & (cells < rank_sets)), cells.shape[1])
    examples = np.full((len(cells), rank_sets), -1)
    examples[hand, cells[hand, unsuited]] = unsuited
    hand, ranks = np.nonzero(examples >= 0)
    holes = rows_at(subsets.of_cards(size).rows, examples[hand, ranks])
    counts = models.counts(*hands.seeing(hand, holes))

    wins = counts.wins + np.append(most_flushes[0], -most_flushes)[:, None]
    plays = game.best_plays(Counts(counts.total, wins), game.bonuses(hands.strengths)[hand])
    at_best, at_worst = plays[0], plays[1:]
    by_cell = np.full((len(cells), len(most_flushes), rank_sets), UNSETTLED, np.int8)
    by_cell[hand, :, ranks] = np.where(at_worst == at_best, at_best, UNSETTLED).T
    return np.stack([own.take(places) for own, places in zip(by_cell, cells, strict=True)])


@cache
def _cells(models: Models, up: Cards, size: int) -> NDArray[np.int16]:
    """For each set of cards, its place in a table of [most flushes, set of ranks]."""
    sets, ranks = subsets.of_cards(size).rows, subsets.of_ranks(size)
    levels = _most_flushes(models, size).searchsorted(_flushes_with(models, up, size))
    return (levels * len(ranks.rows) + ranks.number_of(sets >> 2)).astype(np.int16)


@cache
def _most_flushes(models: Models, size: int) -> Ints:
    """Every value that `_flushes_with` takes for cards that can be dealt, least first."""
    up = tuple(DECK[: models.game.up_cards])
    can_be_dealt = masks_of(subsets.of_cards(size).rows) & mask_of(up) == 0
    return np.unique(_flushes_with(models, up, size)[can_be_dealt])


def _flushes_with(models: Models, up: Cards, size: int) -> Ints:
    """For each set of cards: at most how many of the dealer's hands are flushes."""
    seen, flushes = masks_of(subsets.of_cards(size).rows) | mask_of(up), _flushes(models, size)
    suits = np.array([mask_of(DECK[suit::4]) for suit in range(4)])
    return np.asarray(flushes[np.bitwise_count(seen & suits[:, None])].sum(axis=0))


@cache
def _flushes(models: Models, size: int) -> Ints:
    """The ways to make a flush in a suit, by how many of it are seen."""
    game = models.game
    hidden, others = game.hole_cards - size, len(DECK) - 13
    return np.array(
        [
            sum(
                comb(13 - seen, more) * comb(others, hidden - more)
                for more in range(max(0, game.hands.size - seen), hidden + 1)
            )
            for seen in range(game.up_cards + size + 1)
        ]
    )
