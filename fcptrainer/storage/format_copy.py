"""The copy that is kept before a migration, which the earlier release can restore."""

import contextlib
import filecmp
import sqlite3
from pathlib import Path

from fcptrainer.common.disk import put_in_place
from fcptrainer.common.own_files import BACKUP_SUFFIX
from fcptrainer.storage.paths import unused_name


def keep_copy(source: sqlite3.Connection, records: Path, version: int) -> None:
    """Whole or not at all, and not twice over if an earlier try left the same one.

    The caller holds the records' write lock. So the scratch file needs only one name, and the
    next try clears away whatever a kill left.
    """
    tag = f"format-{version}"
    scratch = records.with_name(f"{records.stem}-{tag}-0.unfinished")
    try:
        _clear(scratch)
        with contextlib.closing(sqlite3.connect(scratch, isolation_level=None)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, readable on a locked drive
        earlier = records.parent.glob(f"*-{tag}-*{BACKUP_SUFFIX}")
        if not any(_is_same(scratch, each) for each in earlier):
            put_in_place(scratch, unused_name(records.with_suffix(BACKUP_SUFFIX), tag))
    finally:
        with contextlib.suppress(OSError):
            _clear(scratch)


def _clear(scratch: Path) -> None:
    for ending in ("-journal", "-wal", "-shm", ""):
        Path(f"{scratch}{ending}").unlink(missing_ok=True)


def _is_same(scratch: Path, earlier: Path) -> bool:
    try:
        return filecmp.cmp(scratch, earlier, shallow=False)
    except OSError:
        return False
