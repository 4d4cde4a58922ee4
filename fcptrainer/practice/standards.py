"""Which card a player is graded by, as the table offers the choice."""

from fcpengine.games import Game
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.card_rows import CardId


def choices(game: Game) -> dict[str, str]:
    """The easiest first."""
    if not game.playbook.short_exposures:
        return {CARD: "Strategy card", OPTIMAL: "Best play"}
    return {SHORT_CARD: "Short card", CARD: "Full card", OPTIMAL: "Best play"}


def easiest_card(game: Game) -> str:
    """The standard whose rows are the ones that are shown under best play."""
    return next(iter(choices(game)))


def standard_with(card: CardId, standard: str) -> str:
    """The same standard, unless it uses another card for that exposure."""
    if CardId.of(card.game, card.sight, standard) == card:
        return standard
    return standard_of(card)


def standard_of(card: CardId) -> str:
    """The easiest under which it is used."""
    return next(x for x in choices(card.game) if CardId.of(card.game, card.sight, x) == card)


def uncovered(deal: Deal) -> str:
    """Says so if no card covers what was seen."""
    if CardId.covering(deal.game, deal.sight, deal.standard):
        return ""
    why = "This view’s card has not been made" if deal.seen else "No card covers a hidden up-card"
    return f"{why}, so you are graded by best play."
