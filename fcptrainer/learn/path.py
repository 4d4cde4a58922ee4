"""The stages from the rules to the table, for any game. Their keys are stored."""

from enum import StrEnum
from typing import NamedTuple

from fcpengine.games import Game
from fcpengine.simulation import Sight
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.card_rows import CardId, CardRow, cards_of

_TAUGHT_TOGETHER = 3  # rows: a card of no more is one lesson


class Work(StrEnum):
    RULES = "rules"
    NORMAL_GAME = "normal-game"
    ROWS = "rows"
    MIXED = "mixed"
    FLASHES = "flashes"
    READING = "reading"  # this and the last are done on tabs of their own
    SPEED = "speed"
    READINESS = "readiness"


class Stage(NamedTuple):
    work: Work
    card: CardId
    title: str
    about: str

    @property
    def key(self) -> str:
        """The mixed hands are played again for another card; the rules are not read again."""
        by_card = self.work in (Work.ROWS, Work.MIXED)
        return f"{self.work} {self.card.known} {self.card.variety}" if by_card else str(self.work)

    @property
    def countdown(self) -> str:
        """Kept with a number after it, for each count of its hands still to get right."""
        return f"{self.key} left "

    @property
    def is_a_sitting(self) -> bool:
        return self.work not in (Work.READING, Work.READINESS)


def first_card(game: Game, standard: str) -> CardId:
    """The one that the path teaches: for the fewest cards that beat the game."""
    card = CardId.of(game, Sight(game.playbook.first_known), standard)
    assert card is not None
    return card


def stages_of(game: Game, standard: str) -> list[Stage]:
    card, normal = first_card(game, standard), CardId(game.key, game.up_cards)
    rows = counted(len(card.rows), "row")
    stages = [
        Stage(Work.RULES, card, "The rules", "Which hand wins, and what it pays."),
        Stage(Work.NORMAL_GAME, card, "The normal game", "One simple rule, and your first hands."),
        Stage(
            Work.ROWS,
            card,
            "The strategy card",
            f"How to use what you see: {rows} to learn.",
        ),
        Stage(Work.MIXED, card, "Mixed hands", "Close decisions from every row, in any order."),
        Stage(Work.FLASHES, card, "Flashes", "The same, when his cards show for only a moment."),
        Stage(Work.READING, card, "Your reading speed", "The shortest look that you can trust."),
        Stage(Work.SPEED, card, "Table speed", "Short looks, and a few seconds to answer."),
    ]
    for glimpsed in (each for each in cards_of(game) if each.partial):
        about = "When you can tell only ace, picture or number."
        stages.append(Stage(Work.ROWS, glimpsed, "A poor look", about))
    if normal != card and normal in cards_of(game):
        about = "How to play when the dealer is careful."
        stages.append(Stage(Work.ROWS, normal, "When nothing shows", about))
    about = "A test of what your own play would win or lose."
    return [*stages, Stage(Work.READINESS, card, "Am I ready?", about)]


def lessons_of(card: CardId) -> list[tuple[CardRow, ...]]:
    """Its rows, the most valuable first."""
    if len(card.rows) <= _TAUGHT_TOGETHER:
        return [tuple(card.rows)]
    gains = card.strategy.gains
    return [(row,) for row in sorted(card.rows, key=lambda row: -gains[row.place])]
