"""The evidence for one player or one dealer, hand by hand."""

import math
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.auditing.evidence import mixture, pooling
from fcpengine.auditing.evidence.mixture import ORDER_ALONE, Counted, Factors
from fcpengine.auditing.evidence.scores import Scores, groups_of

_MAY_FALL = 1  # log10: how far below the flag a record may end, if the flag rests on results


class Stint(NamedTuple):
    """One player under one dealer."""

    dealer: int
    places: Ints  # among that player's hands
    factors: Factors
    logs: Floats  # as `mixture.running` gives them


class Curve(NamedTuple):
    log10: Floats
    counted: Counted
    seats: Ints
    places: Ints  # of each seat on the curve
    factors: Factors  # of all its hands or rounds
    stints: list[Stint]  # a dealer has none


def seats_by_player(scores: Scores) -> list[Ints]:
    """In the order of the players' numbers."""
    players = scores.seats.player
    return sorted(groups_of(players), key=lambda his: players[his[0]])


def seats_by_dealer(scores: Scores) -> list[Ints]:
    return groups_of(scores.rounds.dealer[scores.seats.round])


def of_player(scores: Scores, seats: Ints, counted: Counted) -> Curve:
    """Usually just one dealer exposes cards, so half of the weight goes to models that are
    informed under a single one."""
    places, dealers = np.arange(len(seats)), scores.rounds.dealer[scores.seats.round[seats]]

    def stint(own: Ints) -> Stint:
        factors = pooling.players_factors(scores, seats[own], counted.results_from)
        logs = mixture.running(scores.models, factors, counted)
        return Stint(int(dealers[own[0]]), own, factors, logs)

    stints = [*map(stint, groups_of(dealers))]
    whole = stints[0] if len(stints) == 1 else stint(places)
    single = mixture.by_appearance(len(seats), [(each.places, each.logs) for each in stints])
    logs = np.logaddexp(whole.logs, single) - math.log(2)
    log10 = mixture.evidence(logs, whole.factors.rounds, scores.spoiled)
    return Curve(log10, counted, seats, places, whole.factors, stints)


def to_judge(scores: Scores, seats: Ints, counted: Counted, threshold: float) -> Curve:
    """A player's curve, with the results factor only if a flag that it brings lasts.

    With its winners listed first, a complete record of honest play would pass the flag on results
    and then fall back. Where it ends does not depend on the order of its rows.
    """
    curve = of_player(scores, seats, counted)
    falls_back = curve.log10.max() >= threshold > curve.log10[-1] + _MAY_FALL
    if falls_back and counted.results_from is not None:
        return of_player(scores, seats, counted._replace(results_from=None))
    return curve


def of_dealer(scores: Scores, seats: Ints, counted: Counted) -> Curve:
    """By the order factor alone, since players who share their cards move the other two."""
    rounds, places = np.unique(scores.seats.round[seats], return_inverse=True)
    order = np.zeros((len(rounds), *scores.seats.likelihood.shape[1:]))
    if counted.order:
        order = pooling.dealers_factors(scores, seats)
    no_sets = np.zeros((len(rounds), 1, *scores.seats.sets.shape[2:]))
    factors = Factors(rounds, order, no_sets)
    logs = mixture.running(scores.models, factors, ORDER_ALONE)
    log10 = mixture.evidence(logs, factors.rounds, scores.spoiled) * counted.order
    return Curve(log10, ORDER_ALONE._replace(order=counted.order), seats, places, factors, [])
