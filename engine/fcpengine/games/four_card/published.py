"""Other people's figures for best play under 25-20-2, to set beside ours."""

import math
from typing import NamedTuple

from fcpengine.cycle.exact import ev_deviation
from fcpengine.games.four_card import FOUR_CARD


class Published(NamedTuple):
    source: str
    known: int
    edge: float
    hands: int | None = None  # starting hands sampled, where the source says

    @property
    def standard_error(self) -> float | None:
        """Jacobson averaged each starting hand's exact EV, so only that EV's spread is noise."""
        return ev_deviation(FOUR_CARD, self.known) / math.sqrt(self.hands) if self.hands else None


# Eliot Jacobson's are from his article "Four Card Poker Hole-Card Play".
PUBLISHED = (
    Published("Jacobson", 1, -0.0291, 1_505_376),
    Published("Wizard of Odds", 1, -0.0279),
    Published("Grosjean", 1, -0.0284),
    Published("Jacobson", 2, -0.0043, 4_000_000),
    Published("Grosjean (rough)", 2, -0.0035),
    Published("Jacobson", 3, 0.0482, 26_570_000),
    Published("Jacobson", 4, 0.1582, 56_000_000),
)
