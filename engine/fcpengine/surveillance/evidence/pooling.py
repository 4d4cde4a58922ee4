"""The order test over the seats of a round.

They share the dealer's cards, so their likelihoods are multiplied before dividing by the mean over
all orders. Multiplying their factors would count one lucky order twice.
"""

import math

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.surveillance.evidence.mixture import Factors
from fcpengine.surveillance.evidence.order_test import averaging
from fcpengine.surveillance.evidence.scores import Scores, groups_of

_INFORMED = 0.5  # the chance given at first that a seat uses what a careless dealer shows


def players_factors(scores: Scores, seats: Ints) -> Factors:
    """For one player's seats. Those of one round are scored with the last of them.

    The set test cannot multiply them, so it takes their mean. Keeping the first would favour an
    operator's habit of writing winners first.
    """
    own = scores.seats
    by_round = own.round[seats].argsort(kind="stable")
    pool = _Pool(scores, seats[by_round])
    order = np.zeros_like(own.likelihood[seats])
    last = by_round[np.append(pool.starts[1:], len(seats)) - 1]
    for views in scores.models.views_by_size:
        order[last, views] = pool.log_factors(own.likelihood[seats[by_round], views], views)
    sets = own.sets[seats]
    if len(last) < len(seats):
        counts = np.diff(pool.starts, append=len(seats)).reshape(-1, 1, 1, 1, 1)
        means = np.logaddexp.reduceat(sets[by_round], pool.starts) - np.log(counts)
        sets[:], sets[last] = 0, means
    return Factors(own.row[seats], order, sets)


def dealers_factors(scores: Scores, seats: Ints) -> Floats:
    """[round, view, style], for all a dealer's seats in order of round.

    Seldom is every seat informed. Each counts by the chance that it is, going by its earlier
    rounds, so its weight is settled before the round's order is looked at.
    """
    own, pool = scores.seats, _Pool(scores, seats)
    rounds = own.round[seats]
    alone = own.likelihood[seats]
    for views in scores.models.views_by_size:
        alone[:, views] /= _mean(scores, alone[:, views], rounds, views)
    alone[scores.rounds.is_twin[rounds]] = 1

    odds = np.full_like(alone, math.log(_INFORMED / (1 - _INFORMED)))
    for his in groups_of(own.player[seats]):
        logs = np.log(alone[his])
        odds[his] += (logs.cumsum(axis=0) - logs)[rounds[his].searchsorted(rounds[his])]
    informed = 0.5 + 0.5 * np.tanh(odds / 2)

    order = np.empty((len(pool.starts), *alone.shape[1:]))
    for views in scores.models.views_by_size:
        gains = alone[:, views] - 1
        for place, view in enumerate(range(views.start, views.stop)):
            likelihoods = 1 + informed[:, view, None] * gains
            order[:, view] = pool.log_factors(likelihoods, views, slice(place, place + 1))[:, 0]
    return order


class _Pool:
    """Seats in order of round."""

    def __init__(self, scores: Scores, seats: Ints) -> None:
        self._scores, self._doubted = scores, np.flatnonzero(scores.seats.doubted[seats])
        self._rounds, self.starts, self._round_of = np.unique(
            scores.seats.round[seats], return_index=True, return_inverse=True
        )

    def log_factors(self, likelihoods: Floats, views: slice, wanted: slice = slice(None)) -> Floats:
        """[round, wanted view, style], from [seat, view of one size, style].

        A doubted seat gives the least that it could, whoever else is in the round: at most 1.
        """
        doubted, trusted = likelihoods[self._doubted], likelihoods.copy()
        trusted[self._doubted] = 1
        products = np.multiply.reduceat(trusted, self.starts)
        logs = np.log(
            products[:, wanted] / _mean(self._scores, products, self._rounds, views, wanted)
        )
        least = np.log(doubted[:, wanted] / doubted.max(axis=1, keepdims=True))
        np.add.at(logs, self._round_of[self._doubted], least)
        return np.asarray(logs)


def _mean(
    scores: Scores, values: Floats, rounds: Ints, views: slice, wanted: slice = slice(None)
) -> Floats:
    """Over the orders of each round's hole cards."""
    gaps, means = scores.rounds.gaps[rounds], np.empty_like(values[:, wanted])
    for pattern in np.unique(gaps).tolist():
        over_orders = averaging(scores.models, pattern)[views, views][wanted]
        means[gaps == pattern] = over_orders @ values[gaps == pattern]
    return means
