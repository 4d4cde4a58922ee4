"""A settled round, to be passed or flagged."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from fcpengine.limits import Limit
from fcpengine.payouts import House, Payout
from fcpengine.steps import Progress, Steps
from fcptrainer.practice.deal import plain_deal
from fcptrainer.staff.dealer_check import SettledRound, settled_round
from fcptrainer.staff.exams.questions.base import (
    FLAG,
    PASS,
    Plan,
    Question,
    Solution,
    stored_cards,
    stored_wagers,
)
from fcptrainer.text.grammar import counted
from fcptrainer.text.typed import parse_number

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
        """Half of them hold an error."""
        groups = list[list[Self]]()
        for number in range(count := plan.counts[cls.section]):
            yield Progress(number / count)
            groups.append([])
            while len(groups[-1]) < cls.spares:
                if (settled := settled_round(rng, plan.house)).has_error == number % 2:
                    groups[-1].append(cls(settled))
        return groups

    @classmethod
    def guess(cls, plan: Plan) -> float:
        return 1 / 2

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        return 30

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        paid = Payout(*map(parse_number, stored["paid"]))
        return cls(SettledRound(stored_wagers(house, stored), house, paid))

    def stored(self) -> object:
        wagers = self.settled.wagers
        return stored_cards(wagers.player, wagers.dealer) | {
            "raise": wagers.stake,
            "ante": str(wagers.ante),
            "aces_up": str(wagers.side),
            "paid": list(map(str, self.settled.paid)),
        }

    @property
    def prompt(self) -> str:
        return "Was this paid correctly?"

    def words(self, answer: str) -> str:
        return _CHOICES[answer]

    def summary(self, count: int) -> str:
        return counted(count, "dealer check")

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        settled, wagers = self.settled, self.settled.wagers
        call = FLAG if settled.has_error else PASS
        deal = plain_deal(settled.house.game, wagers.player, wagers.dealer)
        return Solution(answer == call, _CHOICES[call], settled.explanation, deal, wagers.stake)
