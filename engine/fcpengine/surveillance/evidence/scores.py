"""Each seat and round of a record, scored under every model. This is where the counting is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.surveillance.evidence import habits, order_test, set_test
from fcpengine.surveillance.evidence.models import STYLES, Models
from fcpengine.surveillance.findings import Terms
from fcpengine.surveillance.record import Round, Seat

_SEATS_PER_STEP = 10
SCOPES = EVERY_HAND, RAISES = range(2)


class SeatScores(NamedTuple):
    """One row for each seat, round by round."""

    round: Ints
    row: Ints
    player: Ints  # numbered in order of appearance
    likelihood: Floats  # [seat, view, style], for the order test
    sets: Floats  # [seat, grain, scope, size, style]: the set test's log factors
    doubted: Flags
    has_order: Flags  # the order test can use it
    has_set: Flags  # the set test can, at some grain
    is_costly: Flags  # a raise that the set test had to score at its least
    winners: Floats  # the sign of that habit


class RoundScores(NamedTuple):
    row: Ints  # its first
    dealer: Ints  # numbered in order of appearance
    gaps: Ints  # the hole cards that were not seen, as bits
    is_twin: Flags
    arranged: Floats  # [round, way]: the signs of each habit
    picked: Floats


class Scores(NamedTuple):
    models: Models
    seats: SeatScores
    rounds: RoundScores


class _Place(NamedTuple):
    round: int
    seat: Seat
    winners_show: bool


def players_in(rounds: Sequence[Round]) -> list[str]:
    seats = sorted((seat for each in rounds for seat in each.seats), key=lambda seat: seat.row)
    return list(dict.fromkeys(seat.player for seat in seats))


def dealers_in(rounds: Sequence[Round]) -> list[str]:
    return list(dict.fromkeys(each.dealer for each in rounds))


def groups_of(labels: Ints) -> list[Ints]:
    """The places that share each label, in order of its first appearance."""
    order = labels.argsort(kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
    return sorted(groups, key=lambda places: places[0])


def score(models: Models, rounds: Sequence[Round], terms: Terms) -> Steps[Scores]:
    places = _places(rounds)
    players = {name: number for number, name in enumerate(players_in(rounds))}
    dealers = {name: number for number, name in enumerate(dealers_in(rounds))}

    def of_seat(place: _Place) -> tuple[object, ...]:
        each, seat = rounds[place.round], place.seat
        habits.signs_in(models, each.holding)  # here, so that it is part of the progress
        likelihood, has_order = _for_order_test(models, each, place, terms)
        sets, has_set, is_costly = _for_set_test(models, each, place, terms)
        flags = seat.doubted, has_order and not seat.doubted, has_set and not seat.doubted
        who = place.round, seat.row, players[seat.player]
        winners = habits.sign_of_winners(models, each.holding, seat)
        return *who, likelihood, sets, *flags, is_costly, winners

    def of_round(each: Round) -> tuple[object, ...]:
        signs = habits.signs_in(models, each.holding)
        counts = not each.is_twin and not all(seat.doubted for seat in each.seats)
        said = (signs[habit] ** counts for habit in habits.SIGNS)
        gaps = order_test.gaps_in(order_test.holes_of(models, each.holding))
        return each.seats[0].row, dealers[each.dealer], gaps, each.is_twin, *said

    yield Progress(0)
    seats: list[tuple[object, ...]] = []
    starts = range(0, len(places), _SEATS_PER_STEP)
    for part in in_parallel(lambda at: [*map(of_seat, places[at : at + _SEATS_PER_STEP])], starts):
        seats += part
        yield Progress(len(seats) / len(places))
    return Scores(
        models,
        SeatScores._make(map(np.array, zip(*seats, strict=True))),
        RoundScores._make(map(np.array, zip(*map(of_round, rounds), strict=True))),
    )


def _places(rounds: Sequence[Round]) -> list[_Place]:
    places, winners_show = [], False
    for number, each in enumerate(rounds):
        places += [_Place(number, seat, winners_show) for seat in each.seats]
        winners_show = winners_show or any(
            0 not in seat.stakes and not seat.holding.is_unseen for seat in each.seats
        )
    return places


def _for_order_test(
    models: Models, each: Round, place: _Place, terms: Terms
) -> tuple[Floats, bool]:
    seat = place.seat
    if not terms.dealt_order or not order_test.can_order(models, each.holding, seat):
        return np.ones((len(models.views), len(STYLES))), False
    return order_test.likelihood(models, each.holding, seat, place.winners_show), True


def _for_set_test(
    models: Models, each: Round, place: _Place, terms: Terms
) -> tuple[Floats, bool, bool]:
    seat = place.seat
    sets = np.zeros((len(set_test.GRAINS), len(SCOPES), len(models.sizes), len(STYLES)))
    if place.round < terms.called_after:
        return sets, False, False
    scored = set_test.score(models, seat.holding, each.holding)
    actions = models.actions_for(seat.stakes)
    is_whole = np.array(scored.is_whole) & (len(actions) == 1)
    logs = scored.logs[:, actions]
    sets[:, EVERY_HAND] = logs.min(axis=1)
    sets[:, RAISES] = (logs * np.array(actions, np.bool_)[:, None, None]).min(axis=1)
    sets = np.minimum(sets, 0) if seat.doubted else sets
    if terms.gaps_unrelated:
        sets[~is_whole] = 0
        return sets, bool(is_whole.any()), False
    is_counted = scored.is_counted and len(actions) == 1
    return sets, is_counted, actions != [0] and not is_counted
