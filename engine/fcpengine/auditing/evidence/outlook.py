"""How long a record like this one takes to settle, and what would shorten it."""

import math

import numpy as np

from fcpengine.arrays import Flags, Ints
from fcpengine.auditing.evidence.curves import Curve
from fcpengine.auditing.evidence.models import models_of
from fcpengine.auditing.evidence.scores import Scores
from fcpengine.auditing.evidence.seat_scores import (
    ANYTHING,
    BOARD_RANKS,
    EVERY_CARD,
    HOLE_RANKS,
    NAME,
)
from fcpengine.auditing.findings import STRONG_AT, WATCH_AT, Detail, Outlook, Terms
from fcpengine.game import Game
from fcpengine.shipped import EVIDENCE, shipped

ORDERS, TOLD = {True: "dealt", False: "arranged"}, "told"  # in the shipped table
_LONG_ENOUGH = 1.7  # times the median, by when about nine readers in ten are flagged
_FINDING_COSTS = 1.5  # log10: what the first rounds spend on finding the right model
_GAP_COSTS = 0.5  # log10: about what the set test loses to a gap in the dealer's cards
# The share of raises that may go unseen before a record is like one whose losers are mucked.
_FEW_MUCKED = 0.15
_FEW_UNKNOWN = 0.1  # the share of raises whose result may be unknown


def usual_rounds(game: Game, dealt_order: bool, detail: Detail, is_dealer: bool) -> int | None:
    rounds: int | None = shipped(game.key, EVIDENCE)[ORDERS[dealt_order]][detail][is_dealer]
    return rounds


def rounds_if_told(terms: Terms) -> int | None:
    """To a flag on a complete record with its folds mucked, for a player who is told the result."""
    return _about(shipped(terms.game.key, EVIDENCE)[TOLD] * terms.threshold / STRONG_AT)


def detail_of(scores: Scores, seats: Ints, dealt_order: bool) -> Detail:
    """The poorest kind of record that these are like."""
    own = scores.seats
    raises, folds = (own.shows[seats[did[seats]]] for did in (own.raised, own.folded))
    dealers = scores.rounds.shows[own.round[seats]]
    dealers, shown = (side[side & ANYTHING > 0] for side in (dealers, raises))
    mucked = 1 - len(shown) / len(raises) if len(raises) else 0
    if _mostly(dealers & HOLE_RANKS == 0):
        return Detail.NAMES
    if not dealt_order and _mostly(shown & NAME > 0):
        return Detail.NAMES
    if mucked > 0.85:
        return Detail.ACTIONS
    if _mostly(dealers & BOARD_RANKS == 0):
        return Detail.ACTIONS if mucked > _FEW_MUCKED else Detail.NO_BOARD
    has_no_suits = any(_mostly(side & EVERY_CARD == 0) for side in (shown, dealers))
    if has_no_suits and not dealt_order:
        return Detail.RANKS
    if mucked > _FEW_MUCKED:
        return Detail.LOSERS_MUCKED
    if has_no_suits:
        return Detail.RANKS
    mucks_folds = _mostly(folds & EVERY_CARD == 0)
    return Detail.FOLDS_MUCKED if mucks_folds else Detail.EVERY_CARD


def dealer_gaps(scores: Scores, curve: Curve, dealt_order: bool) -> int:
    """How many of its hands or rounds hold the evidence down, for want of the dealer's cards.

    The order test is not hurt by a few gaps, but cannot see a place that is seldom charted.
    """
    has_gap = scores.seats.has_dealer_gap[curve.seats] & curve.counted.same_result
    if dealt_order:
        has_gap = scores.rounds.gaps[scores.seats.round[curve.seats]] > 0
        has_gap &= _mostly(has_gap)
    return len(np.unique(curve.places[has_gap]))


def lacks_results(scores: Scores, seats: Ints) -> bool:
    """Whether it could miss a player who is told the result. A mucked hand is taken to have lost,
    so long as others are shown."""
    own = scores.seats
    raises = seats[own.raised[seats] & ~own.doubted[seats]]
    is_shown = own.shows[raises] & ANYTHING > 0
    unknown = ~own.has_result[raises] & (is_shown | ~is_shown.any())
    return bool(unknown.sum() > _FEW_UNKNOWN * len(raises))


def look_ahead(
    detail: Detail, terms: Terms, is_dealer: bool, rounds: int, gaps: int, log10_evidence: float
) -> tuple[Outlook, bool]:
    """And whether the `rounds` that counted are too few to clear anyone."""

    def from_the_start(dealt_order: bool, detail: Detail) -> float | None:
        rounds = usual_rounds(terms.game, dealt_order, detail, is_dealer)
        return rounds and rounds * terms.threshold / STRONG_AT

    usual = from_the_start(bool(terms.dealt_order), detail)
    lost = gaps * _GAP_COSTS
    so_far = max(log10_evidence, -min(lost, terms.threshold))
    to_find = _FINDING_COSTS * min(1, max(0, 1 - so_far / WATCH_AT))
    to_go = (terms.threshold - so_far + to_find) / (terms.threshold + _FINDING_COSTS)
    with_cards = Detail.RANKS if detail is Detail.NAMES else detail
    outlook = Outlook(
        size=models_of(terms.game).usual_size,
        detail=detail,
        usual=_about(usual),
        more=_about(usual and usual * to_go),
        in_dealt_order=_about(from_the_start(True, with_cards)),
        at_best=_about(from_the_start(True, min(detail, Detail.FOLDS_MUCKED, key=_POORNESS))) or 0,
        dealer_gaps=gaps,
    )
    return outlook, usual is None or rounds < _LONG_ENOUGH * usual * (1 + lost / terms.threshold)


_POORNESS = list(Detail).index


def _about(rounds: float | None) -> int | None:
    if rounds is None:
        return None
    step = 5 if rounds < 100 else 10 if rounds < 300 else 50
    return step * max(1, math.floor(rounds / step + 0.5))


def _mostly(flags: Flags) -> bool:
    return 2 * int(np.count_nonzero(flags)) > len(flags)
