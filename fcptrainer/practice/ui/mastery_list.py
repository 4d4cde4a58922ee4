"""The rows of a card: how well each is known, whether it is due, and a way to drill it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.kit.theme import GAP, TIGHT, set_role
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Slot, column, row
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.practice.mastery import MEANING, Level, RowMastery

_DUE = "Review due"
_LEVEL_WIDTH = 68


class RowLine(QWidget):
    def __init__(self, card_row: CardRow, drill: Callable[[CardRow], object]) -> None:
        super().__init__()
        self.name, self.level, self.due = (
            paragraph(card_row.label, "body"),
            label(),
            label(_DUE, "warning"),
        )
        keep_width(self.level, _LEVEL_WIDTH)
        self.level.setToolTip(f"<p>{MEANING}</p>")
        self.bar = QProgressBar(textVisible=False, maximum=100)
        self.bar.setAccessibleName(f"Mastery: {card_row.label}")
        self.bar.setMinimumWidth(24)
        self.drill = Button("Drill", partial(drill, card_row))
        self.drill.setAccessibleName(f"Drill: {card_row.label}")
        standing = row(self.level, (self.bar, 1), self.due)
        self.setLayout(row((column(self.name, standing, gap=TIGHT // 2), 1), self.drill, gap=GAP))

    def show_mastery(self, mastery: RowMastery, is_due: bool) -> None:
        self.level.setText(mastery.level.label)
        set_role(self.level, "" if mastery.level >= Level.KNOWN else "muted")
        self.bar.setValue(round(100 * mastery.share))
        self.due.setVisible(is_due)
        level = mastery.level.label
        self.drill.setAccessibleDescription(f"{level}. {_DUE}" if is_due else level)


class MasteryView(Slot):
    """As tall as its rows, so it belongs in something that scrolls."""

    def __init__(self, drill: Callable[[CardRow], object]) -> None:
        super().__init__()
        self._drill = drill
        self.lines: dict[CardRow, RowLine] = {}

    def show_rows(self, rows: Sequence[RowMastery], due: Collection[CardRow] = ()) -> None:
        """The same rows are changed in place, so the keyboard stays where it was."""
        if [each.row for each in rows] != list(self.lines):
            self.lines = {each.row: RowLine(each.row, self._drill) for each in rows}
            self.fill(column(*self.lines.values(), gap=GAP))
        for each in rows:
            self.lines[each.row].show_mastery(each, each.row in due)
