"""Which cards someone misses, and which ranks and suits he takes for one another."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, permutations
from typing import NamedTuple

from fcpengine.reads import Read, ReadKind, read_of

Reads = tuple[Read, ...]
Confusion = tuple[Read, Read]  # two ranks or two suits, the lower first


class Confused(NamedTuple):
    pair: Confusion
    times: int


class Missed(NamedTuple):
    read: Read
    times: int
    flashes: int  # of it


def lined_up(seen: Reads, said: Reads) -> tuple[Read | None, ...]:
    """What he said of each card. He may name them in any order, so the closest match is taken."""

    def likeness(order: Sequence[Read | None]) -> float:
        return sum(_likeness(*pair) for pair in zip(seen, order, strict=True))

    padded = (*said, *[None] * len(seen))[: len(seen)]
    return max(permutations(padded), key=likeness)


def confusions_in(answers: Iterable[tuple[Reads, Reads]]) -> list[Confused]:
    """Commonest first. Each answer is what was flashed, and what he said."""
    counts = Counter(pair for seen, said in answers for pair in _confusions(seen, said))
    return [Confused(*each) for each in counts.most_common()]


def misses_in(answers: Iterable[tuple[Reads, Reads]]) -> list[Missed]:
    """Whatever he took them for. The most missed first, and of those the least often flashed."""
    flashes, misses = Counter[Read](), Counter[Read]()
    for seen, said in answers:
        flashes.update(seen)
        misses += Counter(seen) - Counter(said)
    found = (Missed(read, times, flashes[read]) for read, times in misses.items())
    return sorted(found, key=lambda each: (-each.times, each.flashes))


def _confusions(seen: Reads, said: Reads) -> Iterator[Confusion]:
    """None if a card is wrong in both rank and suit, for then he was guessing."""
    faults = [
        [(a, b) if a.value < b.value else (b, a) for a, b in _parts(true, taken) if a != b]
        for true, taken in zip(seen, lined_up(seen, said), strict=True)
        if taken is not None
    ]
    if all(len(wrong) <= 1 for wrong in faults):
        yield from chain.from_iterable(faults)


def _likeness(true: Read, taken: Read | None) -> float:
    if taken is None:
        return 0
    alike = (a.kind for a, b in _parts(true, taken) if a == b)
    return 4 * (true == taken) + sum(1.5 if kind is ReadKind.RANK else 1 for kind in alike)


def _parts(true: Read, taken: Read) -> list[tuple[Read, Read]]:
    """The rank and the suit of each, as far as both give them."""
    kinds = (ReadKind.RANK, ReadKind.SUIT)
    if true.kind is taken.kind is ReadKind.CARD:
        return [(read_of(true.value, kind), read_of(taken.value, kind)) for kind in kinds]
    return [(true, taken)] if true.kind is taken.kind and true.kind in kinds else []
