"""The running scores of a practice session: one for each drill and viewing condition."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.arrays import Floats, Ints
from fcpengine.intervals import Z_95
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.sources import REVIEW
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.totals import Totals, yardstick

ROLLING_HANDS = 20
_MAX_POINTS = 240


class Curves(NamedTuple):
    """Averages so far, at up to a few hundred points however long the session is."""

    hands: Ints
    totals: list[Totals]
    accuracy: Floats  # this and the next are NaN where every hand was helped or misread
    rolling_accuracy: Floats
    chosen: Floats  # the edge of his choices; this and the rest are NaN until a hand is unaided
    best: Floats  # the same for best play on the same cards
    actual: Floats
    luck: Floats  # 95% of actual results lie within this of `chosen`

    def since(self, point: int) -> "Curves":
        return self._replace(**{name: curve[point:] for name, curve in self._asdict().items()})


class Scoreboard:
    def __init__(self) -> None:
        # In each, item n sums the first n hands.
        self._totals, self._won, self._variance = [Totals()], [0], [0.0]

    def add(self, graded: Graded) -> None:
        deal, decision, action = graded.deal, graded.decision, graded.answer.action
        hand = Totals.of(
            graded.verdict.is_right,
            graded.analysis.obvious,
            graded.cost,
            decision.ev[action],
            yardstick(deal.viewing, deal.bonus),
            graded.answer.helped,
            graded.verdict is Verdict.MISREAD,
            graded.verdict is Verdict.TIME_OUT,
        )
        self._won.append(self._won[-1] + hand.unaided * graded.settlement.net)
        self._variance.append(self._variance[-1] + hand.unaided * result_variance(decision, action))
        self._totals.append(self.totals + hand)

    @property
    def totals(self) -> Totals:
        return self._totals[-1]

    @property
    def hands(self) -> int:
        return self.totals.hands

    def curves(self) -> Curves:
        hands = np.linspace(1, self.hands, min(self.hands, _MAX_POINTS)).round().astype(np.int64)
        counts, window = hands.tolist(), np.minimum(hands, ROLLING_HANDS)
        totals = [self._totals[count] for count in counts]
        chosen, cost = np.array([(each.chosen, each.cost) for each in totals]).T
        unaided = np.array([each.unaided or math.nan for each in totals])
        earlier = [self._totals[count] for count in (hands - window).tolist()]
        return Curves(
            hands=hands,
            totals=totals,
            accuracy=np.array([each.accuracy for each in totals]),
            rolling_accuracy=np.array(list(map(_accuracy_between, earlier, totals))),
            chosen=chosen / unaided,
            best=(chosen + cost) / unaided,
            actual=np.array([self._won[count] for count in counts]) / unaided,
            luck=Z_95 * np.sqrt([self._variance[count] for count in counts]) / unaided,
        )


def _accuracy_between(before: Totals, after: Totals) -> float:
    judged = after.judged - before.judged
    return (after.right - before.right) / judged if judged else math.nan


class _Key(NamedTuple):
    """Hands are scored together only if they agree on all of this."""

    drill: str
    subject: str
    viewing: Viewing | None


class Scoreboards:
    def __init__(self) -> None:
        self._boards: defaultdict[_Key, Scoreboard] = defaultdict(Scoreboard)

    def of(self, deal: Deal, subject: str) -> Scoreboard:
        """Rows and reviews range over views, and like every drill have no edge to muddle."""
        viewing = None if deal.asks or deal.drill == REVIEW else deal.viewing
        return self._boards[_Key(deal.drill, subject, viewing)]


def result_variance(decision: Decision, action: Action) -> float:
    """Of what the action will really win, once the hidden cards are turned up."""
    mean, total = decision.ev[action], decision.total
    return sum(
        ways / total * (decision.game.payout(action.stake, outcome, decision.bonus) - mean) ** 2
        for outcome, ways in decision.counts.by_outcome.items()
    )
