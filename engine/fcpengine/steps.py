"""Long work is a generator: the caller owns the loop, the progress bar and the cancel button."""

import contextlib
import ctypes
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Progress(NamedTuple):
    done: float  # from 0 to 1
    snapshot: Any = None  # the result so far, where that means something


Steps = Generator[Progress, None, Result]


def finish(steps: Steps[Result], watch: Callable[[Progress], None] | None = None) -> Result:
    """Run to the end. To cancel, raise from `watch`."""
    try:
        while True:
            progress = next(steps)
            if watch is not None:
                watch(progress)
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        steps.close()


def portion(steps: Steps[Result], start: float, end: float) -> Steps[Result]:
    """Run `steps` as the part of a larger job that lies between `start` and `end`."""
    try:
        while True:
            done, snapshot = next(steps)
            yield Progress(start + done * (end - start), snapshot)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    finally:
        steps.close()


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, "fcpengine", initializer=_give_way)


def _give_way() -> None:
    """Long work takes every core, but at a lower priority than the window."""
    with contextlib.suppress(OSError):
        if sys.platform == "linux":  # where this is set for each thread
            os.nice(10)
        elif sys.platform == "win32":
            below_normal, this_thread = -1, ctypes.c_void_p(-2)
            ctypes.windll.kernel32.SetThreadPriority(this_thread, below_normal)


def in_parallel(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int | None = None
) -> Iterator[Result]:
    """`map` on every core: in order, and only a little ahead of the caller, so memory stays flat.

    Each item should take well under a second. When the caller leaves, those that have started
    run out unwatched.
    """
    threads = threads or cores()
    pool = _pool(threads)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=not pending, cancel_futures=True)


def gather(work: Callable[[Item], Steps[Result]], items: Sequence[Item]) -> Steps[list[Result]]:
    """Run several long jobs as one, on every core. Closing it stops each at its next step."""
    done, closed = [0.0] * len(items), threading.Event()

    def run(index: int) -> Result:
        def watch(progress: Progress) -> None:
            done[index] = progress.done
            if closed.is_set():
                raise CancelledError

        result = finish(work(items[index]), watch)
        done[index] = 1.0
        return result

    pool = _pool(cores())
    try:
        futures = [pool.submit(run, index) for index in range(len(items))]
        for future in futures:
            while not wait([future], timeout=0.05).done:
                yield Progress(sum(done) / len(items))
            future.result()  # a failure ends it all at once
        return [future.result() for future in futures]
    finally:
        closed.set()
        pool.shutdown(wait=False, cancel_futures=True)


def one_step(work: Callable[..., Result], *arguments: Any, **named: Any) -> Steps[Result]:
    """Short work, for where steps are expected."""
    yield Progress(0)
    return work(*arguments, **named)
