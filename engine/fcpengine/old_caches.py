"""Clearing away the compile caches of engines that are no longer in use."""

import contextlib
import re
import shutil
import time
from pathlib import Path

# Either one keeps a cache, so that versions used side by side never undo each other's work.
_NEWEST_KEPT = 3
_SECONDS_KEPT = 7 * 24 * 3600

_CACHE = re.compile(r"engine-[0-9a-f]{16}")
_PART = re.compile(r"\w+_[0-9a-f]{40}")  # release 1.0 has one for each place that it ran from
_COMPILED = re.compile(r".+\.nb[ic](\.tmp\.[0-9a-f]+)?")


def remove_old_caches(current: Path) -> None:
    """Remove those beside `current`. The user may have chosen a folder that holds other things."""
    with contextlib.suppress(OSError):
        others = (path for path in current.parent.glob("engine-*") if path != current)
        now = time.time()
        # A use that lies in the future was dated by a wrong clock, and must not stay the newest.
        idle = sorted((abs(now - used), path) for path in others if (used := _last_use(path)))
        for seconds, folder in idle[_NEWEST_KEPT - 1 :]:
            if seconds > _SECONDS_KEPT:
                shutil.rmtree(folder, ignore_errors=True)


def _last_use(folder: Path) -> float | None:
    """None unless it is plainly a cache of ours."""
    with contextlib.suppress(OSError):
        if _CACHE.fullmatch(folder.name) and _holds_only_compiled_code(folder):
            return folder.stat().st_mtime
    return None


def _holds_only_compiled_code(folder: Path) -> bool:
    return not folder.is_symlink() and all(
        _PART.fullmatch(path.name) and _holds_only_compiled_code(path)
        if path.is_dir()
        else _COMPILED.fullmatch(path.name)
        for path in folder.iterdir()
    )
