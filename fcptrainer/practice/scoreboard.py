"""The running scores of a practice session: one for each drill and viewing condition."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.arrays import Floats
from fcpengine.intervals import Z_95
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.sources import REVIEW
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.marks import AnswerMark
from fcptrainer.practice.totals import Totals, yardstick
from fcptrainer.practice.trend import Trend, stops


class Scoreboard:
    def __init__(self) -> None:
        self.marks: list[AnswerMark] = []
        self._totals, self._variance = [Totals()], [0.0]  # in each, item n sums the first n hands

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
            graded.settlement.net,
        )
        self.marks.append(AnswerMark.of(hand))
        self._variance.append(self._variance[-1] + hand.unaided * result_variance(decision, action))
        self._totals.append(self.totals + hand)

    @property
    def totals(self) -> Totals:
        return self._totals[-1]

    @property
    def hands(self) -> int:
        return self.totals.hands

    @property
    def trend(self) -> Trend:
        return [self._totals[count] for count in stops(self.hands)]

    @property
    def luck(self) -> Floats:
        """At each stop of the trend, 95% of results lie within this of his choices' worth."""
        return Z_95 * np.sqrt([self._variance[count] for count in stops(self.hands)])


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
