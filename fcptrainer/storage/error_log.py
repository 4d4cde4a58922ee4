"""Unexpected errors go to a file that a user can send with a bug report."""

import platform
import sqlite3
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime

from fcpengine import __version__
from fcptrainer.storage.paths import log_file

_MAX_BYTES = 1_000_000
# Any other error's message may quote a name from the records, which must not outlive them here.
_MESSAGE_IS_LOGGED = (
    ArithmeticError | AttributeError | ImportError | NameError | RuntimeError | sqlite3.Error
)
_MOST_CAUSES = 10


def log_error(error: BaseException) -> str:
    """Append the traceback to the log, and return one line that tells the user so."""
    summary = traceback.format_exception_only(error)[0].strip().splitlines()[0][:200]
    heading = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, version {__version__}"
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"\n{heading}, {platform.platform()}\n")
            file.writelines(_traceback_lines(error))
    except OSError:
        return f"something went wrong ({summary}), and it could not be logged to {path}"
    return f"something went wrong ({summary}). The details are in {path}"


def _traceback_lines(error: BaseException, causes: int = _MOST_CAUSES) -> Iterator[str]:
    if causes and (cause := error.__cause__ or error.__context__) is not None:
        yield from _traceback_lines(cause, causes - 1)
        yield "That led to:\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    if isinstance(error, _MESSAGE_IS_LOGGED):
        yield from traceback.format_exception_only(error)
    else:
        yield f"{type(error).__name__}\n"
