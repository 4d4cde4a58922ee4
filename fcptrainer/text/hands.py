"""Hands and seen cards as they are spoken of in a sentence."""

from collections import Counter
from collections.abc import Iterable

from fcpengine.reads import Read
from fcptrainer.text.grammar import listed

_HOW_MANY = {2: "two", 3: "three"}


def reads_text(reads: Iterable[Read]) -> str:
    """`the K♦, an ace and two paint cards`."""
    return listed([_read_text(read, count) for read, count in Counter(reads).items()])


def _read_text(read: Read, count: int) -> str:
    if not read.is_partial:
        return f"the {read.label}"
    if count == 1:
        return _a(read.label)
    noun, joint, rest = read.label.partition(" with ")
    return f"{_HOW_MANY[count]} {noun}{'es' if noun.endswith('x') else 's'}{joint}{rest}"


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'ae' else 'a'} {noun}"
