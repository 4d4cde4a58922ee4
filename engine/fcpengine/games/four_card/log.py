"""Dealt hands with their best play, for a log like the one that Jacobson posted."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine import limits
from fcpengine.arrays import Floats, Ints
from fcpengine.cycle.tally import categories_of
from fcpengine.decision import decide_many
from fcpengine.errors import check_range
from fcpengine.games.four_card import queries
from fcpengine.hands import category_starts
from fcpengine.rules import DEALER_CARDS, AnteBonus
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
    categories = categories_of(strengths)
    return np.asarray(1000 * categories + strengths - np.array(category_starts())[categories] + 1)


def entries(known: int, hands: int, seed: int, bonus: AnteBonus) -> Iterator[LogRows]:
    check_range("the number of known cards", known, 0, DEALER_CARDS)
    limits.LOG_HANDS.check(hands)
    check_seed(seed)
    return in_parallel(partial(_deal, known, bonus), batches(seed, hands, _BATCH))


def _deal(known: int, bonus: AnteBonus, batch: Batch) -> LogRows:
    rounds = deal_rounds(*batch)
    players, seen = np.sort(rounds.players), rounds.dealers[:, :known]
    decisions = decide_many(players, seen, bonus=bonus)
    codes = evaluation_codes(queries.strengths(players))
    return LogRows(players, seen, codes, decisions.ev.max(axis=1), decisions.play)
