"""Three Card Poker's strategy cards in words."""

from collections.abc import Sequence

from fcpengine.cards import RANK_LABELS, Cards, rank_of
from fcpengine.games.three_card.patterns import Made, Pattern, Threshold
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.playbook.conditions import ANY_RANK, Anchor, Feature, repeated
from fcpengine.playbook.wording import (
    TOP_TERM,
    Term,
    ThresholdWords,
    Wording,
    high_term,
    rank_conditions,
    rank_facts,
    rank_labels,
    rank_word,
    ranks_listed,
    several,
    span_label,
    span_words,
    spelled,
)

_ANY_HAND = Term(
    "Any hand", "Never fold. If the dealer ends with less than queen high, your ante wins anyway."
)
_HIGH_CARD = Term("High card", "No pair, straight or flush.")
_SECOND = Term("Second-highest", "The lower of the dealer’s two.")
_SAME_PAIR = Term("Same pair", "A pair of the same rank as the dealer’s.")
_HIS_HAND = Term("The dealer’s hand", "A tie loses nothing, so it is better than a fold.")
_BONUS = Term("Bonus", "A straight or better is paid the Ante Bonus, even if it loses.")
_OR_BETTER = Term(
    "Or better",
    "Hands compare by their highest card, then the next, so Q-7-2 beats Q-6-4. "
    "Any pair beats them both.",
)

_MOST_SPELLED = 3  # ranks of the dealer's, each with its own line


def _label(pattern: Pattern, known: int) -> str:
    if not known:
        return "No card"
    if known == 1:
        return "Any card" if pattern.top == ANY_RANK else span_label(pattern.top)
    if pattern.made[0] == Made.NOTHING:
        plain = "No pair" if known < CARDS else "High card"
        return ", ".join([plain, *rank_labels(pattern.top, pattern.second)])
    made = _made(pattern, known)
    return made[0].upper() + made[1:]


def _conditions(pattern: Pattern, known: int) -> list[str]:
    if known < 2:
        return [f"a card of {span_words(pattern.top)}" if known else "no card"]
    if pattern.made[0] != Made.NOTHING:
        return [f"a {_made(pattern, known)}"]
    plain = "no pair" if known < CARDS else "no pair, straight or flush"
    return [plain, *rank_conditions(pattern.top, pattern.second)]


def _made(pattern: Pattern, known: int) -> str:
    low, high = pattern.made
    if low == Made.FLUSH_OR_BETTER:
        return "flush or better"
    if pattern.top != ANY_RANK:
        return f"pair of {span_label(pattern.top)}"
    return "pair or better" if high > low and known == CARDS else "pair"


def _facts(pattern: Pattern, player: Cards, seen: Cards) -> dict[Feature, str]:
    ranks = sorted(map(rank_of, seen), reverse=True)
    if len(seen) < 2:
        return {Feature.TOP: f"the dealer’s card is the {rank_word(ranks[0])}"} if seen else {}
    category = HANDS.best(seen).value.category if len(seen) == CARDS else Category.HIGH_CARD
    if category > Category.PAIR:
        name = category.label.lower()
        hand = name if category == Category.TRIPS else f"a {name}"
        return {Feature.MADE: f"the {ranks_listed(seen)} make {hand}, which is better than a pair"}
    if repeated(seen):
        return dict.fromkeys((Feature.MADE, Feature.TOP), f"he shows two {several(ranks[1])}")
    lacking = "pair" if len(seen) < CARDS else "pair, straight or flush"
    return {Feature.MADE: f"there is no {lacking} in {ranks_listed(seen)}"} | rank_facts(*ranks[:2])


def _tops(pattern: Pattern) -> tuple[str, ...]:
    return tuple(RANK_LABELS[pattern.top[0] : pattern.top[1] + 1])


def _threshold(threshold: Threshold, pattern: Pattern, known: int) -> ThresholdWords:
    ranks, is_pair = spelled(threshold.ranks), threshold.category == Category.PAIR
    match threshold.anchor:
        case Anchor.HAND:
            return ThresholdWords("the dealer’s hand", alternative="any bonus")
        case Anchor.BOTH if threshold.above:
            return ThresholdWords("his top rank with a higher second")
        case Anchor.BOTH:
            return ThresholdWords(f"his two ranks with a {ranks}")
        case Anchor.TOP if is_pair and threshold.above:
            return ThresholdWords("higher pair", "a")
        case Anchor.TOP if is_pair:
            return ThresholdWords("same pair", "the")
        case Anchor.TOP if known == 1 and len(tops := _tops(pattern)) <= _MOST_SPELLED:
            each = ", ".join(f"{top}-{ranks} vs {top}" for top in tops)
            return ThresholdWords(each, ends_with_his_card=True)
        case Anchor.TOP:
            return ThresholdWords(f"his top rank with {ranks}")
    if threshold.is_any_hand:
        return ThresholdWords("any hand")
    if threshold.is_whole_category:
        return ThresholdWords(f"any {Category(threshold.category).label.lower()}")
    if is_pair:
        return ThresholdWords(f"pair of {several(threshold.ranks[0])}", "a")
    return ThresholdWords(ranks)


def _terms(pattern: Pattern, thresholds: Sequence[Threshold], known: int) -> dict[str, Term | None]:
    (line,) = thresholds
    is_unmade, is_high = known > 1 and pattern.is_unmade, line.category == Category.HIGH_CARD
    by_top, by_both = is_high and line.anchor is Anchor.TOP, line.anchor is Anchor.BOTH
    higher_second = by_both and line.above > 0
    is_same_pair = line.anchor is Anchor.TOP and not is_high and not line.above
    return {
        "any hand": _ANY_HAND if line.is_any_hand else None,
        "high card": _HIGH_CARD if is_unmade and known == CARDS else None,
        "his high": high_term(pattern.top) if is_unmade and pattern.top != ANY_RANK else None,
        "top": TOP_TERM if (by_top and known > 1) or higher_second else None,
        "second": _SECOND if Feature.SECOND in pattern.spans or higher_second else None,
        "by top": _kickers_term(line) if by_top and known > 1 else None,
        "by both": _kickers_term(line) if by_both and line.ranks else None,
        "same pair": _SAME_PAIR if is_same_pair else None,
        "his hand": _HIS_HAND if line.anchor is Anchor.HAND else None,
        "bonus": _BONUS if line.anchor is Anchor.HAND else None,
        "or better": _OR_BETTER if is_high and line.ranks else None,
    }


def _kickers_term(line: Threshold) -> Term:
    """For a threshold that adds fixed ranks to the dealer's."""
    ranks = spelled(line.ranks)
    if line.anchor is Anchor.BOTH:
        return Term(f"His two ranks with a {ranks}", f"Against K-9, that is K-9-{ranks}.")
    return Term(f"His top rank with {ranks}", f"Against K-3, that is K-{ranks}.")


WORDING = Wording(
    label=_label,
    conditions=_conditions,
    facts=_facts,
    threshold=_threshold,
    terms=_terms,
    lone_cards={"king": "king", "queen": "queen"},
)
