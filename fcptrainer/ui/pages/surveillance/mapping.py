"""Asking which column is which, when the headers do not say."""

from PySide6.QtWidgets import QGridLayout, QWidget

from fcptrainer.files.grids import Grid
from fcptrainer.files.rundown_columns import LABELS, Columns
from fcptrainer.text.grammar import sentence, shortened
from fcptrainer.ui.theme import GAP, SMALL
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import Choice
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, column, scrolling
from fcptrainer.ui.widgets.toggles import check_box


class MappingDialog(Dialog):
    def __init__(self, parent: QWidget, grid: Grid, guess: Columns) -> None:
        super().__init__(parent, "Which column is which?")
        self._header = guess.header
        self.choices: list[Choice[str | None]] = []
        table = QGridLayout()
        table.setHorizontalSpacing(GAP)
        table.setVerticalSpacing(SMALL)
        sample = [cells for _, cells in grid.rows[guess.header : guess.header + 3]]
        for place, field in enumerate(guess.fields):
            texts = ["".join(cells[place : place + 1]) for cells in sample]
            choice: Choice[str | None] = Choice({None: "Ignore"} | LABELS, f"Column {place + 1}")
            choice.set_value(field)
            choice.activated.connect(self._check)
            self.choices.append(choice)
            examples = "  ·  ".join(shortened(text, 16) for text in texts[1:] if text)
            table.addWidget(label(shortened(texts[0], 24) or f"Column {place + 1}"), place, 0)
            table.addWidget(label(examples, "muted"), place, 1)
            table.addWidget(choice, place, 2)
        self._no_header = check_box("The first row is a hand, not headers", False, lambda _: None)
        self._problem = paragraph(role="error")
        intro = f"Say what each column of {grid.source} holds. Cards may be spread over several."
        self.fill(
            paragraph(intro),
            (scrolling(column(table, SPRING)), 1),
            self._no_header,
            self._problem,
            confirm="Read it",
            cancel="Cancel",
        )
        self.resize(700, 500)
        self._check()

    @property
    def columns(self) -> Columns:
        return Columns(
            self._header - self._no_header.isChecked(), [each.value for each in self.choices]
        )

    def _check(self) -> None:
        problem = self.columns.problem.replace("up_card", "up-card").replace("_", " ")
        self._problem.setText(problem and sentence(problem))
        self.confirm.setEnabled(not problem)
