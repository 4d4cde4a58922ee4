"""Unexpected errors go to a file that a user can send with a bug report."""

import platform
import traceback
from datetime import UTC, datetime

from fcpengine import __version__
from fcptrainer.storage.paths import log_file

_MAX_BYTES = 1_000_000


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
            file.writelines(traceback.format_exception(error))
    except OSError:
        return f"something went wrong ({summary}), and it could not be logged to {path}"
    return f"something went wrong ({summary}). The details are in {path}"
