"""How well he knows the rows that the test will ask."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from fcpengine.steps import one_step
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.times import now
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column
from fcptrainer.practice.drills import StartDrill, drill_of
from fcptrainer.practice.known_rows import KnownRows, known_of
from fcptrainer.practice.ui.mastery_list import MasteryView
from fcptrainer.storage.database import Database


class RowsPanel(Panel):
    def __init__(self, context: Context, records: Records, start_drill: StartDrill) -> None:
        self._records, self._worker, self._start_drill = records, context.new_worker(), start_drill
        self._listing = Slot()
        self.views: dict[CardId, MasteryView] = {}
        super().__init__(label("How well you know the rows", "headline"), self._listing, SPRING)
        self.hide()

    def load(self, cards: Sequence[CardId]) -> None:
        """Those that have not been made yet are left out."""
        trainee, at = self._records.trainee, now()

        def read(db: Database) -> dict[CardId, KnownRows]:
            return {card: known_of(db, trainee, card, at) for card in cards if card.is_at_hand}

        self._records.read(self._worker, partial(one_step, read), self._show, lambda _: self.hide())

    def _show(self, known: dict[CardId, KnownRows]) -> None:
        if list(known) != list(self.views):
            self.views = {
                x: MasteryView(lambda row: self._start_drill(drill_of(row))) for x in known
            }
            parts = ((label(x.title, "heading", wrap=True), self.views[x]) for x in known)
            self._listing.fill(column(*chain(*parts), gap=GAP))
        for card, rows in known.items():
            self.views[card].show_rows(*rows)
        self.setVisible(bool(known))
