"""How likely an exam is to be passed, with skill or without."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from fcpengine.arrays import Floats
from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.guessing import Marks, best_marks, binomial
from fcptrainer.staff.exams.marking import least_score
from fcptrainer.staff.exams.questions import SECTIONS, Plan, TapeToWatch

MOST_BY_GUESSING = 0.01


def chance_of_a_pass(plan: Plan, right: Mapping[str, float]) -> float:
    """Exactly, for answers that are right with these chances."""
    return _passing(plan, {x: binomial(plan.counts[x], right[x]) for x in SECTIONS})


def by_guessing(plan: Plan) -> float:
    """At most, for someone who knows how often each answer is the right one."""
    return _passing(plan, {name: best_marks(kind.mix(plan)) for name, kind in SECTIONS.items()})


def by_guessing_a_section(plan: Plan, name: str) -> float:
    """The same, for someone who guesses just that section and is faultless in the others."""
    marks = {each: binomial(plan.counts[each], 1) for each in SECTIONS}
    return _passing(plan, marks | {name: best_marks(SECTIONS[name].mix(plan))})


def is_too_easy(exam: Exam) -> bool:
    plan = Plan("", exam.house, exam.counts, exam.minimums, 0, False, pass_mark=exam.pass_mark)
    if not exam.is_pooled:  # format 1 is judged as it always was, by answers picked at random
        right = {name: 1 / len(kind.mix(plan)) for name, kind in SECTIONS.items()}
        return chance_of_a_pass(plan, right) >= MOST_BY_GUESSING
    easy = {x: by_guessing(plan._replace(camera=x)) >= MOST_BY_GUESSING for x in (False, True)}
    if easy[False] == easy[True]:  # which spares reading it
        return easy[True]
    return easy[any(isinstance(x, TapeToWatch) and not x.tape.is_of_one for x in exam.questions)]


def _passing(plan: Plan, marks: Mapping[str, Marks]) -> float:
    sections = ((marks[x], plan.minimums[x]) for x in SECTIONS if plan.counts[x])
    return _chance(tuple(sections), plan.pass_mark)


@lru_cache(maxsize=256)
def _chance(sections: tuple[tuple[Marks, int], ...], pass_mark: int) -> float:
    """The sections are taken in two lots, since all five have too many outcomes to list."""
    (chances, shares), (others, other_shares) = _outcomes(sections[:2]), _outcomes(sections[2:])
    order = np.argsort(other_shares)
    at_least = np.append(np.cumsum(others[order][::-1])[::-1], 0)
    needed = least_score(pass_mark) * len(sections) - shares
    return float(chances @ at_least[np.searchsorted(other_shares[order], needed)])


def _outcomes(sections: tuple[tuple[Marks, int], ...]) -> tuple[Floats, Floats]:
    """Of each way to reach their minimums: its chance, and the sum of its shares right."""
    chances, shares = np.ones(1), np.zeros(1)
    for marks, least in sections:
        chances = np.outer(chances, marks[least:]).ravel()
        shares = np.add.outer(shares, np.arange(least, len(marks)) / (len(marks) - 1)).ravel()
    return chances, shares
