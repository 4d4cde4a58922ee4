"""Strategy cards: for each pattern of dealer cards, the weakest hands to raise 1 and to raise 3."""

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np

import fcpresources
from fcpengine.arrays import Ints
from fcpengine.cards import JACK, RANK_LABELS, plural
from fcpengine.cycle.exact import exact_edge
from fcpengine.errors import InputError
from fcpengine.games.four_card.patterns import Features, Made, Pattern, features
from fcpengine.hands import Category, all_values, first_strength
from fcpengine.rules import STANDARD_BONUS, AnteBonus

FILE = "tables/strategy.json"
EXPOSURES = range(1, 5)
SHORT_CARD_KNOWN = 3


class Threshold(NamedTuple):
    """The weakest hand to play: a fixed one, or one set by a rank that the dealer shows."""

    category: int  # one past the last category means "never"
    ranks: tuple[int, ...] = ()  # the leading ranks; or, with an anchor, how far above it
    anchor: str = ""  # "top" or "second"

    def strengths(self, seen: Features) -> Ints:
        if self.category == len(Category):
            return np.full_like(seen.top, len(all_values()))
        category = Category(self.category)
        if not self.anchor:
            return np.full_like(seen.top, first_strength(category, *self.ranks))
        by_rank = [first_strength(category, rank + self.ranks[0]) for rank in range(13)]
        return np.asarray(np.array(by_rank)[getattr(seen, self.anchor)])

    def text(self, pattern: Pattern, known: int) -> str:
        if self.category == len(Category):
            return "Never"
        category = Category(self.category)
        name = "trips" if category is Category.TRIPS else category.label.lower()
        # Holding the very pair would be a match, so a row with none starts at the next one up.
        above = self.anchor and (
            self.ranks[0] or (category is Category.PAIR and not pattern.matches[1])
        )
        if self.anchor and pattern.made[0] == Made.NOTHING:
            card = "up-card" if known == 1 else f"{self.anchor} card"
            return f"Pair {'above' if above else 'of'} the {card}"
        if self.anchor:  # measured against the same kind of hand in the dealer's cards
            level = "higher" if above else "same"
            by_top = category in (Category.TWO_PAIR, Category.FLUSH)
            return (f"{name} ({level} top)" if by_top else f"{level} {name}").capitalize()
        if not self.ranks:
            return "Any hand" if category is Category.HIGH_CARD else f"Any {name}"
        top = self.ranks[0]
        several = plural(top) if top >= JACK else f"{RANK_LABELS[top]}s"
        if category is Category.HIGH_CARD:
            return f"{'-'.join(RANK_LABELS[rank] for rank in self.ranks)} high"
        if category in (Category.PAIR, Category.TRIPS):
            return f"{name.capitalize()} of {several}"
        detail = f"{several} up" if category is Category.TWO_PAIR else f"{RANK_LABELS[top]} high"
        return f"{name.capitalize()} ({detail})"


class Row(NamedTuple):
    pattern: Pattern
    raise_1: Threshold
    raise_3: Threshold


@dataclass(frozen=True)
class StrategyCard:
    """Exactly one row fits any dealer cards. No row folds a bonus hand, so the card, and what it
    gives up, are the same under every Ante Bonus table."""

    known: int
    short: bool
    rows: tuple[Row, ...]
    gives_up: float = 0.0  # against best play, as a fraction of the ante
    standard_error: float = 0.0

    def edge(self, bonus: AnteBonus = STANDARD_BONUS) -> float:
        return exact_edge(self.known, bonus) - self.gives_up

    def row_for(self, players: Ints, seen: Ints) -> Ints:
        shown = features(players, seen)
        return np.asarray(np.argmax([row.pattern.fits(shown) for row in self.rows], axis=0))

    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        shown, plays = features(players, seen), np.zeros(len(players), np.int64)
        for row in self.rows:
            if len(here := np.flatnonzero(row.pattern.fits(shown))):
                theirs = Features(*(feature[here] for feature in shown))
                one, three = (strengths[here] >= line.strengths(theirs) for line in row[1:])
                plays[here] = np.where(three, 2, one)
        return plays

    def texts(self, row: Row) -> tuple[str, str, str]:
        """The row as it is printed."""
        one, three = (line.text(row.pattern, self.known) for line in row[1:])
        return row.pattern.label(self.known), one, three

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        rows = tuple(
            Row(
                Pattern(*map(tuple, spans)),
                *(Threshold(category, tuple(ranks), anchor) for category, ranks, anchor in lines),
            )
            for spans, *lines in stored["rows"]
        )
        return replace(cls(**stored), rows=rows)


@cache
def shipped() -> dict[str, Any]:
    return dict(json.loads(fcpresources.text(FILE)))


@cache
def strategy_card(known: int, short: bool = False) -> StrategyCard:
    for stored in shipped()["cards"]:
        if (stored["known"], stored["short"]) == (known, short):
            return StrategyCard.from_json(stored)
    if short:
        raise InputError(f"the short card is for {SHORT_CARD_KNOWN} known cards, not {known}")
    raise InputError(
        f"strategy cards are for {EXPOSURES[0]} to {EXPOSURES[-1]} known cards, not {known}"
    )
