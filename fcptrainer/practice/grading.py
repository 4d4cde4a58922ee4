"""An answer, set against the exact best play."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from fcpengine import Action, Decision, format_cards, parse_cards
from fcpengine.games import game_named
from fcpengine.reads import Read, format_reads, parse_reads
from fcpengine.rules import Settlement
from fcpengine.strategy import OPTIMAL
from fcpengine.streets import BoardFlash
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.sources import FIRST, WHOLE_HANDS
from fcptrainer.common.terms.topics import Side, Topic
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import Analysis, analyze, decided, standard_used
from fcptrainer.practice.placing import Shown, shown_by
from fcptrainer.practice.why import Reason, explain
from fcptrainer.storage.hand_rows import HandRecord, board_seen_text, ev_text

# What the flashed hole cards were taken for, as far as he saw them. None if he did not say.
Recalled = tuple[Read, ...] | None


@dataclass(frozen=True)
class Answer:
    action: Action
    seconds: float
    given_at: datetime
    timed_out: bool = False
    helped: bool = False  # the strategy card was open
    recalled: Recalled = None
    began_at: datetime | None = None  # when the hand was first answered, if on an earlier street


@dataclass(frozen=True)
class Graded:
    deal: Deal
    answer: Answer
    analysis: Analysis
    settlement: Settlement  # after a check, as best play would finish the hand
    reason: Reason
    misread: bool = False  # the answer would have been sound for the cards that he recalled

    @property
    def decision(self) -> Decision:
        return self.analysis.decision

    @property
    def is_showdown(self) -> bool:
        """Whether it was the hand's last decision, so that every card may be shown."""
        return self.deal.after(self.answer.action) is None

    @property
    def onward(self) -> Deal | None:
        return onward_from(self.deal, self.answer.action)

    @property
    def standard(self) -> str:
        return standard_used(self.deal)

    @property
    def expected(self) -> tuple[Action, ...]:
        return expected_of(self.deal, self.analysis)

    @property
    def correct(self) -> bool:
        return self.answer.action in self.expected and not self.answer.timed_out

    @property
    def follows_the_card(self) -> bool:
        placing = self.analysis.placing
        return placing is not None and placing.action is self.answer.action

    @property
    def cost(self) -> float:
        """Always against best play, whatever the standard."""
        return self.decision.cost(self.answer.action)

    @cached_property
    def verdict(self) -> Verdict:
        return Verdict.of(self.correct, self.cost, self.misread, self.answer.timed_out)

    @property
    def shown(self) -> Shown:
        return shown_by(self.record, self.analysis.placing)

    @property
    def lapse(self) -> Topic | None:
        """What must be reviewed after this answer."""
        if self.verdict is not Verdict.MISTAKE or self.deal.drill == FIRST:
            return None
        if self.answer.helped and self.follows_the_card:  # he did as the open card told him
            return None
        asks = self.deal.asks
        if asks and isinstance(asks.topic, Kind):  # or each miss nearby would breed another kind
            return asks.topic
        return self.shown.missed or self.analysis.kind

    @cached_property
    def record(self) -> HandRecord:
        deal, decision = self.deal, self.decision
        played_at = self.answer.began_at or self.answer.given_at
        return HandRecord(
            played_at=played_at.astimezone(UTC).isoformat(timespec="milliseconds"),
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
            ev=ev_text(decision.ev),
            best_ev=max(decision.ev.values()),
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
            asks=deal.asks.code if deal.asks else "",
            helped=self.answer.helped,
            recalled=format_reads(self.answer.recalled or ()),
            misread=self.misread,
            street=deal.street,
            board=format_cards(deal.board),
            board_seen=board_seen_text((*deal.turned, *deal.ahead)),
            flashed=deal.flashed or "",
        )


def expected_of(deal: Deal, analysis: Analysis) -> tuple[Action, ...]:
    """The chosen card's answer; with none chosen, the best."""
    placing = analysis.placing
    return (placing.action,) if placing and deal.standard != OPTIMAL else analysis.decision.best


def onward_from(deal: Deal, action: Action) -> Deal | None:
    """The next decision that he is asked for. A drill asks only one."""
    return deal.after(action) if deal.drill in WHOLE_HANDS else None


def prepare(deal: Deal) -> None:
    """Do ahead of time the work that grading will need, which solves the later streets too."""
    passive = deal.spot.street.passive
    explain(deal)
    settle(deal, passive)
    if onward := onward_from(deal, passive):
        explain(onward)


def settle(deal: Deal, action: Action) -> Settlement:
    """Any later streets go by best play. So a hand has a fair result wherever it is left."""
    while later := deal.after(action):
        deal, action = later, decided(later.spot).best[0]
    return deal.game.settle(deal.player, deal.dealer, action.stake, deal.board)


def grade(deal: Deal, answer: Answer) -> Graded:
    settlement = settle(deal, answer.action)
    # Under a card, the clock's answer still decides which play the verdict names.
    is_unanswered = answer.timed_out and deal.standard == OPTIMAL
    reason = explain(deal, None if is_unanswered else answer.action)
    graded = Graded(deal, answer, analyze(deal), settlement, reason)
    return replace(graded, misread=not graded.verdict.is_right and _was_misread(deal, answer))


def as_recalled(deal: Deal, recalled: tuple[Read, ...]) -> Deal | None:
    """The deal that he took it for. None if he named a card that was in sight somewhere else."""
    seen = deal.seen[: deal.game.up_cards] + recalled
    in_sight = (*deal.player, *deal.dead, *deal.turned, *(x for x in deal.ahead if x is not None))
    taken = {*in_sight, *(read.value for read in seen if not read.is_partial)}
    dealer: list[int] = []
    for read in seen:
        free = [card for card in read.cards if card not in taken] if read.is_partial else read.cards
        dealer += free[:1]
        taken.update(free[:1])
    if len({*in_sight, *dealer}) < len(in_sight + seen):
        return None
    return replace(
        deal, dealer=tuple(dealer), seen=seen, flashed=deal.flashed if recalled else None
    )


def saw_otherwise(deal: Deal, recalled: tuple[Read, ...]) -> bool:
    return Counter(recalled) != Counter(deal.seen[deal.game.up_cards :])


def _was_misread(deal: Deal, answer: Answer) -> bool:
    if answer.recalled is None or not saw_otherwise(deal, answer.recalled):
        return False
    if (believed := as_recalled(deal, answer.recalled)) is None:
        return False
    found = analyze(believed)
    cost = found.decision.cost(answer.action)
    return Verdict.of(answer.action in expected_of(believed, found), cost).is_right


def deal_of(record: HandRecord) -> Deal:
    return Deal(
        player=parse_cards(record.player),
        dealer=parse_cards(record.dealer),
        seen=parse_reads(record.seen),
        dead=parse_cards(record.dead),
        bonus=game_named(record.game, record.bonus).bonus,
        viewing=Viewing.parse(record.viewing, record.game),
        drill=record.drill,
        standard=record.standard,
        asks=Side.parse(record.asks, record.game) if record.asks else None,
        board=parse_cards(record.board),
        flashed=BoardFlash(record.flashed) if record.flashed else None,
        street=record.street,
    )


def replay(record: HandRecord) -> Graded:
    """A stored decision, worked out again. What was stored as a misread stays one."""
    given = Action(record.action), record.seconds, datetime.fromisoformat(record.played_at)
    recalled = parse_reads(record.recalled) if record.recalled or record.misread else None
    graded = grade(deal_of(record), Answer(*given, record.timed_out, record.helped, recalled))
    return replace(graded, misread=bool(record.misread))
