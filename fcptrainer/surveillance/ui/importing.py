"""Getting a run-down from a file or the clipboard, asking about its columns if need be."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.steps import one_step
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.surveillance.rundown.layout.columns import Columns, find_columns, header_score
from fcptrainer.surveillance.rundown.layout.memory import remember
from fcptrainer.surveillance.rundown.reading import Rundown, columns_for, other_game, rundown_in
from fcptrainer.surveillance.rundown.sheets.grid_files import read_grid
from fcptrainer.surveillance.rundown.sheets.grids import Grid
from fcptrainer.surveillance.ui.mapping import MappingDialog

Then = Callable[[Rundown], object]


class Importer(Runner):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context

    def read_file(self, path: Path, then: Then, rechosen: Then, ask: bool = False) -> None:
        """It is of the side bar's game, unless it is plainly of another.

        It goes to `rechosen` instead if the user asks to choose its columns, now or afterwards.
        """

        def look() -> tuple[Grid, Columns]:
            grid = read_grid(path, header_score)
            return grid, columns_for(grid, game)

        def found(result: tuple[Grid, Columns]) -> None:
            grid, columns = result
            take = partial(self._take, grid, rechosen if ask else then, rechosen)
            if ask or columns.problem:
                self._ask(grid, columns, take)
            else:
                take(columns)

        game = self._context.game
        self.start(partial(one_step, look), found)

    def read(self, grid: Grid, then: Then, game: Game | None = None) -> None:
        """Cells for a case that is open, which must be of its game."""

        def look() -> Columns:
            if (columns := columns_for(grid, wanted)).game != wanted:
                raise InputError(f"{other_game(grid, columns)}, but this case is {wanted.title}")
            return columns

        def found(columns: Columns) -> None:
            if columns.problem:
                self._ask(grid, columns, take, may_change_game=False)
            else:
                take(columns)

        def take(columns: Columns) -> None:
            self.start(partial(one_step, rundown_in, grid, columns), finish)

        def finish(rundown: Rundown) -> None:
            self._context.tell(Notice(" ".join(rundown.notes), "import"))
            then(rundown)

        wanted = game or self._context.game
        self.start(partial(one_step, look), found)

    def _take(self, grid: Grid, then: Then, rechosen: Then, columns: Columns) -> None:
        def finish(rundown: Rundown) -> None:
            notes = list(rundown.notes)
            if rundown.game.key != self._context.game.key:
                notes.insert(0, f"{other_game(grid, columns)}, and was opened as that game.")
            again = partial(self._ask, grid, columns, partial(self._take, grid, rechosen, rechosen))
            self._context.tell(Notice("", "import"))  # or the same words would keep the last file
            self._context.tell(Notice(" ".join(notes), "import", ("Columns…", again)))
            then(rundown)

        self.start(partial(one_step, rundown_in, grid, columns), finish)

    def _ask(
        self,
        grid: Grid,
        columns: Columns,
        then: Callable[[Columns], object],
        may_change_game: bool = True,
    ) -> None:
        def accepted() -> None:
            chosen = dialog.columns
            self._context.files.run(lambda: remember(chosen, find_columns(grid, chosen.game)))
            then(chosen)

        dialog = MappingDialog(self, grid, columns, may_change_game)
        dialog.accepted.connect(accepted)
        dialog.open()
