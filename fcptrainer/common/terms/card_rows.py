"""The rows of the card that is being learned, which name everything that is taught.

Their codes are stored, so a card's rows must keep their order and meaning.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from fcpengine import Action
from fcpengine.games import Game, game_named
from fcpengine.playbook import Pattern, Row, Threshold, ThresholdWords
from fcpengine.reads import ReadKind
from fcpengine.strategy import CARD, StrategyCard, glimpse_card, sides_of, strategy_card
from fcptrainer.common.game_words import card_name, card_title
from fcptrainer.common.terms.viewing import Viewing


class Variety(StrEnum):
    FULL = "full"
    SHORT = "short"
    GLIMPSE = "glimpse"  # for one card that is told only as an ace, paint or a pip


class CardId(NamedTuple):
    """Which strategy card."""

    game_key: str
    known: int
    variety: Variety = Variety.FULL

    @classmethod
    def covering(cls, viewing: Viewing, standard: str) -> Self | None:
        """For the hands of that viewing that are exposed. Under best play, the easier card."""
        game, known, partial = viewing.game, viewing.known, viewing.effective().partial
        if partial:
            glimpsed = cls(game.key, known, Variety.GLIMPSE)
            return glimpsed if partial == (ReadKind.PIP,) and glimpsed in cards_of(game) else None
        if known not in game.playbook.card_exposures:
            return None
        short = known == game.playbook.short_card_known and standard != CARD
        return cls(game.key, known, Variety.SHORT if short else Variety.FULL)

    @property
    def game(self) -> Game:
        return game_named(self.game_key)

    @property
    def strategy(self) -> StrategyCard:
        return self.under(self.game)

    def under(self, rules: Game) -> StrategyCard:
        """Its rows are the same under every Ante Bonus, but not its edge."""
        if self.variety is Variety.GLIMPSE:
            return glimpse_card(rules)
        return strategy_card(rules, self.known, self.variety is Variety.SHORT)

    @property
    def viewing(self) -> Viewing:
        """The plainest under which it is played."""
        partial = (ReadKind.PIP,) if self.variety is Variety.GLIMPSE else ()
        return Viewing(self.known - self.game.up_cards, partial, game_key=self.game_key)

    @property
    def name(self) -> str:
        """As it reads after "the"."""
        return card_name(self.game, self.variety is Variety.SHORT)

    @property
    def title(self) -> str:
        short, glimpsed = self.variety is Variety.SHORT, self.variety is Variety.GLIMPSE
        return card_title(self.game, self.known, short, glimpsed)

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
    def pattern(self) -> Pattern:
        """What the dealer must show. Ask this about the row, and never its label."""
        return self.data.pattern

    @property
    def texts(self) -> tuple[str, ...]:
        """What the dealer shows, then the weakest hand for each action after the fold."""
        return self.card.strategy.texts(self.data)

    @property
    def label(self) -> str:
        return self.card.strategy.label(self.data)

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
        return self.row.card.game.actions[self.place + 1]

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


def cards_of(game: Game) -> list[CardId]:
    book = game.playbook
    cards = [CardId(game.key, known) for known in book.card_exposures]
    if book.short_card_known is not None:
        cards.append(CardId(game.key, book.short_card_known, Variety.SHORT))
    if ReadKind.PIP in game.solved_reads:
        cards.append(CardId(game.key, game.up_cards + 1, Variety.GLIMPSE))
    return cards


def all_lines(cards: Iterable[CardId]) -> list[Line]:
    """Even those with no hand on either side."""
    rows = (row for card in cards for row in card.rows)
    return [Line(row, place) for row in rows for place in range(len(row.card.game.actions) - 1)]
