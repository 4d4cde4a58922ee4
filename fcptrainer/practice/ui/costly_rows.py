"""The rows that have cost the most, each with a way to drill it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout

from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import cost
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import Slot, column, row
from fcptrainer.practice.costly_rows import CostlyRow
from fcptrainer.practice.drills import StartDrill, drill_of


class CostlyRowsView(Slot):
    def __init__(self, start_drill: StartDrill, unit: str) -> None:
        super().__init__()
        self._start_drill, self._unit = start_drill, unit

    def show_rows(self, costly_rows: Sequence[CostlyRow], if_none: str) -> None:
        self.fill(
            column(*map(self._line, costly_rows), gap=GAP) if costly_rows else paragraph(if_none)
        )

    def _line(self, costly: CostlyRow) -> QBoxLayout:
        name = costly.place.label
        button = Button("Drill", partial(self._start_drill, drill_of(costly.place)))
        button.setAccessibleName(f"Drill: {name}")
        lost = f"{cost(costly.cost)} {self._unit}, from {counted(costly.mistakes, 'mistake')}"
        facts = paragraph(f"{lost}. {costly.source}.", "muted")
        return row(
            (column(paragraph(costly.title, "body"), facts, gap=TIGHT // 2), 1), button, gap=GAP
        )
