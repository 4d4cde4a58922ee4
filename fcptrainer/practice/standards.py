"""Which card a player is graded by, as the table offers the choice."""

from fcpengine.games import Game
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD
from fcptrainer.common.deal import Deal, card_covering
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.terms.card_rows import CardId, Variety

NO_RULE_TO_LEARN = "No card covers such glimpses, so expect some misses: there is no rule to learn."


def choices(game: Game) -> dict[str, str]:
    """The easiest first."""
    if game.playbook.short_card_known is None:
        return {CARD: "Strategy card", OPTIMAL: "Best play"}
    return {SHORT_CARD: "Short card", CARD: "Full card", OPTIMAL: "Best play"}


def easiest_card(game: Game) -> str:
    """The standard whose rows are the ones that are shown under best play."""
    return next(iter(choices(game)))


def standard_with(card: CardId, standard: str) -> str:
    """The same standard, unless it uses another card for that exposure."""
    if CardId.covering(card.viewing, standard) == card:
        return standard
    return standard_of(card)


def standard_of(card: CardId) -> str:
    return SHORT_CARD if card.variety is Variety.SHORT else CARD


def uncovered(deal: Deal) -> str:
    """Says so if no card covers what was seen."""
    if card_covering(deal.viewing, len(deal.seen), deal.standard):
        return ""
    seen = exposure_name(deal.game, len(deal.seen)).lower()
    if any(read.is_partial for read in deal.seen):
        seen = "this glimpse"
    elif not deal.seen:
        seen = "a hidden up-card"
    return f"No strategy card covers {seen}, so you are graded by best play."


def stand_in(deal: Deal) -> str:
    """Says what the hand goes by, if the card that was chosen does not cover it."""
    card = deal.card
    if card is None:
        return uncovered(deal)
    if deal.standard in (OPTIMAL, standard_of(card)):
        return ""
    seen = exposure_name(deal.game, card.known).lower()
    return f"There is no short card for {seen}, so this hand goes by the {card.name}."


def now_graded_by(game: Game, standard: str) -> str:
    name = choices(game)[standard].lower()
    return f"You opened the {name}, so you are now graded by it. Press G to change that."
