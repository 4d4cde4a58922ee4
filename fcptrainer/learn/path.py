"""The stages from the rules to the table, for any game. Their keys are stored."""

from enum import StrEnum
from typing import NamedTuple

from fcpengine.games import Game
from fcpengine.simulation import Sight
from fcpengine.strategy import CARD
from fcptrainer.common.game_words import sight_name
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.card_rows import CardId, CardRow, cards_for, cards_of
from fcptrainer.common.terms.dealers import ready_made_with
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.standards import easiest_card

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

    @property
    def is_optional(self) -> bool:
        """It is never today's work: the first card's lesson opens with the game in brief."""
        return self.work in (Work.RULES, Work.NORMAL_GAME)


def card_standard(game: Game, standard: str) -> str:
    """What Learn's own hands are graded by: his chosen card, or under best play the easiest."""
    return CARD if standard == CARD else easiest_card(game)


def first_card(game: Game, standard: str) -> CardId:
    """For the fewest cards that beat the game. The lessons take their pictures from it."""
    card = CardId.of(game, Sight(game.playbook.first_known), standard)
    assert card is not None
    return card


def cards_taught(viewing: Viewing, standard: str) -> list[CardId]:
    """For the dealer's hole cards, the commonest view first. One that is not made yet is skipped.

    If that leaves none, it is the game's first card.
    """
    game = viewing.game
    cards = [x for x in cards_for(viewing, standard) if x.known > game.up_cards and x.is_at_hand]
    return cards or [first_card(game, standard)]


def stages_of(viewing: Viewing, standard: str) -> list[Stage]:
    """For a dealer with that viewing."""
    game, cards = viewing.game, cards_taught(viewing, standard)
    card, normal = cards[0], CardId.of(game, viewing.unexposed, standard)
    about = f"{counted(len(card.rows), 'row')} to learn."
    own = [Stage(Work.ROWS, card, "The strategy card", about)]
    if len(viewing.views) > 1:
        own = [_for_a_view(viewing, each) for each in cards]
    extras = []
    if ready_made_with(viewing):
        about = "Only ace, picture or number."
        glimpsed = (each for each in cards_of(game) if each.partial and each not in cards)
        extras = [Stage(Work.ROWS, each, "A poor look", about) for each in glimpsed]
    if normal is not None:
        about = "How to play a careful dealer."
        stage = Stage(Work.ROWS, normal, "When nothing shows", about)
        (own if viewing.share < 100 else extras).append(stage)
    optional = [Stage(Work.RULES, card, "The rules in full", "Optional: for beginners.")]
    if len(game.streets) == 1:  # a game with several streets has no one simple rule
        about = "Optional: one simple rule."
        optional.append(Stage(Work.NORMAL_GAME, card, "The normal game", about))
    return [
        *optional,
        own[0],
        Stage(Work.MIXED, card, "Mixed hands", "Close calls from every row."),
        *own[1:],
        Stage(Work.FLASHES, card, "Flashes", "Cards that show for a moment."),
        Stage(Work.READING, card, "Your reading speed", "How quick a look is enough?"),
        Stage(Work.SPEED, card, "Table speed", "Quick looks, against a clock."),
        *extras,
        Stage(Work.READINESS, card, "Am I ready?", "Would your play win?"),
    ]


def _for_a_view(viewing: Viewing, card: CardId) -> Stage:
    share = sum(x.share for x in viewing.views if x.sight._replace(seats=0) == card.sight)
    about = f"{counted(len(card.rows), 'row')}, for {share}% of hands."
    return Stage(Work.ROWS, card, sight_name(card.game, card.sight), about)


def lessons_of(card: CardId) -> list[tuple[CardRow, ...]]:
    """Its rows, the most valuable first; or over several streets, in the order of play."""
    if len(card.game.streets) > 1:
        return [(row,) for row in card.rows]
    if len(card.rows) <= _TAUGHT_TOGETHER:
        return [tuple(card.rows)]
    gains = card.strategy.gains
    return [(row,) for row in sorted(card.rows, key=lambda row: -gains[row.place])]
