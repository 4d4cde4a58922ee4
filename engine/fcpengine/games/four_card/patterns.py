"""What can be seen of the dealer's cards at a glance."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations
from typing import ClassVar, NamedTuple

import numpy as np

from fcpengine import playbook
from fcpengine.arrays import Ints
from fcpengine.cards import ACE, Cards
from fcpengine.games.four_card import by_ranks
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS
from fcpengine.playbook.conditions import ANY_RANK, Feature, Span, one_deal, repeated


class Made(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    STRAIGHT = 3
    FLUSH = 4  # or a straight flush
    TRIPS = 5  # or quads


class Draw(IntEnum):
    """Of two cards when two are seen, and otherwise of three. The highest that fits counts."""

    NONE = 0
    GAPPED = 1  # different ranks that fit in one straight
    IN_A_ROW = 2
    SUITED = 3


class Features(NamedTuple):
    """One value for each situation."""

    made: Ints
    draw: Ints
    matches: Ints  # how many of the dealer's ranks the player holds too, up to 2
    top: Ints  # the highest rank in what is made; where nothing is, of the highest card
    second: Ints  # the next rank down, where nothing is made; otherwise 0
    strength: Ints  # of all six cards; otherwise 0


# The ranges of draws that a person can name.
_DRAW_SPANS = {
    *((draw, draw) for draw in Draw),
    (Draw.GAPPED, Draw.IN_A_ROW),
    (Draw.GAPPED, Draw.SUITED),
    (Draw.NONE, Draw.SUITED),
}


def features(players: Ints, seen: Ints) -> Features:
    count, known = seen.shape
    if not known:
        return Features(*np.zeros((len(Features._fields), count), np.int64))
    ranks, suits = seen >> 2, seen & 3
    copies = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2)
    order = np.sort(copies * 16 + ranks)[:, ::-1]
    in_suit = (suits[:, :, None] == suits[:, None, :]).sum(axis=2)
    most, longest_suit = order[:, 0] >> 4, in_suit.max(axis=1)
    held = np.bitwise_or.reduce(1 << ranks, axis=1)
    line = held << 1 | held >> ACE  # the ace is at both ends
    windows = np.array([np.bitwise_count(line >> low & 0b1111) for low in range(11)])
    in_window, top = windows.max(axis=0), order[:, 0] & 15
    draw = min(max(known, 2), 3)
    in_a_row = np.bitwise_and.reduce([line >> shift for shift in range(draw)]) > 0
    tests = [most >= 3, longest_suit >= 4, in_window == 4, (copies == 2).sum(1) >= 4, most == 2]
    made = np.select(tests, list(reversed(Made))[:-1], Made.NOTHING).astype(np.int64)
    draws = [longest_suit >= draw, in_a_row, in_window >= draw]
    matches = np.bitwise_count(np.bitwise_or.reduce(1 << (players >> 2), axis=1) & held)
    if known >= HANDS.size:
        top = np.where(made == Made.STRAIGHT, ACE - windows[::-1].argmax(axis=0), top)
        top = np.where(made == Made.FLUSH, (ranks * (in_suit >= 4)).max(axis=1), top)
    return Features(
        made=made,
        draw=np.select(draws, list(reversed(Draw))[:-1], Draw.NONE).astype(np.int64),
        matches=np.minimum(matches, 2).astype(np.int64),
        top=top,
        second=np.where(made == Made.NOTHING, order[:, 1] & 15 if known > 1 else 0, 0),
        strength=by_ranks.strengths(seen) if known == DEALER_CARDS else np.zeros(count, np.int64),
    )


@dataclass(frozen=True)
class Pattern(playbook.Pattern):
    """A range for each feature."""

    codes: ClassVar = {
        **playbook.Pattern.codes,
        Feature.MADE: [each.name.lower() for each in Made],
        Feature.DRAW: [each.name.lower() for each in Draw],
        Feature.MATCHES: range(3),
    }

    made: Span = (0, Made.TRIPS)
    draw: Span = (0, Draw.SUITED)
    matches: Span = (0, 2)
    top: Span = ANY_RANK
    second: Span = ANY_RANK

    @classmethod
    def can_name(cls, feature: Feature, span: Span) -> bool:
        return feature is not Feature.DRAW or span in _DRAW_SPANS

    @property
    def is_one_draw(self) -> bool:
        return self.draw[0] == self.draw[1] != Draw.NONE

    @property
    def is_suited(self) -> bool:
        return self.draw[0] == Draw.SUITED

    def deciding(self, seen: Cards) -> Cards:
        if self.made[0] in (Made.STRAIGHT, Made.FLUSH):
            return HANDS.best(seen).cards
        return repeated(seen) + (drawing(seen) if self.draw[0] else ())


class DealFeatures(NamedTuple):
    """The `Features` of one deal."""

    made: int
    draw: int
    matches: int
    top: int
    second: int
    strength: int


def features_of(seen: Cards) -> DealFeatures:
    """With no player, and so no matches."""
    return DealFeatures(*(int(feature[0]) for feature in features(*one_deal((), seen))))


def drawing(seen: Cards) -> Cards:
    """The cards that make the draw."""
    draw, parts = features_of(seen).draw, combinations(seen, min(len(seen), 3))
    return next(part for part in parts if features_of(part).draw == draw)
