"""What the evidence points to, and the hands that weigh most. None of this carries a guarantee."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.auditing.evidence import mixture
from fcpengine.auditing.evidence.curves import Curve
from fcpengine.auditing.evidence.mixture import Factors, log_sum
from fcpengine.auditing.evidence.models import COVER, Models
from fcpengine.auditing.evidence.scores import Scores
from fcpengine.auditing.findings import Explanation, Factor, TellingHand, Terms
from fcpengine.auditing.record import Holding, Round, Seat
from fcpengine.cycle import exact_edge
from fcpengine.rules import Action

# The share of the evidence that a description must hold. Being told points at the dealer, and a
# player who sees three hole cards can look told for dozens of rounds.
_SINGLED_OUT, _SINGLED_OUT_IF_TOLD = 0.95, 0.99999
# The least factor of a telling hand. The order of just two cards can never give as much as 2.
_TELLING, _TELLING_OF_TWO = math.log(2), math.log(1.5)
_MOST_TELLING = 12
# The heaviest hands may all look honest. In Three Card Poker, folding a weak hand to the dealer's
# one high card weighs up to 3, and playing it against one of two low cards only 1.5. So lighter
# hands that leave honest play to follow the cards are added, until there are this many.
_DEPARTURES, _SLIGHT, _MOST_SEARCHED = 6, math.log(1.1), 100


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
    forms: Floats  # [form, size, style]: logs, with their priors


def describe(
    scores: Scores,
    hands: Sequence[tuple[Round, Seat]],
    curve: Curve,
    terms: Terms,
    rests_on: Factor | None,
) -> Description:
    """As of the evidence's peak, since a flag stands whatever is played afterwards."""
    models, fit = scores.models, max(_fits(scores, curve), key=lambda each: each.log_weight)
    explanation = _explain(models, fit, terms, rests_on)
    own = (hands[seat][1].ante for seat in curve.seats[np.isin(curve.places, fit.places)])
    if explanation and curve.stints and (antes := [float(ante) for ante in own if ante]):
        hourly = explanation.gain * float(np.mean(antes)) * terms.hands_per_hour
        explanation = explanation._replace(hourly=hourly)

    view, style, logs = _best_model(models, fit)
    suspicion = _suspicion(scores, curve, view or 0, style)

    def hand_at(index: int) -> TellingHand:
        here = curve.seats[curve.places == fit.places[index]]
        seat = here[suspicion[here].argmax()]
        ringed = _ringed(scores, seat, explanation) if explanation else ()
        each, played = hands[seat]
        blind = _best_play(models, each, played, ())
        informed = _best_play(models, each, played, ringed) if ringed else None
        number, factor = int(fit.places[index]) + 1, math.exp(logs[index])
        return TellingHand(number, each, played, blind, ringed, factor, informed)

    def follows_the_cards(hand: TellingHand) -> bool:
        if not hand.departs:
            return False
        holes = hand.positions or (() if view is None else models.views[view])
        informed = _best_play(models, hand.round, hand.seat, holes)
        return informed is not None and informed.stake in hand.seat.stakes

    heaviest = np.argsort(-logs, kind="stable")
    heavy = int((logs >= (_TELLING if models.game.hole_cards > 2 else _TELLING_OF_TWO)).sum())
    telling = list(map(hand_at, heaviest[: min(heavy, _MOST_TELLING)]))
    others = (hand_at(x) for x in heaviest[len(telling) : _MOST_SEARCHED] if logs[x] >= _SLIGHT)
    wanted = max(0, _DEPARTURES - sum(hand.departs for hand in telling))
    telling += islice(filter(follows_the_cards, others), wanted)
    light = int(np.isin([x.number - 1 for x in telling], fit.places[heaviest[heavy:]]).sum())
    return Description(explanation, telling, heavy + light)


def _fits(scores: Scores, curve: Curve) -> Iterator[_Fit]:
    """Over all its hands, and under each dealer alone."""
    models, peak = scores.models, int(curve.log10.argmax())
    parts = [(np.arange(len(curve.log10)), curve.factors)]
    parts += [(each.places, each.factors) for each in curve.stints]
    for places, factors in parts:
        count = int(places.searchsorted(peak, side="right"))
        order, sets = factors.order[:count].sum(axis=0), factors.sets[:count].sum(axis=0)
        fixed, loose = mixture.weighted_products(models, order, sets, curve.counted)
        if curve.factors.rounds[peak] >= scores.spoiled.order:
            fixed = np.full_like(fixed, -np.inf)
        total = float(np.logaddexp(log_sum(fixed, (0, 1)), log_sum(loose, (0, 1))))
        forms = sets + mixture.priors(models, curve.counted).forms
        yield _Fit(total, places, factors, np.exp(fixed - total), np.exp(loose - total), forms)


def _explain(
    models: Models, fit: _Fit, terms: Terms, rests_on: Factor | None
) -> Explanation | None:
    """Only the order factor can say what is seen, and only the results factor that he is told."""
    game, positions = terms.game, None
    if rests_on is Factor.RESULTS and fit.loose[-1].sum() >= _SINGLED_OUT_IF_TOLD:
        size, styles = game.hole_cards, fit.loose[-1]
    elif rests_on is Factor.ORDER:
        by_size = np.array([fit.fixed[views].sum(axis=0) for views in models.views_by_size])
        best, views = int(by_size.sum(axis=1).argmax()), fit.fixed.sum(axis=1)
        size, styles = models.sizes[best], by_size[best]
        positions = models.views[views.argmax()] if views.max() >= _SINGLED_OUT else None
        if styles.sum() < _SINGLED_OUT:
            return None
    else:
        return None
    cover = float(np.average(COVER, weights=styles))
    gain = (1 - cover) * (exact_edge(game, game.up_cards + size) - exact_edge(game, game.up_cards))
    return Explanation(size, rests_on is Factor.RESULTS, positions, cover, gain, None)


def _best_model(models: Models, fit: _Fit) -> tuple[int | None, int, Floats]:
    """Its view, if it has one; its style; and each hand's log factor."""
    is_fixed = fit.fixed.max() > fit.loose.max()
    shares = fit.fixed if is_fixed else fit.loose
    place, style = map(int, np.unravel_index(shares.argmax(), shares.shape))
    size = int(models.set_size_of_view[place]) if is_fixed else place
    logs = fit.factors.sets[:, fit.forms[:, size, style].argmax(), size, style]
    if not is_fixed:
        return None, style, logs
    return place, style, fit.factors.order[:, place, style] + (logs if logs.sum() > 0 else 0)


def _suspicion(scores: Scores, curve: Curve, view: int, style: int) -> Floats:
    """For each seat of the record: the highest in a round is the one to show.

    With two hole cards an honest seat often fits as well as the reader's, so there each counts by
    the chance that its player is informed.
    """
    own = scores.seats
    ratios = own.likelihood[:, view, style] / own.likelihood[:, :, style].mean(axis=1)
    if scores.models.game.hole_cards > 2:
        return np.asarray(ratios)
    totals = np.bincount(own.player[curve.seats], np.log(ratios[curve.seats]), own.player.max() + 1)
    return np.asarray((ratios - 1) * (0.5 + 0.5 * np.tanh(totals / 2))[own.player])


def _ringed(scores: Scores, seat: int, explanation: Explanation) -> tuple[int, ...]:
    models = scores.models
    if explanation.is_told:
        return tuple(range(models.game.hole_cards))
    if explanation.positions is not None:
        return explanation.positions
    is_of_size = models.size_of_view == models.sizes.index(explanation.size)
    chances = scores.seats.likelihood[seat, :, 0] * is_of_size
    return models.views[chances.argmax()] if scores.seats.has_order[seat] else ()


def _best_play(models: Models, each: Round, seat: Seat, holes: tuple[int, ...]) -> Action | None:
    """On the up-card and the hole cards at these positions."""
    game = models.game
    places = [*range(game.up_cards), *(game.up_cards + hole for hole in holes)]
    seen = each.holding._replace(reads=tuple(each.holding.reads[at] for at in places)).cards
    mine, board = seat.holding.cards, Holding(each.board).cards or ()
    if mine is None or seen is None or len(board) < game.board_cards:
        return None
    if len({*mine, *seen, *board}) < len(mine + seen + board):
        return None
    players, dealers, boards = (np.array([cards], np.int64) for cards in (mine, seen, board))
    found = models.plays(players, game.strengths(np.hstack([players, boards])), dealers, boards)
    return models.actions[int(found[0])]
