"""What the evidence points to, and the hands that weigh most. None of this carries a guarantee."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cycle import exact_edge
from fcpengine.rules import Action
from fcpengine.surveillance.evidence import mixture, set_test
from fcpengine.surveillance.evidence.curves import Curve
from fcpengine.surveillance.evidence.mixture import Factors, Spoiled, log_sum
from fcpengine.surveillance.evidence.models import COVER, Models
from fcpengine.surveillance.evidence.scores import Scores
from fcpengine.surveillance.findings import Explanation, TellingHand, Terms
from fcpengine.surveillance.record import Round, Seat

# The share of the evidence that a description must hold. Being told points at the dealer.
_SINGLED_OUT, _SINGLED_OUT_IF_TOLD = 0.95, 0.999
_TELLING_FACTOR, _MOST_TELLING = math.log(2), 12


class Description(NamedTuple):
    explanation: Explanation | None
    telling: list[TellingHand]
    telling_in_all: int


class _Fit(NamedTuple):
    """How well each model explains some of a curve's hands. Shares add up to 1."""

    log_weight: float
    places: Ints
    factors: Factors
    fixed: Floats  # [view, style]
    loose: Floats  # [size, style]
    sets: Floats  # [grain, scope, size, style]: logs, with their priors
    player: int | None  # if they are one player's alone


def describe(
    scores: Scores,
    hands: Sequence[tuple[Round, Seat]],
    curve: Curve,
    terms: Terms,
    spoiled: Spoiled,
    is_dealer: bool,
) -> Description:
    """As of the evidence's peak, since a flag stands whatever is played afterwards."""
    fit = max(_fits(scores, curve, terms, spoiled, is_dealer), key=lambda each: each.log_weight)
    seats = curve.seats[np.isin(curve.places, fit.places)]
    if fit.player is not None:
        seats = seats[scores.seats.player[seats] == fit.player]
    explanation = None
    if curve.log10.max() >= terms.threshold:
        antes = [] if is_dealer else [hands[seat][1].ante for seat in seats]
        explanation = _explain(scores.models, fit, terms, [float(a) for a in antes if a])

    size, view, style, logs = _best_model(scores.models, fit)
    telling = []
    for index in np.argsort(-logs, kind="stable")[:_MOST_TELLING]:
        if logs[index] < _TELLING_FACTOR:
            break
        here = np.intersect1d(curve.seats[curve.places == fit.places[index]], seats)
        likelihoods = scores.seats.likelihood[here, :, style]
        seat = here[(likelihoods[:, view or 0] / likelihoods.mean(axis=1)).argmax()]
        ringed = _ringed(scores, seat, size, explanation)
        each, played = hands[seat]
        blind = _best_play(scores.models, each, played, ())
        informed = _best_play(scores.models, each, played, ringed) if ringed else None
        number, factor = int(fit.places[index]) + 1, math.exp(logs[index])
        telling.append(TellingHand(number, each, played, blind, ringed, factor, informed))
    return Description(explanation, telling, int((logs >= _TELLING_FACTOR).sum()))


def _fits(
    scores: Scores, curve: Curve, terms: Terms, spoiled: Spoiled, is_dealer: bool
) -> list[_Fit]:
    models, peak = scores.models, int(curve.log10.argmax())
    parts: list[tuple[Ints, Factors, int | None]] = [
        (each.places, each.factors, each.player) for each in curve.stints
    ]
    if curve.together is not None:
        parts.insert(0, (np.arange(len(curve.log10)), curve.together, None))
    peak_row, fits = scores.seats.row[curve.seats[curve.places == peak]].min(), []
    for places, factors, player in parts:
        count = int(places.searchsorted(peak, side="right"))
        order, sets = factors.order[:count].sum(axis=0), factors.sets[:count].sum(axis=0)
        fixed, loose = mixture.weighted_products(models, order, sets, terms.dealt_order)
        if peak_row >= spoiled.order:
            fixed = np.full_like(fixed, -np.inf)
        elif is_dealer and terms.dealt_order:
            loose = np.full_like(loose, -np.inf)
        total = float(np.logaddexp(log_sum(fixed, (0, 1)), log_sum(loose, (0, 1))))
        shares = np.exp(fixed - total), np.exp(loose - total)
        sets = sets + mixture.priors(models, terms.dealt_order).sets
        fits.append(_Fit(total, places, factors, *shares, sets, player))
    return fits


def _by_size(models: Models, fit: _Fit) -> Floats:
    """[size, style]"""
    shares = fit.loose.copy()
    np.add.at(shares, models.size_of_view, fit.fixed)
    return shares


def _explain(models: Models, fit: _Fit, terms: Terms, antes: list[float]) -> Explanation | None:
    shares = _by_size(models, fit)
    best = int(shares.sum(axis=1).argmax())
    size, is_told = models.sizes[best], best == len(models.sizes) - 1
    by_grain = log_sum(fit.sets[:, :, best], (1, 2))
    only_names = by_grain.argmax() == set_test.NAMES and fit.loose.sum() > 0.5
    if shares[best].sum() < (_SINGLED_OUT_IF_TOLD if is_told else _SINGLED_OUT):
        return None
    if only_names and not is_told:  # names say how often he is right, not what he sees
        return None
    views = fit.fixed.sum(axis=1)
    positions = models.views[views.argmax()] if views.max() >= _SINGLED_OUT else None
    cover, game = float(np.average(COVER, weights=shares[best])), terms.game
    gain = (1 - cover) * (exact_edge(game, game.up_cards + size) - exact_edge(game, game.up_cards))
    hourly = gain * float(np.mean(antes)) * terms.hands_per_hour if antes else None
    return Explanation(size, is_told, positions, cover, gain, hourly)


def _best_model(models: Models, fit: _Fit) -> tuple[int, int | None, int, Floats]:
    """Its place in `sizes`; its view, if it has one; its style; and each hand's log factor."""
    is_fixed = fit.fixed.max() > fit.loose.max()
    shares = fit.fixed if is_fixed else fit.loose
    place, style = map(int, np.unravel_index(shares.argmax(), shares.shape))
    size = int(models.size_of_view[place]) if is_fixed else place
    tests = fit.sets[:, :, size, style]
    grain, scope = np.unravel_index(tests.argmax(), tests.shape)
    logs = fit.factors.sets[:, grain, scope, size, style]
    if not is_fixed:
        return size, None, style, logs
    return size, place, style, fit.factors.order[:, place, style] + (logs if logs.sum() > 0 else 0)


def _ringed(
    scores: Scores, seat: int, size: int, explanation: Explanation | None
) -> tuple[int, ...]:
    models = scores.models
    if explanation is None:
        return ()
    if explanation.is_told:
        return tuple(range(models.game.hole_cards))
    if explanation.positions is not None:
        return explanation.positions
    chances = scores.seats.likelihood[seat, :, 0] * (models.size_of_view == size)
    return models.views[chances.argmax()] if scores.seats.has_order[seat] else ()


def _best_play(models: Models, each: Round, seat: Seat, holes: tuple[int, ...]) -> Action | None:
    """On the up-card and the hole cards at these positions."""
    game = models.game
    places = [*range(game.up_cards), *(game.up_cards + hole for hole in holes)]
    seen = each.holding._replace(reads=tuple(each.holding.reads[at] for at in places)).cards
    if seat.holding.cards is None or seen is None or set(seen) & set(seat.holding.cards):
        return None
    players = np.array([seat.holding.cards])
    found = models.plays(players, game.counter().strengths(players), np.array([seen], np.int64))
    return game.actions[int(found[0])]
