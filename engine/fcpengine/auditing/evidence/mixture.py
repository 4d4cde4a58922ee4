"""From the factors of single hands to someone's running evidence.

Each model has a running product, which for an honest player reaches N at most 1 time in N (Ville's
inequality). An average of such products with fixed weights is as safe. Their maximum would not be,
nor would weights that were chosen after looking at the record.
"""

import math
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.auditing.evidence.habits import Spoiled
from fcpengine.auditing.evidence.models import STYLE_WEIGHTS, Models
from fcpengine.auditing.findings import Terms, by_order_alone

# The weights of players who see the same positions every round, who see any, and who are told
# the result. Those that the counted factors cannot test are left out, and the rest scaled up.
_FIXED, _LOOSE, _TOLD = 0.8, 0.1, 0.1
_ORDER_ALONE = 0.3  # the share of the fixed ones that leave out the other two factors
# Of each of `seat_scores.FORMS`, where results count: for one who sees cards, and one who is told.
_FORMS_IF_SEEN, _FORMS_IF_TOLD = (0.5, 0.3, 0.2, 0), (0, 0.6, 0.2, 0.2)
_HANDS_AT_ONCE = 4096  # or a long record's working would take several times its own size


class Counted(NamedTuple):
    """Which of the three factors count."""

    order: bool
    same_result: bool = True
    results_from: int | None = None  # the first round that they count on, from 0

    @classmethod
    def under(cls, terms: Terms) -> Self:
        return cls(bool(terms.dealt_order), not by_order_alone(terms.game), terms.results_from)


ORDER_ALONE = Counted(order=True, same_result=False)


class Priors(NamedTuple):
    """Logs of weights."""

    fixed: Floats  # [view, style]
    loose: Floats  # [size, style]: positions that vary or were not recorded; last, being told
    forms: Floats  # [form, size, 1]


class Factors(NamedTuple):
    """Logs, for one person's hands or rounds in turn."""

    rounds: Ints  # each one's place in the record
    order: Floats  # [hand, view, style]
    sets: Floats  # [hand, form, size, style]; just the first form, unless results count


def priors(models: Models, counted: Counted) -> Priors:
    return _priors(models, counted.order, counted.same_result, counted.results_from is not None)


@cache
def _priors(models: Models, order: bool, same_result: bool, results: bool) -> Priors:
    kinds = np.array([_FIXED * order, _LOOSE * same_result, _TOLD * results])
    fixed, loose, told = kinds / (kinds.sum() or 1)
    sizes = np.array([2.5 if size == models.usual_size else 1.0 for size in models.sizes])
    views = (sizes / sizes.sum() / np.bincount(models.size_of_view))[models.size_of_view]
    seen = np.bincount(models.set_size_of_view, views)
    forms = np.transpose([*[_FORMS_IF_SEEN] * len(seen), _FORMS_IF_TOLD])
    with np.errstate(divide="ignore"):
        return Priors(
            np.log(np.outer(fixed * views, STYLE_WEIGHTS)),
            np.log(np.outer(np.append(loose * seen, told), STYLE_WEIGHTS)),
            np.log(forms if results else np.ones_like(forms[:1]))[..., None],
        )


def log_sum(logs: Floats, axis: int | tuple[int, ...]) -> Floats:
    top = np.maximum(logs.max(axis=axis, keepdims=True), -1e300)
    with np.errstate(divide="ignore"):
        return np.asarray(np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis))


def weighted_products(
    models: Models, order: Floats, sets: Floats, counted: Counted
) -> tuple[Floats, Floats]:
    """From totals of log factors: [..., view, style] for fixed models, and [..., size, style] for
    loose ones."""
    prior = priors(models, counted)
    of_sets = log_sum(sets + prior.forms, -3)
    fixed = prior.fixed + order
    if counted.same_result:
        or_none = np.logaddexp(math.log(_ORDER_ALONE), math.log(1 - _ORDER_ALONE) + of_sets)
        fixed = fixed + or_none[..., models.set_size_of_view, :]
    return fixed, prior.loose + of_sets


def running(models: Models, factors: Factors, counted: Counted) -> Floats:
    """[hand, fixed or loose]: the log of what each kind of model has come to."""
    order, sets = factors.order.cumsum(axis=0), factors.sets.cumsum(axis=0)
    logs = np.empty((len(order), 2))
    for start in range(0, len(order), _HANDS_AT_ONCE):
        part = slice(start, start + _HANDS_AT_ONCE)
        kinds = weighted_products(models, order[part], sets[part], counted)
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


def evidence(logs: Floats, rounds: Ints, spoiled: Spoiled) -> Floats:
    """In log10, from `running` products. With no model left, it says nothing: 1 to 1."""
    fixed, loose = logs.T
    total = np.logaddexp(np.where(rounds < spoiled.order, fixed, -np.inf), loose)
    return np.where((rounds < spoiled.everything) & (total > -np.inf), total / math.log(10), 0)
