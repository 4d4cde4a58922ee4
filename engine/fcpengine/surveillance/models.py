"""Models of a player with extra information.

Each says how likely every action is, given all the cards. Whatever an honest player does, his
action says nothing about the hole cards, so for him the factor

    m(action | the real hole cards) / mean of m(action | hole cards) over all that were possible

averages exactly 1. That holds for any model; a good one only makes the evidence come sooner.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import FOUR_CARD

GAME = FOUR_CARD  # the one game for which there are models
HOLE_CARDS = GAME.hole_cards
SIZES = (1, 2, 3, HOLE_CARDS)  # being told whether he wins is as good as seeing all five
POSITIONS = [chosen for size in SIZES for chosen in combinations(range(HOLE_CARDS), size)]


class Leak(NamedTuple):
    size: int
    positions: tuple[int, ...] | None  # None if they vary, or were not recorded

    @property
    def is_told(self) -> bool:
        return self.size == HOLE_CARDS

    @property
    def views(self) -> list[int]:
        """Its places in POSITIONS, each as likely as the others."""
        return [
            place
            for place, chosen in enumerate(POSITIONS)
            if len(chosen) == self.size and self.positions in (None, chosen)
        ]


class Style(NamedTuple):
    cover: float  # share of hands played on the up-card alone
    slips: float  # share played at random: never 0, or one slip would erase the case
    weight: float


STYLES = (Style(0.01, 0.005, 0.5), Style(0.15, 0.04, 0.25), Style(0.5, 0.06, 0.25))


class InformedPlays(NamedTuple):
    """What best play would be on one deal, or on many, under each kind of extra information."""

    up_card: Ints  # [deal]
    seeing: Ints  # [deal, place in POSITIONS]
    shares: Floats  # [deal, place in SIZES, action]: over all hole cards that were possible


@cache
def leaks(dealt_order: bool) -> dict[Leak, float]:
    """With their prior weights. Positions mean nothing unless the cards are in dealt order."""
    loose = {
        Leak(size, None): share for size, share in zip(SIZES, (0.25, 0.35, 0.2, 0.2), strict=True)
    }
    if not dealt_order:
        return loose
    weights = {
        leak: 0.4 * weight if leak.is_told else 0.15 * weight for leak, weight in loose.items()
    }
    left = 1 - sum(weights.values())
    for size in SIZES[:-1]:
        fixed = [chosen for chosen in POSITIONS if len(chosen) == size]
        weights |= {Leak(size, chosen): left / 3 / len(fixed) for chosen in fixed}
    return weights


def log_prior(dealt_order: bool) -> Floats:
    """[leak, style]"""
    weights = np.outer(list(leaks(dealt_order).values()), [style.weight for style in STYLES])
    return np.asarray(np.log(weights))


def log_factors(informed: InformedPlays, plays: Ints, dealt_order: bool) -> Floats:
    """[deal, leak, style], for the actions that were taken."""
    agrees = informed.seeing == plays[:, None]
    usual = informed.shares[np.arange(len(plays)), :, plays]
    real = np.stack([agrees[:, leak.views].mean(axis=1) for leak in leaks(dealt_order)], axis=1)
    mean = usual[:, [SIZES.index(leak.size) for leak in leaks(dealt_order)]]
    cover, slips, _ = np.array(STYLES).T
    blind = (
        slips / len(GAME.actions) + (1 - slips) * cover * (informed.up_card == plays)[:, None, None]
    )
    informed = (1 - slips) * (1 - cover)
    return np.asarray(
        np.log((blind + informed * real[..., None]) / (blind + informed * mean[..., None]))
    )


def log_sum(logs: Floats) -> Floats:
    """Over leaks and styles, which are the last two axes."""
    top = logs.max(axis=(-2, -1), keepdims=True)
    return np.asarray(np.log(np.exp(logs - top).sum(axis=(-2, -1))) + top[..., 0, 0])


def running_log_evidence(factors: Floats, dealt_order: bool) -> Floats:
    """The weighted average of each model's running product. Their maximum would not be safe."""
    return log_sum(factors.cumsum(axis=0) + log_prior(dealt_order))
