"""An answer, set against the exact best play."""

from dataclasses import dataclass
from datetime import UTC, datetime

from fcpengine import Action, Decision, format_cards, parse_cards
from fcpengine.games import game_named
from fcpengine.reads import format_reads, parse_reads
from fcpengine.rules import Settlement
from fcpengine.strategy import OPTIMAL
from fcptrainer.practice.analysis import Analysis, analyse, standard_used
from fcptrainer.practice.deal import Deal
from fcptrainer.practice.why import explain
from fcptrainer.storage.hands import HandRecord
from fcptrainer.terms.viewing import Viewing


@dataclass(frozen=True)
class Answer:
    action: Action
    seconds: float
    given_at: datetime
    timed_out: bool = False


@dataclass(frozen=True)
class Graded:
    deal: Deal
    answer: Answer
    analysis: Analysis
    settlement: Settlement
    why: str

    @property
    def decision(self) -> Decision:
        return self.analysis.decision

    @property
    def standard(self) -> str:
        return standard_used(self.deal, self.analysis.advice)

    @property
    def expected(self) -> tuple[Action, ...]:
        """The answers that count as right."""
        advice = self.analysis.advice
        return (advice.action,) if advice and self.standard != OPTIMAL else self.decision.best

    @property
    def correct(self) -> bool:
        return self.answer.action in self.expected

    @property
    def cost(self) -> float:
        """Always against best play, whatever the standard."""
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
            ev_raise_3=decision.ev.get(Action.RAISE_3),
            correct=self.correct,
            cost=self.cost,
            net=self.settlement.net,
            seconds=round(self.answer.seconds, 3),
            timed_out=self.answer.timed_out,
            drill=deal.drill,
            standard=self.standard,
            obvious=self.analysis.obvious,
            kind=self.analysis.kind.code,
            game=deal.game.key,
        )


def prepare(deal: Deal) -> None:
    """Do ahead of time the work that grading will need."""
    explain(deal)


def grade(deal: Deal, answer: Answer) -> Graded:
    settlement = deal.game.settle(deal.player, deal.dealer, answer.action.stake)
    return Graded(deal, answer, analyse(deal), settlement, explain(deal))


def replay(record: HandRecord) -> Graded:
    """A stored hand, worked out again."""
    deal = Deal(
        player=parse_cards(record.player),
        dealer=parse_cards(record.dealer),
        seen=parse_reads(record.seen),
        dead=parse_cards(record.dead),
        bonus=game_named(record.game, record.bonus).bonus,
        viewing=Viewing.parse(record.viewing, record.game),
        drill=record.drill,
        standard=record.standard,
    )
    played_at = datetime.fromisoformat(record.played_at)
    return grade(deal, Answer(Action(record.action), record.seconds, played_at, record.timed_out))
