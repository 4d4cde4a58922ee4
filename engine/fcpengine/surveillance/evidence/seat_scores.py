"""What one seat's hand, or one dealer's, says by itself."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats
from fcpengine.surveillance.evidence import habits, order_test, set_test, whole_hands
from fcpengine.surveillance.evidence.models import STYLES, Models
from fcpengine.surveillance.evidence.whole_hands import Whole
from fcpengine.surveillance.record import Holding, Seat, rank_in

SCOPES = EVERY_HAND, RAISES = range(2)
# What a record shows of a hand: anything; its name; more ranks than are dealt face up; every card.
ANYTHING, NAME, HOLE_RANKS, EVERY_CARD = (1, 2, 4, 8)


class Asked(NamedTuple):
    """All that a seat's scores depend on."""

    dealer: Holding
    seat: Seat  # without its row, name or money
    dealt_order: bool
    gaps_unrelated: bool
    is_before_the_call: bool
    winners_show: bool


@cache
def row_type(models: Models) -> np.dtype[np.void]:
    """A row of `SeatScores`, from `likelihood` on."""
    fields = [
        ("likelihood", float, (len(models.views), len(STYLES))),
        ("sets", float, (len(set_test.GRAINS), len(SCOPES), len(models.sizes), len(STYLES))),
        *((flag, bool) for flag in ("doubted", "has_order", "has_set", "is_costly")),
        *(("winners", float), ("shows", np.int64), ("folded", bool), ("raised", bool)),
    ]
    return np.dtype(fields, align=True)


def of_seats(models: Models, seats: Sequence[Asked]) -> NDArray[np.void]:
    deals = [
        None if each.is_before_the_call else whole_hands.deal_of(each.seat.holding, each.dealer)
        for each in seats
    ]
    wholes = whole_hands.count(models, deals)
    rows = [_of_seat(models, *each) for each in zip(seats, wholes, strict=True)]
    return np.array(rows, row_type(models))


def _of_seat(models: Models, asked: Asked, whole: Whole | None) -> tuple[object, ...]:
    dealer, seat = asked.dealer, asked.seat
    of_dealer(models, dealer)  # here, so that it is part of the progress
    likelihood, has_order = _for_order_test(models, asked, whole)
    sets, has_set, is_costly = _for_set_test(models, asked, whole)
    flags = seat.doubted, has_order and not seat.doubted, has_set and not seat.doubted, is_costly
    winners = habits.sign_of_winners(models, dealer, seat)
    shows = _shows(models, seat.holding)
    return likelihood, sets, *flags, winners, shows, seat.stake == 0, 0 not in seat.stakes


@lru_cache(maxsize=100_000)
def of_dealer(models: Models, dealer: Holding) -> tuple[int, list[Floats], int]:
    """His gaps, his signs of each habit, and what is shown."""
    gaps = order_test.gaps_in(order_test.holes_of(models, dealer))
    signs = habits.signs_in(models, dealer)
    return gaps, [signs[habit] for habit in habits.SIGNS], _shows(models, dealer)


def _shows(models: Models, holding: Holding) -> int:
    ranks = sum(rank_in(read) is not None for read in holding.reads)
    return (
        ANYTHING * (not holding.is_unseen)
        | NAME * (holding.named is not None)
        | HOLE_RANKS * (ranks > models.game.up_cards)
        | EVERY_CARD * (holding.cards is not None)
    )


def _for_order_test(models: Models, asked: Asked, whole: Whole | None) -> tuple[Floats, bool]:
    dealer, seat = asked.dealer, asked.seat
    if not asked.dealt_order or not order_test.can_order(models, dealer, seat):
        return np.ones(row_type(models)["likelihood"].shape), False
    if whole is not None:
        return order_test.whole_likelihood(models, whole, seat), True
    return order_test.likelihood(models, dealer, seat, asked.winners_show), True


def _for_set_test(models: Models, asked: Asked, whole: Whole | None) -> tuple[Floats, bool, bool]:
    dealer, seat = asked.dealer, asked.seat
    sets = np.zeros(row_type(models)["sets"].shape)
    if asked.is_before_the_call:
        return sets, False, False
    scored = whole.scored if whole else set_test.score(models, seat.holding, dealer)
    actions = models.actions_for(seat.stakes)
    is_whole = np.array(scored.is_whole) & (len(actions) == 1)
    logs = scored.logs[:, actions]
    sets[:, EVERY_HAND] = logs.min(axis=1)
    sets[:, RAISES] = (logs * np.array(actions, np.bool_)[:, None, None]).min(axis=1)
    sets = np.minimum(sets, 0) if seat.doubted else sets
    if asked.gaps_unrelated:
        sets[~is_whole] = 0
        return sets, bool(is_whole.any()), False
    is_counted = scored.is_counted and len(actions) == 1
    return sets, is_counted, actions != [0] and not is_counted
