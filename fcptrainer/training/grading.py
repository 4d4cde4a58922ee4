"""An answer, set against the exact best play."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from fcpengine import Action, Decision, format_cards
from fcpengine.decision import decide_situation
from fcpengine.reads import format_reads
from fcpengine.rules import Settlement, settle
from fcptrainer.storage.hands import HandRecord
from fcptrainer.training.deal import Deal


@dataclass(frozen=True)
class Answer:
    action: Action
    seconds: float
    given_at: datetime


@dataclass(frozen=True)
class Graded:
    deal: Deal
    answer: Answer
    decision: Decision
    settlement: Settlement

    @property
    def correct(self) -> bool:
        return self.answer.action in self.decision.best

    @property
    def cost(self) -> float:
        return self.decision.cost(self.answer.action)

    @property
    def record(self) -> HandRecord:
        deal, decision = self.deal, self.decision
        return HandRecord(
            played_at=self.answer.given_at.astimezone(UTC).isoformat(timespec="milliseconds"),
            player=format_cards(deal.player),
            dealer=format_cards(deal.dealer),
            seen=format_reads(deal.seen),
            dead=format_cards(deal.dead),
            known=len(deal.seen),
            viewing=deal.viewing.code,
            bonus=str(deal.bonus),
            action=self.answer.action.value,
            best=" ".join(decision.best),
            wins=decision.wins,
            total=decision.total,
            ev_fold=decision.ev[Action.FOLD],
            ev_raise_1=decision.ev[Action.RAISE_1],
            ev_raise_3=decision.ev[Action.RAISE_3],
            correct=self.correct,
            cost=self.cost,
            net=self.settlement.net,
            seconds=round(self.answer.seconds, 3),
        )


@lru_cache(maxsize=8)
def solve(deal: Deal) -> Decision:
    """Remembered, so that the work can be done while the user is still thinking."""
    return decide_situation(deal.situation, deal.bonus)


def grade(deal: Deal, answer: Answer) -> Graded:
    settlement = settle(deal.player, deal.dealer, answer.action.stake, deal.bonus)
    return Graded(deal, answer, solve(deal), settlement)
