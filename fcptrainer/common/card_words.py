"""Hands and seen cards as they are spoken of in a sentence."""

import re
from collections import Counter
from collections.abc import Iterable

from fcpengine.cards import RANK_NAMES
from fcpengine.games import Game
from fcpengine.hands import HandValue
from fcpengine.playbook import several
from fcpengine.reads import Read
from fcptrainer.common.grammar import listed, mid_sentence

_HOW_MANY = dict(enumerate(RANK_NAMES[:9], 2))
_TAKES_A = re.compile(r"(higher )?(pair|flush|straight)\b")
_TAKES_THE = re.compile(r"same")


def reads_text(reads: Iterable[Read]) -> str:
    """`the K♦, an ace and two paint cards`."""
    return listed([_read_text(read, count) for read, count in Counter(reads).items()])


def _read_text(read: Read, count: int) -> str:
    if not read.is_partial:
        return f"the {read.label}"
    if count == 1:
        return _a(read.label)
    return f"{_HOW_MANY.get(count, count)} {read.label}{'es' if read.label.endswith('x') else 's'}"


def glimpse_text(read: Read) -> str:
    """As briefly as it can follow "saw": `a king`, `red`, `no paint`."""
    words = read.label.removesuffix(" card").replace("non-", "no ")
    return words if words in ("red", "black", "paint", "no paint") else _a(words)


def hand_noun(value: HandValue) -> str:
    """As it reads after "your": `pair of nines`, `king-high flush`."""
    if _runs_or_suits(value):
        return f"{RANK_NAMES[value.ranks[0]]}-high {value.category.label.lower()}"
    return value.name.lower()


def a_hand(value: HandValue) -> str:
    """As it reads after "has": `a pair of nines`, `three tens`."""
    counts = _runs_or_suits(value) or value.category.name == "PAIR"
    return _a(hand_noun(value)) if counts else hand_noun(value)


def threshold_text(printed: str) -> str:
    """A cell of a strategy card, as it reads after "you need"."""
    words = mid_sentence(printed)
    return "a " * bool(_TAKES_A.match(words)) + "the " * bool(_TAKES_THE.match(words)) + words


def weakest_text(game: Game, strength: int) -> str:
    """In the fewest words that tell it from the next hand down: `9s`, `any flush`, `K-9-2`."""
    value = game.hands.values[strength]
    kind, top = value.category.name, value.ranks[0]
    if strength in game.hands.starts:
        return f"any {value.category.label.lower() if strength else 'hand'}"
    if kind == "HIGH_CARD" or strength != game.hands.first_strength(value.category, top):
        return "a suited " * (kind == "FLUSH") + value.spelled
    short = {"PAIR": several(top), "TWO_PAIR": f"two pair ({several(top)} up)"}
    return short.get(kind) or a_hand(value)


def short_of(value: HandValue, line: HandValue) -> str:
    """A hand, in the fewest words that tell it from a line above it: `7s`, `A-J-9-6`."""
    kind, top = value.category, value.ranks[0]
    if kind.name == "HIGH_CARD" or (kind, top) == (line.category, line.ranks[0]):
        return value.spelled
    return several(top) if kind.name == "PAIR" else a_hand(value)


def _runs_or_suits(value: HandValue) -> bool:
    return value.category.name in ("STRAIGHT", "FLUSH", "STRAIGHT_FLUSH")


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'ae' else 'a'} {noun}"
