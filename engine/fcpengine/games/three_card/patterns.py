"""What is noticed in the dealer's cards, and the hands that a strategy card asks for."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from fcpengine import playbook
from fcpengine.arrays import Ints
from fcpengine.cards import RANK_LABELS, Cards, rank_of
from fcpengine.games.three_card import counter
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.playbook import (
    ANY_RANK,
    CARD_NAMES,
    NO_RANK,
    Span,
    high_text,
    rank_conditions,
    rank_facts,
    rank_word,
    ranks_listed,
    ranks_text,
    repeated,
    several,
    span_words,
)

FIRST_BONUS = HANDS.first_strength(Category.STRAIGHT)


class Made(IntEnum):
    NOTHING = 0
    PAIR = 1
    MORE = 2  # a flush or better


class Features(NamedTuple):
    made: Ints
    top: Ints  # the rank of the pair; without one, of the highest card
    second: Ints  # of two cards that are no pair, the lower; otherwise 0
    strength: Ints  # of three cards; otherwise 0


def features(players: Ints, seen: Ints) -> Features:
    (count, known), ranks = seen.shape, np.sort(seen >> 2)
    nought = np.zeros(count, np.int64)
    if known < 2:
        return Features(nought, ranks[:, 0] if known else nought, nought, nought)
    if known < CARDS:
        paired = ranks[:, 0] == ranks[:, 1]
        return Features(nought + paired, ranks[:, 1], ranks[:, 0] * ~paired, nought)
    strength = counter.strengths(seen)
    made = np.minimum(HANDS.categories_of(strength), Made.MORE)
    return Features(made, np.where(made == Made.PAIR, ranks[:, 1], ranks[:, 2]), nought, strength)


@dataclass(frozen=True)
class Pattern(playbook.Pattern):
    made: Span = (0, Made.MORE)
    top: Span = ANY_RANK
    second: Span = ANY_RANK

    def label(self, known: int) -> str:
        low, high = self.made
        if known < 2:
            return (ranks_text("", self.top) or "Any card").strip() if known else "No card"
        if low == Made.NOTHING:
            plain = "No pair" if known < CARDS else "High card"
            words = plain, high_text(self.top), ranks_text(CARD_NAMES["second"], self.second)
            return ", ".join(filter(None, words))
        if low == Made.MORE:
            return "Flush or better"
        more = " or better" * (high > low and known == CARDS)
        return ranks_text("Pair of", self.top) or f"Pair{more}"

    def conditions(self, known: int) -> list[str]:
        if known < 2:
            return [f"a card of {span_words(self.top)}" if known else "no card"]
        if self.made[0] != Made.NOTHING:
            return [f"a {self.label(known).lower()}"]
        plain = "no pair" if known < CARDS else "no pair, straight or flush"
        return [plain, *rank_conditions(self.top, self.second)]

    def facts(self, player: Cards, seen: Cards) -> dict[str, str]:
        ranks = sorted(map(rank_of, seen), reverse=True)
        if len(seen) < 2:
            return {"top": f"the dealer’s card is the {rank_word(ranks[0])}"} if seen else {}
        category = HANDS.best(seen).value.category if len(seen) == CARDS else Category.HIGH_CARD
        if category > Category.PAIR:
            name = "a " * (category != Category.TRIPS) + category.label.lower()
            return {"made": f"{ranks_listed(seen)} make {name}, which is better than a pair"}
        if repeated(seen):
            return dict.fromkeys(("made", "top"), f"he shows two {several(ranks[1])}")
        lacking = "pair" if len(seen) < CARDS else "pair, straight or flush"
        return {"made": f"there is no {lacking} in {ranks_listed(seen)}", **rank_facts(*ranks[:2])}


class Threshold(playbook.Threshold):
    """The anchors, and what `ranks` then holds:

    "top": the dealer's top rank with these two; or for a pair, how far above his it must be.
    "both": his two ranks with this one; or with none, his top rank with a higher second.
    "hand": his whole hand, or any that earns a bonus.
    """

    def strengths(self, shown: Features) -> Ints:
        if self.anchor == "hand":
            return np.minimum(shown.strength, FIRST_BONUS)
        return np.asarray(_by_ranks(self)[shown.top, shown.second])

    def moves_with(self, shown: Features) -> Ints:
        return np.where(bool(self.anchor) & (shown.made != Made.MORE), shown.top, NO_RANK)

    def text(self, pattern: Pattern, known: int) -> str:
        spelled = "-".join(RANK_LABELS[rank] for rank in self.ranks)
        if self.anchor == "hand":
            return "The dealer’s hand, or any bonus"
        if self.anchor == "both":
            return (
                f"His two ranks with a {spelled}"
                if spelled
                else "His top rank with a higher second"
            )
        if self.anchor and self.category == Category.PAIR:
            return "Higher pair" if self.ranks[0] else "Same pair"
        if self.anchor:
            return f"{'His' if known == 1 else 'His top'} rank with {spelled}"
        if not self.ranks:
            return f"Any {Category(self.category).label.lower() if self.category else 'hand'}"
        return f"Pair of {several(self.ranks[0])}" if self.category == Category.PAIR else spelled


@cache
def _by_ranks(threshold: Threshold) -> Ints:
    """[top, second] -> strength."""

    def leading(top: int, second: int) -> tuple[int, ...]:
        if threshold.anchor == "both":
            return (top, second, *threshold.ranks) if threshold.ranks else (top, second + 1)
        if threshold.anchor and threshold.category == Category.PAIR:
            return (top + threshold.ranks[0],)
        return (top, *threshold.ranks) if threshold.anchor else threshold.ranks

    first, ranks = HANDS.first_strength, range(13)
    return np.array([[first(threshold.category, *leading(t, s)) for s in ranks] for t in ranks])
