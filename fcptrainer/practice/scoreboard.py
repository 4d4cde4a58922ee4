"""The running scores of a practice session: one for each drill and viewing condition."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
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
    """A decision is scored at once. What a hand won is told, and charted, only once it is over."""

    def __init__(self) -> None:
        self.marks: list[AnswerMark] = []  # one for each decision
        self._totals, self._variance = [Totals()], [0.0]  # in each, item n sums the first n hands
        self._open: list[Graded] = []  # the decisions so far of a hand that goes on

    def add(self, graded: Graded) -> None:
        if not graded.answer.began_at:
            self.end_hand()
        self._open.append(graded)
        self.marks.append(AnswerMark.of(_totals_of([graded])))
        if graded.onward is None:
            self.end_hand()

    def end_hand(self) -> None:
        """One that was left between streets is played out by best play."""
        if self._open:
            hand, last, self._open = _totals_of(self._open), self._open[-1], []
            if len(last.deal.game.streets) > 1:  # its mean is the variance, the board's included
                variance = (hand.won - hand.chosen) ** 2
            else:
                variance = hand.unaided * result_variance(last.decision, last.answer.action)
            self._variance.append(self._variance[-1] + variance)
            self._totals.append(self._totals[-1] + hand)

    @property
    def totals(self) -> Totals:
        ended = self._totals[-1]
        return ended + replace(_totals_of(self._open), won=0) if self._open else ended

    @property
    def hands(self) -> int:
        """That are over."""
        return self._totals[-1].hands

    @property
    def trend(self) -> Trend:
        return [self._totals[count] for count in stops(self.hands)]

    @property
    def luck(self) -> Floats:
        """At each stop of the trend, 95% of results lie within this of his choices' worth."""
        return Z_95 * np.sqrt([self._variance[count] for count in stops(self.hands)])


def _totals_of(hand: Sequence[Graded]) -> Totals:
    """From its decisions, in order."""
    last = hand[-1]
    return Totals.of(
        [each.verdict.is_right for each in hand],
        [each.analysis.obvious for each in hand],
        [each.cost for each in hand],
        [each.decision.ev[each.answer.action] for each in hand],
        yardstick(last.deal.viewing, last.deal.bonus),
        [each.answer.helped for each in hand],
        [each.verdict is Verdict.MISREAD for each in hand],
        [each.verdict is Verdict.TIME_OUT for each in hand],
        last.settlement.net,
        [each is hand[0] for each in hand],
    )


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

    def end_hands(self) -> None:
        for board in self._boards.values():
            board.end_hand()


def result_variance(decision: Decision, action: Action) -> float:
    """Of what the action will really win, once the dealer's hidden cards are turned up."""
    mean, total = decision.ev[action], decision.total
    return sum(
        ways / total * (decision.game.payout(action.stake, outcome, decision.bonus) - mean) ** 2
        for outcome, ways in decision.counts.by_outcome.items()
    )
