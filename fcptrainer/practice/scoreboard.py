"""The running scores of a practice session: one for each drill and viewing condition."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.arrays import Floats, Ints
from fcpengine.intervals import Z_95
from fcptrainer.practice.deal import Deal
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.totals import Totals, yardstick
from fcptrainer.terms.sources import REVIEW
from fcptrainer.terms.verdicts import Verdict
from fcptrainer.terms.viewing import Viewing

ROLLING_HANDS = 20
_MAX_POINTS = 240


class Curves(NamedTuple):
    """Averages so far, at up to a few hundred points however long the session is."""

    hands: Ints
    totals: list[Totals]
    accuracy: Floats
    rolling_accuracy: Floats
    chosen: Floats  # the expected edge of the user's choices
    best: Floats  # the same for best play on the same cards
    actual: Floats
    luck: Floats  # 95% of actual results lie within this of `chosen`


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
        )
        self._won.append(self._won[-1] + graded.settlement.net)
        self._variance.append(self._variance[-1] + result_variance(decision, action))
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
        right, chosen, cost = np.array([(t.right, t.chosen, t.cost) for t in totals]).T
        right_before = [self._totals[count].right for count in (hands - window).tolist()]
        return Curves(
            hands=hands,
            totals=totals,
            accuracy=right / hands,
            rolling_accuracy=(right - right_before) / window,
            chosen=chosen / hands,
            best=(chosen + cost) / hands,
            actual=np.array([self._won[count] for count in counts]) / hands,
            luck=Z_95 * np.sqrt([self._variance[count] for count in counts]) / hands,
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
        """A review ranges over exposures, and like every drill has no edge to muddle."""
        viewing = None if deal.drill == REVIEW else deal.viewing
        return self._boards[_Key(deal.drill, subject, viewing)]


def result_variance(decision: Decision, action: Action) -> float:
    """Of what the action will really win, once the hidden cards are turned up."""
    mean, total = decision.ev[action], decision.total
    return sum(
        ways / total * (decision.game.payout(action.stake, outcome, decision.bonus) - mean) ** 2
        for outcome, ways in decision.counts.by_outcome.items()
    )
