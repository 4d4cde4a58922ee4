"""The evidence for each player and each dealer, hand by hand."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.surveillance.evidence import mixture, pooling
from fcpengine.surveillance.evidence.mixture import Factors, Spoiled
from fcpengine.surveillance.evidence.scores import Scores, groups_of


class Stint(NamedTuple):
    """One player under one dealer."""

    player: int
    dealer: int
    places: Ints  # among the hands or rounds of whoever's curve it belongs to
    factors: Factors
    logs: Floats  # as `mixture.running` gives them


class Curve(NamedTuple):
    log10: Floats
    seats: Ints
    places: Ints  # of each seat on the curve
    together: Factors | None  # all its hands or rounds, where they are weighed as one
    stints: list[Stint]


def player_curves(scores: Scores, dealt_order: bool, spoiled: Spoiled) -> Iterator[Curve]:
    """One at a time, since each holds a copy of its seats' scores."""
    by_row = scores.seats.row.argsort(kind="stable")
    groups = groups_of(scores.seats.player[by_row])
    return (_players(scores, by_row[his], dealt_order, spoiled) for his in groups)


def dealer_curves(scores: Scores, dealt_order: bool, spoiled: Spoiled) -> Iterator[Curve]:
    groups = groups_of(scores.rounds.dealer[scores.seats.round])
    return (_dealers(scores, seats, dealt_order, spoiled) for seats in groups)


def _players(scores: Scores, seats: Ints, dealt_order: bool, spoiled: Spoiled) -> Curve:
    """Usually just one dealer exposes cards, so half of the weight goes to models that are
    informed under a single one."""
    places, dealers = np.arange(len(seats)), scores.rounds.dealer[scores.seats.round[seats]]
    stints = [_stint(scores, seats[own], own, dealt_order) for own in groups_of(dealers)]
    whole = stints[0] if len(stints) == 1 else _stint(scores, seats, places, dealt_order)
    single = mixture.by_appearance(len(seats), [(each.places, each.logs) for each in stints])
    logs = np.logaddexp(whole.logs, single) - math.log(2)
    log10 = mixture.evidence(logs, whole.factors.rows, spoiled)
    return Curve(log10, seats, places, whole.factors, stints)


def _dealers(scores: Scores, seats: Ints, dealt_order: bool, spoiled: Spoiled) -> Curve:
    """In dealt order it is the order test alone, which holds even if players share their cards.
    The set test cannot be pooled, so otherwise it is the average of his players' evidence."""
    rounds, places = np.unique(scores.seats.round[seats], return_inverse=True)
    rows, together, stints = scores.rounds.row[rounds], None, []
    if dealt_order:
        order = pooling.dealers_factors(scores, seats)
        together = Factors(rows, order, np.zeros((len(rounds), *scores.seats.sets.shape[1:])))
        fixed = mixture.log_sum(
            order.cumsum(axis=0) + mixture.dealers_priors(scores.models), (1, 2)
        )
        logs = np.stack([fixed, np.full_like(fixed, -np.inf)], axis=1)
    else:
        players = groups_of(scores.seats.player[seats])
        stints = [_stint(scores, seats[his], places[his], dealt_order) for his in players]
        logs = mixture.by_appearance(len(rounds), [(each.places, each.logs) for each in stints])
    return Curve(mixture.evidence(logs, rows, spoiled), seats, places, together, stints)


def _stint(scores: Scores, seats: Ints, places: Ints, dealt_order: bool) -> Stint:
    factors, first = pooling.players_factors(scores, seats), seats[0]
    player, dealer = scores.seats.player[first], scores.rounds.dealer[scores.seats.round[first]]
    logs = mixture.running(scores.models, factors, dealt_order)
    return Stint(int(player), int(dealer), places, factors, logs)
