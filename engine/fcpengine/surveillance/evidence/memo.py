"""A cache for answers that are worked out many at a time."""

from collections.abc import Iterable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

# Hands whose counts are kept, at 1.5 kB each, so that a case is soon weighed on other terms.
HANDS_KEPT = 20_000


class Memo(Generic[Key, Value]):
    """Threads may share it. When it is full, it starts afresh."""

    def __init__(self, most: int) -> None:
        self._most, self._known = most, dict[Key, Value]()

    def get(self, key: Key) -> Value | None:
        return self._known.get(key)

    def keep(self, answers: Iterable[tuple[Key, Value]]) -> None:
        if len(self._known) >= self._most:
            self._known = {}
        self._known.update(answers)
