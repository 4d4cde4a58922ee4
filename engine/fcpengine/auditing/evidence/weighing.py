"""From a record of play to a finding for each player and each dealer."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from fcpengine.arrays import Flags, Floats
from fcpengine.auditing.evidence import curves, mixture, outlook
from fcpengine.auditing.evidence.curves import Curve, Stint
from fcpengine.auditing.evidence.description import Description, describe
from fcpengine.auditing.evidence.mixture import ORDER_ALONE, Counted
from fcpengine.auditing.evidence.models import ALL_RANKS, models_of
from fcpengine.auditing.evidence.scores import Scores, dealers_in, players_in, score
from fcpengine.auditing.findings import (
    WATCH_AT,
    Audit,
    Conclusion,
    Factor,
    Fault,
    Finding,
    Habit,
    Lead,
    Obstacle,
    Part,
    Terms,
)
from fcpengine.auditing.record import Round, any_action, in_order_of_play
from fcpengine.errors import InputError
from fcpengine.steps import Steps

Weigh = Callable[[Counted], Curve]  # one person's hands or rounds


def audit(
    rounds: Sequence[Round], terms: Terms, ranks: tuple[int, ...] = ALL_RANKS
) -> Steps[Audit]:
    """`ranks` are those in the deck."""
    if terms.called_after > len(rounds):
        raise InputError(
            f"the review cannot have been called after {terms.called_after:,} rounds: counting "
            f"from its first, the record has {len(rounds):,}"
        )
    if not rounds:
        return Audit(terms, [], [], [])
    rounds = in_order_of_play(rounds)
    scores = yield from score(models_of(terms.game, ranks), rounds, terms.dealt_order is not False)
    return _Weighing(rounds, scores, terms).audit()


class _Weighing:
    def __init__(self, rounds: Sequence[Round], scores: Scores, terms: Terms) -> None:
        self._rounds, self._scores, self._terms = rounds, scores, terms
        self._hands = [(each, seat) for each in rounds for seat in each.seats]
        self._counted = Counted.under(terms)
        self._in_order = self._counted.order and scores.spoiled.order == math.inf

    def audit(self) -> Audit:
        scores, names = self._scores, dealers_in(self._rounds)
        players, under = [], [list[Part]() for _ in names]
        for name, seats in zip(
            players_in(self._rounds), curves.seats_by_player(scores), strict=True
        ):
            weigh, parts = partial(curves.of_player, scores, seats), []
            curve = curves.to_judge(scores, seats, self._counted, self._terms.threshold)
            for stint in curve.stints:
                under[stint.dealer].append(part := self._part(name, stint))
                parts.append(part._replace(name=names[stint.dealer]))
            named = [part for part in parts if part.name]
            players.append(self._finding(name, weigh, curve, named, is_dealer=False))
        dealers = []
        for name, seats, parts in zip(names, curves.seats_by_dealer(scores), under, strict=True):
            weigh = partial(curves.of_dealer, scores, seats)
            found = self._finding(name, weigh, weigh(self._counted), parts, is_dealer=True)
            dealers.append(replace(found, short=found.short or _has_a_suspect(parts, players)))
        return Audit(self._terms, players, dealers, self._faults())

    def _part(self, name: str, stint: Stint) -> Part:
        at_the_end = self._scores.seats.round[-1:]
        evidence = mixture.evidence(stint.logs[-1:], at_the_end, self._scores.spoiled)
        return Part(name, len(stint.places), float(evidence[0]))

    def _finding(
        self, name: str, weigh: Weigh, curve: Curve, parts: list[Part], is_dealer: bool
    ) -> Finding:
        terms, now = self._terms, float(curve.log10[-1])
        passed = np.flatnonzero(curve.log10 >= terms.threshold)
        flagged_at = int(passed[0]) + 1 if len(passed) else None
        used = len(np.unique(curve.places[self._is_used(curve, is_dealer, bool(flagged_at))]))
        rests_on = self._rests_on(weigh, curve) if self._is_strong(curve.log10) else None
        lead = None if rests_on else next(self._leads(weigh, curve), None)
        is_notable = bool(flagged_at) or now >= WATCH_AT
        verdict = Conclusion.WATCH if is_notable or lead else Conclusion.NONE
        described = Description(None, [], 0)
        if is_notable:
            described = describe(self._scores, self._hands, curve, terms, rests_on)
        ahead, short = outlook.look_ahead(
            outlook.detail_of(self._scores, curve.seats, self._in_order),
            replace(terms, dealt_order=self._in_order),
            is_dealer,
            self._length(curve) if used else 0,
            outlook.dealer_gaps(self._scores, curve, self._in_order),
            now,
        )
        return Finding(
            name=name,
            is_dealer=is_dealer,
            curve=curve.log10,
            used=used,
            flagged_at=flagged_at,
            verdict=Conclusion.STRONG if rests_on else verdict,
            rests_on=rests_on,
            lead=lead,
            short=short,
            lacks_results=curve.counted.same_result
            and outlook.lacks_results(self._scores, curve.seats),
            obstacle=None if used else self._obstacle(curve),
            outlook=ahead if not flagged_at and (is_notable or short) else None,
            explanation=described.explanation,
            telling=described.telling,
            telling_in_all=described.telling_in_all,
            parts=parts,
            flagged_in=self._round_at(curve, flagged_at - 1) if flagged_at else None,
            by_order_alone=not self._counted.same_result,
        )

    def _is_strong(self, log10: Floats) -> bool:
        return bool(log10.max() >= self._terms.strong_threshold)

    def _rests_on(self, weigh: Weigh, curve: Curve) -> Factor:
        """Each claim has to reach the odds by itself."""

        def is_enough(counted: Counted) -> bool:
            return counted == curve.counted or self._is_strong(weigh(counted).log10)

        if curve.counted.order and is_enough(ORDER_ALONE):
            return Factor.ORDER
        if is_enough(curve.counted._replace(results_from=None)):
            return Factor.SAME_RESULT
        return Factor.RESULTS

    def _leads(self, weigh: Weigh, curve: Curve) -> Iterator[Lead]:
        """Factors that do not count, but would make the evidence at least ten times as strong."""
        terms, supposed = self._terms, dict[Factor, Counted]()
        if terms.dealt_order is None and self._scores.spoiled.order == math.inf:
            supposed[Factor.ORDER] = curve.counted._replace(order=True)
        if curve.counted.same_result and curve.counted.results_from != 0:
            supposed[Factor.RESULTS] = curve.counted._replace(results_from=0)
        for factor, counted in supposed.items():
            log10 = weigh(counted).log10
            reached = float(log10.max() if self._is_strong(log10) else log10[-1])
            if reached >= max(float(curve.log10[-1]), 0) + WATCH_AT:
                rounds = outlook.rounds_if_told(terms) if factor is Factor.RESULTS else None
                yield Lead(factor, reached, rounds)

    def _round_at(self, curve: Curve, place: int) -> Round:
        number = int(self._scores.seats.round[curve.seats[curve.places == place][0]])
        found = self._rounds[number]
        return found._replace(label=found.label or str(number + 1))

    def _length(self, curve: Curve) -> int:
        """As the usual lengths are counted: with mucked hands, whether or not they can be used."""
        own = self._scores.seats
        mucked = own.folded & self._counted.same_result
        counts = (own.has_order | own.has_cards | mucked) & ~own.doubted
        return len(np.unique(curve.places[counts[curve.seats]]))

    def _can_use(self, curve: Curve) -> tuple[Flags, Flags]:
        """Each of its seats: for the order factor, and for the others."""
        own, counted = self._scores.seats, curve.counted
        by_result = own.has_result[curve.seats]
        if counted.results_from is None:  # it can give a lead, but is not worth counting unseen
            by_result &= own.shows[curve.seats] > 0
        by_set = own.has_cards[curve.seats] | by_result
        return own.has_order[curve.seats] & counted.order, by_set & counted.same_result

    def _is_used(self, curve: Curve, is_dealer: bool, is_flagged: bool) -> Flags:
        """A habit spoils the hands before it was plain too, but a flag that they raised stands."""
        own, spoiled = self._scores.seats, self._scores.spoiled
        rounds = own.round[curve.seats if is_flagged else -1]
        by_order, by_set = self._can_use(curve)
        by_order &= rounds < spoiled.order
        if is_dealer:
            by_order &= ~self._scores.rounds.is_twin[own.round[curve.seats]]
        return (by_order | by_set) & (rounds < spoiled.everything)

    def _obstacle(self, curve: Curve) -> Obstacle:
        if np.any(self._can_use(curve)):
            return Obstacle.SPOILED
        hands = [self._hands[seat] for seat in curve.seats]
        if not (hands := [(each, seat) for each, seat in hands if not seat.doubted]):
            return Obstacle.SKIPPED
        if all(seat.stakes == any_action(self._terms.game) for _, seat in hands):
            return Obstacle.NO_ACTIONS
        own = self._scores.seats
        if not own.has_order[curve.seats].any():
            return Obstacle.NO_DEALER_CARDS
        if not curve.counted.same_result:
            return Obstacle.NO_ORDER
        shows_his_own = own.has_dealer_gap[curve.seats].any()
        return Obstacle.NO_DEALER_CARDS if shows_his_own else Obstacle.NO_PLAYER_CARDS

    def _faults(self) -> list[Fault]:
        arranged, picked = self._scores.spoiled
        found = {Habit.ARRANGED: arranged} if self._terms.dealt_order else {}
        found[Habit.PICKED_UP_CARD] = picked
        faults = [
            Fault(habit, self._rounds[int(place)].seats[0].row)
            for habit, place in found.items()
            if place < math.inf
        ]
        shared: dict[str, Fault] = {}
        for each in self._rounds:
            met: set[str] = set()
            for seat in each.seats:
                if seat.player in met and not seat.doubted:
                    shared.setdefault(seat.player, Fault(Habit.SHARED_NAME, seat.row, seat.player))
                met.add(seat.player)
        return [*faults, *shared.values()]


def _has_a_suspect(parts: list[Part], players: list[Finding]) -> bool:
    """Whether some of the play against a dealer is in doubt, so that he cannot be cleared yet."""
    suspects = {each.name: each.rows for each in players if each.verdict is not Conclusion.NONE}
    return any(
        part.log10_evidence >= WATCH_AT or 2 * part.hands > suspects[part.name]
        for part in parts
        if part.name in suspects
    )
