"""The order test over the seats of a round.

They share the dealer's cards, so their likelihoods are multiplied before dividing by the mean over
all orders. Multiplying their factors would count one lucky order twice.
"""

import math

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.auditing.evidence.mixture import Factors
from fcpengine.auditing.evidence.models import Models
from fcpengine.auditing.evidence.order_test import averaging
from fcpengine.auditing.evidence.scores import Scores, groups_of
from fcpengine.auditing.evidence.seat_scores import NO_RESULTS

_INFORMED = 0.5  # the chance given at first that a seat uses what a careless dealer shows

_Gaps = dict[int, Ints | slice]  # the places that have each pattern of unseen hole cards


def players_factors(scores: Scores, seats: Ints, results_from: int | None) -> Factors:
    """For one player's seats. Those of one round are scored with the last of them.

    The set test cannot multiply them, so it takes their mean. Keeping the first would favor an
    operator's habit of writing winners first.
    """
    own = scores.seats
    pool, order = _Pool(scores, seats), np.zeros_like(own.likelihood[seats])
    last = np.append(pool.starts[1:], len(seats)) - 1
    likelihoods = _turned(own.likelihood[seats])
    for views in scores.models.views_by_size:
        order[last, views] = pool.log_factors(likelihoods[views], views)
    sets = own.sets[seats] if results_from is not None else own.sets[seats, NO_RESULTS, None]
    if results_from:
        early = own.round[seats] < results_from
        sets[early] = sets[early, NO_RESULTS, None]
    if len(last) < len(seats):
        counts = np.diff(pool.starts, append=len(seats)).reshape(-1, 1, 1, 1)
        means = np.logaddexp.reduceat(sets, pool.starts) - np.log(counts)
        sets[:], sets[last] = 0, means
    return Factors(own.round[seats], order, sets)


def dealers_factors(scores: Scores, seats: Ints) -> Floats:
    """[round, view, style], for all a dealer's seats in order of round.

    Seldom is every seat informed. Each counts by the chance that it is, going by its earlier
    rounds, so its weight is settled before the round's order is looked at.
    """
    own, pool = scores.seats, _Pool(scores, seats)
    rounds = own.round[seats]
    alone, gaps = _turned(own.likelihood[seats]), _by_gaps(scores, rounds)
    for views in scores.models.views_by_size:
        alone[views] /= _mean(scores.models, alone[views], gaps, views)
    alone[..., scores.rounds.is_twin[rounds]] = 1

    odds = np.full_like(alone, math.log(_INFORMED / (1 - _INFORMED)))
    for his in groups_of(own.player[seats]):
        logs = np.log(alone.take(his, axis=2))
        before = logs.cumsum(axis=2) - logs
        odds[..., his] += before.take(rounds[his].searchsorted(rounds[his]), axis=2)
    informed = 0.5 + 0.5 * np.tanh(odds / 2)

    order = np.empty((len(pool.starts), *alone.shape[:2]))
    for views in scores.models.views_by_size:
        gains = alone[views] - 1
        for place, view in enumerate(range(views.start, views.stop)):
            likelihoods = 1 + informed[view] * gains
            order[:, view] = pool.log_factors(likelihoods, views, slice(place, place + 1))[:, 0]
    return order


class _Pool:
    """Seats in order of round."""

    def __init__(self, scores: Scores, seats: Ints) -> None:
        self._models, self._doubted = scores.models, np.flatnonzero(scores.seats.doubted[seats])
        rounds, self.starts, self._round_of = np.unique(
            scores.seats.round[seats], return_index=True, return_inverse=True
        )
        self._gaps = _by_gaps(scores, rounds)

    def log_factors(self, likelihoods: Floats, views: slice, wanted: slice = slice(None)) -> Floats:
        """[round, wanted view, style], from [view of one size, style, seat].

        A doubted seat gives the least that it could, whoever else is in the round: at most 1.
        """
        doubted, products = likelihoods[..., self._doubted], likelihoods.copy()
        products[..., self._doubted] = 1
        if len(self.starts) < len(self._round_of):
            products = np.multiply.reduceat(products, self.starts, axis=2)
        means = _mean(self._models, products, self._gaps, views, wanted)
        logs = np.log(products[wanted] / means).transpose(2, 0, 1)
        least = np.log(doubted[wanted] / doubted.max(axis=0)).transpose(2, 0, 1)
        np.add.at(logs, self._round_of[self._doubted], least)
        return np.asarray(logs)


def _turned(likelihoods: Floats) -> Floats:
    """To [view, style, seat]: numpy is quickest when the last axis is the long one."""
    return likelihoods.transpose(1, 2, 0).copy()


def _by_gaps(scores: Scores, rounds: Ints) -> _Gaps:
    gaps = scores.rounds.gaps[rounds]
    groups = groups_of(gaps)
    return {int(gaps[own[0]]): own if len(groups) > 1 else slice(None) for own in groups}


def _mean(
    models: Models, values: Floats, gaps: _Gaps, views: slice, wanted: slice = slice(None)
) -> Floats:
    """Over the orders of each round's hole cards."""
    means = np.empty_like(values[wanted])
    for pattern, places in gaps.items():
        over_orders = averaging(models, pattern)[views, views][wanted]
        means[..., places] = np.einsum("wv,vsr->wsr", over_orders, values[..., places])
    return means
