"""What mistakes cost, by the row of the card that they were made on."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.rows import CardRow

Place = CardRow | Kind  # a kind only where no card covers the hand


class Leak(NamedTuple):
    place: Place
    mistakes: int
    cost: float

    @property
    def known(self) -> int:
        return self.place.card.known if isinstance(self.place, CardRow) else self.place.known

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


def leaks_among(mistakes: Iterable[tuple[Place, float]]) -> list[Leak]:
    """The costliest first."""
    costs: defaultdict[Place, list[float]] = defaultdict(list)
    for place, cost in mistakes:
        costs[place].append(cost)
    leaks = (Leak(place, len(each), sum(each)) for place, each in costs.items())
    return sorted(leaks, key=lambda leak: -leak.cost)
