"""What practice needs from its host. The window gives workers, and a test a plain queue."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from fcptrainer.storage.database import Database
from fcptrainer.storage.outbox import Write

Result = TypeVar("Result")
Failed = Callable[[Exception], object]


class Jobs(Protocol):
    """Runs work in the order given, drops none, and calls back on the session's thread."""

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
    ) -> None: ...


class Store(Protocol):
    """The records, where a read sees every write given before it."""

    def keep(self, write: Write, then: Callable[[], object]) -> None: ...

    def use(
        self, work: Callable[[Database], Result], done: Callable[[Result], object], failed: Failed
    ) -> None: ...
