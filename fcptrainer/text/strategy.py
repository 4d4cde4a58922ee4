"""Strategy cards in words."""

from fcpengine.cycle import exact_edge
from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.reads import ReadKind
from fcpengine.strategy import StrategyCard, glimpse_card
from fcptrainer.text.game import card_title
from fcptrainer.text.grammar import mid_sentence, sentence_case
from fcptrainer.text.numbers import edge, sampled_edge
from fcptrainer.text.sheet import Sheet

EXAMPLES = "An example of each row"
PICTURE_KEY = (
    "Under each rule is a hand that meets it, and beside that, one that falls just short. They "
    "are only examples: a rank that the rule does not name may be lower."
)


def title(card: StrategyCard) -> str:
    return card_title(card.game, card.known, card.short, _is_glimpsed(card))


def printed_title(card: StrategyCard) -> str:
    """The program's name, at the foot of the page, already names its first game."""
    named = card.game.title != DEFAULT_GAME.title
    return f"{card.game.title} {mid_sentence(title(card))}" if named else title(card)


def worth(card: StrategyCard) -> str:
    best, bonus = edge(exact_edge(card.game, card.known), 3), f"({card.game.bonus} bonus)"
    if not card.gives_up and not card.standard_error:
        return f"This card is exact: it earns {best} of the ante, the same as best play {bonus}."
    if _is_glimpsed(card):
        return (
            f"It earns {edge(card.edge, 3)} of the ante, and seeing the whole card {best} {bonus}."
        )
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
    return " ".join([*find, f"{plays.capitalize()}; otherwise fold."])


def card_terms(card: StrategyCard) -> dict[str, str]:
    printed = "; ".join(text for row in card.rows for text in card.texts(row))
    return card.game.playbook.glossary(printed, card.known)


def terms_text(card: StrategyCard) -> list[str]:
    return [sentence_case(f"{term}: {means}") for term, means in card_terms(card).items()]


def card_sheet(card: StrategyCard) -> Sheet:
    return Sheet(title(card), _headers(card.game), list(map(card.texts, card.rows)))


def companion(card: StrategyCard) -> StrategyCard | None:
    """To go with the card for one hole card, where the game is solved for a glimpse of it."""
    game = card.game
    has_one = card.known == game.up_cards + 1 and ReadKind.PIP in game.solved_reads
    return glimpse_card(game) if has_one and not _is_glimpsed(card) else None


def _headers(game: Game) -> tuple[str, ...]:
    return "Dealer shows", *(f"{game.labels[action]} with at least" for action in game.actions[1:])


def _is_glimpsed(card: StrategyCard) -> bool:
    return card.seen_as is not ReadKind.CARD
