"""Strategy cards: for each pattern of dealer cards, the weakest hand for each way to play on."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cycle import exact_edge
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.playbook import Anchor, Row, Term, Threshold, ThresholdWords
from fcpengine.reads import ReadKind
from fcpengine.shipped import STRATEGY, shipped


@dataclass(frozen=True)
class StrategyCard:
    """Exactly one row fits any dealer cards. No row folds a bonus hand, so the card, and what it
    gives up, are the same under every Ante Bonus table."""

    game: Game
    known: int
    short: bool
    rows: tuple[Row, ...]
    gives_up: float = 0.0  # against best play, as a fraction of the ante
    standard_error: float = 0.0  # 0 where every situation was counted

    @property
    def edge(self) -> float:
        return exact_edge(self.game, self.known) - self.gives_up

    @property
    def seen_as(self) -> ReadKind:
        return self.rows[0].pattern.seen_as

    @property
    def key(self) -> str:
        """Among its game's cards, in the shipped tables."""
        return f"{self.known} {'short' if self.short else self.seen_as}"

    def row_for(self, players: Ints, seen: Ints) -> Ints:
        shown = self.game.playbook.features(players, seen)
        return np.asarray(np.argmax([row.pattern.fits(shown) for row in self.rows], axis=0))

    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        """For each row of cards, the action's place among the game's."""
        shown, plays = self.game.playbook.features(players, seen), np.zeros(len(players), np.int64)
        for row in self.rows:
            if len(here := np.flatnonzero(row.pattern.fits(shown))):
                theirs, mine = shown._make(feature[here] for feature in shown), strengths[here]
                for place, threshold in enumerate(row.thresholds, 1):
                    plays[here[mine >= threshold.strengths(theirs)]] = place
        return plays

    def lines(self, players: Ints, seen: Ints) -> Ints:
        """[deal, action]: the weakest strength for each action, then the end of the strengths.

        The card takes an action from its line up to the next, so two equal lines skip one.
        """
        shown = self.game.playbook.features(players, seen)
        lines = np.zeros((len(players), len(self.game.actions) + 1), np.int64)
        lines[:, -1] = len(self.game.hands.values)
        for row in self.rows:
            if len(here := np.flatnonzero(row.pattern.fits(shown))):
                theirs = shown._make(feature[here] for feature in shown)
                for place, threshold in enumerate(row.thresholds, 1):
                    lines[here, place] = threshold.strengths(theirs)
        return np.minimum.accumulate(lines[:, ::-1], axis=1)[:, ::-1]

    def label(self, row: Row) -> str:
        """What the dealer shows, as it is printed."""
        return self.game.playbook.wording.label(row.pattern, self.known)

    def threshold_words(self, row: Row) -> list[ThresholdWords]:
        wording = self.game.playbook.wording
        return [wording.threshold(each, row.pattern, self.known) for each in row.taught]

    def texts(self, row: Row) -> tuple[str, ...]:
        """The row as it is printed: what the dealer shows, then each threshold."""
        return self.label(row), *(words.label for words in self.threshold_words(row))

    def glossary(self, rows: Iterable[Row]) -> dict[str, Term]:
        """The terms that those rows use, by code. One that names a rank takes the first row's."""
        terms: dict[str, Term | None] = {}
        for row in rows:
            own = self.game.playbook.wording.terms(row.pattern, row.taught, self.known)
            terms = {code: terms.get(code) or term for code, term in own.items()}
        return {code: term for code, term in terms.items() if term}

    def as_json(self) -> dict[str, Any]:
        rows = [[astuple(row.pattern), *map(astuple, row.thresholds)] for row in self.rows]
        return {name: value for name, value in vars(self).items() if name != "game"} | {
            "rows": rows
        }

    @classmethod
    def from_json(cls, game: Game, stored: dict[str, Any]) -> Self:
        def threshold(category: int, ranks: list[int], anchor: str | None, above: int) -> Threshold:
            return book.threshold(category, tuple(ranks), Anchor(anchor) if anchor else None, above)

        def row(spans: list[list[int]], *lines: Any) -> Row:
            return Row(book.pattern(*map(tuple, spans)), tuple(threshold(*each) for each in lines))

        book = game.playbook
        rows = tuple(row(*each) for each in stored["rows"])
        return replace(cls(game, **stored), rows=rows)


@lru_cache(maxsize=64)
def strategy_card(game: Game, known: int, short: bool = False) -> StrategyCard:
    for stored in shipped(game.key, STRATEGY)["cards"]:
        if (stored["known"], stored["short"]) == (known, short):
            return StrategyCard.from_json(game, stored)
    if short and (only := game.playbook.short_card_known) is not None:
        raise InputError(f"the short card is for {only} known cards, not {known}")
    if short:
        raise InputError(f"{game.title} has no short card: its cards are short already")
    first, *_, last = game.playbook.card_exposures
    raise InputError(f"strategy cards are for {first} to {last} known cards, not {known}")
