"""Marking stored attempts again, behind the roster. Each is done once, and its scores are kept."""

from collections.abc import Callable, Sequence
from functools import partial

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.staff.exams.marking import checked
from fcptrainer.storage.results import Attempt, store_checked_scores


class ScoreChecker:
    def __init__(self, context: Context, records: Records, finished: Callable[[], object]) -> None:
        self._records, self._finished, self._worker = records, finished, context.new_worker()
        self.done: dict[Attempt, Attempt] = {}  # for as long as the records lack them

    def check(self, attempts: Sequence[Attempt]) -> None:
        """In place of any that are waiting. `finished` is called if some could be checked."""
        self.stop()
        before = len(self.done)

        def finish(_: None) -> None:
            if len(self.done) > before:
                self._finished()

        for attempt in attempts:
            self._worker.follow(
                partial(checked, attempt), lambda _: None, partial(self._keep, attempt)
            )
        self._worker.run(lambda: None, finish)

    def stop(self) -> None:
        self._worker.cancel()

    def _keep(self, stored: Attempt, earned: Attempt) -> None:
        self.done[stored] = earned
        store = partial(store_checked_scores, read=stored, checked=earned)
        self._records.use(store, failed=lambda _: None)  # the next start would check it again
