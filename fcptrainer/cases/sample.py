"""A simulated record to try the surveillance page on."""

import numpy as np

from fcpengine import format_cards
from fcpengine.surveillance import HONEST, Persona
from fcptrainer.storage.cases import Entries, Entry

_HANDS, _HANDS_PER_DEALER, _SEED = 160, 40, 1


def sample_entries() -> Entries:
    """Seats 1 and 2 are honest. Seat 3 sees the last two hole cards, but only from dealer B."""
    rng, entries = np.random.default_rng(_SEED), list[Entry]()
    for first in range(0, _HANDS, _HANDS_PER_DEALER):
        dealer = "AB"[first // _HANDS_PER_DEALER % 2]
        third = Persona(positions=(3, 4) if dealer == "B" else (), misread=0.02)
        for seat, (persona, ante) in enumerate(
            ((HONEST["expert"], 10), (HONEST["gambler"], 15), (third, 50)), 1
        ):
            for number, row in enumerate(persona.record(rng, _HANDS_PER_DEALER), first + 1):
                mine, theirs = row.cards
                mucked = not row.stake and rng.random() < 0.25
                cards = (
                    "mucked" if mucked else format_cards(mine),
                    format_cards(theirs[:1]),
                    format_cards(theirs[1:]),
                )
                action = f"raise {row.stake}" if row.stake else "fold"
                entries.append(
                    Entry(
                        f"Seat {seat}", str(number), *cards, action, str(ante), f"Dealer {dealer}"
                    )
                )
    return dict(enumerate(entries, 1))
