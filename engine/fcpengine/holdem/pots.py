"""Who wins how often: exact for known hands, and simulated where a seat is unknown."""

import math
from functools import partial

import numpy as np

from fcpengine import limits
from fcpengine.cards import DECK, Cards
from fcpengine.holdem.boards import POT, count_boards
from fcpengine.holdem.evaluator import Decks, showdowns
from fcpengine.holdem.hands import BOARD_CARDS, HOLE_CARDS
from fcpengine.holdem.results import Equity, Share
from fcpengine.holdem.table import Table
from fcpengine.intervals import Z_95
from fcpengine.simulation.dealing import Batch, batches, shuffled
from fcpengine.steps import Progress, Steps, in_parallel

_BATCH = 25_000


def equity(table: Table, games: int, seed: int) -> Steps[Equity]:
    limits.GAMES._replace(low=2).check(games)  # one game has no spread
    if table.all_known:
        coming = BOARD_CARDS - len(table.board)
        counts = count_boards([cards + table.board for cards in table.seats], table.gone, coming)
        boards = math.comb(len(DECK) - len(table.gone), coming)
        rows = zip(*(column.tolist() for column in counts[:3]), strict=True)
        return Equity(boards, [Share(w, t, share / (POT * boards), 0.0) for w, t, share in rows])
    sums = np.zeros((4, len(table.seats)))
    for done, part in enumerate(in_parallel(partial(_play, table), batches(seed, games, _BATCH))):
        sums += part
        yield Progress(done * _BATCH / games)
    wins, ties, means, squares = sums[0], sums[1], sums[2] / games, sums[3] / games
    # The second term allows for an outcome so rare that it has not been dealt yet.
    errors = np.sqrt(np.maximum(squares - means**2, 0) / (games - 1)) + Z_95 / games
    errors = np.minimum(errors, np.maximum(means, 1 - means) / Z_95)
    return Equity(
        games, list(map(Share, map(int, wins), map(int, ties), means.tolist(), errors.tolist()))
    )


def outs(table: Table) -> list[Cards]:
    if not table.all_known or len(table.board) not in (3, 4):
        return [()] * len(table.seats)
    cards, size = np.setdiff1d(DECK, table.gone), len(table.board)
    decks = _layout(table).repeat(len(cards), axis=0)
    decks[:, size] = cards
    now, then = (showdowns(decks, len(table.seats), board) for board in (size, size + 1))
    gains = (then == then.max(axis=1, keepdims=True)) & (now < now.max())
    return [tuple(cards[column][::-1].tolist()) for column in gains.T]


def _layout(table: Table) -> Decks:
    """One game, with -1 for each card that is still to come."""
    parts = [(table.board, BOARD_CARDS), *((cards, HOLE_CARDS) for cards in table.seats)]
    return np.array([[c for cards, size in parts for c in (*cards, *[-1] * size)[:size]]], np.int8)


def _play(table: Table, batch: Batch) -> list[list[float]]:
    decks, stub = _layout(table).repeat(batch.size, axis=0), np.setdiff1d(DECK, table.gone)
    gaps = np.flatnonzero(decks[0] < 0)
    decks[:, gaps] = stub[shuffled(*batch, len(gaps), len(stub))[:, : len(gaps)]]
    strengths = showdowns(decks, len(table.seats))
    best = strengths == strengths.max(axis=1, keepdims=True)
    shares = best / best.sum(axis=1, keepdims=True)
    return [
        each.sum(axis=0).tolist() for each in (shares == 1, best & (shares < 1), shares, shares**2)
    ]
