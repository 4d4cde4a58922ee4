"""Long lists, a little at a time. The window waits while a built-in runs through one."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
_SIZE = 1000


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, _SIZE)):
        yield batch


def let_go(*lists: list[Any]) -> None:
    """Empty them. Freeing all that a long list holds would hold up the window too."""
    for items in lists:
        while items:
            del items[-_SIZE:]
