"""Getting a run-down's rows from a file or the clipboard, asking about its columns if need be."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fcpengine.games import Game
from fcpengine.steps import one_step
from fcptrainer.files.grids import Grid, read_grid
from fcptrainer.files.rundown_columns import Columns, entries_in, find_columns, header_score
from fcptrainer.files.rundown_file import Rundown
from fcptrainer.storage.cases import Entries
from fcptrainer.ui.pages.surveillance.mapping import MappingDialog
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.widgets.runner import Runner


class Importer(Runner):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context

    def read_file(self, path: Path, then: Callable[[Rundown], object]) -> None:
        self.start(partial(one_step, read_grid, path, header_score), partial(self.read, then=then))

    def read(self, grid: Grid, then: Callable[[Rundown], object], game: Game | None = None) -> None:
        def with_columns(columns: Columns) -> None:
            if not columns.problem:
                self.start(partial(one_step, entries_in, grid, columns), finish)
                return
            dialog = MappingDialog(self, grid, columns)
            dialog.accepted.connect(lambda: with_columns(dialog.columns))
            dialog.open()

        def finish(entries: Entries) -> None:
            self._context.tell(Notice(" ".join(grid.notes), "import"))
            then(Rundown(grid.source, entries, grid.notes, {}, game or self._context.game))

        self.start(partial(one_step, find_columns, grid), with_columns)
