"""Strategy cards in words."""

from fcpengine.cycle import exact_edge, read_tally
from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.reads import ReadKind
from fcpengine.strategy import Example, StrategyCard, glimpse_lines
from fcptrainer.text.game import cards_text, exposure_name
from fcptrainer.text.grammar import mid_sentence, sentence_case
from fcptrainer.text.numbers import edge, sampled_edge
from fcptrainer.text.sheet import Sheet

EXAMPLES, NOTHING_FOLDED = "An example of each row", "None: never fold"
_GLIMPSES = {"pip": "A pip card, 2 to 10", "paint": "Paint: J, Q or K", "A?": "An ace"}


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
    return Sheet(title(card), _headers(card.game), [card.texts(row) for row in card.rows])


def glimpse_sheet(card: StrategyCard) -> Sheet | None:
    """To go with the card for one hole card, where the game is solved for a glimpse of it."""
    game = card.game
    if card.known != game.up_cards + 1 or ReadKind.PIP not in game.solved_reads:
        return None
    lines = glimpse_lines(game, ReadKind.PIP).items()
    rows = [(_GLIMPSES[read.text], sentence_case(line_text(game, line))) for read, line in lines]
    earns = edge(read_tally(game, ReadKind.PIP).edge, 3)
    return Sheet(f"If you can tell only ace, paint or pip: earns {earns}", _headers(game), rows)


def line_text(game: Game, strength: int) -> str:
    """The weakest hand to play: `K-9-2`, `any straight`."""
    value = game.hands.values[strength]
    if strength in game.hands.starts:
        return f"any {value.category.label.lower() if strength else 'hand'}"
    return "a suited " * (value.category.name == "FLUSH") + value.spelled


def _headers(game: Game) -> tuple[str, ...]:
    return "Dealer shows", *(f"{game.labels[action]} with at least" for action in game.actions[1:])
