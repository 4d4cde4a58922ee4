"""How a game is taught: what is noticed in the dealer's cards, and what is asked of one's own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.hands import HandOrder
from fcpengine.playbook.conditions import (
    NO_RANK,
    Anchor,
    Feature,
    Features,
    Pattern,
    Row,
    Scale,
    Section,
    Threshold,
    one_deal,
    repeated,
)
from fcpengine.playbook.stated import Layout, Places, Stated
from fcpengine.playbook.wording import Term, ThresholdWords, Wording, several, spelled

__all__ = [
    "CARD",
    "NO_RANK",
    "OPTIMAL",
    "SHORT_CARD",
    "Anchor",
    "Feature",
    "FixedStrategy",
    "HandKind",
    "Pattern",
    "Places",
    "Playbook",
    "Row",
    "Scale",
    "Section",
    "Stated",
    "Term",
    "Threshold",
    "ThresholdWords",
    "hand_kinds",
    "one_deal",
    "repeated",
    "several",
    "spelled",
]

OPTIMAL, CARD, SHORT_CARD = "optimal", "card", "short-card"


class HandKind(NamedTuple):
    label: str
    weakest: int
    end: int  # the first strength that is too strong


@dataclass(frozen=True)
class FixedStrategy:
    """Looks only at the player's own hand, and at any board that is turned."""

    label: str
    rules: str
    weakest: tuple[int, ...] = ()  # the strength for each action after the fold
    stated: Stated | None = None  # or else it is the card for a dealer who shows nothing

    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        return np.searchsorted(self.weakest, strengths, side="right").astype(np.int64)

    def stakes(self, game: Layout, players: Ints, boards: Ints) -> Ints:
        """What each hand has bet in the end; 0 for a fold."""
        unseen = players[:, :0]
        if self.stated:
            return self.stated.stakes(game, self.stated.rows(0, None), (players, unseen, boards))
        stakes = np.array([action.stake for action in game.streets[0].labels])
        return stakes[self.play(players, game.strengths(players), unseen)]


@dataclass(frozen=True)
class Playbook:
    first_known: int  # the exposure to begin with: the least that beats the game
    example: tuple[str, str]  # a player's cards and the dealer's seen ones, to show at first
    card_exposures: range  # those with a strategy card
    suitless_exposures: range  # those whose card never asks for the suit of a dealer's card
    short_exposures: range  # those whose full card is so long that there is a short one too
    fixed: Mapping[str, FixedStrategy]
    features: Callable[[Ints, Ints], Features]  # of players' hands and the dealer's seen cards
    pattern: type[Pattern]
    threshold: type[Threshold]
    wording: Wording
    # Mistakes are filed by these two. Their codes are stored, so each must keep its meaning.
    hand_kinds: Mapping[str, HandKind]
    dealer_kinds: Mapping[str, tuple[str, Pattern]]  # the first that fits is the one
    showable: Callable[[int], list[Pattern]]  # between them, all that so many cards can show
    # A game either states its cards' rows, or has them fitted and mapped by the three after this.
    stated: Stated | None = None
    sections: Callable[[int], list[Section]] = lambda ranked: []  # given how many ranks are seen
    row_prices: Mapping[int, float] = field(default_factory=dict)  # antes that a row must save
    map_hands: list[HandKind] = field(default_factory=list)

    @property
    def simplest(self) -> FixedStrategy:
        """The rule that a beginner starts with."""
        return next(iter(self.fixed.values()))

    def dealer_kinds_with(self, known: int) -> dict[str, tuple[str, Pattern]]:
        """Less those that so few cards plainly cannot show."""
        if not known:
            return {}
        shown, kinds = self.showable(known), self.dealer_kinds.items()
        return {code: kind for code, kind in kinds if any(map(kind[1].overlaps, shown))}


def hand_kinds(hands: HandOrder, starts: Sequence[tuple[str, tuple[int, ...]]]) -> list[HandKind]:
    """From each kind's label and weakest hand, which is a category with its leading ranks.

    Each kind runs up to the next.
    """
    lines = [hands.first_strength(*start) for _, start in starts]
    labels = (label for label, _ in starts)
    return list(map(HandKind, labels, lines, [*lines[1:], len(hands.values)]))
