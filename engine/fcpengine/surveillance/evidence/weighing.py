"""From a record of play to a finding for each player and each dealer."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fcpengine.arrays import Flags
from fcpengine.steps import Steps
from fcpengine.surveillance.evidence import curves, mixture, outlook
from fcpengine.surveillance.evidence.curves import Curve, Stint
from fcpengine.surveillance.evidence.description import Description, describe
from fcpengine.surveillance.evidence.models import ALL_RANKS, models_of
from fcpengine.surveillance.evidence.scores import Scores, dealers_in, players_in, score
from fcpengine.surveillance.findings import (
    WATCH_AT,
    Audit,
    Fault,
    Finding,
    Habit,
    Obstacle,
    Part,
    Terms,
    Verdict,
)
from fcpengine.surveillance.record import Round, any_action


def audit(
    rounds: Sequence[Round], terms: Terms, ranks: tuple[int, ...] = ALL_RANKS
) -> Steps[Audit]:
    """`ranks` are those in the deck."""
    if not rounds:
        return Audit(terms, [], [], [])
    scores = yield from score(models_of(terms.game, ranks), rounds, terms)
    return _Weighing(rounds, scores, terms).audit()


class _Weighing:
    def __init__(self, rounds: Sequence[Round], scores: Scores, terms: Terms) -> None:
        self._rounds, self._terms = rounds, terms
        self._hands = [(each, seat) for each in rounds for seat in each.seats]
        self._players, self._dealers = players_in(rounds), dealers_in(rounds)
        self._scores, self._spoiled = mixture.screened(scores, terms.dealt_order)

    def audit(self) -> Audit:
        asked = self._scores, self._terms.dealt_order, self._spoiled
        players, under = [], [list[Part]() for _ in self._dealers]
        for name, curve in zip(self._players, curves.player_curves(*asked), strict=True):
            parts = []
            for stint in curve.stints:
                under[stint.dealer].append(part := self._part(name, stint))
                parts.append(part._replace(name=self._dealers[stint.dealer]))
            named = [part for part in parts if part.name]
            players.append(self._finding(name, curve, named, is_dealer=False))
        dealers = [
            self._finding(name, curve, parts, is_dealer=True)
            for name, curve, parts in zip(
                self._dealers, curves.dealer_curves(*asked), under, strict=True
            )
        ]
        return Audit(self._terms, players, dealers, self._faults())

    def _part(self, name: str, stint: Stint) -> Part:
        at_the_end = self._scores.seats.row.max(keepdims=True)
        evidence = mixture.evidence(stint.logs[-1:], at_the_end, self._spoiled)
        return Part(name, len(stint.places), float(evidence[0]))

    def _finding(self, name: str, curve: Curve, parts: list[Part], is_dealer: bool) -> Finding:
        terms = self._terms
        passed = np.flatnonzero(curve.log10 >= terms.threshold)
        used = len(np.unique(curve.places[self._is_used(curve, is_dealer, bool(len(passed)))]))
        verdict = Verdict.WATCH if curve.log10[-1] >= WATCH_AT else Verdict.NONE
        verdict = Verdict.STRONG if len(passed) else verdict
        described = Description(None, [], 0)
        if verdict is not Verdict.NONE:
            described = describe(self._scores, self._hands, curve, terms, self._spoiled, is_dealer)
        uses_sets = not (is_dealer and terms.dealt_order)
        gaps = int(self._scores.seats.is_costly[curve.seats].sum()) * uses_sets
        ahead, short = outlook.look_ahead(
            outlook.detail_of(self._scores, curve.seats, terms),
            self._as_weighed(),
            is_dealer,
            self._counted(curve, used),
            gaps,
            float(curve.log10[-1]),
        )
        is_open = verdict is Verdict.WATCH or (verdict is Verdict.NONE and short)
        return Finding(
            name=name,
            is_dealer=is_dealer,
            curve=curve.log10,
            used=used,
            costly_gaps=gaps,
            flagged_at=int(passed[0]) + 1 if len(passed) else None,
            verdict=verdict,
            short=short,
            obstacle=None if used else self._obstacle(curve, is_dealer),
            outlook=ahead if is_open else None,
            explanation=described.explanation,
            telling=described.telling,
            telling_in_all=described.telling_in_all,
            parts=parts,
            unseen_folds=self._unseen_folds(curve) * uses_sets,
            flagged_in=self._round_at(curve, int(passed[0])) if len(passed) else None,
        )

    def _unseen_folds(self, curve: Curve) -> int:
        own, terms = self._scores.seats, self._terms
        is_unseen = (own.folded & ~own.has_set & ~own.doubted)[curve.seats]
        is_unseen &= own.round[curve.seats] >= terms.called_after
        return 0 if terms.gaps_unrelated else int(is_unseen.sum())

    def _round_at(self, curve: Curve, place: int) -> Round:
        number = int(self._scores.seats.round[curve.seats[curve.places == place][0]])
        found = self._rounds[number]
        return found._replace(label=found.label or str(number + 1))

    def _as_weighed(self) -> Terms:
        in_order = self._terms.dealt_order and self._spoiled.order == math.inf
        return replace(self._terms, dealt_order=in_order)

    def _counted(self, curve: Curve, used: int) -> int:
        """The usual lengths count mucked folds too, though the set test cannot use them."""
        own = self._scores.seats
        counts = (own.has_order | own.has_set | own.folded)[curve.seats]
        if not self._terms.dealt_order:
            counts &= own.round[curve.seats] >= self._terms.called_after
        return len(np.unique(curve.places[counts])) if used else 0

    def _is_used(self, curve: Curve, is_dealer: bool, is_flagged: bool) -> Flags:
        """A habit spoils the hands before it was plain too, but a flag that they raised stands."""
        own, spoiled = self._scores.seats, self._spoiled
        rows = own.row[curve.seats] if is_flagged else np.full(len(curve.seats), own.row.max())
        by_order = own.has_order[curve.seats] & (rows < spoiled.order)
        by_set = own.has_set[curve.seats] & (not (is_dealer and self._terms.dealt_order))
        by_set &= rows < spoiled.sets[own.player[curve.seats]]
        if is_dealer:
            by_order &= ~self._scores.rounds.is_twin[own.round[curve.seats]]
        return (by_order | by_set) & (rows < spoiled.both)

    def _obstacle(self, curve: Curve, is_dealer: bool) -> Obstacle:
        own, terms = self._scores.seats, self._terms
        by_set = own.has_set[curve.seats].any() and not (is_dealer and terms.dealt_order)
        if own.has_order[curve.seats].any() or by_set:
            return Obstacle.SPOILED
        hands = [self._hands[seat] for seat in curve.seats]
        if not (hands := [(each, seat) for each, seat in hands if not seat.doubted]):
            return Obstacle.SKIPPED
        if all(seat.stakes == any_action(terms.game) for _, seat in hands):
            return Obstacle.NO_ACTIONS
        if terms.dealt_order or not any(
            each.holding.ranks is not None or each.holding.named for each, _ in hands
        ):
            return Obstacle.NO_DEALER_CARDS
        if own.round[curve.seats].max() < terms.called_after:
            return Obstacle.BEFORE_THE_CALL
        return Obstacle.NO_PLAYER_CARDS

    def _faults(self) -> list[Fault]:
        order, both, sets = self._spoiled
        found = [(Habit.ARRANGED, order, ""), (Habit.PICKED_UP_CARD, both, "")]
        found += [
            (Habit.ONLY_WINNERS, row, name) for row, name in zip(sets, self._players, strict=True)
        ]
        faults = [Fault(habit, int(row), name) for habit, row, name in found if row < math.inf]
        shared: dict[str, Fault] = {}
        for each in self._rounds:
            met: set[str] = set()
            for seat in each.seats:
                if seat.player in met and not seat.doubted:
                    shared.setdefault(seat.player, Fault(Habit.SHARED_NAME, seat.row, seat.player))
                met.add(seat.player)
        return [*faults, *shared.values()]
