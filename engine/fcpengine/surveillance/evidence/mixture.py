"""From the factors of single hands to someone's running evidence.

Each model has a running product, which for an honest player reaches N at most 1 time in N (Ville's
inequality). An average of such products with fixed weights is as safe. Their maximum would not be,
nor would weights that were chosen after looking at the record.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.surveillance.evidence import habits, set_test
from fcpengine.surveillance.evidence.models import STYLE_WEIGHTS, Models
from fcpengine.surveillance.evidence.scores import Scores, groups_of
from fcpengine.surveillance.findings import Habit

_FIXED = 0.82  # in dealt order: the weight of models that see the same positions every round
_TOLD = 0.4, 0.2  # the share of the others that are told the result: in dealt order, and not
_ORDER_ALONE = 0.4  # the share of the fixed ones that leave out the set test
_SET_TESTS = np.array([[0.52, 0.22], [0.04, 0.12], [0.05, 0.05]])  # [grain, scope]
_HANDS_AT_ONCE = 4096  # or a long record's working would take several times its own size


class Priors(NamedTuple):
    """Logs of weights."""

    fixed: Floats  # [view, style]
    loose: Floats  # [size, style]: positions that vary, or were not recorded
    sets: Floats  # [grain, scope, size, 1]


class Spoiled(NamedTuple):
    """The row from which a habit was plain. Models that it spoils are dropped from there on, and
    their weight with them, so that the evidence is never more than it would have been."""

    order: float
    both: float
    sets: Floats  # by player


class Factors(NamedTuple):
    """Logs, for one person's hands or rounds in turn."""

    rows: Ints
    order: Floats  # [hand, view, style]
    sets: Floats  # [hand, grain, scope, size, style]


@cache
def priors(models: Models, dealt_order: bool) -> Priors:
    sizes = np.array([2.5 if size == models.usual_size else 1.0 for size in models.sizes[:-1]])
    sizes /= sizes.sum()
    views = (sizes / np.bincount(models.size_of_view))[models.size_of_view]
    fixed, told = (_FIXED, _TOLD[0]) if dealt_order else (0.0, _TOLD[1])
    loose = (1 - fixed) * np.append((1 - told) * sizes, told)
    sets = np.repeat(_SET_TESTS[..., None], len(models.sizes), axis=2)
    sets[set_test.RANKS, :, -1] = 0  # ranks do not say who won
    with np.errstate(divide="ignore"):
        return Priors(
            np.log(np.outer(fixed * views, STYLE_WEIGHTS)),
            np.log(np.outer(loose, STYLE_WEIGHTS)),
            np.log(sets / sets.sum(axis=(0, 1)))[..., None],
        )


def screened(scores: Scores, dealt_order: bool) -> tuple[Scores, Spoiled]:
    """A set test that is spoiled gets a factor of 0."""

    def row(habit: Habit, signs: Floats, rows: Ints) -> float:
        place = habits.first_plain(habit, signs)
        return math.inf if place is None else int(rows[place])

    seats, rounds, by_row = scores.seats, scores.rounds, scores.seats.row.argsort()
    order = row(Habit.ARRANGED, rounds.arranged, rounds.row) if dealt_order else math.inf
    sets = []
    for his in groups_of(seats.player[by_row]):
        own = by_row[his]
        # Of seats that share a dealer's hand, one win makes the next likelier.
        own = own[np.sort(np.unique(seats.round[own], return_index=True)[1])]
        sets.append(row(Habit.ONLY_WINNERS, seats.winners[own, None], seats.row[own]))
    spoiled = Spoiled(order, row(Habit.PICKED_UP_CARD, rounds.picked, rounds.row), np.array(sets))
    if (lost := seats.row >= spoiled.sets[seats.player]).any():
        seats = seats._replace(sets=np.where(lost.reshape(-1, 1, 1, 1, 1), -np.inf, seats.sets))
    return scores._replace(seats=seats), spoiled


def log_sum(logs: Floats, axis: int | tuple[int, ...]) -> Floats:
    top = np.maximum(logs.max(axis=axis, keepdims=True), -1e300)
    with np.errstate(divide="ignore"):
        return np.asarray(np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis))


def weighted_products(
    models: Models, order: Floats, sets: Floats, dealt_order: bool
) -> tuple[Floats, Floats]:
    """From totals of log factors: [..., view, style] for fixed models, [..., size, style] for
    loose ones. The two tests multiply."""
    prior = priors(models, dealt_order)
    of_sets = log_sum(sets + prior.sets, (-4, -3))
    or_none = np.logaddexp(math.log(_ORDER_ALONE), math.log(1 - _ORDER_ALONE) + of_sets)
    return prior.fixed + order + or_none[..., models.size_of_view, :], prior.loose + of_sets


def running(models: Models, factors: Factors, dealt_order: bool) -> Floats:
    """[hand, fixed or loose]: the log of what each kind of model has come to."""
    order, sets = factors.order.cumsum(axis=0), factors.sets.cumsum(axis=0)
    logs = np.empty((len(order), 2))
    for start in range(0, len(order), _HANDS_AT_ONCE):
        part = slice(start, start + _HANDS_AT_ONCE)
        kinds = weighted_products(models, order[part], sets[part], dealt_order)
        logs[part] = np.stack([log_sum(each, (1, 2)) for each in kinds], axis=1)
    return logs


def by_appearance(length: int, parts: list[tuple[Ints, Floats]]) -> Floats:
    """An average of `running` products, each over some of the places. The kth weighs 1/(k(k+1)),
    so that a newcomer takes nothing from those before him."""
    total = np.full((length, 2), -np.inf)
    for number, (places, logs) in enumerate(parts, 1):
        latest = places.searchsorted(np.arange(places[0], length), side="right") - 1
        own = logs[latest] - math.log(number * (number + 1))
        total[places[0] :] = np.logaddexp(total[places[0] :], own)
    return total


def evidence(logs: Floats, rows: Ints, spoiled: Spoiled) -> Floats:
    """In log10, from `running` products. With no model left, it says nothing: 1 to 1."""
    fixed, loose = logs.T
    total = np.logaddexp(np.where(rows < spoiled.order, fixed, -np.inf), loose)
    return np.where((rows < spoiled.both) & (total > -np.inf), total / math.log(10), 0)


def dealers_priors(models: Models) -> Floats:
    return priors(models, True).fixed - math.log(_FIXED)
