"""What is noticed in the dealer's cards, and the hands that a strategy card asks for."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine import playbook
from fcpengine.arrays import Ints
from fcpengine.games.three_card import counter
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.playbook.conditions import ANY_RANK, NO_RANK, Anchor, Feature, Span

FIRST_BONUS = HANDS.first_strength(Category.STRAIGHT)


class Made(IntEnum):
    NOTHING = 0
    PAIR = 1
    FLUSH_OR_BETTER = 2


class Features(NamedTuple):
    made: Ints
    top: Ints  # the rank of the pair; without one, of the highest card
    second: Ints  # of two cards that are no pair, the lower; otherwise 0
    strength: Ints  # of three cards; otherwise 0


def features(players: Ints, seen: Ints) -> Features:
    (count, known), ranks = seen.shape, np.sort(seen >> 2)
    zeros = np.zeros(count, np.int64)
    if known < 2:
        return Features(zeros, ranks[:, 0] if known else zeros, zeros, zeros)
    if known < CARDS:
        paired = ranks[:, 0] == ranks[:, 1]
        return Features(zeros + paired, ranks[:, 1], ranks[:, 0] * ~paired, zeros)
    strength = counter.strengths(seen)
    made = np.minimum(HANDS.categories_of(strength), Made.FLUSH_OR_BETTER)
    return Features(made, np.where(made == Made.PAIR, ranks[:, 1], ranks[:, 2]), zeros, strength)


@dataclass(frozen=True)
class Pattern(playbook.Pattern):
    codes: ClassVar = {**playbook.Pattern.codes, Feature.MADE: [each.name.lower() for each in Made]}

    made: Span = (0, Made.FLUSH_OR_BETTER)
    top: Span = ANY_RANK
    second: Span = ANY_RANK


class Threshold(playbook.Threshold):
    """One that is anchored to the dealer's hand is met by any bonus too."""

    def strengths(self, shown: Features) -> Ints:
        if self.anchor is Anchor.HAND:
            return np.minimum(shown.strength, FIRST_BONUS)
        return np.asarray(_by_ranks(self)[shown.top, shown.second])

    def moves_with(self, shown: Features) -> Ints:
        moves = bool(self.anchor) & (shown.made != Made.FLUSH_OR_BETTER)
        return np.where(moves, shown.top, NO_RANK)

    def is_a_real_hand(self, shown: Features) -> NDArray[np.bool_] | bool:
        if self.anchor in (None, Anchor.HAND):
            return True
        if self.category == Category.PAIR:
            return np.asarray(shown.made == Made.PAIR)
        above = shown.top if self.anchor is Anchor.TOP else shown.second
        in_order = above > self.ranks[0] if self.ranks else shown.top > shown.second + 1
        return np.asarray((shown.made == Made.NOTHING) & in_order)


@cache
def _by_ranks(threshold: Threshold) -> Ints:
    """[top, second] -> strength."""

    def leading(top: int, second: int) -> tuple[int, ...]:
        if threshold.anchor is Anchor.BOTH:
            return (top, second + threshold.above, *threshold.ranks)
        return (top + threshold.above, *threshold.ranks) if threshold.anchor else threshold.ranks

    first, ranks = HANDS.first_strength, range(13)
    return np.array([[first(threshold.category, *leading(t, s)) for s in ranks] for t in ranks])
