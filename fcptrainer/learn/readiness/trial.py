"""The readiness test: a fixed run of hands with no help, and what the answers come to."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np

from fcpengine.steps import Progress, Steps, portion
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import measure_worth
from fcptrainer.learn.readiness.deals import draw_hands
from fcptrainer.learn.readiness.edge import Evidence, Par
from fcptrainer.learn.readiness.results import Conditions, Result, result_of
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.leaks import Leak, leaks_among


class Apart(NamedTuple):
    """Errors that are no fault of a row."""

    hands: int
    cost: float  # in antes per 100 natural hands


class Trial:
    """One test, from its first hand to its last."""

    def __init__(self, conditions: Conditions, par: Par, rng: np.random.Generator) -> None:
        """It draws the hands, so it belongs on a worker."""
        self.conditions, self.par = conditions, par
        self._draw = draw_hands(*conditions, rng)
        self.deals = self._draw.deals(*conditions)
        self.answers: list[Graded] = []

    @property
    def next_deal(self) -> Deal | None:
        return self.deals[len(self.answers)] if len(self.answers) < len(self.deals) else None

    def result(self, earlier: Sequence[Result], at: datetime) -> Result:
        beyond_par = [graded.cost - self._par_cost(graded) for graded in self.answers]
        evidence = Evidence.of(beyond_par, self._draw.weights, self._draw.blunder)
        return result_of(self.conditions, self.par, evidence, earlier, at)

    @property
    def mistakes(self) -> list[Graded]:
        """The costliest first."""
        wrong = (graded for graded in self.answers if not graded.verdict.is_right)
        return sorted(wrong, key=lambda graded: -graded.cost)

    @property
    def costly_rows(self) -> list[Leak]:
        """Their costs are in antes per 100 natural hands."""
        return leaks_among(
            (placing.row if (placing := graded.analysis.placing) else graded.analysis.kind, cost)
            for graded, cost in self._errors()
            if graded.verdict is Verdict.MISTAKE
        )

    @property
    def time_outs(self) -> Apart:
        costs = [cost for graded, cost in self._errors() if graded.answer.timed_out]
        return Apart(len(costs), sum(costs))

    def _errors(self) -> list[tuple[Graded, float]]:
        weighted = zip(self.answers, self._draw.weights.tolist(), strict=True)
        return [
            (graded, 100 * weight * graded.cost / len(self.deals))
            for graded, weight in weighted
            if not graded.verdict.is_right
        ]

    def _par_cost(self, graded: Graded) -> float:
        placing = graded.analysis.placing
        return graded.decision.cost(placing.action) if placing and self.conditions.cards else 0


def prepare_trial(conditions: Conditions, seed: int | None = None) -> Steps[Trial]:
    viewing, bonus, _ = conditions
    best = yield from portion(measure_worth(viewing, bonus), 0, 0.9)
    yield Progress(0.9)
    return Trial(conditions, conditions.par(best), np.random.default_rng(seed))
