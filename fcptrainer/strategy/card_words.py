"""Strategy cards in words."""

from collections.abc import Iterable

from fcpengine.cycle import exact_edge, solved_views
from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.playbook import Term
from fcpengine.strategy import StrategyCard
from fcptrainer.common.game_words import card_title
from fcptrainer.common.grammar import mid_sentence, sentence_case
from fcptrainer.common.numbers import edge, sampled_edge
from fcptrainer.common.sheet import Sheet
from fcptrainer.strategy.row_words import play_text, sections_of

EXAMPLES = "An example of each row"
SUITED_FIRST = "With no pair, look first for suited cards."


def picture_key(game: Game) -> str:
    key = "Under each rule is a hand that meets it, and one that falls just short."
    return key if game.playbook.stated else f"{key} Ringed cards decide."


def printed_title(card: StrategyCard) -> str:
    """The program's name, in the page's footer, already names its first game."""
    named = card.game.title != DEFAULT_GAME.title
    return f"{card.game.title} {mid_sentence(card_title(card))}" if named else card_title(card)


def hand_order(game: Game) -> str:
    kinds = sorted(game.hands.categories, reverse=True)
    return f"Hands, best first: {', '.join(kind.label.lower() for kind in kinds)}."


def worth(card: StrategyCard) -> str:
    game, error = card.game, card.standard_error
    bonus = f"({game.bonus.name} {game.bonus})"
    earns = sampled_edge(card.edge, error, 3) if error else edge(card.edge, 3)
    own = f"Your edge with this card is {earns} of the ante"
    if card.known > game.up_cards:
        own = f"If you see this much on every hand, {mid_sentence(own)}"
    if not card.gives_up and not error:
        return f"{own}: no play does better {bonus}."
    if (card.known, card.flashed) not in solved_views(game):
        return f"{own} {bonus}."
    best = edge(exact_edge(game, card.known, card.flashed), 3)
    against = "Seen clearly, those cards would earn" if card.partial else "With best play it is"
    return f"{own}. {against} {best} {bonus}."


def steps(card: StrategyCard) -> list[str]:
    """How to use it."""
    game = card.game
    if game.playbook.stated:
        return [
            "At each decision, take the first row that fits.",
            "Bet if you have what it asks for. You bet only once.",
            "If not, check; on the river, fold.",
        ]
    play = "Make the biggest raise that your hand is good for."
    if game.has_one_line:
        play = f"{game.labels[game.actions[1]]} if you have the hand named here, or better."
    then = [play, "Fold anything less."]
    if not card.known:
        return then
    find = f"Find the row for the dealer’s {'cards' if card.known > 1 else 'card'}"
    find += ", up-card included." if 0 < game.up_cards < card.known else "."
    if any(row.pattern.is_suited for row in card.rows):
        find += f" {SUITED_FIRST}"
    return [find, *then]


def how_to_read(card: StrategyCard) -> str:
    return " ".join(steps(card))


def card_terms(card: StrategyCard) -> list[Term]:
    return list(card.glossary(card.rows).values())


def terms_of(cards: Iterable[StrategyCard]) -> list[Term]:
    """Each once, with one example; but a word that changes its meaning comes again."""
    first: dict[str, Term] = {}
    used = []
    for card in cards:
        for code, term in card.glossary(card.rows).items():
            if first.setdefault(code, term).name == term.name:
                used.append(term)
    return list(dict.fromkeys(used))


def new_terms(card: StrategyCard, place: int) -> list[Term]:
    """Those of the card that are first met in this row."""
    earlier, own = card.glossary(card.rows[:place]), card.glossary([card.rows[place]])
    return [term for code, term in own.items() if code not in earlier]


def terms_text(card: StrategyCard) -> list[str]:
    return [sentence_case(f"{name}: {meaning}") for name, meaning in card_terms(card)]


def card_sheet(card: StrategyCard) -> Sheet:
    if card.game.playbook.stated:
        rows = [
            (
                street if place == places[0] else "",
                card.label(card.rows[place]),
                play_text(card, place),
            )
            for street, places in sections_of(card).items()
            for place in places
        ]
        return Sheet(card_title(card), ("When", "First row that fits", "Play"), rows)
    return Sheet(card_title(card), _headers(card.game), list(map(card.texts, card.rows)))


def _headers(game: Game) -> tuple[str, ...]:
    return "Dealer shows", *(f"{game.labels[action]} with at least" for action in game.actions[1:])
