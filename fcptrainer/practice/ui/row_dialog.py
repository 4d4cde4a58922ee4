"""Choosing a row of a card to drill, by its picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import SMALL, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Slot, column, grid, row, scrolling
from fcptrainer.practice.drills import Drill, drill_of
from fcptrainer.strategy.ui.row_pictures import SeenPicture

_COLUMNS, _ROW_HEIGHT, _NAME_HEIGHT = 4, 140, 54
_ABOUT = "Choose a row to drill."


class RowDialog(Dialog):
    chosen = Signal(Drill)

    def __init__(self, parent: QWidget, context: Context, cards: Sequence[CardId]) -> None:
        """It opens on the first."""
        super().__init__(parent, "A row of the card")
        self._context = context
        self.card = Choice({each: each.title for each in cards}, "Card")
        self.card.activated.connect(self._show_rows)
        self._rows = Slot()
        heading = row((paragraph(_ABOUT, "body"), 1), self.card)
        rows = scrolling(column(self._rows))
        self.fill(heading, (rows, 1), confirm="Drill the whole card", cancel="Cancel")
        self.confirm.clicked.connect(self._choose_all)
        self._show_rows()
        self.prefer_size(880, 470)

    def _show_rows(self) -> None:
        rows = self.card.value.rows
        self._rows.fill(grid(*map(self._button, rows), columns=min(len(rows), _COLUMNS)))

    def _button(self, card_row: CardRow) -> Button:
        button = Button("", partial(self._choose, drill_of(card_row)))
        button.setAccessibleName(card_row.label)
        picture, name = SeenPicture(self._context), label(card_row.label, wrap=True)
        picture.show_row(card_row)
        name.setFixedHeight(px(_NAME_HEIGHT))
        name.setAlignment(CENTER)
        for part in (picture, name):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.setLayout(column((picture, 1), name, gap=TIGHT, margin=SMALL))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        button.setMinimumHeight(px(_ROW_HEIGHT))
        return button

    def _choose(self, drill: Drill) -> None:
        self.accept()
        self.chosen.emit(drill)

    def _choose_all(self) -> None:
        card = self.card.value
        self.chosen.emit(replace(drill_of(*card.rows), title=card.title))
