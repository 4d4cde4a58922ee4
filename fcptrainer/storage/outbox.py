"""Writes that failed wait here, in order, and go in as soon as the records can be written."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from fcptrainer.common.disk import DiskError
from fcptrainer.storage.database import Database

Write = Callable[[Database], object]


class Saving(Enum):
    """How far some writes have come."""

    UNDER_WAY = auto()
    REFUSED = auto()  # they wait in the outbox
    DONE = auto()


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: deque[Write] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    def send(self, write: Write | None = None) -> None:
        """Make this write after any that are waiting. On a DiskError they all stay queued."""
        if write is not None:
            self._waiting.append(write)
        while self._waiting:
            oldest = self._waiting.popleft()
            try:
                oldest(self._db)
            except DiskError:
                self._waiting.appendleft(oldest)
                raise
