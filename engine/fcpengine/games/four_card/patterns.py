"""What can be seen of the dealer's cards at a glance."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fcpengine import playbook
from fcpengine.arrays import Ints
from fcpengine.cards import ACE, SUIT_NAMES, Cards, rank_of, suit_of
from fcpengine.playbook import (
    ANY_RANK,
    CARD_NAMES,
    Span,
    high_text,
    one_deal,
    rank_conditions,
    rank_facts,
    rank_word,
    ranks_listed,
    ranks_text,
    repeated,
    several,
    span_words,
)

_A234 = 1 << ACE | 0b111  # its top card is the four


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


# The ranges of draws that have a name, and so may be a row of a card.
DRAW_NAMES: dict[Span, str] = {
    (Draw.NONE, Draw.NONE): "no draw",
    (Draw.GAPPED, Draw.GAPPED): "gapped draw",
    (Draw.IN_A_ROW, Draw.IN_A_ROW): "{} in a row",
    (Draw.SUITED, Draw.SUITED): "{} suited",
    (Draw.GAPPED, Draw.IN_A_ROW): "straight draw",
    (Draw.GAPPED, Draw.SUITED): "any draw",
    (Draw.NONE, Draw.SUITED): "",
}
_MATCH_NAMES = {
    (0, 0): "no match",
    (0, 1): "at most 1 match",
    (1, 1): "1 match",
    (1, 2): "a match",
    (2, 2): "2 or more matches",
    (0, 2): "",
}
_MATCH_WORDS = {
    (0, 0): "no match",
    (0, 1): "at most one match",
    (1, 1): "one match",
    (1, 2): "a match",
    (2, 2): "two or more matches",
}
_MADE_WORDS = ("no pair", "a pair", "two pair", "a straight", "a flush", "trips")


class Features(NamedTuple):
    """One value for each situation."""

    made: Ints
    draw: Ints
    matches: Ints  # how many of the dealer's ranks the player holds too, up to 2
    top: Ints  # the rank of the trips or the (higher) pair; without one, of the highest card
    second: Ints  # the next rank down, where nothing is made; otherwise 0


SIZES = (len(Made), len(Draw), 3, 13, 13)


def features(players: Ints, seen: Ints) -> Features:
    count, known = seen.shape
    if not known:
        return Features(*np.zeros((len(SIZES), count), np.int64))
    ranks, suits = seen >> 2, seen & 3
    copies = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2)
    order = np.sort(copies * 16 + ranks)[:, ::-1]
    most, longest_suit = order[:, 0] >> 4, (suits[:, :, None] == suits[:, None, :]).sum(2).max(1)
    held = np.bitwise_or.reduce(1 << ranks, axis=1)
    line = held << 1 | held >> ACE  # the ace is at both ends
    in_window = np.max([np.bitwise_count(line >> low & 0b1111) for low in range(11)], axis=0)
    draw = min(max(known, 2), 3)
    in_a_row = np.bitwise_and.reduce([line >> shift for shift in range(draw)]) > 0
    tests = [most >= 3, longest_suit >= 4, in_window == 4, (copies == 2).sum(1) >= 4, most == 2]
    made = np.select(tests, list(reversed(Made))[:-1], Made.NOTHING).astype(np.int64)
    draws = [longest_suit >= draw, in_a_row, in_window >= draw]
    matches = np.bitwise_count(np.bitwise_or.reduce(1 << (players >> 2), axis=1) & held)
    return Features(
        made=made,
        draw=np.select(draws, list(reversed(Draw))[:-1], Draw.NONE).astype(np.int64),
        matches=np.minimum(matches, 2).astype(np.int64),
        top=np.where((made == Made.STRAIGHT) & (held == _A234), 2, order[:, 0] & 15),
        second=np.where(made == Made.NOTHING, order[:, 1] & 15 if known > 1 else 0, 0),
    )


@dataclass(frozen=True)
class Pattern(playbook.Pattern):
    """A range for each feature."""

    made: Span = (0, Made.TRIPS)
    draw: Span = (0, Draw.SUITED)
    matches: Span = (0, 2)
    top: Span = ANY_RANK
    second: Span = ANY_RANK

    def label(self, known: int) -> str:
        """Each condition in a word or two. A feature that may be anything is left out."""
        low, high = self.made
        name = ("No pair", "Pair", "Two pair", "Straight", "Flush", "Trips")[low]
        name = "Up-card" if known == 1 else name + " or better" * (high > low)
        top = None
        if known == 1:
            name = ranks_text(name, self.top) or name
        elif low in (Made.PAIR, Made.TRIPS) and self.top != ANY_RANK:
            name += f" of {span_words(self.top, several)}"
        else:
            top = high_text(self.top)
        words = [
            name,
            DRAW_NAMES[self.draw].format(min(known, 3)),
            "a match" if known == 1 and self.matches[0] else _MATCH_NAMES[self.matches],
            top,
            ranks_text(CARD_NAMES["second"], self.second),
        ]
        return ", ".join(filter(None, words))

    def conditions(self, known: int) -> list[str]:
        low, high = self.made
        made, ranks = _MADE_WORDS[low] + " or better" * (high > low), []
        if known == 1:
            made = f"an up-card of {span_words(self.top)}"
        elif low in (Made.PAIR, Made.TRIPS) and self.top != ANY_RANK:
            made += f" of {span_words(self.top, several)}"
        else:
            ranks = rank_conditions(self.top, self.second)
        draw = DRAW_NAMES[self.draw].format("two cards" if known == 2 else "three cards")
        draw = "a " * draw.startswith(("gapped", "straight")) + draw
        matches = _MATCH_WORDS.get(self.matches)
        return list(filter(None, [made, draw, *ranks, matches and f"{matches} with your hand"]))

    def facts(self, player: Cards, seen: Cards) -> dict[str, str]:
        shown = _features_of(seen)
        if len(seen) == 1:
            facts = {"top": f"the up-card is the {rank_word(shown.top)}"}
        else:
            made = _made_fact(seen)
            facts = {"made": made, "draw": _draw_fact(seen)}
            facts |= {"top": made} if repeated(seen) else rank_facts(shown.top, shown.second)
        return facts | {"matches": _match_fact(player, seen)}

    def deciding(self, seen: Cards) -> Cards:
        if self.made[0] in (Made.STRAIGHT, Made.FLUSH):
            return seen
        return repeated(seen) + (_drawing(seen) if self.draw[0] else ())


class _One(NamedTuple):
    made: int
    draw: int
    matches: int
    top: int
    second: int


def _features_of(seen: Cards) -> _One:
    return _One(*(int(feature[0]) for feature in features(*one_deal((), seen))))


def _drawing(seen: Cards) -> Cards:
    draw, parts = _features_of(seen).draw, combinations(seen, min(len(seen), 3))
    return next(part for part in parts if _features_of(part).draw == draw)


def _made_fact(seen: Cards) -> str:
    shown = _features_of(seen)
    return (
        "he shows no pair",
        f"he shows two {several(shown.top)}",
        f"{ranks_listed(seen)} are two pair",
        f"{ranks_listed(seen)} are a straight",
        f"four {SUIT_NAMES[suit_of(seen[0])]} are a flush",
        f"he shows three {several(shown.top)}",
    )[shown.made]


def _draw_fact(seen: Cards) -> str:
    cards, draw = _drawing(seen), _features_of(seen).draw
    ranks = ranks_listed(cards)
    if draw == Draw.NONE and len(seen) > len(cards):
        return "no three of them are suited or fit in one straight"
    if draw == Draw.SUITED:
        mixed = tuple(4 * rank_of(card) + suit for suit, card in enumerate(seen))
        also = ", and suited counts before any other draw" * bool(_features_of(mixed).draw)
        every = "both" if len(cards) == 2 else "all"
        return f"{ranks} are {every} {SUIT_NAMES[suit_of(cards[0])]}{also}"
    ranks_held = sorted(map(rank_of, cards))
    low = ", with the ace low" * (ranks_held[-1] == ACE and ranks_held[0] < 3)
    return (
        f"{ranks} are not suited, and are too far apart for a straight",
        f"{ranks} fit in one straight with a gap{low}",
        f"{ranks} are in a row{low}",
    )[draw]


def _match_fact(player: Cards, seen: Cards) -> str:
    shared = sorted(set(map(rank_of, player)) & set(map(rank_of, seen)), reverse=True)
    if not shared:
        return "your hand matches no rank of the dealer’s"
    return f"your hand matches the dealer’s {' and '.join(map(rank_word, shared))}"
