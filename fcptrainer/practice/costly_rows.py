"""What mistakes cost, by the row of the card that they were made on."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.common.terms.kinds import Kind

Place = CardRow | Kind  # a kind only where no card covers the hand


class CostlyRow(NamedTuple):
    """The mistakes on one row of a card, and the antes that they cost in all."""

    place: Place
    mistakes: int
    cost: float

    @property
    def known(self) -> int:
        return self.place.card.known if isinstance(self.place, CardRow) else self.place.known

    def is_on(self, cards: Collection[CardId]) -> bool:
        """A kind stands in for the rows of a card that has not been made."""
        if isinstance(self.place, CardRow):
            return self.place.card in cards
        return any(card.known == self.known and not card.is_at_hand for card in cards)

    @property
    def title(self) -> str:
        """A row's bare name, like "Pair", might be taken for the player's hand."""
        return f"Row “{self.place.label}”" if isinstance(self.place, CardRow) else self.place.label

    @property
    def source(self) -> str:
        """Which card the row is on; or for a kind, what was exposed and what is best."""
        if isinstance(self.place, CardRow):
            return self.place.card.title
        game, best = self.place.game, self.place.best
        return f"{exposure_name(game, self.known)}; {game.labels[best].lower()} is best"


def costliest_rows(mistakes: Iterable[tuple[Place, float]]) -> list[CostlyRow]:
    """The costliest first."""
    costs: defaultdict[Place, list[float]] = defaultdict(list)
    for place, cost in mistakes:
        costs[place].append(cost)
    costly_rows = (CostlyRow(place, len(each), sum(each)) for place, each in costs.items())
    return sorted(costly_rows, key=lambda costly: -costly.cost)
