"""Checks that the dealer's cards were not moved before they were charted, which no test survives.

Each is a running product of factors that average 1 on a faithful record, like the evidence. It
looks at how the cards fell, so an informed player cannot set it off, and at no later round, so more
hands cannot change what it said.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.auditing.evidence.models import Models
from fcpengine.auditing.evidence.order_test import Holes
from fcpengine.auditing.findings import Habit
from fcpengine.auditing.record import Holding, rank_in
from fcpengine.cards import rank_of, unsuited

_FALSE_ALARMS = 1e-4  # of each check, on a faithful record of any length
# How much of the time a habit may be followed. Leaving out rounds that everyone folded tilts the
# up-cards, and does no harm, so a slight tilt there is not looked for.
_SHARES = {Habit.ARRANGED: (0.95, 0.5, 0.15), Habit.PICKED_UP_CARD: (0.95, 0.5)}


class Spoiled(NamedTuple):
    """The round from which a habit was plain, or infinity. Models that it spoils are dropped from
    there on, and their weight with them, so the evidence is never more than it would have been."""

    order: float
    everything: float


class _Laid(NamedTuple):
    """For each position."""

    ranks: Ints
    suits: Ints  # all 0 unless every one is known
    repeats: Ints  # how many of the dealer's cards, with any board, have that rank
    plays: Ints  # 1 for a card of his best hand


_Test = Callable[[Ints], Flags]  # of [order, position]
_Way = tuple[_Test, Callable[[_Laid], Ints]]


def _falls(values: Ints) -> Flags:
    return np.asarray((np.diff(values) <= 0).all(axis=1))


def _leads(values: Ints) -> Flags:
    return np.asarray(values[:, 0] == values.max(axis=1))


def _trails(values: Ints) -> Flags:
    return _leads(values[:, ::-1])


def _is_grouped(values: Ints) -> Flags:
    runs = np.count_nonzero(np.diff(values), axis=1)
    return np.asarray(runs == runs.min())


_ARRANGEMENTS: tuple[_Way, ...] = (
    (_falls, lambda laid: laid.ranks),
    (_falls, lambda laid: -laid.ranks),
    (_leads, lambda laid: laid.ranks),
    (_trails, lambda laid: laid.ranks),
    (_falls, lambda laid: laid.plays),
    (_falls, lambda laid: -laid.plays),
    (_falls, lambda laid: laid.repeats),
    (_falls, lambda laid: -laid.repeats),
    (_is_grouped, lambda laid: laid.ranks),
    (_is_grouped, lambda laid: laid.suits),
)
_PICKS: tuple[_Way, ...] = (
    (_leads, lambda laid: laid.ranks),
    (_leads, lambda laid: -laid.ranks),
    (_leads, lambda laid: 13 * laid.repeats + laid.ranks),
    (_leads, lambda laid: laid.plays),
)
SIGNS = {Habit.ARRANGED: len(_ARRANGEMENTS), Habit.PICKED_UP_CARD: len(_PICKS) + 1}


def signs_in(models: Models, dealer: Holding, board: Holes = ()) -> dict[Habit, Floats]:
    """For each way of having each habit: how much likelier it makes what was written."""
    laid, known = _lay_out(models, dealer, board)
    holes = known[known >= models.game.up_cards]
    arranged = _odds(_ARRANGEMENTS, laid, holes, _orders) if len(holes) > 1 else None
    picked = np.ones(SIGNS[Habit.PICKED_UP_CARD])
    if models.game.up_cards and 0 in known:
        picked[-1] = _as_highest(models)[laid.ranks[0]]
        if len(known) == len(dealer.reads):
            picked[:-1] = _odds(_PICKS, laid, known, _turns)
    return {
        Habit.ARRANGED: np.ones(len(_ARRANGEMENTS)) if arranged is None else arranged,
        Habit.PICKED_UP_CARD: picked,
    }


def first_plain(habit: Habit, signs: Floats) -> int | None:
    """The round at which the habit is plain, from `signs[round, way]`. It may begin at any."""
    shares = np.array(_SHARES[habit])
    logs = np.log1p(shares * (signs[..., None] - 1)).reshape(len(signs), -1)
    after, start = logs.cumsum(axis=0), np.arange(1, len(logs) + 1)[:, None]
    begun = np.logaddexp.accumulate(logs - after - np.log(start * (start + 1)), axis=0)
    evidence = np.logaddexp.reduce(after + begun, axis=1) - math.log(logs.shape[1])
    plain = np.flatnonzero(evidence >= -math.log(_FALSE_ALARMS))
    return int(plain[0]) if len(plain) else None


def _lay_out(models: Models, dealer: Holding, board: Holes) -> tuple[_Laid, Ints]:
    """As written, with any board last, and the dealer's positions whose ranks are known."""
    hand = Holding(dealer.reads + board)
    ranks = np.array([-1 if rank is None else rank for rank in map(rank_in, hand.reads)])
    suits, plays = np.zeros_like(ranks), np.zeros_like(ranks)
    repeats = (ranks[:, None] == ranks).sum(axis=1)
    if (cards := hand.cards) is not None:
        best = models.game.hands.best(cards).cards
        suits, plays = np.array(cards) & 3, np.array([card in best for card in cards], np.int64)
    elif hand.ranks is not None and repeats.max() <= 4:
        playing = set(map(rank_of, models.game.hands.best(unsuited(hand.ranks)).cards))
        plays = np.array([rank in playing for rank in hand.ranks], np.int64)
    return _Laid(ranks, suits, repeats, plays), np.flatnonzero(ranks[: len(dealer.reads)] >= 0)


def _odds(
    ways: tuple[_Way, ...], laid: _Laid, places: Ints, orders: Callable[[int], Ints]
) -> Floats:
    known = _Laid._make(values[places] for values in laid)
    return np.array([_odds_of(test, _pattern(of(known)), orders) for test, of in ways])


def _pattern(values: Ints) -> tuple[int, ...]:
    """The tests only compare, so there are few cases: K 3 K 9 is 2 0 2 1."""
    listed = values.tolist()
    return tuple(map(sorted(set(listed)).index, listed))


@cache
def _odds_of(test: _Test, pattern: tuple[int, ...], orders: Callable[[int], Ints]) -> float:
    fits = test(np.array(pattern)[orders(len(pattern))])
    return float(fits[0] / fits.mean())


@cache
def _orders(count: int) -> Ints:
    """The real one is first."""
    return np.array(list(permutations(range(count))))


def _turns(count: int) -> Ints:
    return (np.arange(count) + np.arange(count)[:, None]) % count


@cache
def _as_highest(models: Models) -> dict[int, float]:
    """How much likelier each rank is as the highest of the dealer's cards than as any one."""
    size, count = models.game.dealer_cards, len(models.ranks)
    up_to = np.array([math.comb(4 * ranks, size) for ranks in range(count + 1)])
    return dict(zip(models.ranks, (count * np.diff(up_to) / up_to[-1]).tolist(), strict=True))
