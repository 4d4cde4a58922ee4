"""Setting an exam, and what the manager's choices come to."""

import math
import random
from typing import NamedTuple

from fcpengine.payouts import House
from fcpengine.steps import Steps, portion
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import percent
from fcptrainer.staff.exams.chances import (
    MOST_BY_GUESSING,
    by_guessing,
    by_guessing_a_section,
    chance_of_a_pass,
)
from fcptrainer.staff.exams.exam import check_plan
from fcptrainer.staff.exams.exam_file import exam_text
from fcptrainer.staff.exams.questions import SECTIONS, Plan
from fcptrainer.storage.trainees import clean_name

ABLE = 0.9  # the share of answers that a competent trainee gets right
_LEAST_IF_ABLE = 0.8
_SPARE = 1.1  # times as long as the usual exam takes is allowed for it


def usual_plan(house: House) -> Plan:
    """Guessing any one section passes less than 1 time in 100."""
    game = house.game
    decisions = (18, 13) if len(game.actions) > 2 else (24, 19)  # asked, and needed
    if len(game.streets) > 1:
        decisions = 30, 23
    sections = decisions, (5, 4), (24, 19), (12, 9), (10, 7)
    counts, minimums = (dict(zip(SECTIONS, x, strict=True)) for x in zip(*sections, strict=True))
    hole_cards = game.playbook.first_known - game.up_cards
    plan = Plan(f"{game.title} surveillance", house, counts, minimums, hole_cards)
    return plan._replace(minutes=max(plan.minutes, 10 * math.ceil(_minutes(plan) * _SPARE / 10)))


def set_exam(rng: random.Random, plan: Plan) -> Steps[str]:
    """Its file."""
    check_plan(plan.minutes, plan.pass_mark, plan.counts, plan.minimums)
    plan, done, pools = plan._replace(title=clean_name(plan.title)), 0.0, {}
    plan.house.game.warm_up()
    efforts = {name: plan.counts[name] * x.spares * x.effort for name, x in SECTIONS.items()}
    for name, kind in SECTIONS.items():
        share = efforts[name] / sum(efforts.values())
        pools[name] = yield from portion(kind.pool(rng, plan), done, done := done + share)
    return exam_text(plan, pools)


class Prospects(NamedTuple):
    by_guessing: float  # chances of a pass
    by_section: dict[str, float]  # guessing just that one
    if_able: float
    minutes: int
    minutes_allowed: int

    @property
    def is_sound(self) -> bool:
        is_fair = (
            max(self.by_section.values()) < MOST_BY_GUESSING and self.if_able >= _LEAST_IF_ABLE
        )
        return is_fair and self.minutes <= self.minutes_allowed

    @property
    def words(self) -> str:
        rare = self.by_guessing < 1e-4
        guessing = (
            "under 1 time in 10,000"
            if rare
            else f"up to {percent(self.by_guessing, 2)} of the time"
        )
        weakest, chance = max(self.by_section.items(), key=lambda each: each[1])
        if self.by_guessing >= MOST_BY_GUESSING:
            guessing += ", so a pass will not count on the roster"
        elif chance >= MOST_BY_GUESSING:
            guessing += f". But {SECTIONS[weakest].heading} alone can be guessed {percent(chance)}"
            guessing += " of the time"
        late = ", which is over the time limit" if self.minutes > self.minutes_allowed else ""
        return (
            f"Guessing passes {guessing}. Someone who is right 9 times in 10 passes "
            f"{percent(self.if_able, 0)} of the time. "
            f"It takes about {counted(self.minutes, 'minute')}{late}."
        )


def prospects(plan: Plan) -> Prospects:
    if_able = chance_of_a_pass(plan, dict.fromkeys(SECTIONS, ABLE))
    by_section = {x: by_guessing_a_section(plan, x) for x in SECTIONS if plan.counts[x]}
    return Prospects(by_guessing(plan), by_section, if_able, _minutes(plan), plan.minutes)


def _minutes(plan: Plan) -> int:
    seconds = sum(plan.counts[name] * kind.seconds(plan) for name, kind in SECTIONS.items())
    return math.ceil(seconds / 60)
