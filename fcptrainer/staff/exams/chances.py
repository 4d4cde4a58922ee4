"""How likely an exam is to be passed, with skill or without."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.marking import reaches
from fcptrainer.staff.exams.questions import SECTIONS, Plan, TapeToWatch

MOST_BY_GUESSING = 0.01


def chance_of_a_pass(plan: Plan, right: Mapping[str, float]) -> float:
    """Exactly, for answers that are right with these chances."""
    sections = ((plan.counts[x], plan.minimums[x], right[x]) for x in SECTIONS if plan.counts[x])
    return _chance(tuple(sections), plan.pass_mark)


def by_guessing(plan: Plan) -> float:
    return chance_of_a_pass(plan, {name: kind.guess(plan) for name, kind in SECTIONS.items()})


def is_too_easy(exam: Exam) -> bool:
    plan = Plan("", exam.house, exam.counts, exam.minimums, 0, pass_mark=exam.pass_mark)
    if by_guessing(plan._replace(camera=False)) < MOST_BY_GUESSING:  # which spares reading it
        return False
    camera = any(isinstance(x, TapeToWatch) and not x.tape.is_of_one for x in exam.questions)
    return by_guessing(plan._replace(camera=camera)) >= MOST_BY_GUESSING


@lru_cache(maxsize=256)
def _chance(sections: tuple[tuple[int, int, float], ...], pass_mark: int) -> float:
    chances, shares = np.ones(1), np.zeros(1)
    for count, least, p in sections:
        marks = range(least, count + 1)
        own = [math.comb(count, mark) * p**mark * (1 - p) ** (count - mark) for mark in marks]
        chances = np.outer(chances, own).ravel()
        shares = np.add.outer(shares, np.array(marks) / count).ravel()
    return float(chances[reaches(shares / len(sections), pass_mark)].sum())
