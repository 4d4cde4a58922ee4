"""Opening the records safely: a file that is damaged, foreign or newer is never written to."""

import contextlib
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal, Self

from fcptrainer.common.disk import DiskError, explain, patiently, writing
from fcptrainer.storage import schema
from fcptrainer.storage.format_copy import keep_copy
from fcptrainer.storage.paths import unused_name
from fcptrainer.storage.wiping import finish_wipe, plan_wipe

BUSY_SECONDS = 5.0
_HURRIED_MS = 300
_REASONS = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_PERM: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder may be read-only or full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program is using it",
    sqlite3.SQLITE_LOCKED: "another program is using it",
    sqlite3.SQLITE_PROTOCOL: "another program is using it",
}


class UnusableRecordsError(DiskError):
    """The file is damaged, foreign or newer. Only setting it aside helps."""


class StaleError(Exception):
    """A write was refused: the rows that it was based on have been changed since they were read."""


class Database:
    """One connection, opened on first use and again after a failure. One thread at a time."""

    def __init__(
        self,
        path: Path,
        *,
        read_only: bool = False,
        hurried: bool = False,
        migrating: Callable[[], contextlib.AbstractContextManager[object]] = contextlib.nullcontext,
    ) -> None:
        """A `hurried` one soon gives up on a file that another program is holding.

        An older file is brought up to date inside `migrating`, which may last some seconds.
        """
        self.path = path
        self.damaged: defaultdict[str, set[int]] = defaultdict(set)  # ids, by what the rows are
        self._read_only, self._hurried, self._migrating = read_only, hurried, migrating
        self._connection: sqlite3.Connection | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @contextlib.contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        with self.explained():
            self._connection = self._connection or self._open()
            yield self._connection

    @contextlib.contextmanager
    def explained(self) -> Iterator[None]:
        """Puts SQLite's complaints about this file into plain words."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            if (problem := self._explain(error)) is None:
                raise
            self.close()
            raise problem from error

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. One begun inside another is a part of it."""
        with self.connected() as connection:
            nested = connection.in_transaction
            with contextlib.nullcontext() if nested else _transaction(connection):
                yield connection

    @contextlib.contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """For reading the file as it stands now, whatever is written to it meanwhile."""
        with self.connected() as connection:
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN")
            try:
                self._version(connection)  # the first read fixes the view
                yield connection
            finally:
                with contextlib.suppress(sqlite3.Error):
                    connection.rollback()

    def erase(self, table: Literal["cases", "trainees", "dealer_audits"], uid: str) -> None:
        """Delete a row and all that belongs to it, and wipe it from the data folder."""
        with self.transaction() as connection:
            plan_wipe(self.path, uid)
            connection.execute(f"DELETE FROM {table} WHERE uid = ?", [uid])
        with self.connected() as connection:
            finish_wipe(connection, self.path)

    def checkpoint(self) -> None:
        """Fold the log into the file now. Left to SQLite, that wait falls on some later write."""
        with self.connected() as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def set_aside(self) -> Path:
        """Rename the file, so that a new one can be started and this one still be rescued."""
        self.close()
        kept = unused_name(self.path, "unreadable")
        with writing(self.path):
            for suffix in ("", "-wal", "-shm"):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    patiently(partial(part.rename, f"{kept}{suffix}"))
        return kept

    def _open(self) -> sqlite3.Connection:
        if self._read_only:
            return self._open_to_read()
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        version = 0
        if self.path.exists():
            # Checked through a read-only connection, whose closing folds no log into the file.
            with contextlib.closing(connect(self.path, "mode=ro")) as check:
                if version := self._version(check):
                    self.check_integrity(check)
        with _closed_on_error(connect(self.path, "mode=rwc")) as connection:
            _use_write_ahead_log(connection)
            connection.execute("PRAGMA synchronous = FULL")  # a commit outlasts a power cut
            connection.execute("PRAGMA fullfsync = ON")  # on macOS too
            is_older = 0 < version < len(schema.MIGRATIONS)
            with self._migrating() if is_older else contextlib.nullcontext():
                self._migrate(connection, self._prepare_to_migrate)
                finish_wipe(connection, self.path)
            connection.execute("PRAGMA foreign_keys = ON")
            if self._hurried:
                connection.execute(f"PRAGMA busy_timeout = {_HURRIED_MS}")
            return connection

    def _open_to_read(self) -> sqlite3.Connection:
        """The file itself or, if it is older, a copy migrated in memory. If absent, it is empty."""
        found = _connect_to_read(self.path) if self.path.exists() else _connect()
        with _closed_on_error(found):
            if self._version(found) == len(schema.MIGRATIONS):
                return found
        with contextlib.closing(found), _closed_on_error(_connect()) as copy:
            found.backup(copy)
            self.check_integrity(copy)  # a migration could hide the damage
            self._migrate(copy, lambda _: None)
            return copy

    def _version(self, connection: sqlite3.Connection) -> int:
        version, owner, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if owner != schema.APPLICATION_ID and (tables or version):
            raise self._unusable("is not a Four Card Poker Trainer file")
        if version > len(schema.MIGRATIONS):
            raise self._unusable("needs a newer version of this program")
        return int(version)

    def check_integrity(self, connection: sqlite3.Connection) -> None:
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise self._unusable("is damaged")

    def _migrate(self, connection: sqlite3.Connection, keep: Callable[[int], None]) -> None:
        """`keep` is given the old version once other writers are shut out, before any change."""
        if self._version(connection) == len(schema.MIGRATIONS):
            return
        connection.execute("PRAGMA foreign_keys = OFF")  # rows that have lost their trainee stay
        for name, function in schema.FUNCTIONS.items():
            connection.create_function(name, 1, function)
        with _transaction(connection):  # another copy may have got there first, so look again
            version = self._version(connection)
            if 0 < version < len(schema.MIGRATIONS):
                keep(version)
            for migration in schema.MIGRATIONS[version:]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    def _prepare_to_migrate(self, version: int) -> None:
        try:
            # SQLite will not copy from the connection that holds the write lock.
            with contextlib.closing(connect(self.path, "mode=ro")) as source:
                keep_copy(source, self.path, version)
        except (OSError, sqlite3.OperationalError) as error:
            why = explain(error) if isinstance(error, OSError) else _REASONS.get(_code(error))
            raise DiskError(
                f"cannot back up {self.path} before updating it: {why or error}. "
                "Nothing was changed"
            ) from error
        plan_wipe(self.path)  # earlier releases left deleted text in unused space

    def _unusable(self, why: str) -> UnusableRecordsError:
        return UnusableRecordsError(f"the records file {self.path} {why}. Nothing was changed")

    def _explain(self, error: sqlite3.DatabaseError) -> DiskError | None:
        code = _code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "decode" in str(error):
            return self._unusable("is damaged")
        if code not in _REASONS:
            return None
        return DiskError(f"cannot use the records file {self.path}: {_REASONS[code]}")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def connect(path: Path, options: str) -> sqlite3.Connection:
    # An empty authority keeps a Windows network path, //server/share, a path.
    uri = f"file://{'' if path.absolute().as_posix().startswith('/') else '/'}"
    escaped = path.absolute().as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return _connect(f"{uri}{escaped}?{options}")


def _connect(uri: str = ":memory:") -> sqlite3.Connection:
    connection = sqlite3.connect(
        uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = lambda text: text.decode(errors="replace")  # one cell, not the file
    connection.execute("PRAGMA secure_delete = ON")  # not every build of SQLite has it on
    return connection


def _connect_to_read(path: Path) -> sqlite3.Connection:
    try:
        with _closed_on_error(connect(path, "mode=ro")) as connection:
            connection.execute("PRAGMA user_version")
            return connection
    except sqlite3.OperationalError:
        if Path(f"{path}-wal").exists():
            raise
        return connect(path, "immutable=1")  # a read-only folder has no room for a log's index


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this change, and two copies may start together."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextlib.contextmanager
def _closed_on_error(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


@contextlib.contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.commit()
    except BaseException:
        with contextlib.suppress(sqlite3.Error):  # closing it, after a failure, rolled it back
            connection.rollback()
        raise
