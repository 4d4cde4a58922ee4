"""How a game is taught: what is noticed in the dealer's cards, and what is asked of one's own."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import ACE, JACK, RANK_LABELS, RANK_NAMES, Cards, plural, rank_of
from fcpengine.hands import HandOrder
from fcpengine.reads import ReadKind

OPTIMAL, CARD, SHORT_CARD = "optimal", "card", "short-card"

Span = tuple[int, int]  # both ends count
CARD_NAMES = {"top": "top card", "second": "second-highest card"}  # of the dealer's, by feature
ANY_RANK = (0, ACE)
NO_RANK = ACE + 1
Features = Any  # a game's own named tuple of arrays, with one value for each situation


@dataclass(frozen=True)
class Pattern:
    """Dealer cards that are alike. A subclass has a span for each feature; this one fits all."""

    seen_as: ClassVar[ReadKind] = ReadKind.CARD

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

    def conditions(self, known: int) -> list[str]:
        """The label in full, each part as it reads after "the dealer shows"."""
        return ["anything"]

    def facts(self, player: Cards, seen: Cards) -> dict[str, str]:
        """What is true of any such cards, by the feature that each clause settles."""
        return {}

    def deciding(self, seen: Cards) -> Cards:
        """Of cards that fit, those that make the hand or the draw that it names."""
        return repeated(seen)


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

    def moves_with(self, shown: Features) -> Ints:
        """The rank of the dealer's that sets it, or NO_RANK."""
        return getattr(shown, self.anchor) if self.anchor else np.full(len(shown[0]), NO_RANK)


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
    suitless_exposures: range  # those whose card never asks for the suit of a dealer's card
    short_card_known: int | None
    fixed: Mapping[str, FixedStrategy]
    features: Callable[[Ints, Ints], Features]  # of players' hands and the dealer's seen cards
    pattern: type[Pattern]
    threshold: type[Threshold]
    fit: Callable[[Deals, bool], list[Row]]  # a card's rows; or the short card's
    glossary: Callable[[str, int], dict[str, str]]  # the terms in printed words, by exposure
    # Mistakes are filed by these two. Their codes are stored, so each must keep its meaning.
    hand_kinds: Mapping[str, HandKind]
    dealer_kinds: Mapping[str, tuple[str, Pattern]]  # the first that fits is the one
    map_hands: list[HandKind]
    showable: Callable[[int], list[Pattern]]  # between them, all that so many cards can show

    @property
    def simplest(self) -> FixedStrategy:
        """The rule that a beginner starts with."""
        return next(iter(self.fixed.values()))

    def dealer_kinds_with(self, known: int) -> dict[str, tuple[str, Pattern]]:
        """Less those that so few cards plainly cannot show."""
        if not known:
            return {}
        mapped = known in self.card_exposures
        shown = self.showable(known) if mapped else [self.pattern()]
        kinds = self.dealer_kinds.items()
        return {code: kind for code, kind in kinds if any(map(kind[1].overlaps, shown))}


def hand_kinds(hands: HandOrder, starts: Mapping[str, tuple[int, ...]]) -> list[HandKind]:
    """Each runs from its own weakest hand, a category with its leading ranks, up to the next's."""
    lines = [hands.first_strength(*start) for start in starts.values()]
    return list(map(HandKind, starts, lines, [*lines[1:], len(hands.values)]))


def several(rank: int) -> str:
    """`9s`, or `kings`."""
    return plural(rank) if rank >= JACK else f"{RANK_LABELS[rank]}s"


def ranks_text(name: str, span: Span) -> str | None:
    """`Up-card 9 or lower`; None for any rank."""
    low, high = (RANK_LABELS[rank] for rank in span)
    if span == ANY_RANK:
        return None
    if low == high:
        return f"{name} {low}"
    if span[0] == 0 or span[1] == ACE:
        return f"{name} {high} or lower" if span[0] == 0 else f"{name} {low} or higher"
    return f"{name} {low}–{high}"


def rank_word(rank: int) -> str:
    """`9`, or `king`."""
    return RANK_NAMES[rank] if rank >= JACK else RANK_LABELS[rank]


def span_words(span: Span, word: Callable[[int], str] = rank_word) -> str:
    """`queen or lower`, `3 to 7`."""
    low, high = map(word, span)
    if low == high:
        return low
    if span[0] == 0 or span[1] == ACE:
        return f"{high} or lower" if span[0] == 0 else f"{low} or higher"
    return f"{low} {'or' if span[1] == span[0] + 1 else 'to'} {high}"


def high_text(top: Span) -> str | None:
    """`queen high or lower`, `king or ace high`; None for any rank."""
    low, high = map(rank_word, top)
    if top == ANY_RANK:
        return None
    if low == high:
        return f"{high} high"
    if top[0] == 0:
        return f"{high} high or lower"
    return f"{low} {'or' if top[1] == top[0] + 1 else 'to'} {high} high"


def rank_conditions(top: Span, second: Span) -> list[str]:
    spans = {"top": top, "second": second}.items()
    return [
        f"a {CARD_NAMES[name]} of {span_words(span)}" for name, span in spans if span != ANY_RANK
    ]


def rank_facts(top: int, second: int) -> dict[str, str]:
    ranks = {"top": top, "second": second}.items()
    return {name: f"the {CARD_NAMES[name]} is the {rank_word(rank)}" for name, rank in ranks}


def ranks_listed(cards: Cards) -> str:
    """`K, 9 and 4`, of two cards or more."""
    *most, last = (RANK_LABELS[rank_of(card)] for card in sorted(cards, reverse=True))
    return f"{', '.join(most)} and {last}"


def repeated(cards: Cards) -> Cards:
    ranks = list(map(rank_of, cards))
    return tuple(card for card in cards if ranks.count(rank_of(card)) > 1)


def one_deal(player: Cards, seen: Cards) -> tuple[Ints, Ints]:
    """As the functions of many deals take it."""
    return np.array([player], np.int64), np.array([seen], np.int64)


def terms_used(terms: Mapping[str, tuple[str, str]], printed: str) -> dict[str, str]:
    """The keys are regular expressions, whose groups a term and its meaning may quote."""
    used = ((re.search(key, printed, re.IGNORECASE), entry) for key, entry in terms.items())
    return {found.expand(term): found.expand(meaning) for found, (term, meaning) in used if found}
