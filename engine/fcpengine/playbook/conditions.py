"""The rows of a strategy card as data. They hold no words: a game's `Wording` supplies those."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Ints
from fcpengine.cards import ACE, RANKS, Cards, rank_of

Span = tuple[int, int]  # both ends count
ANY_RANK = (0, ACE)
ANY_COUNT = (0, 6)  # of the dealer's cards
NO_RANK = ACE + 1
Features = Any  # an array for each feature, by its name, with one value for each situation


class Feature(StrEnum):
    """Something to notice in the dealer's cards. Each is the name of a field of a `Pattern`."""

    MADE = "made"
    DRAW = "draw"
    MATCHES = "matches"
    TOP = "top"
    SECOND = "second"
    # The rest count what glimpses tell, in any game.
    ACES = "aces"
    PAINTS = "paints"
    ONE_SUIT = "one_suit"  # the most cards that are seen to be of one suit
    ONE_COLOR = "one_color"


GLIMPSED = (Feature.ACES, Feature.PAINTS, Feature.ONE_SUIT, Feature.ONE_COLOR)
# Rows are cut by each group of features in turn, and a row speaks of at most one of a group.
Cuts = tuple[tuple[Feature, ...], ...]


class Anchor(StrEnum):
    """What a threshold takes from the dealer's cards. The values are in the shipped tables."""

    TOP = "top"  # his top rank
    SECOND = "second"  # his second rank
    BOTH = "both"  # those two
    HAND = "hand"  # his whole hand


@dataclass(frozen=True)
class Pattern:
    """Dealer cards that are alike. A subclass adds a game's own features; this one fits all."""

    # How `fcp` writes the values of each feature that is not a rank.
    codes: ClassVar[Mapping[Feature, Sequence[str | int]]] = dict.fromkeys(GLIMPSED, range(7))

    aces: Span = field(default=ANY_COUNT, kw_only=True)
    paints: Span = field(default=ANY_COUNT, kw_only=True)
    one_suit: Span = field(default=ANY_COUNT, kw_only=True)
    one_color: Span = field(default=ANY_COUNT, kw_only=True)

    @classmethod
    def can_name(cls, feature: Feature, span: Span) -> bool:
        """Whether a person has a word for that range, so that a row may ask for it."""
        return True

    @property
    def spans(self) -> dict[Feature, Span]:
        """Only those that rule something out, in the order of `Feature`."""
        own, anything = vars(self), vars(type(self)())
        return {name: own[name] for name in Feature if own.get(name) != anything.get(name)}

    @property
    def is_unmade(self) -> bool:
        """Whether it asks that the dealer show no pair or better."""
        return self.spans.get(Feature.MADE) == (0, 0)

    @property
    def asks_of_glimpses(self) -> bool:
        return any(feature in self.spans for feature in GLIMPSED)

    @property
    def is_one_draw(self) -> bool:
        """Whether it asks for exactly one kind of draw."""
        return False

    @property
    def is_suited(self) -> bool:
        """Whether it asks for a flush draw."""
        return False

    def fits(self, shown: Features) -> NDArray[np.bool_]:
        inside = np.ones(len(shown.top), np.bool_)
        for name, (low, high) in self.spans.items():
            inside &= (low <= getattr(shown, name)) & (getattr(shown, name) <= high)
        return inside

    def overlaps(self, other: "Pattern") -> bool:
        spans = zip(vars(self).values(), vars(other).values(), strict=True)
        return all(max(mine[0], theirs[0]) <= min(mine[1], theirs[1]) for mine, theirs in spans)

    def deciding(self, seen: Cards) -> Cards:
        """Of cards that fit, those that make the hand or the draw that it asks for."""
        return repeated(seen)

    def allowed(self) -> dict[Feature, list[str | int]]:
        """For each feature that it asks about, the codes of the values that fit."""
        return {
            feature: list(self.codes.get(feature, RANKS)[low : high + 1])
            for feature, (low, high) in self.spans.items()
        }


@dataclass(frozen=True)
class Threshold:
    """The weakest hand to play: the first of its category that has certain leading ranks.

    Those are the dealer's ranks that `anchor` names, the last of them raised by `above`, and then
    `ranks`. A category one past the game's last means that no hand is strong enough.
    """

    category: int
    ranks: tuple[int, ...] = ()
    anchor: Anchor | None = None
    above: int = 0

    @property
    def is_whole_category(self) -> bool:
        return not self.ranks and not self.anchor

    @property
    def is_any_hand(self) -> bool:
        return self.is_whole_category and not self.category

    @property
    def is_never(self) -> bool:
        """Whether a stated row has no hand that meets it."""
        return False

    def strengths(self, shown: Features) -> Ints:
        raise NotImplementedError

    def moves_with(self, shown: Features) -> Ints:
        """The rank of the dealer's that sets it, or NO_RANK."""
        by_rank = self.anchor in (Anchor.TOP, Anchor.SECOND)
        return getattr(shown, str(self.anchor)) if by_rank else np.full(len(shown.top), NO_RANK)

    def is_a_real_hand(self, shown: Features) -> NDArray[np.bool_] | bool:
        """Where its own ranks and the dealer's go together, so that a card may print it."""
        return True

    def within(self, pattern: Any) -> Self:
        """Raised past any hand that nobody can hold when the dealer's cards fit the pattern."""
        return self


class Scale(NamedTuple):
    """A short order of a row's own, in place of the game's order of hands."""

    rungs: tuple[str, ...]  # weakest first, as each reads after "you have"
    of: Callable[[Features], Ints]
    compares: bool = False  # the player's hand with the dealer's; its middle rung is level


class Row(NamedTuple):
    """Of a strategy card."""

    pattern: Pattern
    thresholds: tuple[Threshold, ...]  # one for each action after the street's first
    street: int = 0
    scale: Scale | None = None  # with one, a threshold's "strengths" are its rungs

    @property
    def taught(self) -> tuple[Threshold, ...]:
        """The thresholds as they are printed. They play every hand of the row the same way."""
        return tuple(threshold.within(self.pattern) for threshold in self.thresholds)


class Section(NamedTuple):
    """A part of a strategy card, which is fitted by itself."""

    pattern: Pattern
    cuts: Cuts
    thresholds: tuple[Sequence[Threshold], ...]  # to choose from for each line, plainest first


def repeated(cards: Cards) -> Cards:
    """The cards whose rank occurs more than once."""
    ranks = list(map(rank_of, cards))
    return tuple(card for card in cards if ranks.count(rank_of(card)) > 1)


def one_deal(player: Cards, seen: Cards) -> tuple[Ints, Ints]:
    """As the functions of many deals take it."""
    return np.array([player], np.int64), np.array([seen], np.int64)
