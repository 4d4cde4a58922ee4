"""Strategy cards in words."""

from fcpengine.cycle import exact_edge
from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.strategy import Example, StrategyCard
from fcptrainer.text.game import cards_text, exposure_name
from fcptrainer.text.grammar import mid_sentence
from fcptrainer.text.numbers import edge, sampled_edge
from fcptrainer.text.sheet import Sheet

EXAMPLES, NOTHING_FOLDED = "An example of each row", "None: never fold"


def title(card: StrategyCard) -> str:
    exposure = exposure_name(card.game, card.known).lower()
    return f"{'Short card' if card.short else 'Strategy card'}: {exposure}"


def printed_title(card: StrategyCard) -> str:
    """The program's name, at the foot of the page, already names its first game."""
    named = card.game.title != DEFAULT_GAME.title
    return f"{card.game.title} {mid_sentence(title(card))}" if named else title(card)


def worth(card: StrategyCard) -> str:
    best, bonus = edge(exact_edge(card.game, card.known), 3), f"({card.game.bonus} bonus)"
    if not card.gives_up and not card.standard_error:
        return f"This card is exact: it earns {best} of the ante, the same as best play {bonus}."
    error = card.standard_error
    earns = sampled_edge(card.edge, error, 3) if error else edge(card.edge, 3)
    return f"Played exactly, it earns {earns} of the ante. Best play earns {best} {bonus}."


def how_to_read(card: StrategyCard) -> str:
    game = card.game
    up_card = ", up-card included" if game.up_cards else ""
    find = [f"Find the row for the dealer’s cards{up_card}."] if card.known else []
    plays = "; failing that, ".join(
        f"{game.labels[action].lower()} with that hand or better" for action in game.actions[:0:-1]
    )
    printed = " ".join(text for row in card.rows for text in card.texts(row))
    terms = game.playbook.glossary(printed, card.known)
    return " ".join([*find, f"{plays.capitalize()}; otherwise fold.", *terms])


def example_headings(game: Game) -> tuple[str, str, str]:
    return "Dealer shows", f"Weakest to {game.play_wager.lower()}", "Strongest to fold"


def example_text(game: Game, example: Example) -> str:
    parts = zip(example_headings(game), example, strict=True)
    return " ".join(f"{heading}: {cards_text(cards) or 'none'}." for heading, cards in parts)


def card_sheet(card: StrategyCard) -> Sheet:
    plays = (f"{card.game.labels[action]} with at least" for action in card.game.actions[1:])
    return Sheet(title(card), ("Dealer shows", *plays), [card.texts(row) for row in card.rows])
