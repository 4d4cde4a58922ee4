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
from fcpengine.cards import rank_of, suit_of, unsuited

_FALSE_ALARMS = 1e-4  # of each check, on a faithful record of any length
# How much of the time a habit may be followed. Leaving out rounds that everyone folded tilts the
# up-cards, and does no harm, so a slight tilt there is not looked for.
_SHARES = {Habit.ARRANGED: (0.95, 0.5, 0.15), Habit.PICKED_UP_CARD: (0.95, 0.5)}


class Spoiled(NamedTuple):
    """The round from which a habit was plain, or infinity. Models that it spoils are dropped from
    there on, and their weight with them, so the evidence is never more than it would have been."""

    order: float
    everything: float


_Values = tuple[int, ...]


class _Laid(NamedTuple):
    """For each position."""

    ranks: _Values
    suits: _Values  # all 0 unless every one is known
    repeats: _Values  # how many of the dealer's cards, with any board, have that rank
    plays: _Values  # 1 for a card of his best hand
    weights: _Values  # by repeats, and then by rank


_Test = Callable[[Ints], Flags]  # of [order, position]
_Ways = dict[str, tuple[_Test, ...]]  # by the field of `_Laid` that they look at


def _falls(values: Ints) -> Flags:
    return np.asarray((np.diff(values) <= 0).all(axis=1))


def _rises(values: Ints) -> Flags:
    return _falls(-values)


def _leads(values: Ints) -> Flags:
    return np.asarray(values[:, 0] == values.max(axis=1))


def _least_leads(values: Ints) -> Flags:
    return _leads(-values)


def _trails(values: Ints) -> Flags:
    return _leads(values[:, ::-1])


def _is_grouped(values: Ints) -> Flags:
    runs = np.count_nonzero(np.diff(values), axis=1)
    return np.asarray(runs == runs.min())


_WAYS: dict[Habit, _Ways] = {
    Habit.ARRANGED: {
        "ranks": (_falls, _rises, _leads, _trails, _is_grouped),
        "plays": (_falls, _rises),
        "repeats": (_falls, _rises),
        "suits": (_is_grouped,),
    },
    Habit.PICKED_UP_CARD: {
        "ranks": (_leads, _least_leads),
        "weights": (_leads,),
        "plays": (_leads,),
    },
}
SIGNS = {habit: sum(map(len, ways.values())) for habit, ways in _WAYS.items()}
SIGNS[Habit.PICKED_UP_CARD] += 1  # the up-card's rank alone


def signs_in(models: Models, dealer: Holding, board: Holes = ()) -> dict[Habit, Floats]:
    """For each way of having each habit: how much likelier it makes what was written."""
    laid, up_cards = _lay_out(models, dealer, board), models.game.up_cards
    known = [place for place in range(len(dealer.reads)) if laid.ranks[place] >= 0]
    arranged, picked = (np.ones(count) for count in SIGNS.values())
    if len(holes := [place for place in known if place >= up_cards]) > 1:
        arranged[:] = _odds(_WAYS[Habit.ARRANGED], laid, holes, _orders)
    if up_cards and 0 in known:
        picked[-1] = _as_highest(models)[laid.ranks[0]]
        if len(known) == len(dealer.reads):
            picked[:-1] = _odds(_WAYS[Habit.PICKED_UP_CARD], laid, known, _turns)
    return {Habit.ARRANGED: arranged, Habit.PICKED_UP_CARD: picked}


def first_plain(habit: Habit, signs: Floats) -> int | None:
    """The round at which the habit is plain, from `signs[round, way]`. It may begin at any."""
    shares = np.array(_SHARES[habit])
    logs = np.log1p(shares * (signs[..., None] - 1)).reshape(len(signs), -1)
    after, start = logs.cumsum(axis=0), np.arange(1, len(logs) + 1)[:, None]
    begun = np.logaddexp.accumulate(logs - after - np.log(start * (start + 1)), axis=0)
    evidence = np.logaddexp.reduce(after + begun, axis=1) - math.log(logs.shape[1])
    plain = np.flatnonzero(evidence >= -math.log(_FALSE_ALARMS))
    return int(plain[0]) if len(plain) else None


def _lay_out(models: Models, dealer: Holding, board: Holes) -> _Laid:
    """As written, with any board last. A rank that is not known is -1."""
    hand = Holding(dealer.reads + board)
    ranks = tuple(-1 if rank is None else rank for rank in map(rank_in, hand.reads))
    suits = plays = (0,) * len(ranks)
    repeats = tuple(map(ranks.count, ranks))
    if (cards := hand.cards) is not None:
        best = models.game.hands.best(cards).cards
        suits, plays = tuple(map(suit_of, cards)), tuple(card in best for card in cards)
    elif hand.ranks is not None and max(repeats) <= 4:
        playing = set(map(rank_of, models.game.hands.best(unsuited(hand.ranks)).cards))
        plays = tuple(rank in playing for rank in ranks)
    weights = tuple(13 * count + rank for count, rank in zip(repeats, ranks, strict=True))
    return _Laid(ranks, suits, repeats, plays, weights)


def _odds(
    ways: _Ways, laid: _Laid, places: list[int], orders: Callable[[int], Ints]
) -> list[float]:
    odds = []
    for field, tests in ways.items():
        values = getattr(laid, field)
        odds += _odds_of(tests, _pattern([values[place] for place in places]), orders)
    return odds


def _pattern(values: list[int]) -> _Values:
    """The tests only compare, so there are few cases: K 3 K 9 is 2 0 2 1."""
    return tuple(map(sorted(set(values)).index, values))


@cache
def _odds_of(
    tests: tuple[_Test, ...], pattern: _Values, orders: Callable[[int], Ints]
) -> list[float]:
    ordered = np.array(pattern)[orders(len(pattern))]
    return [float(fits[0] / fits.mean()) for fits in (test(ordered) for test in tests)]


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
