"""Long work is a generator: the caller owns the loop, the progress bar and the cancel button."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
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


def in_parallel(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int | None = None
) -> Iterator[Result]:
    """`map` on every core: in order, and only a little ahead of the caller, so memory stays flat.

    Each item should take well under a second. When the caller leaves, those that have started
    run out unwatched.
    """
    threads = threads or cores()
    pool = ThreadPoolExecutor(threads, "fcpengine")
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
