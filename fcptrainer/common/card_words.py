"""Hands and seen cards as they are spoken of in a sentence."""

from collections import Counter
from collections.abc import Iterable

from fcpengine.cards import RANK_NAMES
from fcpengine.hands import HandValue
from fcpengine.reads import Read
from fcptrainer.common.grammar import listed

_HOW_MANY = dict(enumerate(RANK_NAMES[:9], 2))


def reads_text(reads: Iterable[Read]) -> str:
    """`the K♦, an ace and two paint cards`."""
    return listed([_read_text(read, count) for read, count in Counter(reads).items()])


def _read_text(read: Read, count: int) -> str:
    if not read.is_partial:
        return f"the {read.label}"
    if count == 1:
        return with_article(read.label)
    return f"{_HOW_MANY.get(count, count)} {read.label}{'es' if read.label.endswith('x') else 's'}"


def glimpse_text(read: Read) -> str:
    """As briefly as it can follow "saw": `a king`, `red`, `no paint`."""
    words = read.label.removesuffix(" card").replace("non-", "no ")
    return words if words in ("red", "black", "paint", "no paint") else with_article(words)


def hand_noun(value: HandValue) -> str:
    """As it reads after "your": `pair of nines`, `king-high flush`."""
    if _runs_or_suits(value):
        return f"{RANK_NAMES[value.ranks[0]]}-high {value.category.label.lower()}"
    return value.name.lower()


def a_hand(value: HandValue) -> str:
    """As it reads after "has": `a pair of nines`, `three tens`."""
    counts = _runs_or_suits(value) or value.category.name == "PAIR"
    return with_article(hand_noun(value)) if counts else hand_noun(value)


def _runs_or_suits(value: HandValue) -> bool:
    return value.category.name in ("STRAIGHT", "FLUSH", "STRAIGHT_FLUSH")


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'ae' else 'a'} {noun}"
