"""Everything about a deal that does not depend on the answer."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.decision import decide_situation
from fcpengine.hands import best_four
from fcpengine.reads import Read
from fcpengine.rules import ACTIONS
from fcpengine.situation import Situation
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD
from fcpengine.strategy import card as cards
from fcptrainer.practice.deal import Deal
from fcptrainer.terms.kinds import Kind

OBVIOUS_GAP = 0.5  # antes between the best action and the next
CLOSE_GAP = 0.15


class Advice(NamedTuple):
    """What a strategy card says."""

    action: Action
    row: tuple[str, str, str]  # what the dealer shows, and the least hands for each raise
    short: bool


@dataclass(frozen=True)
class Analysis:
    decision: Decision
    up_card_only: Decision
    advice: Advice | None  # None where no card covers the deal
    kind: Kind

    @property
    def gap(self) -> float:
        return sorted(map(self.decision.cost, Action))[1]

    @property
    def hole_cards_matter(self) -> bool:
        return not set(self.decision.best) & set(self.up_card_only.best)

    @property
    def obvious(self) -> bool:
        return self.gap >= OBVIOUS_GAP and not self.hole_cards_matter


def decide_seeing(deal: Deal, seen: tuple[Read, ...]) -> Decision:
    return decide_situation(Situation.of(deal.player, seen, deal.dead), deal.bonus)


@lru_cache(maxsize=8)
def analyse(deal: Deal) -> Analysis:
    """Remembered, so that the work can be done while the user is still thinking."""
    decision = decide_seeing(deal, deal.seen)
    kind = Kind.of(deal.player, deal.dealer[: len(deal.seen)], decision.best[0])
    return Analysis(decision, decide_seeing(deal, deal.seen[:1]), _advice(deal), kind)


def standard_used(deal: Deal, advice: Advice | None) -> str:
    """A hand that no card covers is graded against best play."""
    if deal.standard == OPTIMAL or advice is None:
        return OPTIMAL
    return SHORT_CARD if advice.short else CARD


def _advice(deal: Deal) -> Advice | None:
    known = len(deal.seen)
    if known not in cards.EXPOSURES or deal.situation.partial:
        return None
    short = deal.standard == SHORT_CARD and known == cards.SHORT_CARD_KNOWN
    card = cards.strategy_card(known, short)
    player, seen = np.array([deal.player]), np.array([deal.dealer[:known]])
    (play,) = card.play(player, np.array([best_four(deal.player).value.strength]), seen)
    return Advice(ACTIONS[play], card.texts(card.rows[card.row_for(player, seen)[0]]), short)
