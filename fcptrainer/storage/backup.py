"""Copying all the records to one file, and bringing them back."""

import contextlib
from pathlib import Path

from fcptrainer.disk import DiskError, reading, replacing
from fcptrainer.storage.database import Database, UnusableRecordsError, connect
from fcptrainer.storage.paths import unused_name

SUFFIX = ".fcpbackup"


def back_up(db: Database, path: Path, *, ours: bool = False) -> None:
    _refuse_the_live_file(db, path)
    with (
        db.connected() as source,
        replacing(path, ours=ours) as scratch,
        Database(path).explained(),
        contextlib.closing(connect(scratch, "mode=rw")) as copy,
    ):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, readable on a locked drive


def restore(db: Database, path: Path) -> Path:
    """Replace the records with a back-up, if it is sound. Returns where the old ones are kept."""
    _refuse_the_live_file(db, path)
    with reading(path):
        if path.stat().st_size == 0:
            raise DiskError(f"{path} is empty")
    with Database(path, read_only=True) as backup:
        with backup.connected() as source:
            backup.check_integrity(source)
        try:
            kept = unused_name(db.path.with_suffix(SUFFIX), "before-restore")
            back_up(db, kept, ours=True)
        except UnusableRecordsError:
            kept = db.set_aside()
        with db.connected() as live:
            source.backup(live)
    return kept


def _refuse_the_live_file(db: Database, path: Path) -> None:
    if path.resolve() == db.path.resolve():
        raise DiskError(f"{path} is the records file itself; choose another")
