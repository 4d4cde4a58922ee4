"""The one way to work off the GUI thread. Results, progress and failures come back on it."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from fcpengine.steps import Progress, Steps, finish

Result = TypeVar("Result")
Failed = Callable[[Exception], object]
Watch = Callable[[Progress], None]

_SECONDS_BETWEEN_REPORTS = 0.1
_LAYING_OUT_MS = 10  # a new page takes a few turns of the event loop to reach its painting
_LONGEST_HOLD = 0.5  # seconds, in case the event loop has ended
_may_begin = threading.Event()
_may_begin.set()


def paint_first() -> None:
    """No job begins until what is being built now has been painted.

    A busy worker takes the interpreter at each call into Qt, which doubles the freeze.
    """
    _may_begin.clear()
    QTimer.singleShot(0, lambda: QTimer.singleShot(_LAYING_OUT_MS, _may_begin.set))


class Worker(QObject):
    """A thread that runs jobs one after another, in the order given.

    The thread ends when it has nothing to do. Call every method from the GUI thread.
    """

    idle = Signal()
    _deliver = Signal(object)

    def __init__(self, report: Failed) -> None:
        super().__init__()
        self._report = report
        self._queue: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._canceled = threading.Event()  # shared by all jobs since the last cancel
        self._undelivered = 0
        self._deliver.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._undelivered > 0

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Queue `work`. A failure is shown to the user unless `failed` takes it."""
        canceled = self._canceled

        def job() -> None:
            outcome: Callable[[], object] | None = None
            _may_begin.wait(_LONGEST_HOLD)
            try:
                if not canceled.is_set():
                    result = work()
                    outcome = done and partial(done, result)
            except CancelledError:
                pass
            except Exception as error:
                outcome = partial(failed or self._report, error)
            self._deliver.emit(partial(self._finish, canceled, outcome))

        self._undelivered += 1
        with self._lock:
            self._queue.put(job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
                self._thread.start()

    def follow(
        self,
        steps: Callable[[], Steps[Result]],
        progressed: Callable[[Progress], object],
        done: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        """Queue long work, which a cancel stops at its next step."""
        self.watch(lambda watch: finish(steps(), watch), progressed, done, failed)

    def watch(
        self,
        work: Callable[[Watch], Result],
        progressed: Callable[[Progress], object],
        done: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        """The same for work that has a loop of its own, and calls out at each step."""
        canceled, next_report = self._canceled, 0.0

        def watch(progress: Progress) -> None:
            nonlocal next_report
            if canceled.is_set():
                raise CancelledError
            if time.monotonic() >= next_report:
                next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
                self._deliver.emit(lambda: canceled.is_set() or progressed(progress))

        self.run(partial(work, watch), done, failed)

    def cancel(self) -> None:
        """Nothing more is heard from any job given so far. A newer request calls this first."""
        self._canceled.set()
        self._canceled = threading.Event()

    def join(self, seconds: float) -> bool:
        """For use once the window has gone: whether the thread ended in time."""
        if (thread := self._thread) is not None:
            thread.join(seconds)
        return self._thread is None

    def _serve(self) -> None:
        while True:
            with self._lock:
                if self._queue.empty():
                    self._thread = None
                    return
            self._queue.get()()

    def _call(self, callback: Callable[[], object]) -> None:
        callback()

    def _finish(self, canceled: threading.Event, outcome: Callable[[], object] | None) -> None:
        try:
            if outcome is not None and not canceled.is_set():
                outcome()
        finally:
            self._undelivered -= 1
            if not self.busy:
                self.idle.emit()
