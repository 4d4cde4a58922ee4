"""Seeded deals, many at a time."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine import limits
from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.game import Game

_LARGEST_BATCH = 50_000
_WORTH_COMPILING = 32_000  # decks at once
_WORK_PER_BATCH = 15_000_000  # in dealt-out hands: under a tenth of a second


class Rounds(NamedTuple):
    players: Ints
    dead: Ints  # other seats' cards
    dealers: Ints  # up-card first
    stub: NDArray[np.int8]  # the cards that were not dealt, in no fair order
    boards: Ints  # with no columns, in a game that has none

    def only(self, rows: Flags | slice) -> "Rounds":
        return Rounds._make(part[rows] for part in self)


class Batch(NamedTuple):
    """A share of a run, with a random stream of its own: no result depends on who computes it."""

    rng: np.random.Generator
    size: int


def check_seed(seed: int) -> None:
    limits.SEED.check(seed)


def batch_size_for(effort: int) -> int:
    """Of deals that each cost so much. This depends on no machine."""
    return max(1, min(_LARGEST_BATCH, _WORK_PER_BATCH // effort))


def batches(seed: int, count: int, size: int, stream: int = 0) -> Iterator[Batch]:
    check_seed(seed)
    for index, start in enumerate(range(0, count, size)):
        rng = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(stream, index)))
        yield Batch(rng, min(size, count - start))


def shuffled(rng: np.random.Generator, count: int, dealt: int, size: int = 52) -> NDArray[np.int8]:
    """Whole decks, of which the first `dealt` cards are in fair random order."""
    decks = np.tile(np.arange(size, dtype=np.int8), (count, 1))
    shuffle_on(rng, decks, 0, dealt)
    return decks


def shuffle_on(rng: np.random.Generator, decks: NDArray[np.int8], dealt: int, more: int) -> None:
    """Deal `more` cards in place, after those that have been dealt already."""
    chances = rng.random((len(decks), more))
    if len(decks) > _WORTH_COMPILING or "numba" in sys.modules:
        from fcpengine.counting.shuffle import shuffle

        shuffle(chances, decks, dealt)
    else:
        plain_shuffle(chances, decks, dealt)


def plain_shuffle(chances: Floats, decks: NDArray[np.int8], dealt: int) -> None:
    """The same swaps as the compiled one's, for when numba is not worth loading."""
    rows = np.arange(len(decks))
    for place, chance in enumerate(chances.T, dealt):
        other = place + (chance * (decks.shape[1] - place)).astype(np.int64)
        decks[rows, place], decks[rows, other] = decks[rows, other], decks[rows, place]


def deal_rounds(game: Game, rng: np.random.Generator, count: int, seats: int = 0) -> Rounds:
    shown = game.player_cards * (1 + seats)
    held = shown + game.dealer_cards
    decks = shuffled(rng, count, dealt := held + game.board_cards)
    *hands, stub = np.split(decks, [game.player_cards, shown, held, dealt], 1)
    players, dead, dealers, boards = (each.astype(np.int64, "F") for each in hands)  # by card
    return Rounds(players, dead, dealers, stub, boards)
