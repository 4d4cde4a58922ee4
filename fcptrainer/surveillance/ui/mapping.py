"""Showing which column is taken for which, and letting the user say otherwise."""

from PySide6.QtWidgets import QGridLayout, QWidget

from fcpengine.games import GAMES
from fcptrainer.common.grammar import sentence, shortened
from fcptrainer.kit.theme import GAP, SMALL
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, row, scrolling
from fcptrainer.kit.widgets.toggles import check_box
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.headers import SEAT_FIELDS, field_labels
from fcptrainer.surveillance.rundown.sheets.grids import Grid, cell_at

_FRAME, _ROW = 200, 38  # heights
_SEATS = [f"Seat {number}" for number in range(1, 8)]


class MappingDialog(Dialog):
    def __init__(
        self, parent: QWidget, grid: Grid, guess: Columns, may_change_game: bool = True
    ) -> None:
        super().__init__(parent, "Which column is which?")
        self._guess = guess
        self.choices: list[Choice[str | None]] = []
        self.seats: list[Choice[str]] = []
        self.game = Choice({key: game.title for key, game in GAMES.items()}, "Game")
        self.game.set_value(guess.game.key)
        self.game.setEnabled(may_change_game)
        self.game.activated.connect(self._offer_fields)
        self._no_header = check_box(
            "The file has no headers", not guess.headers, lambda _: self._check()
        )
        self._by_seat = check_box(
            "A row holds several seats", any(guess.seats), lambda _: self._check()
        )
        self._problem = paragraph(role="error")
        intro = (
            f"Say what each column of {shortened(grid.source, 60)} holds. Cards may be spread over "
            "several. Your choices are remembered for the next file with these headers."
        )
        self.fill(
            paragraph(intro, "body"),
            (scrolling(column(self._table(grid), SPRING)), 1),
            row(self._no_header, self._by_seat, SPRING, self.game, gap=GAP),
            self._problem,
            confirm="Read it",
            cancel="Cancel",
        )
        self.prefer_size(860, _FRAME + _ROW * len(self.choices))
        self._check()

    def _table(self, grid: Grid) -> QGridLayout:
        guess, table = self._guess, QGridLayout()
        table.setHorizontalSpacing(GAP)
        table.setVerticalSpacing(SMALL)
        table.setColumnStretch(1, 1)
        sample = [cells for _, cells in grid.rows[guess.headers.stop : guess.headers.stop + 30]]
        seats = {"": "Every seat"} | {x: shortened(x, 16) for x in (*guess.seat_names, *_SEATS)}
        for place, name in enumerate(guess.names):
            title = shortened(name, 20) or f"Column {place + 1}"
            choice, seat = Choice(self._fields, title), Choice(seats, f"Seat for {title}")
            choice.set_value(guess.fields[place] if guess.fields[place] in self._fields else None)
            seat.set_value(guess.seats[place] if guess.seats[place] in seats else "")
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            self.choices.append(choice)
            self.seats.append(seat)
            texts = dict.fromkeys(filter(None, (cell_at(cells, place) for cells in sample)))
            examples = shortened(" · ".join(list(texts)[:3]), 36)
            for at, widget in enumerate((label(title), label(examples, "muted"), choice, seat)):
                table.addWidget(widget, place, at)
            choice.activated.connect(self._check)
            seat.activated.connect(self._check)
        return table

    @property
    def _fields(self) -> dict[str | None, str]:
        return dict([(None, "Ignore"), *field_labels(GAMES[self.game.value]).items()])

    @property
    def columns(self) -> Columns:
        guess, fields = self._guess, [choice.value for choice in self.choices]
        seats = [
            seat.value if self._by_seat.isChecked() and field in SEAT_FIELDS else ""
            for seat, field in zip(self.seats, fields, strict=True)
        ]
        first, names = guess.headers.start, guess.names
        headers = guess.headers or range(first, first + 1)
        if self._no_header.isChecked():
            headers, names = range(first, first), [""] * len(names)
        game = guess.game if self.game.value == guess.game.key else GAMES[self.game.value]
        return Columns(headers, names, fields, seats, game)

    def _offer_fields(self) -> None:
        for choice in self.choices:
            chosen = choice.value
            choice.set_choices(self._fields)
            choice.set_value(chosen if chosen in self._fields else None)
        self._check()

    def _check(self) -> None:
        for choice, seat in zip(self.choices, self.seats, strict=True):
            seat.setVisible(self._by_seat.isChecked())
            seat.setEnabled(choice.value in SEAT_FIELDS)
        problem = self.columns.problem
        self._problem.setText(problem and sentence(problem))
        self._problem.setVisible(bool(problem))
        self.confirm.setEnabled(not problem)
