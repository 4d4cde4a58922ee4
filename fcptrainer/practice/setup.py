"""What the next hand is dealt under, and how one choice there bears on the others."""

from dataclasses import dataclass, field, replace
from typing import Self

from fcpengine.games import DEFAULT_GAME
from fcpengine.rules import Bonus
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.standards import standard_with


@dataclass(frozen=True)
class Setup:
    """A hand keeps the setup that it was dealt with."""

    viewing: Viewing = Viewing.clear(DEFAULT_GAME, DEFAULT_GAME.playbook.first_known)
    drill: Drill = field(default_factory=Drill)
    bonus: Bonus = DEFAULT_GAME.bonus
    standard: str = OPTIMAL
    is_blind: bool = False  # as in a test: no mistake stops the hand, or is asked about

    @property
    def standard_for_drill(self) -> str:
        """A row is drilled by its own card. `standard` stays as the user chose it."""
        card = _card_drilled(self.drill)
        return standard_with(card, self.standard) if card else self.standard

    def changed(self, viewing: Viewing | None, drill: Drill | None) -> Self:
        """A drill that sets the exposure ends when other cards are to be shown."""
        viewing = viewing or self.viewing
        is_over = self.drill.sets_exposure and viewing.views != self.viewing.views
        return replace(self, viewing=viewing, drill=drill or (Drill() if is_over else self.drill))

    def applied_to(self, deal: Deal) -> Deal:
        """The deal, graded by this standard. An answer by one card tests no line of another."""
        is_drilled = deal.drill == self.drill.name
        deal = replace(deal, standard=self.standard_for_drill if is_drilled else self.standard)
        match deal.asks:
            case Side(Line(row)) if row.card != deal.card:
                return replace(deal, asks=None)
        return deal


def _card_drilled(drill: Drill) -> CardId | None:
    for topic in drill.topics:
        if isinstance(topic, CardRow | Line):
            return topic.card if isinstance(topic, CardRow) else topic.row.card
    return None
