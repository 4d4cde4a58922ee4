"""A deal to watch, and the seats that could see its bottom card."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

import msgspec

from fcpengine import format_cards, parse_cards
from fcpengine.errors import InputError, check_range
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.steps import Progress, Steps
from fcptrainer.common.grammar import counted
from fcptrainer.staff.exams.questions.base import Mix, Plan, Question, Share, Shown, Solution
from fcptrainer.staff.leaks.drill import TABLES, LeakCase, draw_case, seats_text
from fcptrainer.staff.leaks.geometry import Carry

_SIDES = 2  # a card shows to the seats at one end of the table, or to those at the other


@dataclass(frozen=True)
class LeakToCall(Question):
    case: LeakCase

    section = "sight_lines"
    heading = "Sight lines"
    length = Limit("the number of sight lines", 0, 30)
    spares = 8
    effort = 0.002

    @classmethod
    def pool(cls, rng: random.Random, plan: Plan) -> Steps[Sequence[Sequence[Self]]]:
        def draw(shows: bool) -> LeakCase:
            while bool((case := draw_case(rng)).carry.seen_by) != shows:
                pass
            return case

        count, (clean, _) = plan.counts[cls.section], cls.mix(plan)
        groups = list[list[Self]]()
        for group in range(count):
            yield Progress(group / count)
            groups.append([cls(draw(group >= clean.questions)) for _ in range(cls.spares)])
        return groups

    @classmethod
    def mix(cls, plan: Plan) -> Mix:
        """On one deal in three, no card shows."""
        count = plan.counts[cls.section]
        return Share(count // 3), Share(count - count // 3, _SIDES)

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        return 15

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        carry, (card,) = msgspec.convert(stored["carry"], Carry), parse_cards(stored["card"])
        if carry.taken not in TABLES:
            raise InputError("a deal has seats that no table has")
        for size in (carry.tray, carry.lift, carry.tilt):
            check_range("a packet’s height or tilt", size, 0, 60)
        check_range("a packet’s bearing", carry.facing, 0, 360)
        return cls(LeakCase(carry, card))

    def stored(self) -> object:
        carry, card = self.case
        return {"carry": msgspec.to_builtins(carry), "card": format_cards((card,))}

    @property
    def prompt(self) -> str:
        return "Who could see the bottom card?"

    def answer_for(self, seats: Collection[int]) -> str:
        return " ".join(map(str, sorted(seats)))

    def words(self, answer: str) -> str:
        seats = set(map(int, answer.split()))
        if answer != self.answer_for(seats.intersection(self.case.carry.taken)):
            raise ValueError(answer)
        return seats_text(seats) if seats else "No one"

    def summary(self, count: int) -> str:
        return counted(count, "sight line")

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        key = self.answer_for(self.case.carry.seen_by)
        return Solution(answer == key, self.words(key), self.case.explanation, self.case, 0)

    def _cards(self, deal: Shown) -> str:
        return f"a deal to {seats_text(self.case.carry.taken).lower()}"
