"""The one screen that a file opens on: the sheet, what was found in it, and the questions."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.games import GAMES
from fcptrainer.common.grammar import counted, sentence, shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.theme import GAP, SMALL, TIGHT
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, row, scrolling
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.surveillance.cases.preview import Preview, RowMarks, preview_of
from fcptrainer.surveillance.rundown.checking.memo import Memo
from fcptrainer.surveillance.rundown.layout.columns import Columns, find_columns
from fcptrainer.surveillance.rundown.layout.memory import Layout
from fcptrainer.surveillance.rundown.reading import Opened
from fcptrainer.surveillance.rundown.sheets.grids import HEADER_WITHIN
from fcptrainer.surveillance.ui.opening.asking import Questions
from fcptrainer.surveillance.ui.opening.first_rounds import FirstRounds
from fcptrainer.surveillance.ui.opening.sheet import SheetPreview

_HOW = "Click a column’s name if it is wrong."
_NO_HEADERS, _SIDE = -1, 300


class OpeningScreen(Dialog):
    """The file is read again, on a worker, after each change."""

    def __init__(
        self, parent: QWidget, context: Context, opened: Opened, may_change_game: bool, memo: Memo
    ) -> None:
        super().__init__(parent, f"Open {shortened(opened.grid.source, 60)}")
        self._opened, self._memo, self._worker = opened, memo, context.new_worker()
        self._columns, self._answers = opened.layout.columns, dict(opened.layout.answers)
        self.preview: Preview | None = None  # the latest; None if the file cannot be read so
        grids, headers, game = opened.file.grids, self._columns.headers, self._columns.game

        names = {n: f"Sheet: {shortened(grid.sheet, 20)}" for n, grid in enumerate(grids)}
        self.sheets = Choice(names, "Sheet")
        self.sheets.set_value(next(n for n, grid in enumerate(grids) if grid is opened.grid))
        top = enumerate(opened.grid.rows[:HEADER_WITHIN])
        rows = {_NO_HEADERS: "No headers"} | {n: f"Headers in row {x}" for n, (x, _) in top}
        self.headers = Choice(rows, "Headers")
        self.headers.set_value(headers[-1] if headers else _NO_HEADERS)
        self.game = Choice({key: each.title for key, each in GAMES.items()}, "Game")
        self.game.set_value(game.key)
        self.game.setEnabled(may_change_game)
        self.sheet, self.questions = SheetPreview(opened.grid, self._columns), Questions()
        self.rounds, self._found = FirstRounds(context, game), Slot()
        self.status = label(role="body")

        choices = row((label(_HOW, "muted"), 1), self.sheets, self.headers, self.game)
        listed = scrolling(column(self.questions, SPRING))
        self._asked = Panel((listed, 1))
        sheet = Panel((self.sheet, 1))
        sheet.body.setContentsMargins(SMALL, TIGHT, TIGHT, TIGHT)
        found = Panel(self._found, (self.rounds, 1), gap=SMALL)
        keep_width(found, _SIDE)
        left = column((sheet, 6), (self._asked, 5), gap=GAP)
        body = column(choices, (row((left, 1), found, gap=GAP), 1), gap=SMALL)
        self.fill((body, 1), confirm="Open", cancel="Cancel", extra=(self.status,))
        self.sheets.setVisible(len(grids) > 1)
        self.prefer_size(1400, 800)
        self._asked.hide()
        self.sheet.setFocus()

        self.sheet.column_changed.connect(self._take_column)
        self.questions.answered.connect(self._take_answer)
        self.questions.row_asked.connect(self._show_row)
        self.sheets.activated.connect(self._show_sheet)
        self.headers.activated.connect(self._take_headers)
        self.game.activated.connect(self._take_game)
        self.finished.connect(self._worker.cancel)
        self._read()

    @property
    def layout_to_keep(self) -> Layout:
        """With only the answers that hold for any file with these headers."""
        asked = self.preview.rundown.questions if self.preview else []
        answers = {each.key: each.given for each in asked if each.is_of_layout and each.given}
        return Layout(self._columns, {**self._opened.layout.answers, **answers})

    def _take_columns(self, columns: Columns) -> None:
        self._columns = columns
        self._read()

    def _take_column(self, place: int, field: str | None, seat: str) -> None:
        self._take_columns(self._columns.with_column(place, field, seat))

    def _take_answer(self, key: str, answer: str) -> None:
        self._answers[key] = answer
        self._read()

    def _take_game(self) -> None:
        columns = self._columns.for_game(GAMES[self.game.value])
        self._take_columns(columns.with_board_of(self._opened.guess))

    def _take_headers(self) -> None:
        place, game = self.headers.value, self._columns.game
        places = range(0) if place == _NO_HEADERS else range(place, place + 1)
        self._answers = dict(self._opened.layout.answers)
        self._wait()
        guess = partial(find_columns, self._opened.grid, game, places)
        self._worker.run(guess, lambda found: self._take_columns(found.for_game(game)))

    def _wait(self) -> None:
        self._worker.cancel()
        self.confirm.setEnabled(False)
        self.status.setText("Reading…")

    def _read(self) -> None:
        self._wait()
        self._show_sheet()
        layout = Layout(self._columns, dict(self._answers))
        work = partial(preview_of, self._opened, layout, self._memo)
        self._worker.follow(work, lambda _: None, self._show, self._show_problem)

    def _show_problem(self, error: Exception) -> None:
        self.preview, self._answers = None, dict(self._opened.layout.answers)
        problem = sentence(describe(error))
        self._asked.hide()
        self.status.clear()
        self._found.fill(
            column(
                label("This cannot be read yet", "heading"),
                paragraph(in_order(problem), "body"),
                gap=TIGHT,
            )
        )
        self.rounds.show_rounds([], self._columns.game)
        announce(self, problem)
        self._show_sheet()

    def _show(self, preview: Preview) -> None:
        self.preview, rundown = preview, preview.rundown
        waiting = len(rundown.open_questions)
        self._asked.setVisible(bool(rundown.questions or rundown.notes))
        self.status.setText(f"{counted(waiting, 'question')} to answer" if waiting else "")
        self.questions.show_questions(rundown.questions, rundown.notes)
        lines = (paragraph(in_order(line), "body") for line in preview.found)
        self._found.fill(column(paragraph(preview.total, "heading"), *lines, gap=TIGHT))
        self.rounds.show_rounds(preview.first_rounds, rundown.game)
        self._show_sheet()
        self.confirm.setEnabled(not waiting)
        announce(self, sentence(preview.total), self.status.text())

    def _show_sheet(self) -> None:
        grid, columns = self._opened.file.grids[self.sheets.value], self._columns
        if grid is not self._opened.grid:
            read = self.preview.rundown.columns if self.preview else {}
            columns = read.get(grid.sheet) or Columns.unread(grid, columns.game)
        marks = self.preview.marks.get(grid.sheet) if self.preview else None
        self.sheet.show_sheet(grid, columns, marks or RowMarks(), columns.key != self._columns.key)

    def _show_row(self, sheet: str, number: int) -> None:
        """`sheet` is empty if only one is read."""
        names = [grid.sheet for grid in self._opened.file.grids]
        self.sheets.set_value(names.index(sheet or self._opened.grid.sheet))
        self._show_sheet()
        self.sheet.go_to_row(number)
