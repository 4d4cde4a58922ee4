"""Everything about a deal that does not depend on the answer."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.decision import decide_situation
from fcpengine.reads import Read
from fcpengine.situation import Situation
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD, strategy_card
from fcptrainer.practice.deal import Deal
from fcptrainer.terms.kinds import Kind

OBVIOUS_GAP = 0.5  # antes between the best action and the next
CLOSE_GAP = 0.15


class Advice(NamedTuple):
    """What a strategy card says."""

    action: Action
    row: tuple[str, ...]  # what the dealer shows, and the least hands for each raise
    short: bool
    weakest: int  # the strength below which the row folds


@dataclass(frozen=True)
class Analysis:
    decision: Decision
    up_card_only: Decision  # with no hole card seen
    advice: Advice | None  # None where no card covers the deal
    kind: Kind

    @property
    def gap(self) -> float:
        return sorted(map(self.decision.cost, self.decision.game.actions))[1]

    @property
    def hole_cards_matter(self) -> bool:
        return not set(self.decision.best) & set(self.up_card_only.best)

    @property
    def obvious(self) -> bool:
        return self.gap >= OBVIOUS_GAP and not self.hole_cards_matter


def decide_seeing(deal: Deal, seen: tuple[Read, ...]) -> Decision:
    return decide_situation(Situation.of(deal.game, deal.player, seen, deal.dead))


@lru_cache(maxsize=8)
def analyse(deal: Deal) -> Analysis:
    """Remembered, so that the work can be done while the user is still thinking."""
    decision = decide_seeing(deal, deal.seen)
    kind = Kind.of(deal.game, deal.player, deal.dealer[: len(deal.seen)], decision.best[0])
    return Analysis(
        decision, decide_seeing(deal, deal.seen[: deal.game.up_cards]), _advice(deal), kind
    )


def standard_used(deal: Deal, advice: Advice | None) -> str:
    """A hand that no card covers is graded against best play."""
    if deal.standard == OPTIMAL or advice is None:
        return OPTIMAL
    return SHORT_CARD if advice.short else CARD


def _advice(deal: Deal) -> Advice | None:
    game, known = deal.game, len(deal.seen)
    if known not in game.playbook.card_exposures or deal.situation.partial:
        return None
    short = deal.standard == SHORT_CARD and known == game.playbook.short_card_known
    card = strategy_card(game, known, short)
    player, seen = np.array([deal.player]), np.array([deal.dealer[:known]], np.int64)
    (play,) = card.play(player, np.array([game.hands.best(deal.player).strength]), seen)
    row = card.rows[card.row_for(player, seen)[0]]
    (weakest,) = row.thresholds[0].strengths(game.playbook.features(player, seen))
    return Advice(game.actions[play], card.texts(row), short, int(weakest))
