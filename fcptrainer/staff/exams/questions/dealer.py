"""A settled round, to be passed or flagged."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from fcpengine.dealt import DealtRound
from fcpengine.limits import Limit
from fcpengine.payouts import House, Payout
from fcpengine.steps import Progress, Steps
from fcptrainer.common.deal import plain_deal
from fcptrainer.common.grammar import counted
from fcptrainer.common.typed import parse_number
from fcptrainer.staff.dealer_check import SettledRound, plant, spread
from fcptrainer.staff.exams.questions.base import (
    FLAG,
    PASS,
    Mix,
    Plan,
    Question,
    Solution,
    even_mix,
    stored_cards,
    stored_round,
)

_CHOICES = {FLAG: "An error", PASS: "Paid correctly"}


@dataclass(frozen=True)
class PayoutToCheck(Question):
    settled: SettledRound

    section = "dealer"
    heading = "Dealer checks"
    length = Limit("the number of dealer checks", 0, 100)
    spares = 8
    effort = 0.02

    @classmethod
    def pool(cls, rng: random.Random, plan: Plan) -> Steps[Sequence[Sequence[Self]]]:
        """Half of the groups hold an error. Each half is drawn from the whole mix, on its own."""
        house = replace(plan.house, cap=None)  # which an exam's file does not hold
        count = plan.counts[cls.section]
        errors = (count + rng.randrange(2)) // 2
        halves = (True, errors), (False, count - errors)
        kinds = [(trap, error) for error, size in halves for trap in spread(rng, house.game, size)]
        groups = list[list[Self]]()
        for trap, error in kinds:
            yield Progress(len(groups) / count)
            groups.append([cls(plant(rng, house, trap, error)) for _ in range(cls.spares)])
        return groups

    @classmethod
    def mix(cls, plan: Plan) -> Mix:
        return even_mix(plan.counts[cls.section], len(_CHOICES))

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        return 30

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        """Format 1 has no bets but those that were settled."""
        dealt, paid = stored_round(house, stored), Payout(*map(parse_number, stored["paid"]))
        cards = stored_cards(dealt.seat.cards, dealt.cards, dealt.board)
        placed = stored_round(house, stored["placed"] | cards) if "placed" in stored else dealt
        return cls(SettledRound(placed, dealt, house, paid))

    def stored(self) -> object:
        settled, dealt = self.settled, self.settled.lying
        return stored_cards(dealt.seat.cards, dealt.cards, dealt.board) | {
            **_stored_bets(dealt),
            "placed": _stored_bets(settled.placed),
            "paid": list(map(str, settled.paid)),
        }

    @property
    def prompt(self) -> str:
        return "Was this paid correctly?"

    def words(self, answer: str) -> str:
        return _CHOICES[answer]

    def summary(self, count: int) -> str:
        return counted(count, "dealer check")

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        settled, dealt = self.settled, self.settled.lying
        call = FLAG if settled.has_error else PASS
        deal = plain_deal(settled.house.game, dealt.seat.cards, dealt.cards, dealt.board)
        return Solution(
            answer == call,
            _CHOICES[call],
            settled.explanation,
            deal,
            dealt.seat.stake,
            float(dealt.seat.ante),
        )


def _stored_bets(dealt: DealtRound) -> dict[str, object]:
    return {
        "raise": dealt.seat.stake,
        "ante": str(dealt.seat.ante),
        "aces_up": str(dealt.seat.side),
    }
