"""Players' hands with the dealer's up-cards: many at once, since counting one by one is slow."""

from typing import NamedTuple, Self

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.surveillance.evidence.models import Models


class Hands(NamedTuple):
    """A row for each."""

    players: Ints
    strengths: Ints
    ups: Ints

    @classmethod
    def of(cls, models: Models, players: Ints, ups: Ints) -> Self:
        return cls(players, models.game.counter().strengths(players), ups)

    def seeing(self, chosen: Ints, holes: Ints) -> tuple[Ints, Ints, Ints]:
        """As `Models.plays` takes them, for those hands with a row of hole cards each."""
        seen = np.concatenate([rows_at(self.ups, chosen).T, holes.T]).T
        return rows_at(self.players, chosen), self.strengths.take(chosen), seen


def rows_at(rows: Ints, chosen: Ints) -> Ints:
    """Laid out by column, which is how the counters read them."""
    return rows.T.take(chosen, axis=1).T
