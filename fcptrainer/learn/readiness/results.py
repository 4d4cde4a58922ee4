"""Results of the readiness test: what each was taken under, which are pooled, and their keeping."""

import math
from collections.abc import Sequence
from dataclasses import asdict, astuple
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile
from typing import NamedTuple, Self

from fcpengine.errors import check_range
from fcpengine.games import Game
from fcpengine.intervals import Rate
from fcpengine.rules import Bonus
from fcpengine.simulation import Worth
from fcpengine.strategy import CARD
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.readiness.deals import HANDS
from fcptrainer.learn.readiness.edge import MOST_POOLED, Evidence, Par, Readiness
from fcptrainer.learn.table_speed import is_at_table_speed
from fcptrainer.practice.standards import easiest_card
from fcptrainer.storage.database import Database
from fcptrainer.storage.milestones import (
    READINESS,
    Milestone,
    milestones_of,
    new_milestone,
    save_milestone,
)
from fcptrainer.storage.trainees import Trainee

_POOLED_WITHIN = timedelta(days=1)


class Conditions(NamedTuple):
    viewing: Viewing
    bonus: Bonus
    standard: str

    @classmethod
    def of(cls, viewing: Viewing, bonus: Bonus, standard: str) -> Self:
        """A test always goes by a card, so that neither the card's play nor the best is wrong."""
        easiest = easiest_card(viewing.game)
        return cls(viewing, bonus, CARD if standard == CARD else easiest)

    @property
    def card(self) -> CardId | None:
        """For the hands that are exposed."""
        return CardId.covering(self.viewing.game, self.viewing.main, self.standard)

    @property
    def cards(self) -> list[tuple[CardId, float]]:
        """Each with its share of the hands; none unless they cover every hand."""
        game, shares = self.viewing.game, self.viewing.shares
        cards = list(filter(None, (CardId.covering(game, x, self.standard) for x in shares)))
        if self.viewing.seats or len(cards) < len(shares):
            return []
        return list(zip(cards, shares.values(), strict=True))

    def par(self, best: Worth) -> Par:
        if not self.cards:
            return Par(best.edge, best.standard_error, best.edge)
        game = self.viewing.game.with_bonus(self.bonus)
        cards = [(card.under(game), share) for card, share in self.cards]
        edge = sum(card.edge * share for card, share in cards)
        error = math.hypot(*(card.standard_error * share for card, share in cards))
        return Par(edge, error, max(best.edge, edge))


class Result(NamedTuple):
    at: datetime
    conditions: Conditions
    evidence: Evidence  # of this test alone
    edge: Rate
    pooled: int  # the tests that the edge rests on, counting this one
    needed: int | None  # more tests with no mistake to be ready; None if they would not do

    @property
    def hands(self) -> int:
        """That the edge rests on: the latest test hands under these conditions, up to `at`."""
        return self.pooled * self.evidence.hands

    @property
    def readiness(self) -> Readiness:
        return Readiness.of(self.edge)

    @property
    def ends_the_path(self) -> bool:
        """Ready at table speed, on no more cards than the path teaches."""
        viewing = self.conditions.viewing
        known = viewing.main.known
        is_hard = is_at_table_speed(viewing) and known <= viewing.game.playbook.first_known
        return is_hard and self.readiness is Readiness.READY


def pooled_with(conditions: Conditions, earlier: Sequence[Result], at: datetime) -> list[Result]:
    """The latest under the same conditions, good or bad, so that trying again fishes for nothing.

    Only a plain "not yet" makes a fresh start: he is then sent away to practise.
    """

    def still_counts(result: Result) -> bool:
        return result.readiness is not Readiness.NOT_YET and abs(at - result.at) < _POOLED_WITHIN

    alike = (result for result in reversed(earlier) if result.conditions == conditions)
    return list(takewhile(still_counts, alike))[: MOST_POOLED - 1]


def result_of(
    conditions: Conditions, par: Par, evidence: Evidence, earlier: Sequence[Result], at: datetime
) -> Result:
    """Better days do not hide a test that shows a loss by itself."""
    is_failed = Readiness.of(evidence.edge(par)) is Readiness.NOT_YET
    others = [] if is_failed else pooled_with(conditions, earlier, at)
    total, pooled = sum((each.evidence for each in others), evidence), len(others) + 1
    needed = total.clean_tests_needed(par, pooled)
    return Result(at, conditions, evidence, total.edge(par), pooled, needed)


def save_result(db: Database, trainee: Trainee | None, result: Result) -> None:
    viewing, bonus, standard = result.conditions
    details = {
        "ready": result.readiness is Readiness.READY,
        "bonus": str(bonus),
        "standard": standard,
        "evidence": asdict(result.evidence),
        "edge": result.edge,
        "pooled": result.pooled,
        "needed": result.needed,
    }
    save_milestone(db, trainee, new_milestone(viewing.game_key, READINESS, viewing.code, details))


def results_of(db: Database, trainee: Trainee | None, game: Game) -> list[Result]:
    """In the order taken."""
    read = partial(_read, game)
    return list(map(read, milestones_of(db, trainee, game.key, READINESS, read)))


def _read(game: Game, milestone: Milestone) -> Result:
    details = milestone.details
    viewing, bonus = Viewing.parse(milestone.subject, game.key), game.bonus.parse(details["bonus"])
    evidence, edge = Evidence(**details["evidence"]), Rate(*details["edge"])
    for value in astuple(evidence):
        check_range("a sum", value, 0, 1e12)
    check_range("the hands", evidence.hands, HANDS, HANDS)
    check_range("the edge", edge.value, edge.low, edge.high)
    check_range("the tests pooled", details["pooled"], 1, MOST_POOLED)
    at = datetime.fromisoformat(milestone.at).astimezone()
    conditions = Conditions(viewing, bonus, details["standard"])
    return Result(at, conditions, evidence, edge, details["pooled"], details["needed"])
