"""Each seat and round of a record, scored under every model. This is where the counting is."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.auditing.evidence.habits import Spoiled, first_plain
from fcpengine.auditing.evidence.models import Models
from fcpengine.auditing.evidence.order_test import Holes
from fcpengine.auditing.evidence.seat_scores import Asked, of_dealer, of_seats, row_type
from fcpengine.auditing.findings import Habit
from fcpengine.auditing.record import Round, Seat
from fcpengine.steps import Progress, Steps, in_parallel

_SEATS_PER_STEP, _ROUNDS_PER_STEP, _MANY_SEATS = 40, 2000, 400


class SeatScores(NamedTuple):
    """One row for each seat, round by round."""

    round: Ints
    player: Ints  # numbered in order of appearance
    likelihood: Floats  # [seat, view, style], for the order test
    sets: Floats  # [seat, form, size, style]: the set test's log factors
    doubted: Flags
    has_order: Flags  # the order test can use it
    has_cards: Flags  # the set test can
    has_result: Flags  # a raise, and the record says whether it won
    has_dealer_gap: Flags  # so the set test had to score it at its least
    folded: Flags
    raised: Flags
    shows: Ints  # as bits


class RoundScores(NamedTuple):
    dealer: Ints  # numbered in order of appearance
    gaps: Ints  # the hole cards that were not seen, as bits
    is_twin: Flags
    arranged: Floats  # [round, way]: the signs of each habit
    picked: Floats
    shows: Ints


class Scores(NamedTuple):
    models: Models
    seats: SeatScores
    rounds: RoundScores
    spoiled: Spoiled

    @classmethod
    def of(cls, models: Models, seats: SeatScores, rounds: RoundScores) -> "Scores":
        def plain_from(habit: Habit, signs: Floats) -> float:
            place = first_plain(habit, signs)
            return math.inf if place is None else place

        arranged = plain_from(Habit.ARRANGED, rounds.arranged)
        picked = plain_from(Habit.PICKED_UP_CARD, rounds.picked)
        return cls(models, seats, rounds, Spoiled(arranged, picked))


class _Table:
    """A record's seats, scored. It is one block of memory, which is all given back together."""

    latest: ClassVar["_Table | None"] = None  # so that an edit is weighed at once

    def __init__(self, models: Models, seats: list[Asked]) -> None:
        self._models, self._places = models, {each: at for at, each in enumerate(seats)}
        self.rows = np.zeros(len(seats), row_type(models))
        self.is_scored = np.zeros(len(seats), np.bool_)
        if (last := _Table.latest) is not None and last._models is models:
            for start in range(0, len(seats), _ROUNDS_PER_STEP):
                self._copy(last, seats[start : start + _ROUNDS_PER_STEP], start)
        _Table.latest = self

    def _copy(self, last: "_Table", seats: list[Asked], start: int) -> None:
        """Another thread may still be filling `last`, or have given it up half done."""
        theirs = np.array([last._places.get(each, -1) for each in seats])
        found = np.flatnonzero((theirs >= 0) & last.is_scored[theirs])
        self.put(start + found, last.rows.take(theirs[found]))

    def put(self, places: Ints, rows: NDArray[np.void]) -> None:
        self.rows[places] = rows
        self.is_scored[places] = True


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


def score(models: Models, rounds: Sequence[Round], needs_order: bool) -> Steps[Scores]:
    players = {name: number for number, name in enumerate(players_in(rounds))}
    dealers = {name: number for number, name in enumerate(dealers_in(rounds))}

    def of_round(each: Round) -> tuple[object, ...]:
        gaps, signs, shows = of_dealer(models, each.holding, _board(models, each))
        if each.is_twin or all(seat.doubted for seat in each.seats):
            signs = [np.ones_like(said) for said in signs]
        return dealers[each.dealer], gaps, each.is_twin, *signs, shows

    scored = yield from _of_seats(models, (yield from _asked(models, rounds, needs_order)))
    who = [
        (number, players[seat.player]) for number, each in enumerate(rounds) for seat in each.seats
    ]
    return Scores.of(
        models,
        SeatScores._make([*_columns(who), *(scored[name] for name in scored.dtype.names or ())]),
        RoundScores._make(_columns(map(of_round, rounds))),
    )


def _of_seats(models: Models, seats: list[Asked]) -> Steps[NDArray[np.void]]:
    def of_part(places: Ints) -> NDArray[np.void]:
        return of_seats(models, [seats[at] for at in places])

    yield Progress(0)
    table = _Table(models, seats)
    new = np.flatnonzero(~table.is_scored)
    if len(new) > _MANY_SEATS:
        models.game.warm_up()
    parts = [new[at : at + _SEATS_PER_STEP] for at in range(0, len(new), _SEATS_PER_STEP)]
    answers = in_parallel(of_part, parts) if len(parts) > 1 else map(of_part, parts)
    for done, rows in enumerate(answers):
        table.put(parts[done], rows)
        yield Progress((done + 1) / len(parts))
    return table.rows


def _board(models: Models, played: Round) -> Holes:
    return played.board + (None,) * (models.game.board_cards - len(played.board))


def _asked(models: Models, rounds: Sequence[Round], needs_order: bool) -> Steps[list[Asked]]:
    asked, winners_show = [], False
    for number, each in enumerate(rounds):
        if not number % _ROUNDS_PER_STEP:
            yield Progress(0)
        how = needs_order, winners_show, _board(models, each)
        for seat in each.seats:
            nameless = Seat(0, "", seat.holding, seat.stakes, won=seat.won, doubted=seat.doubted)
            if seat.has_no_ante:
                nameless = nameless._replace(ante=seat.ante)
            asked.append(Asked(each.holding, nameless, *how))
            winners_show = winners_show or (0 not in seat.stakes and not seat.holding.is_unseen)
    return asked


def _columns(rows: Iterable[tuple[object, ...]]) -> list[NDArray[Any]]:
    return [*map(np.array, zip(*rows, strict=True))]
