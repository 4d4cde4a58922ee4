"""What spares a check the work that the last one did."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, ParamSpec, TypeVar

import numpy as np

from fcpengine.arrays import Ints

P = ParamSpec("P")
T = TypeVar("T")


class Memo:
    """The last call of each function at each place in a case, with its arguments.

    A result is used again only for equal arguments, so it cannot go stale. That holds while the
    functions read nothing else, and nobody alters an argument or a result.
    """

    def __init__(self) -> None:
        self._calls: dict[Hashable, tuple[object, Any]] = {}
        self._unused: set[Hashable] = set()

    def call(
        self, place: Hashable, function: Callable[P, T], *args: P.args, **named: P.kwargs
    ) -> T:
        self._unused.discard(key := (function, place))
        given, last = (args, named), self._calls.get(key)
        result: T = last[1] if last and last[0] == given else function(*args, **named)
        self._calls[key] = given, result
        return result

    def forget_unused(self) -> None:
        """The calls that were not made since the last time that this was."""
        for key in list(self._unused):
            self._calls.pop(key, None)
        self._unused = set(self._calls)


def hashes(keys: Iterable[Hashable]) -> bytes:
    """For `recurring`. An empty key is like no other."""
    return array("q", [hash(key) | 1 if key else 0 for key in keys]).tobytes()


def recurring(lists: Sequence[bytes]) -> list[list[int]]:
    """For each list of `hashes`: the places in it of the keys that any list may have again."""
    every = np.frombuffer(b"".join(lists), np.int64)
    found = _recurring(every)
    starts = list(accumulate((len(each) // every.itemsize for each in lists), initial=0))
    spans = pairwise(np.searchsorted(found, starts).tolist())
    return [(found[a:b] - start).tolist() for start, (a, b) in zip(starts, spans, strict=False)]


def last_alike(keys: bytes) -> Ints:
    """For each of the `hashes`: the last place that has it; or -1, if no other place does."""
    every = np.frombuffer(keys, np.int64)
    found, lasts = _recurring(every), np.full(len(every), -1)
    _, kinds = np.unique(every[found], return_inverse=True)
    of_kind = np.zeros_like(found)
    np.maximum.at(of_kind, kinds, found)
    lasts[found] = of_kind[kinds]
    return lasts


def _recurring(keys: Ints) -> Ints:
    ordered = np.sort(keys[keys != 0])
    return np.flatnonzero(np.isin(keys, ordered[1:][ordered[1:] == ordered[:-1]]))
