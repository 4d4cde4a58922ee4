"""How often each category of seven-card hand comes: counted exactly, and in dealt games."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from fcpengine import limits
from fcpengine.arrays import Ints
from fcpengine.errors import check_range
from fcpengine.holdem.boards import count_boards
from fcpengine.holdem.evaluator import evaluator, showdowns
from fcpengine.holdem.hands import BOARD_CARDS, CATEGORIES, HOLE_CARDS
from fcpengine.holdem.results import CategoryCounts, Frequencies, Game
from fcpengine.holdem.table import MAX_SEATS
from fcpengine.once import once
from fcpengine.simulation.dealing import Batch, batches, shuffled
from fcpengine.steps import Progress, Steps, in_parallel

_BATCH, _SAMPLE, _TRACE_POINTS = 25_000, 50, 100


@once
def exact_counts() -> list[int]:
    return list(count_boards([()], (), BOARD_CARDS + HOLE_CARDS).categories.tolist())


def deal_games(games: int, players: int, seed: int) -> Steps[Frequencies]:
    limits.GAMES.check(games)
    check_range("the number of players", players, 2, MAX_SEATS)
    yield Progress(0)
    exact = [count / sum(exact_counts()) for count in exact_counts()]
    # A batch reports in slices, so that a small run still shows the rates settling.
    every = max(1, min(_BATCH, games // _TRACE_POINTS))
    total, trace = (
        CategoryCounts(0, players, np.zeros((2, len(CATEGORIES)), np.int64)),
        list[CategoryCounts](),
    )
    sample: list[Game] = []
    for decks, sums in in_parallel(partial(_play, players, every), batches(seed, games, _BATCH)):
        sample = sample or _games(decks[:_SAMPLE], players)
        for start, part in zip(range(0, len(decks), every), sums, strict=True):
            total = CategoryCounts(
                total.games + min(every, len(decks) - start), players, total.sums + part
            )
            if total.games * _TRACE_POINTS >= (len(trace) + 1) * games:
                trace.append(total)
        yield Progress(total.games / games, Frequencies((*trace, total), sample, exact))
    return Frequencies(tuple(trace), sample, exact)


def _play(players: int, every: int, batch: Batch) -> tuple[NDArray[np.int8], Ints]:
    decks = shuffled(*batch, BOARD_CARDS + HOLE_CARDS * players)
    # Four bits to a category: how many of a game's players have it.
    held = (1 << 4 * evaluator().categories).take(showdowns(decks, players).T).sum(axis=0)
    counts = (held >> 4 * np.arange(len(CATEGORIES))[:, None] & 15).astype(np.int32)
    starts = np.arange(0, batch.size, every)
    sums = [np.add.reduceat(each, starts, axis=1).T for each in (counts, counts * counts)]
    return decks, np.stack(sums, axis=1, dtype=np.int64)


def _games(decks: NDArray[np.int8], players: int) -> list[Game]:
    games = []
    for cards, strengths in zip(decks.tolist(), showdowns(decks, players), strict=True):
        seats = [tuple(cards[BOARD_CARDS + HOLE_CARDS * n :][:HOLE_CARDS]) for n in range(players)]
        winners = np.flatnonzero(strengths == strengths.max()).tolist()
        games.append(
            Game(
                tuple(cards[:BOARD_CARDS]),
                seats,
                evaluator().categories[strengths].tolist(),
                winners,
            )
        )
    return games
