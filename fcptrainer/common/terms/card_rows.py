"""The rows of the card that is being learned, which name everything that is taught.

Their codes are stored, so a card's rows must keep their order and meaning.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from fcpengine import Action
from fcpengine.errors import InputError
from fcpengine.games import Game, game_named
from fcpengine.playbook import Pattern, Row, Threshold, ThresholdWords
from fcpengine.reads import Kinds, ReadKind
from fcpengine.simulation import Sight, Worth
from fcpengine.steps import Steps, portion
from fcpengine.strategy import CARD, StrategyCard, sides_of
from fcpengine.streets import BoardFlash
from fcptrainer.common.game_words import card_name, card_title
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.common.kept_cards import card_at_hand, obtain
from fcptrainer.common.terms.viewing import View, Viewing

_SHORT, _FULL, _GLIMPSE = "short", "full", "glimpse"


class CardId(NamedTuple):
    """Which strategy card. One for glimpses has rows only once it `is_at_hand`."""

    game_key: str
    known: int
    short: bool = False
    partial: Kinds = ()
    flashed: BoardFlash | None = None

    @classmethod
    def of(cls, game: Game, sight: Sight, standard: str) -> Self | None:
        """Under best play, the easier card. None where even the up-card is hidden."""
        if sight.known not in game.playbook.card_exposures:
            return None
        blank = StrategyCard.blank(
            game, sight.known, standard != CARD, sight.partial, sight.flashed
        )
        return cls(game.key, blank.known, blank.short, blank.partial, blank.flashed)

    @classmethod
    def covering(cls, game: Game, sight: Sight, standard: str) -> Self | None:
        """The same, but None until it is at hand."""
        card = cls.of(game, sight, standard)
        return card if card and card.is_at_hand else None

    @classmethod
    def parse(cls, game_key: str, known: str, variety: str) -> Self:
        flashed = next((flash for flash in BoardFlash if flash == variety), None)
        named = {**dict.fromkeys((_SHORT, _FULL, *BoardFlash), ()), _GLIMPSE: (ReadKind.PIP,)}
        kinds = named[variety] if variety in named else tuple(map(ReadKind, variety.split(",")))
        blank = StrategyCard.blank(
            game_named(game_key), int(known), variety == _SHORT, kinds, flashed
        )
        return cls(game_key, blank.known, blank.short, blank.partial, flashed)

    @property
    def variety(self) -> str:
        """As it is stored, after `known`."""
        if (self.known, self.partial) == (1, (ReadKind.PIP,)):
            return _GLIMPSE
        return ",".join(self.partial) or self.flashed or (_SHORT if self.short else _FULL)

    @property
    def game(self) -> Game:
        return game_named(self.game_key)

    @property
    def blank(self) -> StrategyCard:
        return StrategyCard(self.game, self.known, self.short, self.partial, self.flashed)

    @property
    def is_at_hand(self) -> bool:
        return card_at_hand(self.blank) is not None

    @property
    def strategy(self) -> StrategyCard:
        return self.under(self.game)

    def under(self, rules: Game) -> StrategyCard:
        """Its rows are the same under every Ante Bonus, but not its edge."""
        if card := card_at_hand(
            StrategyCard(rules, self.known, self.short, self.partial, self.flashed)
        ):
            return card
        raise InputError("the card for these glimpses has not been made yet")

    @property
    def sight(self) -> Sight:
        return Sight(self.known, self.partial, flashed=self.flashed)

    @property
    def viewing(self) -> Viewing:
        """The plainest under which it is played."""
        return Viewing((View(self.sight),), game_key=self.game_key)

    @property
    def name(self) -> str:
        """As it reads after "the"."""
        return card_name(self.blank)

    @property
    def title(self) -> str:
        return card_title(self.blank)

    @property
    def rows(self) -> list["CardRow"]:
        return [CardRow(self, place) for place in range(len(self.strategy.rows))]


class CardRow(NamedTuple):
    card: CardId
    place: int

    @property
    def data(self) -> Row:
        return self.card.strategy.rows[self.place]

    @property
    def street(self) -> int:
        return self.data.street

    @property
    def actions(self) -> tuple[Action, ...]:
        """Those of its street, in order of stake."""
        card = self.card.strategy
        return card.actions(card.rows[self.place])

    @property
    def pattern(self) -> Pattern:
        """What the dealer must show. Ask this about the row, and never its label."""
        return self.data.pattern

    @property
    def texts(self) -> tuple[str, ...]:
        """What the dealer shows, then the weakest hand for each action after the fold."""
        return self.card.strategy.texts(self.data)

    @property
    def label(self) -> str:
        """With its street, in a game that has several."""
        own, street = self.card.strategy.label(self.data), self.card.game.streets[self.street].title
        return f"{street}: {mid_sentence(own)}" if street else own

    @property
    def code(self) -> str:
        return f"row {self.card.known} {self.card.variety} {self.place}"

    @property
    def sides(self) -> list[tuple["Line", bool]]:
        """Each line, and whether above it, where there are hands. First found on a worker."""
        own = (side for side in sides_of(self.card.strategy) if side.row == self.place)
        return [(Line(self, side.place), side.above) for side in own]

    @property
    def lines(self) -> list["Line"]:
        return list(dict.fromkeys(line for line, _ in self.sides))


class Line(NamedTuple):
    """One threshold of a row: the weakest hand for one action."""

    row: CardRow
    place: int  # among the row's thresholds

    @property
    def action(self) -> Action:
        """What is done from the line up."""
        return self.row.actions[self.place + 1]

    @property
    def threshold(self) -> Threshold:
        return self.row.data.taught[self.place]

    @property
    def words(self) -> ThresholdWords:
        return self.row.card.strategy.threshold_words(self.row.data)[self.place]

    @property
    def weakest(self) -> str:
        """As the card prints it."""
        return self.words.label

    @property
    def label(self) -> str:
        return self.row.label

    @property
    def code(self) -> str:
        return f"{self.row.code} {self.place}"

    @property
    def is_at_hand(self) -> bool:
        """Records from another PC may name a card that has not been made on this one."""
        return self.row.card.is_at_hand and self.row.place < len(self.row.card.strategy.rows)


def cards_of(game: Game) -> list[CardId]:
    """For cards that are seen whole, each short one first; then for a glimpse that is solved."""
    book = game.playbook
    cards = [
        CardId(game.key, known, short, flashed=flashed)
        for known in book.card_exposures
        for short in (True, False)
        if not short or known in book.short_exposures
        for flashed in (None, *(game.board_flashes if known > game.up_cards else ()))
    ]
    if ReadKind.PIP in game.solved_reads:
        cards.append(CardId(game.key, game.up_cards + 1, partial=(ReadKind.PIP,)))
    return cards


def cards_for(viewing: Viewing, standard: str) -> list[CardId]:
    """One for each view, the commonest first; then for the hands on which nothing shows."""
    return list(filter(None, (CardId.of(viewing.game, x, standard) for x in viewing.shares)))


def worth_by_cards(viewing: Viewing, game: Game, standard: str) -> Worth | None:
    """What playing by them earns, under that game's bonus. None unless they are all at hand."""
    cards = cards_for(viewing, standard)
    if not cards or not all(card.is_at_hand for card in cards):
        return None
    parts = list(zip((card.under(game) for card in cards), viewing.shares.values(), strict=True))
    edge = sum(card.edge * share for card, share in parts)
    return Worth(edge, sum(card.standard_error * share for card, share in parts))


def cards_on_offer(viewing: Viewing, standard: str) -> list[CardId]:
    """The viewing's own that are at hand, and then the game's others."""
    own = [card for card in cards_for(viewing, standard) if card.is_at_hand]
    return list(dict.fromkeys([*own, *cards_of(viewing.game)]))


def make_cards(cards: Sequence[CardId]) -> Steps[None]:
    """Those that are not at hand yet."""
    missing = [card for card in cards if not card.is_at_hand]
    for done, card in enumerate(missing):
        yield from portion(obtain(card.blank), done / len(missing), (done + 1) / len(missing))


def all_lines(cards: Iterable[CardId]) -> list[Line]:
    """Even those with no hand on either side."""
    rows = (row for card in cards for row in card.rows)
    return [Line(row, place) for row in rows for place in range(len(row.data.thresholds))]
