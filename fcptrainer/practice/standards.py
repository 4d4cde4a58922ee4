"""Which card a player is graded by, as the table offers the choice."""

from fcpengine.games import Game
from fcpengine.strategy import CARD, SHORT_CARD
from fcptrainer.terms.rows import CardId, Variety


def easiest_card(game: Game) -> str:
    """The standard whose rows are the ones that are shown under best play."""
    return CARD if game.playbook.short_card_known is None else SHORT_CARD


def standard_with(card: CardId, standard: str) -> str:
    """The same standard, unless it uses another card for that exposure."""
    if CardId.covering(card.viewing, standard) == card:
        return standard
    return SHORT_CARD if card.variety is Variety.SHORT else CARD
