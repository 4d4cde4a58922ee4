"""Copying all the records to one file, and bringing them back.

SQLite owns the loop here, so progress goes to a `watch`. To cancel, raise from it.
"""

import contextlib
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from fcpengine.steps import Progress
from fcptrainer.common.disk import DiskError, reading, remove_scratch_files, replacing
from fcptrainer.common.own_files import BACKUP_SUFFIX, is_same_file
from fcptrainer.storage.database import Database, UnusableRecordsError
from fcptrainer.storage.paths import unused_name
from fcptrainer.storage.wiping import finish_wipe, plan_wipe

PATIENCE = 10.0  # seconds to wait while another program holds the records

Watch = Callable[[Progress], object]
_PAGES_PER_STEP = 8  # fewer than any records file has: see `restore`
_INSTRUCTIONS_PER_STEP = 1000  # of SQLite's, between reports: a few hundred rows
_CHECKED, _KEPT = 0.2, 0.5  # shares of a restore


def _unwatched(_: Progress) -> None:
    pass


def back_up(db: Database, path: Path, watch: Watch = _unwatched, *, ours: bool = False) -> None:
    """The records as they stand at the start. Play can go on meanwhile, on another connection.

    It is written row by row, so nothing deleted comes along in unused space.
    """
    remove_scratch_files(path.parent, BACKUP_SUFFIX)
    with db.connected() as source, replacing(path, ours=ours) as scratch:
        (size,) = source.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()
        try:
            with _watched(source, lambda: watch(Progress(min(1, scratch.stat().st_size / size)))):
                source.execute("VACUUM INTO ?", [str(scratch)])
        except sqlite3.OperationalError:  # the backup could not be written, so name that file
            with Database(path).explained():
                raise


def restore(db: Database, path: Path, watch: Watch = _unwatched) -> Path:
    """Replace the records with a backup, if it is sound. Returns where the old ones are kept.

    A restore that fails or is canceled changes nothing.
    """
    with reading(path):
        if is_same_file(path, db.path):
            raise DiskError(f"{path} is the records file itself; choose another")
        if path.stat().st_size == 0:
            raise DiskError(f"{path} is empty")
    with Database(path, read_only=True) as backup:
        with backup.connected() as source, _watched(source, lambda: watch(Progress(0))):
            backup.check_integrity(source)
        watch(Progress(_CHECKED))
        with backup.connected() as source:
            try:
                kept = _replace_and_keep(db, source, watch)
            except UnusableRecordsError:
                kept = _replace_the_unusable(db, source, watch)
    with contextlib.suppress(DiskError), db.connected() as live:  # it is restored, come what may
        plan_wipe(db.path)  # an earlier release's backup has deleted text in its unused space
        finish_wipe(live, db.path)
    return kept


@contextlib.contextmanager
def _watched(connection: sqlite3.Connection, report: Callable[[], object]) -> Iterator[None]:
    """Call `report` now and then during long statements. If it raises, they stop."""
    connection.set_progress_handler(lambda: bool(report()), _INSTRUCTIONS_PER_STEP)
    try:
        yield
    finally:
        connection.set_progress_handler(None, 0)
        report()  # to raise again, since SQLite reports a cancel only as an interruption


def _replace_and_keep(db: Database, source: sqlite3.Connection, watch: Watch) -> Path:
    """The old records are copied after the first step, which shuts out other writers and is not
    yet seen by readers. So nothing can be written that neither file would hold."""
    kept = unused_name(db.path.with_suffix(BACKUP_SUFFIX), "before-restore")

    def keeping(progress: Progress) -> None:
        watch(Progress(_CHECKED + (_KEPT - _CHECKED) * progress.done))

    def stepped(done: float) -> None:
        if done and not kept.exists():
            with Database(db.path, read_only=True) as old:
                back_up(old, kept, keeping, ours=True)
        watch(Progress(done and _KEPT + (1 - _KEPT) * done))

    try:
        with db.connected() as live:
            _copy(source, live, stepped)
    except BaseException:
        with contextlib.suppress(OSError):
            kept.unlink()
        raise
    return kept


def _replace_the_unusable(db: Database, source: sqlite3.Connection, watch: Watch) -> Path:
    watch(Progress(_KEPT))  # the last chance to cancel
    kept = db.set_aside()
    with db.connected() as live:
        _copy(source, live, lambda _: None)
    return kept


def _copy(
    source: sqlite3.Connection, target: sqlite3.Connection, stepped: Callable[[float], object]
) -> None:
    """`stepped` is given the share done, or 0 while waiting. It is not called once all is in."""
    deadline = time.monotonic() + PATIENCE

    def report(status: int, left: int, pages: int) -> None:
        if status == sqlite3.SQLITE_OK:
            stepped(1 - left / pages)
        elif status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            stepped(0)
            if time.monotonic() > deadline:
                raise DiskError("another program is using the records. Close it and try again")

    (usual,) = target.execute("PRAGMA busy_timeout").fetchone()
    target.execute("PRAGMA busy_timeout = 0")  # the waiting is done here, where it can be ended
    try:
        source.backup(target, pages=_PAGES_PER_STEP, progress=report, sleep=0.05)
    finally:
        target.execute(f"PRAGMA busy_timeout = {usual:d}")
