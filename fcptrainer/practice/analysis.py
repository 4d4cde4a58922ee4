"""Everything about a deal that does not depend on the answer."""

from dataclasses import dataclass
from functools import lru_cache

from fcpengine import Decision
from fcpengine.decision import decide_spot
from fcpengine.reads import Read
from fcpengine.spot import Spot
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.practice.placing import Placing, placing_of

OBVIOUS_GAP = 0.5  # antes between the best action and the next
CLOSE_GAP = 0.15


@dataclass(frozen=True)
class Analysis:
    decision: Decision
    up_card_only: Decision  # with no hole card seen
    placing: Placing | None  # None where no card covers the deal
    kind: Kind

    @property
    def gap(self) -> float:
        return sorted(map(self.decision.cost, self.decision.actions))[1]

    @property
    def hole_cards_matter(self) -> bool:
        return not set(self.decision.best) & set(self.up_card_only.best)

    @property
    def has_one_answer(self) -> bool:
        """No other play would be a toss-up, or the card's."""
        return self.gap > TOSS_UP and (
            not self.placing or self.placing.action in self.decision.best
        )

    @property
    def obvious(self) -> bool:
        return self.gap >= OBVIOUS_GAP and not self.hole_cards_matter


def decide_seeing(deal: Deal, seen: tuple[Read, ...]) -> Decision:
    """With no hole card seen, no card of the board is seen early either."""
    ahead = deal.ahead if len(seen) > deal.game.up_cards else ()
    return decided(Spot.of(deal.game, deal.player, seen, deal.dead, deal.turned, ahead))


@lru_cache(maxsize=32)
def decided(spot: Spot) -> Decision:
    return decide_spot(spot)


@lru_cache(maxsize=8)
def analyze(deal: Deal) -> Analysis:
    """Remembered, so that the work can be done while the user is still thinking."""
    decision = decide_seeing(deal, deal.seen)
    normal = decide_seeing(deal, deal.seen[: deal.game.up_cards])
    kind = Kind.of(deal.game, deal.player, deal.seen, decision.best[0], deal.turned, deal.flashed)
    return Analysis(decision, normal, placing_of(deal), kind)


def standard_used(deal: Deal) -> str:
    """A hand that no card covers is graded against best play."""
    if deal.standard == OPTIMAL or deal.card is None:
        return OPTIMAL
    return SHORT_CARD if deal.card.short else CARD
