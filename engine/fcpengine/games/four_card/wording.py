"""Four Card Poker's strategy cards in words."""

from collections.abc import Sequence

from fcpengine.cards import ACE, RANK_LABELS, SUIT_NAMES, Cards, rank_of, suit_of, unsuited
from fcpengine.games.four_card.patterns import Draw, Made, Pattern, drawing, features_of
from fcpengine.games.four_card.rules import HANDS, Category
from fcpengine.games.four_card.thresholds import NEVER, Threshold
from fcpengine.playbook.conditions import ANY_RANK, Anchor, Feature, Span, repeated
from fcpengine.playbook.wording import (
    SECOND_CARD,
    TOP_CARD,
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

# Each is as a card prints it, and then as it reads after "the dealer shows".
_MADE = {
    Made.NOTHING: ("No pair", "no pair"),
    Made.PAIR: ("Pair", "a pair"),
    Made.TWO_PAIR: ("Two pair", "two pair"),
    Made.STRAIGHT: ("Straight", "a straight"),
    Made.FLUSH: ("Flush", "a flush"),
    Made.TRIPS: ("Trips", "trips"),
}
_DRAWS: dict[Span, tuple[str, str]] = {
    (Draw.NONE, Draw.NONE): ("no draw", "no draw"),
    (Draw.GAPPED, Draw.GAPPED): ("gapped draw", "a gapped draw"),
    (Draw.IN_A_ROW, Draw.IN_A_ROW): ("{} in a row", "{} cards in a row"),
    (Draw.SUITED, Draw.SUITED): ("{} suited", "{} cards suited"),
    (Draw.GAPPED, Draw.IN_A_ROW): ("straight draw", "a straight draw"),
    (Draw.GAPPED, Draw.SUITED): ("any draw", "any draw"),
}
_MATCHES = {
    (0, 0): ("no match", "no match"),
    (0, 1): ("at most 1 match", "at most one match"),
    (1, 1): ("1 match", "one match"),
    (1, 2): ("a match", "a match"),
    (2, 2): ("2 or more matches", "two or more matches"),
}

_UP_CARD = Term("Up-card", "The dealer’s one card that is dealt face up.")
_SECOND = Term("Second-highest", "The 9 in 4-K-9. An ace counts high: the 3 in A-2-3.")
_MATCH = Term("Match", "A rank that both you and the dealer show.")
_HIGHER_PAIR = Term("Higher pair", "A pair of a higher rank than the dealer’s pair.")
_TOP_PAIR = Term("Top pair", "The higher of two pairs: yours against the dealer’s.")
_FLUSH = Term(
    "Flush",
    "Four of one suit, even in a row. Its top is its highest card: yours against the dealer’s.",
)
_STRAIGHT = Term("Straight", "Four ranks in a row. The same straight ties, and you win.")
_HIS_HAND = Term("The dealer’s hand", "His best four cards. The same hand ties, and you win.")
_HIGHER_TRIPS = Term("Higher trips", "Trips of a higher rank than the dealer’s.")


def _label(pattern: Pattern, known: int) -> str:
    if Feature.MADE not in pattern.spans:
        return "Any cards"
    made, ranks = _MADE[Made(pattern.made[0])][0] + _made_detail(pattern), []
    if known == 1:
        made = "Up-card" if pattern.top == ANY_RANK else f"Up-card {span_label(pattern.top)}"
    elif not _names_the_repeated_rank(pattern):
        ranks = rank_labels(pattern.top, pattern.second)
    parts = [made]
    if Feature.DRAW in pattern.spans:
        parts.append(_DRAWS[pattern.draw][0].format(min(known, 3)))
    if Feature.MATCHES in pattern.spans:
        is_the_only_card = known == 1 and pattern.matches[0]
        parts.append("a match" if is_the_only_card else _MATCHES[pattern.matches][0])
    return ", ".join(parts + ranks)


def _conditions(pattern: Pattern, known: int) -> list[str]:
    if Feature.MADE not in pattern.spans:
        return ["all his cards"]
    made, ranks = _MADE[Made(pattern.made[0])][1] + _made_detail(pattern), []
    if known == 1:
        made = (
            f"an up-card of {span_words(pattern.top)}" if pattern.top != ANY_RANK else "any up-card"
        )
    elif not _names_the_repeated_rank(pattern):
        ranks = rank_conditions(pattern.top, pattern.second)
    parts = [made]
    if Feature.DRAW in pattern.spans:
        parts.append(_DRAWS[pattern.draw][1].format("two" if known == 2 else "three"))
    parts += ranks
    if Feature.MATCHES in pattern.spans:
        parts.append(f"{_MATCHES[pattern.matches][1]} with your hand")
    return parts


def _names_the_repeated_rank(pattern: Pattern) -> bool:
    return pattern.made[0] in (Made.PAIR, Made.TRIPS) and pattern.top != ANY_RANK


def _made_detail(pattern: Pattern) -> str:
    """What follows "Pair": ` or better`, ` of 9s to jacks`, or nothing."""
    detail = " or better" if pattern.made[1] > pattern.made[0] else ""
    if _names_the_repeated_rank(pattern):
        detail += f" of {span_words(pattern.top, several)}"
    return detail


def _facts(pattern: Pattern, player: Cards, seen: Cards) -> dict[Feature, str]:
    shown = features_of(seen)
    if len(seen) == 1:
        facts = {Feature.TOP: f"the up-card is the {rank_word(shown.top)}"}
    else:
        made = _made_fact(seen)
        facts = {Feature.MADE: made, Feature.DRAW: _draw_fact(seen)}
        facts |= {Feature.TOP: made} if repeated(seen) else rank_facts(shown.top, shown.second)
    return facts | {Feature.MATCHES: _match_fact(player, seen)}


def _made_fact(seen: Cards) -> str:
    shown = features_of(seen)
    if len(seen) > HANDS.size:
        seen = HANDS.best(seen).cards
    return (
        "he shows no pair",
        f"he shows two {several(shown.top)}",
        f"the {ranks_listed(seen)} are two pair",
        f"the {ranks_listed(seen)} are a straight",
        f"four {SUIT_NAMES[suit_of(seen[0])]} are a flush",
        f"he shows three {several(shown.top)}",
    )[shown.made]


def _draw_fact(seen: Cards) -> str:
    cards, draw = drawing(seen), features_of(seen).draw
    ranks = f"the {ranks_listed(cards)}"
    if draw == Draw.NONE and len(seen) > len(cards):
        return "no three of them are suited or fit in one straight"
    if draw == Draw.NONE:
        return f"{ranks} are too far apart for a straight, and show no flush draw"
    if draw == Draw.SUITED:
        fact = f"{ranks} are {'both' if len(cards) == 2 else 'all'} {SUIT_NAMES[suit_of(cards[0])]}"
        if features_of(unsuited(map(rank_of, seen))).draw:
            fact += ", and suited counts before any other draw"
        return fact
    fact = f"{ranks} {'fit in one straight with a gap' if draw == Draw.GAPPED else 'are in a row'}"
    held = sorted(map(rank_of, cards))
    return f"{fact}, with the ace low" if held[-1] == ACE and held[0] < 3 else fact


def _match_fact(player: Cards, seen: Cards) -> str:
    shared = sorted(set(map(rank_of, player)) & set(map(rank_of, seen)), reverse=True)
    if not shared:
        return "your hand matches no rank of the dealer’s"
    return f"your hand matches the dealer’s {' and '.join(map(rank_word, shared))}"


def _threshold(threshold: Threshold, pattern: Pattern, known: int) -> ThresholdWords:
    if threshold.category == NEVER:
        return ThresholdWords("never")
    if threshold.anchor is Anchor.HAND:
        return ThresholdWords("the dealer’s hand")
    category = Category(threshold.category)
    name = "trips" if category is Category.TRIPS else category.label.lower()
    article = "" if category in (Category.TWO_PAIR, Category.TRIPS) else "a"
    if threshold.is_whole_category:
        return ThresholdWords("any hand" if threshold.is_any_hand else f"any {name}")
    if threshold.anchor and pattern.is_unmade:
        return _pair_against_a_card(threshold, known)
    if threshold.anchor:  # measured against the same kind of hand in the dealer's cards
        level = "higher" if threshold.above else "same"
        if category in (Category.TWO_PAIR, Category.FLUSH):
            return ThresholdWords(f"{name} ({level} top)", article)
        return ThresholdWords(f"{level} {name}", article if threshold.above else "the")
    top = threshold.ranks[0]
    if category is Category.HIGH_CARD:
        return ThresholdWords(f"{spelled(threshold.ranks)} high")
    if category in (Category.PAIR, Category.TRIPS):
        return ThresholdWords(f"{name} of {several(top)}", article)
    detail = f"{several(top)} up" if category is Category.TWO_PAIR else f"{RANK_LABELS[top]} high"
    return ThresholdWords(f"{name} ({detail})", article)


def _pair_against_a_card(threshold: Threshold, known: int) -> ThresholdWords:
    cards = ["the up-card" if known == 1 else f"his {TOP_CARD}"]
    if threshold.anchor is Anchor.SECOND:
        cards = [f"his {SECOND_CARD}", "his second-highest", "his 2nd-highest"]
    noun, *shorter = (f"pair {'above' if threshold.above else 'as high as'} {x}" for x in cards)
    his = "up-card" if known == 1 else "his 2nd" if threshold.anchor is Anchor.SECOND else "his top"
    terse = f"Pair {'>' if threshold.above else '≥'} {his}"
    return ThresholdWords(noun, "a", ends_with_his_card=True, terse=terse, shorter=tuple(shorter))


def _terms(pattern: Pattern, thresholds: Sequence[Threshold], known: int) -> dict[str, Term | None]:
    def fixed(category: Category, count: int = 1) -> tuple[int, ...]:
        """The ranks of the first threshold of that category that has so many."""
        own = (each.ranks for each in thresholds if each.category == category)
        return next((ranks for ranks in own if len(ranks) == count), ())

    anchors = {each.anchor for each in thresholds}
    like_his = {(x.category, x.above) for x in thresholds if x.anchor and not pattern.is_unmade}
    has_trips = pattern.made[0] == Made.TRIPS or any(
        each.category == Category.TRIPS for each in thresholds
    )
    is_high = known > 1 and pattern.top != ANY_RANK and not _names_the_repeated_rank(pattern)
    two_high, one_high = fixed(Category.HIGH_CARD, 2), fixed(Category.HIGH_CARD)
    two_pair, flush = fixed(Category.TWO_PAIR), fixed(Category.FLUSH)
    return {
        "up-card": _UP_CARD if known == 1 else None,
        **{
            term.name: term if pattern.draw in spans else None
            for spans, term in _draw_terms(known).items()
        },
        "his high": high_term(pattern.top) if is_high else None,
        "top": TOP_TERM if known > 1 and pattern.is_unmade and Anchor.TOP in anchors else None,
        "second": _SECOND if pattern.second != ANY_RANK or Anchor.SECOND in anchors else None,
        "match": _MATCH if Feature.MATCHES in pattern.spans else None,
        "two high cards": _high_cards_term(two_high) if two_high else None,
        "one high card": _high_cards_term(one_high) if one_high else None,
        "higher pair": _HIGHER_PAIR if (Category.PAIR, 1) in like_his else None,
        "two pair": _two_pair_term(*two_pair) if two_pair else None,
        "flush": _flush_term(*flush) if flush else None,
        "same two pair": _TOP_PAIR if (Category.TWO_PAIR, 0) in like_his else None,
        "same flush": _FLUSH if (Category.FLUSH, 0) in like_his else None,
        "same straight": _STRAIGHT if (Category.STRAIGHT, 0) in like_his else None,
        "trips": _trips_term(known) if has_trips else None,
        "his hand": _HIS_HAND if Anchor.HAND in anchors else None,
        "higher trips": _HIGHER_TRIPS if (Category.TRIPS, 1) in like_his else None,
    }


def _draw_terms(known: int) -> dict[tuple[Span, ...], Term]:
    count, run, gapped = "Three", "9-8-7", "9-8-6 or 9-7-6"
    if known == 2:
        count, run, gapped = "Two", "9-8", "9-7 or 9-6"
    some, fit = "Three of his cards (both, if he shows two)", "fit in one straight of four"
    return {
        ((Draw.NONE, Draw.NONE), (Draw.GAPPED, Draw.SUITED)): Term(
            "Draw",
            f"{some} are of one suit, or {fit}, like 9-8-6.",
        ),
        ((Draw.GAPPED, Draw.IN_A_ROW),): Term(
            "Straight draw", f"{some} {fit}, like 9-8-7 or 9-8-6."
        ),
        ((Draw.GAPPED, Draw.GAPPED),): Term(
            "Gapped draw",
            f"{count} ranks that {fit} with a gap, like {gapped}. An ace is high or low.",
        ),
        ((Draw.IN_A_ROW, Draw.IN_A_ROW),): Term(
            "In a row", f"Ranks with no gap, like {run}. An ace is high or low."
        ),
        ((Draw.SUITED, Draw.SUITED),): Term(
            "Suited", "Of one suit. It counts before any other draw."
        ),
    }


def _high_cards_term(ranks: tuple[int, ...]) -> Term:
    held = " and ".join(RANK_LABELS[rank] for rank in ranks)
    cards = "highest card" if len(ranks) == 1 else "two highest cards"
    return Term(f"{spelled(ranks)} high", f"No pair, with {held} as your {cards}.")


def _two_pair_term(top: int) -> Term:
    return Term(f"{several(top)} up", f"Two pair, of which the higher pair is {several(top)}.")


def _flush_term(top: int) -> Term:
    rank = RANK_LABELS[top]
    meaning = f"Four cards of one suit, of which the highest is the {rank}."
    return Term(f"Flush ({rank} high)", meaning)


def _trips_term(known: int) -> Term:
    meaning = "Three cards of one rank."
    return Term("Trips", f"{meaning} Four count as trips too." if known > 3 else meaning)


WORDING = Wording(
    label=_label,
    conditions=_conditions,
    facts=_facts,
    threshold=_threshold,
    terms=_terms,
    lone_cards={"high": "king or ace", "middle": "9 to queen"},
)
