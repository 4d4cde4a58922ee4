"""A row of a strategy card, in words for someone who has never seen one."""

import re

from fcpengine import Action
from fcpengine.cards import Cards
from fcpengine.playbook import one_deal
from fcpengine.strategy import Pattern, StrategyCard
from fcptrainer.common.grammar import listed, mid_sentence, sentence_case

_TAKE_A, _TAKE_THE, _ANY_HAND = ("pair", "flush", "higher pair"), "same", "any hand"


def row_lines(card: StrategyCard, place: int) -> dict[Action, str]:
    """The weakest hand for each action, less any action that the next leaves no hands for."""
    weakest = card.texts(card.rows[place])[1:]
    steps = zip(card.game.actions[1:], weakest, [*weakest[1:], ""], strict=True)
    return {action: hand for action, hand, above in steps if hand != above}


def line_words(card: StrategyCard, action: Action, weakest: str) -> str:
    """`Raise 3 with a pair of 9s or better`."""
    hand, comma, rest = mid_sentence(weakest).partition(",")
    article = "a " if hand.startswith(_TAKE_A) else "the " if hand.startswith(_TAKE_THE) else ""
    better = "," * hand.endswith("card") + " or better" * (hand != _ANY_HAND)
    verb = card.game.labels[action] + " with" * (not card.game.has_one_line)
    return f"{verb} {article}{hand}{better}{comma}{rest}"


def row_sentence(card: StrategyCard, place: int) -> str:
    shows, lines = listed(card.rows[place].pattern.conditions(card.known)), row_lines(card, place)
    plays = ", and ".join(mid_sentence(line_words(card, *line)) for line in lines.items())
    plays = re.sub(r"his rank with (\w+-\w+)", r"\g<0> (Q-\1, K-\1 or A-\1)", plays)
    fold = " Fold anything less." * (_ANY_HAND not in plays)
    return f"When the dealer shows {shows}: {plays}.{fold}"


def row_terms(card: StrategyCard, place: int) -> dict[str, str]:
    return card.game.playbook.glossary("; ".join(card.texts(card.rows[place])), card.known)


def terms_html(terms: dict[str, str], run_on: bool = False) -> str:
    lines = [f"<b>{sentence_case(term)}:</b> {meaning}" for term, meaning in terms.items()]
    if run_on:
        return " &nbsp; ".join(lines)
    return "".join(f"<p style='margin: 2px 0 0'>{line}</p>" for line in lines)


def row_of(card: StrategyCard, player: Cards, seen: Cards) -> int:
    return int(card.row_for(*one_deal(player, seen))[0])


def why_row(card: StrategyCard, player: Cards, seen: Cards, chosen: int | None = None) -> str:
    """Why these cards are in their row; or if another was chosen, what rules that one out."""
    right = card.rows[row_of(card, player, seen)].pattern
    facts = right.facts(player, seen)
    if chosen is None or (wrong := card.rows[chosen].pattern) == right:
        return sentences([facts[name] for name in telling(right) if name in facts])
    shown = card.game.playbook.features(*one_deal(player, seen))
    spans = vars(wrong).items()
    missed = next(name for name, (low, high) in spans if not low <= getattr(shown, name) <= high)
    rows = f"so the row is “{right.label(card.known)}”, not “{wrong.label(card.known)}”"
    return sentences([f"{facts[missed]}, {rows}"])


def telling(pattern: Pattern) -> list[str]:
    """The features that it asks about."""
    anything = vars(type(pattern)())
    return [name for name, span in vars(pattern).items() if span != anything[name]]


def sentences(facts: list[str]) -> str:
    """None starts with a rank, which after a full stop would read as a decimal."""
    worded = ("the " * bool(re.match(r"\d|[JQKA]\b", fact)) + fact for fact in dict.fromkeys(facts))
    return " ".join(f"{sentence_case(fact)}." for fact in worded)
