"""Wiping a deleted case, trainee or dealer audit from the records and the copies kept beside them.

A DELETE is not enough: old text stays in unused parts of pages, in the log and in those copies.
A copy loses only what the user deleted, so it can still bring back everything else.

A wipe is first noted in a file, which goes when the wipe is complete. So one that a kill, a lock or
a full disk cuts short is finished when the records are next opened.
"""

import contextlib
import json
import sqlite3
from pathlib import Path

from fcptrainer.common.disk import DiskError, put_in_place, read_file, remove_scratch_files, writing
from fcptrainer.common.own_files import BACKUP_SUFFIX, PENDING_WIPE

_TABLES = ("trainees", "cases", "dealer_audits")  # other rows follow through their foreign keys
_KEPT_COPIES = (f"format-*{BACKUP_SUFFIX}", f"before-restore-*{BACKUP_SUFFIX}")
_BEYOND_HELP = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def plan_wipe(records: Path, *uids: str) -> None:
    """Call before deleting the rows with these uids. With none, only unused space is wiped."""
    note = records.with_name(PENDING_WIPE)
    scratch = note.with_suffix(".unfinished")  # one name, so the next try reuses what a kill left
    with writing(note):
        scratch.write_text(json.dumps([*_uids_in(note), *uids]), encoding="utf-8")
        put_in_place(scratch, note)


def finish_wipe(connection: sqlite3.Connection, records: Path) -> None:
    """Do the wipe that is planned, if any. Whatever cannot be done now stays planned."""
    note = records.with_name(PENDING_WIPE)
    with contextlib.suppress(OSError, DiskError):
        if not note.exists():
            return
        # A row that is still here was not deleted after all, so the copies keep it too.
        deleted = [uid for uid in _uids_in(note) if not _holds(connection, uid)]
        patterns = [*_KEPT_COPIES, "unreadable-*.sqlite3"] if deleted else _KEPT_COPIES
        copies = [each for pattern in patterns for each in _beside(records, pattern)]
        wiped = [_wipe(records, []), *(_wipe(copy, deleted) for copy in copies)]
        remove_scratch_files(records.parent, BACKUP_SUFFIX)
        for scrap in _beside(records, "format-*.unfinished*"):
            scrap.unlink()
        if all(wiped):
            note.unlink()


def _uids_in(note: Path) -> list[str]:
    try:
        return list(map(str, json.loads(read_file(note, chosen=False)))) if note.exists() else []
    except (ValueError, TypeError):
        return []


def _holds(connection: sqlite3.Connection, uid: str) -> bool:
    query = " UNION ".join(f"SELECT 1 FROM {table} WHERE uid = :uid" for table in _TABLES)
    return bool(connection.execute(query, {"uid": uid}).fetchall())


def _tables_in(connection: sqlite3.Connection) -> list[str]:
    """A copy in an older format lacks some."""
    return [
        name for (name,) in connection.execute("SELECT name FROM sqlite_master") if name in _TABLES
    ]


def _beside(records: Path, pattern: str) -> list[Path]:
    return list(records.parent.glob(f"{records.stem}-{pattern}"))


def _wipe(path: Path, uids: list[str]) -> bool:
    """False if it should be tried again. A damaged file is wiped as far as SQLite can read it."""
    try:
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA foreign_keys = ON")
            try:
                for table in _tables_in(connection):
                    connection.executemany(f"DELETE FROM {table} WHERE uid = ?", zip(uids))
                # Rebuilding a damaged file could drop pages that might yet be rescued.
                if connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
                    connection.execute("VACUUM")
            finally:  # a VACUUM that fills the disk must give the room back
                is_busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            return not is_busy
    except sqlite3.DatabaseError as error:
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _BEYOND_HELP
