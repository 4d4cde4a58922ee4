"""What a strategy card makes of dealer cards that are seen only in part, in any game.

A card whose rank is seen counts like a whole card of an unhelpful suit. The coarser glimpses are
only counted, along with the clearer cards: so many aces, so much paint, so many of one suit. But a
single glimpse of paint is just named.
"""

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import ACE, JACK, KING
from fcpengine.playbook.conditions import ANY_COUNT, Cuts, Feature, Pattern, Span
from fcpengine.playbook.wording import Term
from fcpengine.reads import Kinds, ReadKind

_TOLD_BY = {
    Feature.ACES: (ReadKind.PIP,),
    Feature.PAINTS: (ReadKind.PAINT, ReadKind.PIP),
    Feature.ONE_SUIT: (ReadKind.SUIT,),
    Feature.ONE_COLOR: (ReadKind.COLOR,),
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_GLIMPSE = Term("Glimpse", "A card seen only in part. It does not count for a pair or a top card.")
_COUNTING = Term("Counting", "Count all the dealer’s cards that you see, clear or glimpsed.")
_PIP = Term("Pip card", "One with spots and no picture: a 2 to 10.")
_PAINT = Term("Paint", "A picture card: a jack, queen or king.")


def ranks_seen(known: int, partial: Kinds) -> int:
    return known - len(partial) + partial.count(ReadKind.RANK)


def ranked_cards(seen: Ints, partial: Kinds) -> Ints:
    """Those whose rank is seen. Where the suit is not, the card takes the one that is least held.

    `seen` holds true cards, of which the last are told apart only as `partial` allows.
    """
    whole = seen.shape[1] - len(partial)
    cards = seen[:, :whole]
    for card in seen.T[whole : ranks_seen(seen.shape[1], partial)]:
        held = [(cards & 3 == suit).sum(axis=1) for suit in range(4)]
        cards = np.column_stack([cards, card & ~3 | np.argmin(held, axis=0)])
    return cards


def glimpse_cuts(partial: Kinds) -> list[Cuts]:
    """The ways to cut a card's rows by its glimpses: by the aces, and by one thing more."""
    aces = ((Feature.ACES,),) if _telling(Feature.ACES, partial) else ()
    others = [x for x in _TOLD_BY if x is not Feature.ACES and _telling(x, partial)]
    return [(*aces, (feature,)) for feature in others] or [()]


def glimpse_features(seen: Ints, partial: Kinds) -> dict[str, Ints]:
    """Only those that these glimpses tell of."""
    kinds = (ReadKind.CARD,) * (seen.shape[1] - len(partial)) + partial

    def seen_as(*wanted: ReadKind) -> Ints:
        return seen[:, [kind in wanted for kind in kinds]]

    def most_alike(values: Ints) -> Ints:
        return np.asarray(np.max([(values == each).sum(axis=1) for each in range(4)], axis=0))

    def count(feature: Feature) -> Ints:
        if feature is Feature.ONE_SUIT:
            return most_alike(seen_as(ReadKind.CARD, ReadKind.SUIT) & 3)
        if feature is Feature.ONE_COLOR:
            suits = seen_as(ReadKind.CARD, ReadKind.SUIT, ReadKind.COLOR) & 3
            return most_alike((suits ^ suits >> 1) & 1)  # 1 for diamonds and hearts
        low, high = (ACE, ACE) if feature is Feature.ACES else (JACK, KING)
        clear = (ReadKind.CARD, ReadKind.RANK) if _are_several(partial) else ()
        ranks = seen_as(*clear, *_TOLD_BY[feature]) >> 2
        return np.asarray(((low <= ranks) & (ranks <= high)).sum(axis=1))

    return {feature: count(feature) for feature in _TOLD_BY if _telling(feature, partial)}


def glimpse_words(pattern: Pattern, known: int, partial: Kinds) -> str:
    """What it asks of the glimpses: `paint glimpsed`, `two aces`; or nothing."""
    words = " and ".join(_phrases(pattern, known, partial))
    if not words or not ranks_seen(known, partial):
        return words
    return f"{words} glimpsed" if _is_named(pattern, partial) else words


def glimpse_fact(pattern: Pattern, known: int, partial: Kinds) -> str:
    """The same as a clause: `you glimpse paint`, `you see two aces`."""
    verb = "glimpse" if _is_named(pattern, partial) else "see"
    return f"you {verb} {' and '.join(_phrases(pattern, known, partial))}"


def _is_named(pattern: Pattern, partial: Kinds) -> bool:
    return not _are_several(partial) and pattern.one_suit == pattern.one_color == ANY_COUNT


def _phrases(pattern: Pattern, known: int, partial: Kinds) -> list[str]:
    spans = {name: span for name, span in pattern.spans.items() if name in _TOLD_BY}
    if _is_all_pips(pattern, partial):
        return ["only pip cards" if _are_several(partial) else "a pip card"]
    counted = _counted(Feature.PAINTS, known, partial)
    for full, other in ((pattern.paints, Feature.ACES), (pattern.aces, Feature.PAINTS)):
        if full[0] == counted:  # which leaves no room for the other
            spans.pop(other, None)
    return [_count_phrase(name, span, known, partial) for name, span in spans.items()]


def _count_phrase(feature: Feature, span: Span, known: int, partial: Kinds) -> str:
    """`an ace`, `no paint`, `two or more cards of one suit`."""
    whole, (low, high) = known - len(partial), span
    if feature is Feature.ONE_SUIT:
        return _alike("suit", span, 1, whole + partial.count(ReadKind.SUIT))
    if feature is Feature.ONE_COLOR:
        most = whole + partial.count(ReadKind.SUIT) + partial.count(ReadKind.COLOR)
        return _alike("color", span, (most + 1) // 2, most)
    most, is_ace = _counted(feature, known, partial), feature is Feature.ACES
    if not high and most == 1 and ranks_seen(known, partial):  # "no paint glimpsed" is ambiguous
        return "a non-ace" if is_ace else "non-paint"
    if not high:
        return "no ace" if is_ace else "no paint"
    if low == 1 and high >= most:
        return "an ace" if is_ace else "paint"
    noun = ("ace" if is_ace else "paint card") + ("s" if high > 1 else "")
    return f"{_amount(span, 0, most)} {noun}"


def glimpse_terms(pattern: Pattern, known: int, partial: Kinds) -> dict[str, Term | None]:
    is_pips, ranked = _is_all_pips(pattern, partial), ranks_seen(known, partial)
    is_counted = (
        _are_several(partial) and ranked and {Feature.ACES, Feature.PAINTS} & {*pattern.spans}
    )
    return {
        "glimpse": _GLIMPSE if 0 < ranked < known else None,
        "pip": _PIP if is_pips else None,
        "paint": _PAINT if Feature.PAINTS in pattern.spans and not is_pips else None,
        "counting": _COUNTING if is_counted else None,
    }


def _is_all_pips(pattern: Pattern, partial: Kinds) -> bool:
    return pattern.aces == pattern.paints == (0, 0) and ReadKind.PAINT not in partial


def _are_several(partial: Kinds) -> bool:
    return _telling(Feature.PAINTS, partial) > 1


def _counted(feature: Feature, known: int, partial: Kinds) -> int:
    """The cards among which aces, or paint, are counted."""
    return _telling(feature, partial) + ranks_seen(known, partial) * _are_several(partial)


def _telling(feature: Feature, partial: Kinds) -> int:
    """How many of the glimpses tell of it."""
    return sum(kind in _TOLD_BY[feature] for kind in partial)


def _alike(noun: str, span: Span, least: int, most: int) -> str:
    if span[1] == 1:
        return f"no two cards of one {noun}"
    return f"{_amount(span, least, most)} cards of one {noun}"


def _amount(span: Span, least: int, most: int) -> str:
    low, high = max(span[0], least), min(span[1], most)
    if low == high:
        return _NUMBERS[low]
    if low == least or high == most:
        return f"at most {_NUMBERS[high]}" if low == least else f"{_NUMBERS[low]} or more"
    return f"{_NUMBERS[low]} {'or' if high == low + 1 else 'to'} {_NUMBERS[high]}"
