"""What a board comes to for one hand, over all the hands that the dealer may hold."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.counting.multisets import Shorts
from fcpengine.games.ultimate.rules import HANDS, QUALIFIER, Blind
from fcpengine.once import once

HALVES = 2  # to an ante. Money is counted in these, since the Blind pays 3 to 2 on a flush
FOLDED = -HALVES * (1 + Blind.stake)


class Sums(NamedTuple):
    """Over the dealer's hands, and then over any cards to come. All of it adds up that way."""

    wins: Ints
    losses: Ints
    rest: Ints  # gained on the ante and the Blind, by a player who has bet
    waiting: Ints  # gained in all, by one who makes the best choice on the river

    def betting(self, stake: int) -> Ints:
        return self.rest + stake * HALVES * (self.wins - self.losses)


def showdowns(
    mine: Shorts, theirs: Iterable[tuple[Shorts, Shorts]], hands: int
) -> NDArray[np.int32]:
    """[field of `Sums`, board].

    Each of `theirs` is strengths and their numbers of ways, as [dealer's hand, board]. On every
    board, the ways add up to `hands`.
    """
    wins, losses, on_ante = np.zeros((3, len(mine)), np.int32)
    for strengths, ways in theirs:
        won, lost = ways * (mine > strengths), ways * (mine < strengths)
        wins += won.sum(axis=0, dtype=np.int16)
        losses += lost.sum(axis=0, dtype=np.int16)
        on_ante += ((won - lost) * (strengths >= QUALIFIER)).sum(axis=0, dtype=np.int16)
    rest = HALVES * (on_ante - losses) + blind_pays()[mine] * wins
    waiting = np.maximum(rest + HALVES * (wins - losses), FOLDED * hands)
    return np.array([wins, losses, rest, waiting])


@once
def blind_pays() -> NDArray[np.int32]:
    """On a win, by strength."""
    pays = [HALVES * Blind().gain(category, 1) for category in HANDS.categories]
    return np.repeat(np.array(pays, np.int32), np.diff(HANDS.starts))
