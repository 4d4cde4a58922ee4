"""Strategy cards: for each pattern of dealer cards, the weakest hand for each way to play on."""

import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field, replace
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Self

import numpy as np

import fcpresources
from fcpengine.arrays import Ints
from fcpengine.cards import Cards
from fcpengine.cycle import exact_edge
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.playbook import (
    Anchor,
    Feature,
    Places,
    Row,
    Term,
    Threshold,
    ThresholdWords,
    one_deal,
)
from fcpengine.playbook import glimpses as glimpsed
from fcpengine.playbook.stated import known_places
from fcpengine.reads import MAX_PARTIAL_READS, Kinds, in_order
from fcpengine.rules import Action
from fcpengine.shipped import CARDS, table_file
from fcpengine.strategy.examples import Example
from fcpengine.strategy.play_map import MapColumn
from fcpengine.strategy.rungs import rungs_from
from fcpengine.streets import BoardFlash

MOST_ROWS = 10  # on any fitted card but a full one that has a short one beside it


@dataclass(frozen=True)
class StrategyCard:
    """On each street, the first row that fits is the one; fitted rows never overlap. No row folds
    a bonus hand, so the card, and what it gives up, are the same under every Ante Bonus table.

    Its methods take the dealer's true cards, and look at no more of them than is seen.
    """

    game: Game
    known: int
    short: bool = False
    partial: Kinds = ()  # how the last of the known cards are seen
    flashed: BoardFlash | None = None
    rows: tuple[Row, ...] = ()
    gives_up: float = 0.0  # against best play on the whole cards, as a fraction of the ante
    earns: float | None = None  # in place of that, where whole hands were sampled
    standard_error: float = 0.0  # 0 where every situation was counted
    # For each row, real cards; and what it adds to the edge of the game's simplest rule.
    examples: tuple[Example, ...] = field(default=(), compare=False, repr=False)
    gains: tuple[float, ...] = field(default=(), compare=False, repr=False)
    # The best play beside its lines. A card for glimpses has no map.
    columns: tuple[MapColumn, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def blank(
        cls,
        game: Game,
        known: int,
        short: bool = False,
        partial: Kinds = (),
        flashed: BoardFlash | None = None,
    ) -> Self:
        """With no rows yet. Where there is only one card, it serves as the short one too."""
        book, partial = game.playbook, in_order(partial)
        if known not in book.card_exposures:
            first, *_, last = book.card_exposures
            raise InputError(f"strategy cards are for {first} to {last} known cards, not {known}")
        game.check_partial(len(partial), min(known - game.up_cards, MAX_PARTIAL_READS))
        game.check_flash(known, flashed)
        is_short = short and not partial and known in book.short_exposures
        return cls(game, known, is_short, partial, flashed)

    @property
    def edge(self) -> float:
        if self.earns is not None:
            return self.earns
        return exact_edge(self.game, self.known) - self.gives_up

    @property
    def name(self) -> str:
        """Of its file, among its game's cards: `3-short`, `3-rank-paint`, `1-flop`."""
        whole = self.flashed or ("short" if self.short else "full")
        return "-".join([str(self.known), *(self.partial or [whole])])

    @property
    def ranked(self) -> int:
        """How many of the dealer's ranks are seen. Those cards come first."""
        return glimpsed.ranks_seen(self.known, self.partial)

    def ranked_cards(self, seen: Cards) -> Cards:
        """Those whose rank is seen, as the rows take them."""
        return tuple(glimpsed.ranked_cards(one_deal((), seen)[1], self.partial)[0].tolist())

    def shown(self, players: Ints, seen: Ints) -> SimpleNamespace:
        """The features that its rows go by."""
        own = self.game.playbook.features(players, glimpsed.ranked_cards(seen, self.partial))
        return SimpleNamespace(**own._asdict(), **glimpsed.glimpse_features(seen, self.partial))

    def actions(self, row: Row) -> tuple[Action, ...]:
        """Those of its street, in order of stake."""
        return tuple(self.game.streets[row.street].labels)

    def known_places(self, street: int) -> list[int]:
        """Of the board's cards that it looks at on that street."""
        return known_places(self.game, street, self.flashed)

    def rungs_from(self, row: Row, line: int) -> Ints:
        """By place on the row's scale: 0 just makes the line, and -1 just misses it."""
        if row.scale:
            return np.arange(len(row.scale.rungs)) - line
        return rungs_from(self.game.hands, line)

    def place(self, players: Ints, seen: Ints, boards: Ints, street: int = 0) -> Places:
        """`boards` are whole, though only the cards that are known by then are looked at."""
        if stated := self.game.playbook.stated:
            board = boards[:, self.known_places(street)]
            return stated.place(self.rows, players, seen, board, street)
        rows, lines = self.row_for(players, seen), self.lines(players, seen)
        return Places(rows, self.game.strengths(players), lines[:, 1:-1])

    def stakes(self, players: Ints, seen: Ints, boards: Ints) -> Ints:
        """What each hand has bet in the end; 0 for a fold."""
        if stated := self.game.playbook.stated:
            return stated.stakes(self.game, self.rows, (players, seen, boards), self.flashed)
        stakes = np.array([action.stake for action in self.game.actions])
        return stakes[self.play(players, self.game.strengths(players), seen)]

    def row_for(
        self, players: Ints, seen: Ints, boards: Ints | None = None, street: int = 0
    ) -> Ints:
        if self.game.playbook.stated:
            return self.place(players, seen, seen[:, :0] if boards is None else boards, street).rows
        shown = self.shown(players, seen)
        return np.asarray(np.argmax([row.pattern.fits(shown) for row in self.rows], axis=0))

    def play(self, players: Ints, strengths: Ints, seen: Ints) -> Ints:
        """For each row of cards, the action's place among those of a game with one street."""
        shown, plays = self.shown(players, seen), np.zeros(len(players), np.int64)
        for row in self.rows:
            if len(here := np.flatnonzero(row.pattern.fits(shown))):
                theirs, mine = rows_of(shown, here), strengths[here]
                for place, threshold in enumerate(row.thresholds, 1):
                    plays[here[mine >= threshold.strengths(theirs)]] = place
        return plays

    def lines(self, players: Ints, seen: Ints) -> Ints:
        """[deal, action]: the weakest strength for each action, then the end of the strengths.

        The card takes an action from its line up to the next, so two equal lines skip one.
        """
        shown = self.shown(players, seen)
        lines = np.zeros((len(players), len(self.game.actions) + 1), np.int64)
        lines[:, -1] = len(self.game.hands.values)
        for row in self.rows:
            if len(here := np.flatnonzero(row.pattern.fits(shown))):
                theirs = rows_of(shown, here)
                for place, threshold in enumerate(row.thresholds, 1):
                    lines[here, place] = threshold.strengths(theirs)
        return np.minimum.accumulate(lines[:, ::-1], axis=1)[:, ::-1]

    def label(self, row: Row) -> str:
        """What the dealer shows, as it is printed."""
        glimpses = glimpsed.glimpse_words(row.pattern, self.known, self.partial)
        if self.partial and not self.ranked:
            return (glimpses or "any glimpse").capitalize()
        own = self.game.playbook.wording.label(row.pattern, self.ranked)
        return f"{own}, {glimpses}" if glimpses else own

    def conditions(self, row: Row) -> list[str]:
        """The parts of that, as they read after "the dealer shows"."""
        glimpses = glimpsed.glimpse_words(row.pattern, self.known, self.partial)
        if self.partial and not self.ranked:
            return [glimpses or "any glimpse"]
        own = self.game.playbook.wording.conditions(row.pattern, self.ranked)
        return [*own, glimpses] if glimpses else own

    def facts(self, row: Row, player: Cards, seen: Cards) -> dict[Feature, str]:
        """Clauses that are true of what was seen, by the feature that each settles."""
        facts = self.game.playbook.wording.facts(row.pattern, player, self.ranked_cards(seen))
        counts = glimpsed.glimpse_features(one_deal(player, seen)[1], self.partial)
        exact = replace(row.pattern, **{name: (int(x[0]),) * 2 for name, x in counts.items()})
        told = glimpsed.glimpse_fact(exact, self.known, self.partial)
        return facts | {Feature(name): told for name in counts}

    def threshold_words(self, row: Row) -> list[ThresholdWords]:
        wording = self.game.playbook.wording
        return [wording.threshold(each, row.pattern, self.ranked) for each in row.taught]

    def texts(self, row: Row) -> tuple[str, ...]:
        """The row as it is printed: what the dealer shows, then each threshold."""
        return self.label(row), *(words.label for words in self.threshold_words(row))

    def glossary(self, rows: Iterable[Row]) -> dict[str, Term]:
        """The terms that those rows use, by code. One that names a rank takes the first row's."""
        terms: dict[str, Term | None] = {}
        for row in rows:
            own = self.game.playbook.wording.terms(row.pattern, row.taught, self.ranked)
            own |= glimpsed.glimpse_terms(row.pattern, self.known, self.partial)
            terms |= {code: terms.get(code) or term for code, term in own.items()}
        return {code: term for code, term in terms.items() if term}

    def as_json(self) -> str:
        """A line for each row, example and column."""
        lists: dict[str, Iterable[Any]] = {
            "rows": ([row.pattern.spans, *map(astuple, row.thresholds)] for row in self.rows),
            "examples": (each.as_json() for each in self.examples),
            "columns": self.columns,
        }
        worth = "gives_up"
        if self.game.playbook.stated:  # its rows are in the game's package
            lists, worth = {"examples": lists["examples"]}, "earns"
        figures = {name: getattr(self, name) for name in (worth, "standard_error", "gains")}
        parts = [f'"{name}": {json.dumps(value)}' for name, value in figures.items()]
        for name, items in lists.items():
            parts.append('"{}": [\n{}\n]'.format(name, ",\n".join(map(json.dumps, items))))
        return "{" + ",\n".join(parts) + "}\n"

    def filled(self, text: str) -> Self:
        """A blank card with what `as_json` wrote."""

        def threshold(category: int, ranks: list[int], anchor: str | None, above: int) -> Threshold:
            return book.threshold(category, tuple(ranks), Anchor(anchor) if anchor else None, above)

        def row(spans: dict[str, list[int]], *lines: Any) -> Row:
            pattern = book.pattern(**{name: (low, high) for name, (low, high) in spans.items()})
            return Row(pattern, tuple(threshold(*each) for each in lines))

        book, stored = self.game.playbook, json.loads(text)
        card = replace(
            self,
            standard_error=float(stored["standard_error"]),
            examples=tuple(map(Example.from_json, stored["examples"])),
            gains=tuple(stored["gains"]),
        )
        if book.stated:
            rows = book.stated.rows(self.known, self.flashed)
            return replace(card, rows=rows, earns=float(stored["earns"]))
        return replace(
            card,
            rows=tuple(row(*each) for each in stored["rows"]),
            gives_up=float(stored["gives_up"]),
            columns=tuple(map(MapColumn.from_json, stored["columns"])),
        )


def strengths_so_far(game: Game, players: Ints, turned: Ints) -> Ints:
    """On the game's order of hands, even of too few cards for a whole one."""
    stated = game.playbook.stated
    return stated.strengths(np.hstack([players, turned])) if stated else game.strengths(players)


def rows_of(shown: SimpleNamespace, rows: Ints) -> SimpleNamespace:
    return SimpleNamespace(**{name: feature[rows] for name, feature in vars(shown).items()})


def card_file(card: StrategyCard) -> str:
    """Among the resources."""
    return table_file(card.game.key, f"{CARDS}/{card.name}")


@lru_cache(maxsize=128)
def shipped_card(blank: StrategyCard) -> StrategyCard | None:
    """Every card for whole cards is shipped, and those for the usual glimpses."""
    path = fcpresources.path(card_file(blank))
    return blank.filled(path.read_text(encoding="utf-8")) if path.exists() else None


def strategy_card(
    game: Game,
    known: int,
    short: bool = False,
    partial: Kinds = (),
    flashed: BoardFlash | None = None,
) -> StrategyCard:
    """One that is shipped. `derivation.derive` makes any other."""
    if card := shipped_card(StrategyCard.blank(game, known, short, partial, flashed)):
        return card
    raise InputError("the card for these glimpses has not been made yet")
