"""The readiness test: hands with no help, until the answers show whether he wins."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.simulation import Worth
from fcpengine.steps import Steps, portion
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.card_rows import make_cards
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import measure_worth
from fcptrainer.learn.readiness.deals import MOST_HANDS, Draw, draw_hands, rough_mean_stake
from fcptrainer.learn.readiness.edge import Evidence, Par
from fcptrainer.learn.readiness.results import Conditions, Result
from fcptrainer.practice.costly_rows import CostlyRow, costliest_rows
from fcptrainer.practice.grading import Graded

FEWEST_HANDS = 20  # so that a result has something to say of the rows
PATIENCE = 150  # hands before a test that cannot end in "ready" is given up
FORECAST_EVERY = 25  # hands; more often would tell him which were wrong


class TimeOuts(NamedTuple):
    hands: int
    cost: float  # in antes per 100 natural hands


def costs_of(costs: Floats, plays: Ints, timed_out: Flags) -> Floats:
    """A time-out is no answer. It costs what its fold does, or a blind guess if that is more."""
    own = costs[np.arange(len(plays)), plays]
    return np.where(timed_out, np.maximum(own, costs.mean(axis=1)), own)


def evidence_of(par: Par, draw: Draw, costs: Floats, par_costs: Floats) -> Evidence:
    """From what the first few hands cost against best play: as he played them, and as par does.

    Only the guesses that are charged for time-outs can add up to more than a hand's stake.
    """
    weights, stakes = draw.weights[: len(costs)], draw.hands.stakes[: len(costs)]
    lost = np.minimum(costs - par_costs, stakes)
    return Evidence(par, draw.mean_stake, weights * lost, weights * costs)


def is_over(evidence: Evidence, most: int) -> bool:
    hands = len(evidence.against_par)
    if hands == most or (hands >= FEWEST_HANDS and evidence.settled[-1]):
        return True
    is_due = hands >= PATIENCE and hands % FORECAST_EVERY == 0
    return is_due and evidence.hands_to_ready(most - hands) is None


def _cost_of(graded: Graded) -> float:
    decision, answer = graded.decision, graded.answer
    costs = np.array([[decision.cost(action) for action in decision.actions]])
    play = np.array([decision.actions.index(answer.action)])
    return float(costs_of(costs, play, np.array(answer.timed_out))[0])


def _cost_by_the_card(hand: Sequence[Graded]) -> float:
    """On the streets that both he and the card reach. The rest would only count in his favor."""
    cost = 0.0
    for graded in hand:
        assert graded.analysis.placing is not None
        action = graded.analysis.placing.action
        cost += graded.decision.cost(action)
        if action is not graded.answer.action:
            break
    return cost


class Trial:
    """One test, from its first hand to its last. A hand costs the sum of its decisions' costs."""

    def __init__(self, conditions: Conditions, par: Par, draw: Draw) -> None:
        self.conditions, self.par, self._draw = conditions, par, draw
        self._deals = draw.deals(conditions)
        self.hands: list[Sequence[Graded]] = []  # each with its decisions
        self._costs, self._par_costs = np.zeros(0), np.zeros(0)
        self.next_deal: Deal | None = self._deals[0]
        self.likely_length = self._forecast()  # in hands, if he makes no more mistakes

    def add(self, *hand: Graded) -> None:
        """Every answer to `next_deal`, street by street."""
        self.hands.append(hand)
        has_card = self.conditions.card_for(hand[0].deal.sight) is not None
        self._costs = np.append(self._costs, sum(map(_cost_of, hand)))
        self._par_costs = np.append(self._par_costs, _cost_by_the_card(hand) if has_card else 0)
        hands = len(self.hands)
        self.next_deal = None if is_over(self._evidence, len(self._deals)) else self._deals[hands]
        if hands % FORECAST_EVERY == 0:
            self.likely_length = self._forecast()

    @property
    def answers(self) -> list[Graded]:
        return [graded for hand in self.hands for graded in hand]

    @property
    def has_result(self) -> bool:
        """A few hands must not take the place of an earlier test."""
        return len(self.hands) >= min(FEWEST_HANDS, len(self._deals))

    def result(self, at: datetime) -> Result:
        """Of the hands so far."""
        return Result(at, self.conditions, self._evidence.edge, len(self.hands))

    @property
    def mistakes(self) -> list[Graded]:
        """The costliest first."""
        wrong = (graded for graded in self.answers if not graded.verdict.is_right)
        return sorted(wrong, key=lambda graded: -graded.cost)

    @property
    def costly_rows(self) -> list[CostlyRow]:
        """Their costs are in antes per 100 natural hands."""
        return costliest_rows(
            (placing.row if (placing := graded.analysis.placing) else graded.analysis.kind, cost)
            for graded, cost in self._per_100()
            if graded.verdict is Verdict.MISTAKE
        )

    @property
    def time_outs(self) -> TimeOuts:
        costs = [cost for graded, cost in self._per_100() if graded.answer.timed_out]
        return TimeOuts(
            sum(any(x.answer.timed_out for x in hand) for hand in self.hands), sum(costs)
        )

    @property
    def _evidence(self) -> Evidence:
        return evidence_of(self.par, self._draw, self._costs, self._par_costs)

    def _per_100(self) -> list[tuple[Graded, float]]:
        hands = zip(self.hands, self._draw.weights.tolist(), strict=False)
        scale = 100 / len(self.hands)
        return [(x, scale * weight * _cost_of(x)) for hand, weight in hands for x in hand]

    def _forecast(self) -> int:
        """Never so near that he passes it before the next forecast, unless the test ends."""
        hands, most = len(self.hands), len(self._deals)
        more = self._evidence.hands_to_ready(most - hands)
        length = PATIENCE if more is None else hands + more
        return min(rounded_up(max(length, hands)), most)


def rounded_up(hands: int) -> int:
    """A test's length as it is told, both before the test and during it."""
    return FORECAST_EVERY * (hands // FORECAST_EVERY + 1)


def prepare_trial(conditions: Conditions, seed: int | None = None) -> Steps[Trial]:
    """Any cards that the dealer lacks are made first."""
    viewing, bonus, _ = conditions
    yield from portion(make_cards(conditions.cards), 0, 0.4)
    best = yield from portion(measure_worth(viewing, bonus), 0.4, 0.7)
    draw = yield from portion(draw_hands(conditions, np.random.default_rng(seed)), 0.7, 1)
    return Trial(conditions, Par(conditions.by_the_cards or best, best), draw)


def clean_length(conditions: Conditions, cards: Worth) -> int | None:
    """Roughly the hands that playing by the cards would take; None if too many. For a worker."""
    none = np.zeros(0)
    evidence = Evidence(Par(cards, cards), rough_mean_stake(conditions), none, none)
    return evidence.hands_to_ready(MOST_HANDS)
