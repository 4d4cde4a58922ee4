"""Storing the totals that the records lack, so that Progress is quick the next time."""

import time
from functools import partial

from fcpengine.steps import one_step
from fcptrainer.common.disk import DiskError
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.storage.totals import Block, lacking, store
from fcptrainer.storage.trainees import Trainee

_PAUSE = 0.02  # seconds, in which another program can write, or the window can close


class CatchUp:
    """A block at a time, so that a verdict waits for one at most."""

    def __init__(self, context: Context, records: Records) -> None:
        self._context, self._records, self._worker = context, records, context.new_worker()
        self._blocks: list[Block] = []

    def start(self, trainee: Trainee, game: str) -> None:
        self._blocks = []
        find = partial(one_step, lacking, trainee=trainee, game=game)
        self._records.read(self._worker, find, self._take_on, lambda _: None)

    def _take_on(self, blocks: list[Block]) -> None:
        self._blocks = blocks
        self._store_next()

    def _store_next(self, _: None = None) -> None:
        if self._blocks:
            self._records.use(partial(store, block=self._blocks.pop()), self._pause, self._fail)

    def _pause(self, _: None) -> None:
        if self._blocks:
            self._worker.run(partial(time.sleep, _PAUSE), self._store_next)

    def _fail(self, error: Exception) -> None:
        """Records that cannot be written to are read from their hands, and nothing is lost."""
        if not isinstance(error, DiskError):
            self._context.report(error)
