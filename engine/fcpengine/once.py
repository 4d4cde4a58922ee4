"""Tables that are built on first use, by whichever thread asks first."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

Params = ParamSpec("Params")
Result = TypeVar("Result")


def once(build: Callable[Params, Result]) -> Callable[Params, Result]:
    """Like `functools.cache`, but a second thread waits instead of building its own copy."""
    cached: Callable[..., Result] = cache(build)
    lock = threading.RLock()

    @wraps(build)
    def get(*args: Params.args, **kwargs: Params.kwargs) -> Result:
        with lock:
            return cached(*args, **kwargs)

    return get
