"""The rows that have cost the most, each with a way to drill it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout

from fcptrainer.common.grammar import counted
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import Slot, column, row
from fcptrainer.practice.drills import Drill, drill_of
from fcptrainer.practice.leaks import Leak


class LeaksView(Slot):
    def __init__(self, practise: Callable[[Drill, int], object], unit: str) -> None:
        super().__init__()
        self._practise, self._unit = practise, unit

    def show_leaks(self, leaks: Sequence[Leak], if_none: str) -> None:
        self.fill(column(*map(self._line, leaks), gap=GAP) if leaks else paragraph(if_none))

    def _line(self, leak: Leak) -> QBoxLayout:
        name = leak.place.label
        button = Button("Drill", partial(self._practise, drill_of(leak.place), leak.known))
        button.setAccessibleName(f"Drill: {name}")
        size = f"{leak.cost:,.{1 if leak.cost >= 1 else 2}f} {self._unit}"
        facts = paragraph(
            f"{size}, from {counted(leak.mistakes, 'mistake')}. {leak.source}.", "muted"
        )
        return row(
            (column(paragraph(leak.title, "body"), facts, gap=TIGHT // 2), 1), button, gap=GAP
        )
