"""The window's access to the database. Every use of it happens on a worker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from fcpengine.steps import Steps
from fcptrainer.common.disk import DiskError, note_input
from fcptrainer.common.grammar import counted
from fcptrainer.kit.services.context import Context, Notice, describe
from fcptrainer.kit.services.jobs import Failed, Worker
from fcptrainer.storage import paths, results
from fcptrainer.storage.cases import source_files
from fcptrainer.storage.damage import damage_note
from fcptrainer.storage.database import Database, StaleError, UnusableRecordsError
from fcptrainer.storage.outbox import Outbox, Write
from fcptrainer.storage.trainees import Trainee, all_trainees

Result = TypeVar("Result")
_WRITES_PER_CHECKPOINT = 25
_RETRY_MS = 5000
_MIGRATING = "Updating your records for this version. A copy of the old ones will be kept."


def _chosen(trainees: list[Trainee], uid: str) -> Trainee | None:
    return next((each for each in trainees if each.uid == uid), trainees[0] if trainees else None)


class Records(QObject):
    trainees_changed = Signal()  # the list, or who is current
    changed = Signal()  # something was written
    restored = Signal()  # all was replaced by a backup
    closing = Signal()  # the last chance to `keep` typing that is being held back
    _later = Signal(object)  # carries a call from a worker to the GUI thread

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        # Hurried, since a verdict waits on each write.
        self._db = Database(paths.records_file(), hurried=True, migrating=self._migrating)
        self._outbox = Outbox(self._db)
        self._worker = context.new_worker(essential=True)
        self._writes = count(1)
        self._damaged: dict[str, set[int]] = {}
        self._later.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._retrying = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._retry_quietly)
        self.trainees: list[Trainee] = []
        self.refresh()

    @property
    def trainee(self) -> Trainee | None:
        """Whose play is being recorded; None until the records have been read."""
        return _chosen(self.trainees, self._context.settings.trainee)

    @property
    def unsaved(self) -> int:
        return len(self._outbox)

    def keep(self, write: Write | None, then: Callable[[], object] = lambda: None) -> None:
        """Make a write that must not be lost, and call `then` once it has been tried.

        If the disk refuses it, the user is told, and it is tried again every few seconds.
        """

        def saved(_: None) -> None:
            self._context.tell(Notice("", "records"))
            if not self.trainees:
                self.refresh()
            then()
            self.changed.emit()
            if next(self._writes) % _WRITES_PER_CHECKPOINT == 0:  # while the verdict is being read
                self.use(Database.checkpoint, failed=lambda _: None)  # the next write would say

        def refused(error: Exception) -> None:
            self._complain(error)
            then()

        self._worker.run(partial(self._outbox.send, write), saved, refused)

    def keep_result(self, result: results.Result) -> None:
        """For the current trainee, even while the records are still being opened."""
        trainee, uid = self.trainee, self._context.settings.trainee

        def save(db: Database) -> None:
            results.save(db, trainee or _chosen(all_trainees(db), uid), [result])

        self.keep(save)

    def unless_stale(self, write: Write, stale: Callable[[], object]) -> Write:
        """For `keep`. If the write is refused as out of date, `stale` is called before `then`."""

        def guarded(db: Database) -> None:
            try:
                write(db)
            except StaleError:
                self._later.emit(stale)

        return guarded

    def use(
        self,
        work: Callable[[Database], Result],
        done: Callable[[Result], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Run something quick against the database, after every write given so far."""

        def run() -> Result:
            with self._minding_damage(self._db):
                return work(self._db)

        self._worker.run(run, done, failed)

    def read(
        self,
        worker: Worker,
        work: Callable[[Database], Steps[Result]],
        done: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> None:
        """Replace `worker`'s job with a long read, which holds up no write."""
        worker.cancel()
        worker.follow(
            partial(self.reading, work), lambda _: None, done, lambda error: failed(describe(error))
        )

    def reading(self, work: Callable[[Database], Steps[Result]]) -> Steps[Result]:
        with Database(self._db.path, read_only=True) as db, self._minding_damage(db):
            return (yield from work(db))

    def switch_to(self, trainee: Trainee) -> None:
        self._context.change(trainee=trainee.uid)
        self.refresh()

    def refresh(self) -> None:
        self.use(all_trainees, self._set_trainees, self._complain)
        self.use(source_files, self._protect, lambda _: None)  # the line above has complained

    def close(self) -> None:
        self._retrying.timeout.disconnect()
        self._worker.run(self._db.close)

    @contextmanager
    def _migrating(self) -> Iterator[None]:
        self._later.emit(partial(self._context.tell, Notice(_MIGRATING, "migrating")))
        try:
            yield
        finally:
            self._later.emit(partial(self._context.tell, Notice("", "migrating")))

    @contextmanager
    def _minding_damage(self, db: Database) -> Iterator[None]:
        yield
        if any(db.damaged.values()):
            self._later.emit(partial(self._report_damage, dict(db.damaged)))
            db.damaged.clear()

    def _report_damage(self, found: dict[str, set[int]]) -> None:
        """Once for each row, however many pages meet it."""
        before = damage_note(self._damaged)
        for noun, rows in found.items():
            self._damaged.setdefault(noun, set()).update(rows)
        if (note := damage_note(self._damaged)) != before:
            self._context.tell(Notice(note, "damage"))

    def _call(self, callback: Callable[[], object]) -> None:
        callback()

    def _protect(self, sources: list[Path]) -> None:
        """On the worker that checks each save, since finding a file's real path may be slow."""
        for source in sources:
            self._context.files.run(partial(note_input, source))

    def _set_trainees(self, trainees: list[Trainee]) -> None:
        self.trainees = trainees
        self.trainees_changed.emit()

    def _complain(self, error: Exception) -> None:
        if not isinstance(error, DiskError):
            self._context.report(error)
            return
        text = f"{describe(error)} You can keep going."
        if self.unsaved:
            text += f" {counted(self.unsaved, 'result')} will be saved once that is fixed."
        remedy = ("Try again", self._retry)
        if isinstance(error, UnusableRecordsError):
            remedy = ("Set it aside and start a new file", self._start_afresh)
        elif self.unsaved:
            self._retrying.start()
        self._context.tell(Notice(text, "records", remedy))

    def _retry(self) -> None:
        self.keep(None, self.refresh)

    def _retry_quietly(self) -> None:
        self._worker.run(
            self._outbox.send, lambda _: self.keep(None), lambda _: self._retrying.start()
        )

    def _start_afresh(self) -> None:
        def moved(kept: Path) -> None:
            self._context.tell(Notice(f"The old records file is kept as {kept}.", "set aside"))
            self._retry()

        self.use(Database.set_aside, moved)
