"""A row of a strategy card, in words for someone who has never seen one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fcpengine import Action
from fcpengine.cards import Cards
from fcpengine.playbook import Term, Threshold, ThresholdWords, one_deal
from fcpengine.strategy import StrategyCard
from fcptrainer.common.grammar import listed, mid_sentence, sentence_case


class Rule(NamedTuple):
    """One play of a row, and the weakest hand that makes it."""

    action: Action
    threshold: Threshold
    words: ThresholdWords


def row_rules(card: StrategyCard, place: int) -> list[Rule]:
    """One for each action after the fold, less any that the next leaves no hands for."""
    row = card.rows[place]
    rules = map(Rule, card.actions(row)[1:], row.taught, card.threshold_words(row))
    bolder = [*row.taught[1:], None]
    return [rule for rule, above in zip(rules, bolder, strict=True) if rule.threshold != above]


def rule_text(card: StrategyCard, rule: Rule) -> str:
    """`Raise 3 with a pair of 9s or better`."""
    verb = card.game.labels[rule.action]
    if rule.threshold.is_never:
        (street,) = (each for each in card.game.streets if rule.action in each.labels)
        return f"Always {street.labels[street.passive].lower()}"
    if rule.threshold.is_any_hand and rule.words.is_complete:
        return f"Always {verb.lower()}"
    hand = rule.words.phrase if rule.threshold.is_any_hand else rule.words.or_better
    return f"{verb} {hand}" if card.game.has_one_line else f"{verb} with {hand}"


def rule_texts(card: StrategyCard, rule: Rule) -> tuple[str, ...]:
    """The rule in full, and then ever shorter, for narrow places."""
    forms = rule.words.shortenings
    texts = [rule_text(card, rule._replace(words=words)) for words in forms]
    if rule.words.ends_with_his_card:
        texts.append(f"{card.game.labels[rule.action]}: {forms[-1]._replace(article='').or_better}")
    return tuple(texts)


def row_heading(card: StrategyCard, place: int) -> str:
    """When the row applies, for above a picture that gives its plays."""
    row = card.rows[place]
    if row.scale:
        return f"{card.game.streets[row.street].title}: {mid_sentence(card.label(row))}"
    return f"When the dealer shows {listed(card.conditions(row))}"


def row_sentence(card: StrategyCard, place: int) -> str:
    row, rules = card.rows[place], row_rules(card, place)
    if row.scale:
        street, line = card.game.streets[row.street], rules[0].threshold
        rest = f" Otherwise {street.labels[street.passive].lower()}."
        said = f"{row_heading(card, place)}. {rule_text(card, rules[0])}."
        return said if line.is_any_hand or line.is_never else said + rest
    plays = ", and ".join(mid_sentence(rule_text(card, rule)) for rule in rules)
    sentence = f"{row_heading(card, place)}: {plays}."
    return sentence if rules[0].threshold.is_any_hand else f"{sentence} Fold anything less."


def sections_of(card: StrategyCard) -> dict[str, list[int]]:
    """The places of its rows, by the title of their street. A game's only street has no title."""
    return {
        street.title: [place for place, row in enumerate(card.rows) if row.street == at]
        for at, street in enumerate(card.game.streets)
    }


def play_text(card: StrategyCard, place: int) -> str:
    """Of a row that has one line."""
    return rule_text(card, row_rules(card, place)[-1])


def row_terms(card: StrategyCard, place: int) -> list[Term]:
    return list(card.glossary([card.rows[place]]).values())


def unbroken(text: str) -> str:
    """With word joiners, so that no line ends inside ranks like `J-Q-K-A`."""
    return re.sub(r"(?<=[0-9JQKA]-)(?=[0-9JQKA])", "\u2060", text)


def terms_html(terms: Iterable[Term], run_on: bool = False) -> str:
    lines = [f"<nobr><b>{sentence_case(name)}:</b></nobr> {meaning}" for name, meaning in terms]
    lines = list(map(unbroken, lines))
    if run_on:
        return " &nbsp; ".join(lines)
    return "".join(f"<p style='margin: 2px 0 0'>{line}</p>" for line in lines)


def row_of(card: StrategyCard, player: Cards, seen: Cards) -> int:
    return int(card.row_for(*one_deal(player, seen))[0])


def why_row(card: StrategyCard, player: Cards, seen: Cards, chosen: int | None = None) -> str:
    """Why these cards are in their row; or if another was chosen, what rules that one out."""
    right = card.rows[row_of(card, player, seen)]
    facts = card.facts(right, player, seen)
    if chosen is None or (wrong := card.rows[chosen]) == right:
        return sentences(facts[feature] for feature in right.pattern.spans if feature in facts)
    shown, spans = card.shown(*one_deal(player, seen)), wrong.pattern.spans.items()
    missed = next(name for name, (low, high) in spans if not low <= getattr(shown, name) <= high)
    rows = f"so the row is “{card.label(right)}”, not “{card.label(wrong)}”"
    return sentences([f"{facts[missed]}, {rows}"])


def sentences(clauses: Iterable[str]) -> str:
    """Each once. None may start with a rank, which after a full stop would read as a decimal."""
    return " ".join(f"{sentence_case(clause)}." for clause in dict.fromkeys(clauses))
