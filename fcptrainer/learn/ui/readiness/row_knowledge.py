"""How well he knows the rows that the test will ask."""

from functools import partial

from PySide6.QtCore import Signal

from fcpengine.steps import one_step
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.times import now
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel
from fcptrainer.practice.drills import Practise, drill_of
from fcptrainer.practice.known_rows import KnownRows, known_of
from fcptrainer.practice.ui.mastery_list import MasteryView


class RowsPanel(Panel):
    found = Signal(list)  # of `RowMastery`

    def __init__(self, context: Context, records: Records, practise: Practise) -> None:
        self._records, self._worker = records, context.new_worker()
        self._title = label(role="heading", wrap=True)
        self.rows = MasteryView(lambda row: practise(drill_of(row)))
        super().__init__(self._title, self.rows, SPRING, gap=GAP)
        self.hide()

    def load(self, card: CardId | None) -> None:
        if card is None:
            self._worker.cancel()
            self.hide()
            return
        read = partial(one_step, known_of, trainee=self._records.trainee, card=card, now=now())
        self._records.read(self._worker, read, partial(self._show, card), lambda _: self.hide())

    def _show(self, card: CardId, known: KnownRows) -> None:
        self._title.setText(f"How well you know the {card.name}. The test asks every row.")
        self.rows.show_rows(*known)
        self.show()
        self.found.emit(known.rows)
