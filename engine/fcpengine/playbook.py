"""How a game is taught: what is noticed in the dealer's cards, and what is asked of one's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import ACE, JACK, RANK_LABELS, plural
from fcpengine.hands import HandOrder

OPTIMAL, CARD, SHORT_CARD = "optimal", "card", "short-card"

Span = tuple[int, int]  # both ends count
ANY_RANK = (0, ACE)
Features = Any  # a game's own named tuple of arrays, with one value for each situation


@dataclass(frozen=True)
class Pattern:
    """Dealer cards that are alike. A subclass has a span for each feature; this one fits all."""

    def fits(self, shown: Features) -> NDArray[np.bool_]:
        inside = np.ones(len(shown[0]), np.bool_)
        for name, (low, high) in vars(self).items():
            inside &= (low <= getattr(shown, name)) & (getattr(shown, name) <= high)
        return inside

    def overlaps(self, other: "Pattern") -> bool:
        spans = zip(vars(self).values(), vars(other).values(), strict=True)
        return all(max(mine[0], theirs[0]) <= min(mine[1], theirs[1]) for mine, theirs in spans)

    def label(self, known: int) -> str:
        return "Anything"


@dataclass(frozen=True)
class Threshold:
    """The weakest hand to play: a fixed one, or one set by what the dealer shows."""

    category: int
    ranks: tuple[int, ...] = ()  # the leading ranks; with an anchor, as the game defines
    anchor: str = ""

    def strengths(self, shown: Features) -> Ints:
        raise NotImplementedError

    def text(self, pattern: Any, known: int) -> str:
        raise NotImplementedError


class Row(NamedTuple):
    """Of a strategy card."""

    pattern: Pattern
    thresholds: tuple[Threshold, ...]  # one for each action after the fold


class Deals(NamedTuple):
    """Situations to fit a card to, or to measure it on."""

    players: Ints
    seen: Ints
    strengths: Ints
    costs: Floats  # [deal, action]
    weights: Ints | None  # where every situation is here, how many each row stands for


class HandKind(NamedTuple):
    label: str
    weakest: int
    end: int  # the first strength that is too strong


class Column(NamedTuple):
    """Of the map of best plays."""

    group: str
    mark: str
    pattern: Pattern


@dataclass(frozen=True)
class FixedStrategy:
    """Looks only at the player's own hand."""

    label: str
    rules: str
    weakest: tuple[int, ...]  # the strength for each action after the fold

    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        return np.searchsorted(self.weakest, strengths, side="right").astype(np.int64)


@dataclass(frozen=True)
class Playbook:
    first_known: int  # the exposure to begin with: the least that beats the game
    example: tuple[str, str]  # a player's cards and the dealer's seen ones, to show at first
    card_exposures: range  # those with a strategy card and a map
    short_card_known: int | None
    fixed: Mapping[str, FixedStrategy]
    features: Callable[[Ints, Ints], Features]  # of players' hands and the dealer's seen cards
    pattern: type[Pattern]
    threshold: type[Threshold]
    fit: Callable[[Deals, bool], list[Row]]  # a card's rows; or the short card's
    glossary: Callable[[str, int], list[str]]  # for a card's printed words and its exposure
    # Mistakes are filed by these two. Their codes are stored, so each must keep its meaning.
    hand_kinds: Mapping[str, HandKind]
    dealer_kinds: Mapping[str, tuple[str, Pattern]]  # the first that fits is the one
    map_hands: list[HandKind]
    map_columns: Callable[[int], list[Column]]  # they do not overlap, and leave nothing out

    @property
    def simplest(self) -> FixedStrategy:
        """The rule that a beginner starts with."""
        return next(iter(self.fixed.values()))

    def dealer_kinds_with(self, known: int) -> dict[str, tuple[str, Pattern]]:
        """Less those that so few cards plainly cannot show."""
        if not known:
            return {}
        mapped = known in self.card_exposures
        shown = [each.pattern for each in self.map_columns(known)] if mapped else [self.pattern()]
        kinds = self.dealer_kinds.items()
        return {code: kind for code, kind in kinds if any(map(kind[1].overlaps, shown))}


def hand_kinds(hands: HandOrder, starts: Mapping[str, tuple[int, ...]]) -> list[HandKind]:
    """Each runs from its own weakest hand, a category with its leading ranks, up to the next's."""
    lines = [hands.first_strength(*start) for start in starts.values()]
    return list(map(HandKind, starts, lines, [*lines[1:], len(hands.values)]))


def rank_columns(group: str, lowest: int, pattern: Callable[[Span], Pattern]) -> list[Column]:
    return [Column(group, RANK_LABELS[rank], pattern((rank, rank))) for rank in range(lowest, 13)]


def several(rank: int) -> str:
    """`9s`, or `kings`."""
    return plural(rank) if rank >= JACK else f"{RANK_LABELS[rank]}s"


def ranks_text(name: str, span: Span) -> str | None:
    """`top 9 or lower`; None for any rank."""
    low, high = (RANK_LABELS[rank] for rank in span)
    if span == ANY_RANK:
        return None
    if low == high:
        return f"{name} {low}"
    if span[0] == 0 or span[1] == ACE:
        return f"{name} {high} or lower" if span[0] == 0 else f"{name} {low} or higher"
    return f"{name} {low}–{high}"
