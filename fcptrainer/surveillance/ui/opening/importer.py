"""Getting a run-down from a file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.steps import one_step
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.surveillance.rundown.batches import let_go
from fcptrainer.surveillance.rundown.checking.memo import Memo
from fcptrainer.surveillance.rundown.layout.columns import header_score
from fcptrainer.surveillance.rundown.layout.memory import remember
from fcptrainer.surveillance.rundown.reading import (
    Opened,
    Rundown,
    interpret,
    open_sheets,
    other_game,
)
from fcptrainer.surveillance.rundown.sheets.grid_files import SheetFile, read_sheets
from fcptrainer.surveillance.rundown.sheets.grids import Grid
from fcptrainer.surveillance.ui.opening.screen import OpeningScreen

Then = Callable[[Rundown], object]


class Importer(Runner):
    """`game` is that of the open case, for rows that are to join it."""

    def __init__(self, context: Context, memo: Memo) -> None:
        """A new case is checked with `memo`, so it gains by the check of its preview."""
        super().__init__(context)
        self._context, self._memo = context, memo

    def read_file(
        self, path: Path, then: Then, game: Game | None = None, show: bool = False
    ) -> None:
        """A known layout opens at once, unless it leaves a question open, or `show` is set."""
        self._read(partial(read_sheets, path, header_score), then, game, show)

    def read(self, grid: Grid, then: Then, game: Game) -> None:
        """Pasted cells, which have headers."""
        self._read(partial(SheetFile, [grid]), then, game, show=False)

    def _read(
        self, load: Callable[[], SheetFile], then: Then, game: Game | None, show: bool
    ) -> None:
        def look() -> tuple[Opened, Rundown | None]:
            opened = open_sheets(load(), game or usual)
            columns, name = opened.layout.columns, opened.grid.source
            if game and columns.game.key != game.key:
                raise InputError(f"{other_game(name, columns.game)}, but this case is {game.title}")
            is_familiar = opened.is_known or opened.file.source is None
            if show or columns.problem or not is_familiar:
                return opened, None
            rundown = interpret(opened, opened.layout)
            if rundown.open_questions or not rundown.entries:
                return opened, None
            let_go(*(grid.rows for grid in opened.file.grids))
            return opened, rundown

        def found(result: tuple[Opened, Rundown | None]) -> None:
            opened, rundown = result
            if rundown is None:
                self._show_screen(opened, then, is_new_case=game is None)
                return
            said = [*rundown.notes, *rundown.assumed]
            if not game and rundown.game.key != usual.key:
                said.insert(0, f"{other_game(rundown.name, rundown.game)}.")
            self._context.tell(Notice(" ".join(said), "import"))
            then(rundown)

        usual = self._context.game
        self.start(partial(one_step, look), found)

    def _show_screen(self, opened: Opened, then: Then, is_new_case: bool) -> None:
        def accepted() -> None:
            assert screen.preview is not None
            self._context.files.run(partial(remember, screen.layout_to_keep))
            self._context.tell(Notice("", "import"))
            then(screen.preview.rundown)

        memo = self._memo if is_new_case else Memo()
        screen = OpeningScreen(self, self._context, opened, is_new_case, memo)
        screen.accepted.connect(accepted)
        screen.open()
