"""Dealt hands with their best play, for a log like the one that Jacobson posted."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine import limits
from fcpengine.arrays import Floats, Ints
from fcpengine.decision import decide_many
from fcpengine.errors import check_range
from fcpengine.game import Game
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS
from fcpengine.simulation.dealing import Batch, batches, check_seed, deal_rounds
from fcpengine.steps import in_parallel

_BATCH = 5000


class LogRows(NamedTuple):
    players: Ints
    seen: Ints
    codes: Ints
    ev: Floats
    plays: Ints


def evaluation_codes(strengths: Ints) -> Ints:
    """1000 × the category, plus the hand's place within it from 1: so 1 to 7013."""
    categories = HANDS.categories_of(strengths)
    return np.asarray(1000 * categories + strengths - np.array(HANDS.starts)[categories] + 1)


def log_rows(game: Game, known: int, hands: int, seed: int) -> Iterator[LogRows]:
    check_range("the number of known cards", known, 0, DEALER_CARDS)
    limits.LOG_HANDS.check(hands)
    check_seed(seed)
    game.warm_up(hands, known)
    return in_parallel(partial(_deal, game, known), batches(seed, hands, _BATCH))


def _deal(game: Game, known: int, batch: Batch) -> LogRows:
    rounds = deal_rounds(game, *batch)
    players, seen = np.sort(rounds.players), rounds.dealers[:, :known]
    decisions = decide_many(players, seen, game=game)
    codes = evaluation_codes(game.counter().strengths(players))
    return LogRows(players, seen, codes, decisions.ev.max(axis=1), decisions.play)
