"""Work that belongs on the GUI thread, such as loading a page, cut up so that it never freezes."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

Task = Callable[[], object]


def imports(modules: Iterable[str]) -> list[Task]:
    """A task for each that is not loaded yet. A worker could deadlock with this thread's own."""
    return [partial(import_module, name) for name in modules if name not in sys.modules]


class Turns(QObject):
    """Does one task in each turn of the event loop. A failure drops the rest."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks: list[Task] = []
        self._timer = QTimer(self, singleShot=True, interval=1)  # so that painting goes first
        self._timer.timeout.connect(self._do_one)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, *tasks: Task) -> None:
        """In place of any that are still waiting."""
        self.cancel()
        for task in tasks:
            self.add(task)

    def add(self, task: Task) -> None:
        self._tasks.append(task)
        self._timer.start()

    def cancel(self) -> None:
        self._tasks.clear()
        self._timer.stop()

    def _do_one(self) -> None:
        task, *rest = self._tasks
        self.cancel()
        task()
        self.start(*rest, *self._tasks)
